#pragma once

#include <QCoreApplication>

#include "core/pages/hex/surfaces/surfaces_analysis.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// Gale's board in three dimensions, as slices.
class CubeFigure : public FigureOf<CubeAnalysis, SheetFigure> {
  Q_DECLARE_TR_FUNCTIONS(CubeFigure)

 public:
  explicit CubeFigure(const CubeAnalysis& source)
      : FigureOf(source), cube_(source.cube), chains_(source.chains) {}

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  QRectF square(int cell) const;

  const hex::Cube& cube_;
  const std::array<std::vector<int>, 3>& chains_;
};

}  // namespace triptych::ui
