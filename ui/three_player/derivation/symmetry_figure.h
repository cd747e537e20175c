#pragma once

#include <QCoreApplication>

#include "core/three_player/state.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// Two states, and the first under each of the six renamings. Its targets are "variation": a state
/// one click away, as 192 times which of the two plus its ordinal.
class SymmetryFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(SymmetryFigure)

 public:
  explicit SymmetryFigure(std::array<three_player::State, 2> pair) : pair_(pair) {}

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  std::array<three_player::State, 2> pair_;
};

}  // namespace triptych::ui
