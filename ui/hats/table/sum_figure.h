#pragma once

#include <QCoreApplication>

#include "core/pages/hats/all_deals.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// Why three players win: each bets on another remainder of the sum of all the hats.
class SumFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(SumFigure)

 public:
  /// The first three hats are used.
  explicit SumFigure(hats::Colouring hats);

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  int sum() const;
  void paintPlayer(QPainter& painter, hats::Player player, const Frame& frame) const;

  hats::Strategy strategy_;
  hats::Colouring hats_;
};

}  // namespace triptych::ui
