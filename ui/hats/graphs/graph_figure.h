#pragma once

#include <QCoreApplication>

#include "core/hats/graph_search.h"
#include "ui/hats/graphs/drawn_graph.h"
#include "ui/kit/page/shared_work.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// A drawn graph and what is known of its game. Its targets are "hat" and "player", by index.
class GraphFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(GraphFigure)

 public:
  GraphFigure(DrawnGraph state, const GraphFigure* previous);

  const DrawnGraph& state() const { return state_; }
  bool isSettled() const { return value_->isExact() || value_->tooLarge; }
  double secondsSpent() const { return secondsSpent_; }
  int chosenPlayer(const View& view) const {
    return indexOf(view.selection, "player", state_.graph.players()).value_or(0);
  }

  bool isComplete() const override { return isSettled() || secondsSpent_ >= state_.seconds; }
  void compute(const std::stop_token& stop, const Publish& publish) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  using Search = SharedWork<hats::GraphSearch>;

  int guessOf(int player) const {
    return value_->strategy[player][state_.graph.entryFor(player, state_.hats)];
  }
  void paintEdges(QPainter& painter, int lit, const Style& style) const;
  void paintTable(QPainter& painter, int player, const Style& style) const;

  DrawnGraph state_;
  /// Shared by all figures of one graph, so that moving a player or a hat does not start it again.
  std::shared_ptr<Search> search_;
  std::shared_ptr<const hats::GraphValue> value_;
  double secondsSpent_ = 0;
};

}  // namespace triptych::ui
