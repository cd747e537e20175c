#pragma once

#include <QCoreApplication>

#include "core/hex/play/network.h"
#include "ui/hex/board_painter.h"
#include "ui/hex/play/move_tree.h"
#include "ui/hex/play/play_state.h"
#include "ui/hex/play/reasons.h"

namespace triptych::ui {

enum class PlayTab { Play, Show, Setup, Record };
inline constexpr Option<PlayTab, 4> kPlayTab{"tab", {"play", "show", "setup", "record"}};
enum class Brush { Black, White, Erase };
inline constexpr Option<Brush, 3> kBrush{"brush", {"black", "white", "erase"}};
inline constexpr Switch kShowNumbers = offByDefault("numbers");
inline constexpr Switch kShowHints = offByDefault("hints");
inline constexpr Switch kDiamond = offByDefault("diamond");
inline constexpr Option<hex::Colour, 3> kNetwork{"network", {"none", "black", "white"}};
enum class Solving { Off, Moves, Reasons };
inline constexpr Option<Solving, 3> kSolving{"solving", {"off", "moves", "reasons"}};

/// A game at one of its nodes. Step k is the k-th node of the state's line. Its targets are "cell",
/// in reading order, and "node". What it draws is in play_painting.cpp.
class PlayFigure : public Figure {
  Q_DECLARE_TR_FUNCTIONS(PlayFigure)

 public:
  PlayFigure(PlayState state, const PlayFigure* previous);

  const PlayState& state() const { return state_; }
  int nodeAt(const View& view) const {
    return line_[view.stepWithin(static_cast<int>(line_.size()) - 1)];
  }
  hex::Position positionAt(const View& view) const { return state_.game.positionAt(nodeAt(view)); }
  /// Whether the rule is on and this is the moment for it.
  bool maySwapAt(int node) const;
  /// The best so far about `thinksAt`. Null before the first report.
  const hex::Thought* thought() const { return thought_.get(); }

  bool isThinking() const { return isThinking_; }
  /// Null unless the state asks for it, and the position can be solved.
  const RunningSolution* proved() const { return proved_ ? &*proved_ : nullptr; }

  bool isComplete() const override { return !isThinking_ && (!proved_ || proved_->isOver); }
  void compute(const std::stop_token& stop, const Publish& publish) const override;
  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  void paintOverlay(QPainter& painter, const Frame& frame) const override;
  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override;
  std::vector<Handle> handles(const Frame& frame, const std::optional<Target>& near) const override;

 private:
  struct Networks {
    int node;
    hex::Network black;
    hex::Network white;
  };

  /// Whether a swap may come now, or after the next move.
  bool isBeforeSwapAt(int node) const;
  void prepareToThink(const PlayFigure* previous);
  void prepareToSolve(const PlayFigure* previous);
  void think(const std::stop_token& stop, const Publish& publish);
  void addOutcome(Verdict& verdict, int node) const;
  void addSolution(Verdict& verdict) const;
  /// `Off` unless the solution is about the position on show, and may be seen.
  Solving solvingAt(const View& view) const;
  const hex::Solution* solution() const {
    return proved_ && proved_->solution ? &*proved_->solution : nullptr;
  }
  QString overlayCaption(const View& view) const;
  /// Of the position on show. The last are remembered, on the GUI thread.
  const Networks& networksAt(const View& view) const;
  /// Null unless hints are on, and are about the position on show.
  const hex::Thought* hintsAt(const View& view) const;
  QRectF treeArea(QSizeF frame) const {
    return {6, frame.height() - tree_.height(), frame.width() - 12, tree_.height()};
  }
  void paintPosition(QPainter& painter, BoardPainter& board, const Frame& frame) const;
  void paintMoves(QPainter& painter, BoardPainter& board, const Frame& frame) const;

  PlayState state_;
  std::vector<int> line_;
  MoveTree tree_;
  std::shared_ptr<const hex::Thought> thought_;
  bool isThinking_ = false;
  /// Handed from figure to figure, with its proofs.
  std::shared_ptr<SharedWork<hex::Opponent>> opponent_;
  std::optional<RunningSolution> proved_;
  std::shared_ptr<const Reasons> reasons_;
  mutable std::shared_ptr<const Networks> networks_;
};

}  // namespace triptych::ui
