#pragma once

#include <QCoreApplication>

#include "core/hex/census/cube.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// Gale's board in three dimensions, as slices. Its targets are "cell".
class CubeFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(CubeFigure)

 public:
  explicit CubeFigure(hex::Cube cube)
      : cube_(std::move(cube)), chains_{cube_.chainOf(0), cube_.chainOf(1), cube_.chainOf(2)} {}

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  QRectF square(int cell) const;

  hex::Cube cube_;
  std::array<std::vector<int>, 3> chains_;
};

}  // namespace triptych::ui
