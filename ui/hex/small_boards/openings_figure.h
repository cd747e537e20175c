#pragma once

#include <QCoreApplication>

#include "core/pages/hex/small_boards/small_boards_analysis.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

inline constexpr Switch kHideMarks{"marks", {"shown", "hidden"}};

/// Which of Black's moves win: on the empty board, and then in a game against perfect play.
class OpeningsFigure : public FigureOf<Openings, SheetFigure> {
  Q_DECLARE_TR_FUNCTIONS(OpeningsFigure)

 public:
  explicit OpeningsFigure(const Openings& source)
      : FigureOf(source), game_(source.game()), proved_(source.proved()) {}

  Parts needs(const View&) const override { return {SmallBoardsAnalysis::kOpenings}; }
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  Verdict mapVerdict() const;
  void paintKey(QPainter& painter, const Style& style) const;
  bool showsSwaps() const { return game_.swapRule && game_.moves.empty(); }

  const OpeningsState& game_;
  const RunningSolution& proved_;
};

}  // namespace triptych::ui
