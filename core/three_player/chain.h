#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include "core/three_player/rules.h"

namespace triptych::three_player {

struct Moments {
  Fraction mean;
  Fraction variance;
};

/// The states that three or four players can reach, and the moves between them. It does not depend
/// on the odds, so one chain serves for many.
class Chain {
 public:
  Chain(int players, const std::vector<Lineup>& starts);
  explicit Chain(const Rules& rules) : Chain(rules.players, {Lineup::of(rules.start)}) {}

  int size() const { return static_cast<int>(states_.size()); }
  /// In order of the results seen, so the start of a game comes among the first.
  const std::vector<Lineup>& states() const { return states_; }
  int indexOf(const Lineup& state) const;

  /// Of the rounds still to play, from each state. Meaningless if it is stopped.
  std::array<std::vector<Fraction>, 2> meansAndMeanSquares(const Rules& rules,
                                                           const std::stop_token& stop = {}) const;
  /// Nothing if it is stopped.
  std::optional<Moments> momentsFromStart(const Rules& rules,
                                          const std::stop_token& stop = {}) const;
  /// From the rules' start, in floating point.
  double approximateMean(const Rules& rules) const;
  /// How often a game from the rules' start is in each state, on average.
  std::vector<Fraction> expectedVisits(const Rules& rules) const;
  /// The chance that it takes exactly 0, 1, …, `longest` rounds. Zero from where it is stopped.
  std::vector<double> lengthChances(const Rules& rules, int longest,
                                    const std::stop_token& stop = {}) const;

 private:
  /// x(row) gains `weight` times x(column).
  template <class Number>
  struct Term {
    int column;
    Number weight;
  };
  template <class Number>
  using Matrix = std::vector<std::vector<Term<Number>>>;

  template <class Number>
  Matrix<Number> moves(const Rules& rules) const;
  template <class Number>
  std::vector<Number> solveBySets(const Matrix<Number>& matrix, std::vector<Number> constants,
                                  bool fullestFirst, const std::stop_token& stop = {}) const;

  int players_;
  std::vector<Lineup> states_;
  /// Where each run of states with one set of results begins, and where the last ends.
  std::vector<int> sets_;
};

}  // namespace triptych::three_player
