#pragma once

#include <functional>
#include <memory>

#include "core/hats/visibility_graph.h"

namespace CaDiCaL {
class Solver;
}

namespace triptych::hats {

/// "Some strategy always has `correct` right guesses", as a problem for CaDiCaL.
class GraphFormula {
 public:
  enum class Outcome { Unknown, Satisfiable, Unsatisfiable };

  /// Whether the formula would fit in about two gigabytes.
  static bool fits(const VisibilityGraph& graph, int correct);

  GraphFormula(VisibilityGraph graph, int correct);
  ~GraphFormula();

  int correct() const { return correct_; }
  /// After `Unknown`, another call goes on from where this one stopped.
  Outcome solve(const ShouldStop& shouldStop);
  /// After `Satisfiable`.
  GraphStrategy strategy() const;

 private:
  /// True if the player says this colour at this entry of her table.
  int says(int player, int entry, int colour) const {
    return firstVariable_[player] + entry * graph_.colours[player] + colour;
  }
  void add(const std::vector<int>& clause);
  void requireAtMost(int most, const std::vector<int>& literals);
  void requireEnoughRight(const Assignment& hats);
  void breakSymmetry(int renamed, int colour, const std::vector<int>& order);
  /// Returns whether the whole formula is now written.
  bool write(const ShouldStop& shouldStop);

  VisibilityGraph graph_;
  int correct_;
  /// If the mean number of right guesses is just enough, no assignment can have one to spare.
  bool tight_;
  std::vector<int> firstVariable_;
  int variables_ = 0;
  int playersWritten_ = 0;
  int entriesWritten_ = 0;
  /// The next to be written; empty when all are.
  Assignment hats_;
  std::unique_ptr<CaDiCaL::Solver> solver_;
};

}  // namespace triptych::hats
