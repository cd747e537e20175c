#pragma once

#include <QCoreApplication>

#include "ui/hex/placed_board.h"
#include "ui/hex/running_solution.h"
#include "ui/hex/small_boards/small_boards_state.h"

namespace triptych::ui {

inline constexpr Switch kHideMarks{"marks", {"shown", "hidden"}};

/// Which of Black's moves win: on the empty board, and then in a game against perfect play. Its
/// targets are "cell".
class OpeningsFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(OpeningsFigure)

 public:
  OpeningsFigure(OpeningsState state, const OpeningsFigure* previous);

  /// With White's reply, once that is known.
  const OpeningsState& game() const { return game_; }
  bool awaitsReply() const;
  hex::Colour winner() const;

  bool isComplete() const override { return !awaitsReply() && proved_.isOver; }
  void compute(const std::stop_token& stop, const Publish& publish) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  void startOn(const hex::Position& position);
  Verdict mapVerdict() const;
  void paintKey(QPainter& painter, const Style& style) const;
  bool showsSwaps() const { return game_.swapRule && game_.moves.empty(); }

  OpeningsState asked_;
  OpeningsState game_;
  RunningSolution proved_;
  /// The last map that was finished, since every game comes back to it.
  std::shared_ptr<const RunningSolution> map_;
};

}  // namespace triptych::ui
