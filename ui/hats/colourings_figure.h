#pragma once

#include <QCoreApplication>

#include "core/hats/strategy.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// All 3^N colourings as a grid, with the number of right guesses in each. Its targets are
/// "colouring", by rank in dictionary order.
class ColouringsFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(ColouringsFigure)

 public:
  static constexpr int kMostPlayers = 8;

  ColouringsFigure(hats::Strategy strategy, hats::Colouring chosen);

  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  hats::Colouring inspected(const std::optional<Target>& hover) const;
  QString nameOf(int seat) const;
  QRectF cell(int rank) const;
  void paintGrid(QPainter& painter, const Frame& frame) const;
  void paintHeadings(QPainter& painter, const Style& style) const;
  void paintTally(QPainter& painter, const QRectF& area, const Style& style) const;

  hats::Strategy strategy_;
  hats::Colouring chosen_;
  /// By rank; empty if there are too many players.
  std::vector<int> right_;
  int columns_ = 1;
};

}  // namespace triptych::ui
