#pragma once

#include <bit>
#include <optional>
#include <string>
#include <vector>

#include "core/three_player/solution.h"

namespace triptych::three_player {

/// The state that stands for a symmetry class in writing: the paper's choice, where it makes one.
State spokesman(State state);

/// Classes whose equations f(S) = 1 + (f(S₁) + f(S₂))/2 must be solved together, since each leads
/// to all the others.
struct System {
  /// Their spokesmen.
  std::vector<State> unknowns;
  std::vector<Fraction> values;
  /// The letter of the paper's proposition that gives them, or 0.
  char proposition = 0;
};

/// The systems that f(`target`) rests on, each after those it uses.
class Derivation {
 public:
  /// From the start of the game, `withUnreachable` adds those of the paper's propositions that no
  /// game needs.
  explicit Derivation(State target, bool withUnreachable = true);

  const std::vector<System>& systems() const { return systems_; }
  /// Which system holds the state's class, or −1.
  int systemOf(State state) const { return places_[spokesman(state)].system; }
  /// For a state that has a system.
  const Fraction& valueOf(State state) const {
    return systems_[systemOf(state)].values[places_[spokesman(state)].unknown];
  }
  /// x, y or z.
  char letterOf(State state) const {
    return static_cast<char>('x' + places_[spokesman(state)].unknown);
  }

  /// For a document that uses amsmath.
  std::string toLatex() const;

 private:
  struct Place {
    int system = -1;
    int unknown = 0;
  };

  void solveFor(State state);

  std::vector<System> systems_;
  PerState<Place> places_;
};

/// The calls that plain recursion makes from a state, as a binary tree in heap order, down to the
/// first depth at which a call repeats one of its own ancestors.
struct CallTree {
  explicit CallTree(State root);

  static int depthOf(int call) { return std::bit_width(call + 1U) - 1; }

  /// Call k makes calls 2k + 1 and 2k + 2. There are none after the game is over.
  std::vector<std::optional<State>> calls;
  int depth = 0;
  /// The first call that repeats, and its ancestor. Both are 0 if the root is a finished game.
  int repeat = 0;
  int original = 0;
};

}  // namespace triptych::three_player
