#include "core/three_player/chain.h"

#include <set>

#include "core/common/linear_system.h"

namespace triptych::three_player {

Chain::Chain(int players, const std::vector<Lineup>& starts) : players_(players) {
  std::set<Lineup> reached(starts.begin(), starts.end());
  for (std::vector<Lineup> open = starts; !open.empty();) {
    const Lineup state = open.back();
    open.pop_back();
    for (int side = 0; side < 2 && !state.isOver(players); ++side)
      if (reached.insert(state.after(side, players)).second)
        open.push_back(state.after(side, players));
  }
  states_.assign(reached.begin(), reached.end());
  for (int k = 0; k <= size(); ++k)
    if (k == 0 || k == size() || states_[k].seen != states_[k - 1].seen) sets_.push_back(k);
}

int Chain::indexOf(const Lineup& state) const {
  return static_cast<int>(std::ranges::lower_bound(states_, state) - states_.begin());
}

template <class Number>
Chain::Matrix<Number> Chain::moves(const Rules& rules) const {
  std::array<std::array<Number, 4>, 4> chances{};
  for (int k = 0; k < 16; ++k) {
    if constexpr (std::is_same_v<Number, double>) {
      chances[k / 4][k % 4] = toDouble(rules.chance(k / 4, k % 4));
    } else {
      chances[k / 4][k % 4] = rules.chance(k / 4, k % 4);
    }
  }
  Matrix<Number> matrix(size());
  for (int row = 0; row < size(); ++row) {
    const Lineup& state = states_[row];
    for (int side = 0; side < 2 && !state.isOver(players_); ++side)
      matrix[row].push_back(
          {indexOf(state.after(side, players_)), chances[state.line[side]][state.line[1 - side]]});
  }
  return matrix;
}

// Solves x = constants + matrix · x. A round either adds a result or keeps the set as it is, so
// each set is one small system, in which the other sets that appear have been solved already.
template <class Number>
std::vector<Number> Chain::solveBySets(const Matrix<Number>& matrix, std::vector<Number> constants,
                                       bool fullestFirst, const std::stop_token& stop) const {
  const auto sets = static_cast<int>(sets_.size()) - 1;
  for (int done = 0; done < sets && !stop.stop_requested(); ++done) {
    const int set = fullestFirst ? sets - 1 - done : done;
    const int first = sets_[set];
    const int count = sets_[set + 1] - first;
    std::vector rows(count, std::vector<Number>(count + 1));
    for (int k = 0; k < count; ++k) {
      rows[k][k] = 1;
      rows[k].back() = constants[first + k];
      for (const auto& [column, weight] : matrix[first + k]) {
        if (column >= first && column < first + count) {
          rows[k][column - first] -= weight;
        } else {
          rows[k].back() += weight * constants[column];
        }
      }
    }
    std::ranges::move(solveLinearSystem(std::move(rows)), constants.begin() + first);
  }
  return constants;
}

std::array<std::vector<Fraction>, 2> Chain::meansAndMeanSquares(const Rules& rules,
                                                                const std::stop_token& stop) const {
  const Matrix<Fraction> matrix = moves<Fraction>(rules);
  std::vector<Fraction> cost(size());
  for (int k = 0; k < size(); ++k) cost[k] = matrix[k].empty() ? 0 : 1;
  std::vector<Fraction> mean = solveBySets(matrix, cost, true, stop);

  // With T = 1 + T′, E[T²] = 2·E[T] − 1 + E[T′²]: the same system with another cost.
  for (int k = 0; k < size(); ++k) cost[k] *= 2 * mean[k] - 1;
  return {std::move(mean), solveBySets(matrix, std::move(cost), true, stop)};
}

std::optional<Moments> Chain::momentsFromStart(const Rules& rules,
                                               const std::stop_token& stop) const {
  const auto [means, meanSquares] = meansAndMeanSquares(rules, stop);
  if (stop.stop_requested()) return std::nullopt;
  const int start = indexOf(Lineup::of(rules.start));
  return Moments{means[start], meanSquares[start] - means[start] * means[start]};
}

double Chain::approximateMean(const Rules& rules) const {
  std::vector<double> cost(size());
  for (int k = 0; k < size(); ++k) cost[k] = states_[k].isOver(players_) ? 0 : 1;
  return solveBySets(moves<double>(rules), std::move(cost), true)[indexOf(Lineup::of(rules.start))];
}

std::vector<Fraction> Chain::expectedVisits(const Rules& rules) const {
  const Matrix<Fraction> forward = moves<Fraction>(rules);
  Matrix<Fraction> backward(size());
  for (int row = 0; row < size(); ++row)
    for (const auto& [column, weight] : forward[row]) backward[column].push_back({row, weight});
  std::vector<Fraction> starts(size());
  starts[indexOf(Lineup::of(rules.start))] = 1;
  return solveBySets(backward, std::move(starts), false);
}

std::vector<double> Chain::lengthChances(const Rules& rules, int longest,
                                         const std::stop_token& stop) const {
  const Matrix<double> matrix = moves<double>(rules);
  std::vector<double> chances(longest + 1);
  std::vector<double> now(size());
  now[indexOf(Lineup::of(rules.start))] = 1;
  for (double& ended : chances) {
    if (stop.stop_requested()) break;
    std::vector<double> next(size());
    for (int row = 0; row < size(); ++row) {
      if (now[row] < 1e-200) continue;  // Denormal numbers are very slow.
      if (matrix[row].empty()) ended += now[row];
      for (const auto& [column, weight] : matrix[row]) next[column] += now[row] * weight;
    }
    now = std::move(next);
  }
  return chances;
}

}  // namespace triptych::three_player
