#pragma once

#include <array>
#include <vector>

#include "core/three_player/state.h"

namespace triptych::ui {

enum class Nodes { Classes, States };
enum class Scope { Reachable, All };

/// The nodes of a state graph in seven columns, from order 6 to order 0, in rows that avoid
/// crossings. A row is one class, or the states that share a set of results.
class StateGraph {
 public:
  using Row = std::vector<three_player::State>;
  using Column = std::vector<Row>;

  struct Move {
    three_player::State from;
    three_player::State to;
    /// Whether both results of the round lead there.
    bool certain;
  };

  /// There are only four, each arranged when it is first asked for.
  static const StateGraph& of(Nodes nodes, Scope scope);

  bool showsClasses() const { return nodes_ == Nodes::Classes; }
  const std::array<Column, 7>& columns() const { return columns_; }
  const std::vector<three_player::State>& nodes() const { return states_; }
  /// Between nodes.
  const std::vector<Move>& moves() const { return moves_; }

  three_player::State nodeOf(three_player::State state) const;
  bool contains(three_player::State state) const;
  bool isReachable(three_player::State node) const { return reachable_[node]; }
  int rowOf(three_player::State node) const { return rows_[node]; }
  int crossings() const;

 private:
  StateGraph(Nodes nodes, Scope scope);

  /// Swaps blocks, and rows within a block, for as long as that helps.
  void untangle(std::array<std::vector<Column>, 7>& blocks);
  /// Untangling ends in a local optimum, so small graphs keep the best of several.
  void restartFromShuffles(std::array<std::vector<Column>, 7> best);
  void place(const std::array<std::vector<Column>, 7>& blocks);
  double cost() const;

  Nodes nodes_;
  std::vector<three_player::State> states_;
  std::vector<Move> moves_;
  /// By the column they leave, one move for each pair of rows.
  std::array<std::vector<Move>, 7> links_;
  std::array<Column, 7> columns_;
  three_player::PerState<int> rows_;
  three_player::PerState<bool> reachable_;
};

}  // namespace triptych::ui
