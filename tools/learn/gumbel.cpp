#include "tools/learn/gumbel.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace triptych::learn {
using namespace hex;

namespace {

/// The logarithm of each move's improved preference, up to a constant.
std::vector<double> scoresOf(const std::vector<Opinion>& moves, double firstImpression) {
  double visits = 0;
  double most = 0;
  double tried = 0;
  double weighted = 0;
  for (const Opinion& move : moves) {
    if (move.visits == 0) continue;
    visits += static_cast<double>(move.visits);
    most = std::max(most, static_cast<double>(move.visits));
    tried += move.prior;
    weighted += move.prior * move.chance;
  }
  const double untried =
      tried > 0 ? (firstImpression + visits * weighted / tried) / (1 + visits) : firstImpression;
  // Near 0 and 1 a small change of the chance means much, so it is stretched there.
  const auto stretched = [](double chance) {
    return std::asin(2 * std::clamp(chance, 0.0, 1.0) - 1) / 2;
  };
  const double trust = 0.3 * (50 + std::min(most, 50.0));
  std::vector<double> scores;
  scores.reserve(moves.size());
  for (const Opinion& move : moves)
    scores.push_back(std::log(move.prior) +
                     trust * stretched(move.visits > 0 ? move.chance : untried));
  return scores;
}

}  // namespace

Improvement improve(NetSearch& search, Size size, int simulations, Seed seed) {
  const RandomSequence random(seed);
  std::vector<Opinion> moves = search.opinions();
  std::vector<double> noise(moves.size());
  for (std::size_t k = 0; k < moves.size(); ++k)
    noise[k] = -std::log(-std::log(std::ldexp(static_cast<double>(random[k] >> 12U) + 0.5, -52)));

  std::vector<std::size_t> left(moves.size());
  std::ranges::iota(left, 0);
  std::ranges::sort(left, std::greater(),
                    [&](std::size_t k) { return noise[k] + std::log(moves[k].prior); });
  left.resize(std::min<std::size_t>(left.size(), simulations / 4));
  std::vector<double> scores = scoresOf(moves, search.firstImpression());
  for (const auto rounds = std::bit_width(left.size() - 1); left.size() > 1;
       left.resize((left.size() + 1) / 2)) {
    for (const std::size_t k : left)
      for (auto visits = std::max<std::size_t>(1, simulations / (rounds * left.size())); visits > 0;
           --visits)
        search.visit(moves[k].cell);
    moves = search.opinions();
    scores = scoresOf(moves, search.firstImpression());
    std::ranges::sort(left, std::greater(), [&](std::size_t k) { return noise[k] + scores[k]; });
  }

  Improvement improved{moves[left.front()].cell, Grid<float>(size), search.chance()};
  if (search.isProved()) {
    improved.move = search.bestMove();
    improved.preferences[improved.move] = 1;
    return improved;
  }
  const double best = std::ranges::max(scores);
  double total = 0;
  double tried = 0;
  double weighted = 0;
  for (double& score : scores) total += score = std::exp(score - best);
  for (std::size_t k = 0; k < moves.size(); ++k) {
    improved.preferences[moves[k].cell] = static_cast<float>(scores[k] / total);
    tried += moves[k].visits > 0 ? scores[k] : 0;
    weighted += moves[k].visits > 0 ? scores[k] * moves[k].chance : 0;
  }
  if (tried > 0) improved.chance = weighted / tried;
  return improved;
}

}  // namespace triptych::learn
