#pragma once

#include <QCoreApplication>

#include "core/pages/three_player/derivation/derivation_analysis.h"
#include "core/three_player/state.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// What the first state, or the second, becomes by one click.
inline constexpr std::array<TargetKind<three_player::State>, 2> kVariationTargets{
    {{"first-variation"}, {"second-variation"}}};

/// Two states, and the first under each of the six renamings.
class SymmetryFigure : public FigureOf<DerivationAnalysis, SheetFigure> {
  Q_DECLARE_TR_FUNCTIONS(SymmetryFigure)

 public:
  explicit SymmetryFigure(const DerivationAnalysis& source)
      : FigureOf(source), pair_(source.state.pair) {}

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  std::array<three_player::State, 2> pair_;
};

}  // namespace triptych::ui
