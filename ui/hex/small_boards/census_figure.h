#pragma once

#include <QCoreApplication>

#include "core/pages/hex/small_boards/small_boards_analysis.h"
#include "ui/hex/placed_board.h"

namespace triptych::ui {

/// By its number.
inline constexpr TargetKind<> kColouringTarget{"colouring"};

/// Step k is colouring number k, beside its reflection and over its neighbours in the list.
class CensusFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(CensusFigure)

 public:
  explicit CensusFigure(const RunningCensus& census) : census_(census) {}

  int lastNumber() const { return (1 << (census_.side * census_.side)) - 1; }
  /// The number of the colouring that is this one reflected, with its colours swapped.
  int partnerOf(int number) const {
    return static_cast<int>(hex::reflectedNumber(census_.side, number));
  }

  Parts needs(const View&) const override { return {SmallBoardsAnalysis::kCensus}; }
  Steps steps(const View&) const override { return {lastNumber(), 3}; }
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  void paintColouring(QPainter& painter, const Frame& frame, int number, const QRectF& area,
                      std::optional<hex::Cell> lit) const;

  const RunningCensus& census_;
};

}  // namespace triptych::ui
