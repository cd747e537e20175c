#pragma once

#include <QCoreApplication>

#include "core/hats/pair_game.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// One player's guess, by the colour that she sees on the other.
inline constexpr TargetKind<> kASaysTarget{"a-says"};
inline constexpr TargetKind<> kBSaysTarget{"b-says"};

/// Every assignment of a two-player game, with who is right in it.
class PairFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(PairFigure)

 public:
  explicit PairFigure(hats::PairGame game) : game_(std::move(game)) {}

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  /// Row −1 and column −1 hold the headings.
  QRectF cell(int a, int b) const;
  void paintOutcome(QPainter& painter, int a, int b, const Frame& frame) const;

  hats::PairGame game_;
};

}  // namespace triptych::ui
