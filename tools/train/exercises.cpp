#include "tools/train/exercises.h"

#include <cmath>

#include "core/hex/net/net.h"

namespace triptych::train {

using namespace hex;
using namespace hex::solver;

namespace {

class Dice {
 public:
  explicit Dice(Seed seed) : random_(seed) {}

  int below(int bound) { return random_.below(bound, draws_++); }
  /// Strictly between 0 and 1.
  double share() { return (below(1'000'000) + 0.5) / 1'000'000; }

 private:
  RandomSequence random_;
  std::uint64_t draws_ = 0;
};

// Gumbel's noise turns the best score into a sample. With no scores, every cell is as likely.
template <class Bits>
int sample(const Grid<float>& scores, Bits empty, Dice& dice) {
  constexpr double kTemperature = 0.6;
  std::pair best(-HUGE_VAL, 0);
  for (const int cell : each(empty))
    best = std::max(
        best, {scores.values()[cell] - kTemperature * std::log(-std::log(dice.share())), cell});
  return best.second;
}

}  // namespace

// Real games are between players of all strengths. So some stones are dealt at random, and each
// side takes a share of its moves from the guide, which is weaker than the net.
template <class Bits>
std::optional<Key<Bits>> dealExercise(const Geometry<Bits>& geometry, Analyst<Bits>& analyst,
                                      Seed seed) {
  Dice dice(seed);
  const Size size = geometry.size;
  const double wantedWork = 5 + 4 * dice.share();
  const int atRandom = 1 + dice.below(dice.below(4) == 0 ? size.cells() / 4 : 2);
  const std::array sloppiness{dice.share() * dice.share(), dice.share() * dice.share()};
  Key<Bits> position{{}, 0};
  NetBoard board(Board(size), Colour::Black);
  for (int moves = 0;; ++moves, position.mover = 1 - position.mover) {
    const Analysis<Bits> analysis = analyst.analyse(position.stones, position.mover);
    if (analysis.winner >= 0) return std::nullopt;
    const Forecast& forecast = analysis.forecast;
    const Bits empty = geometry.emptyOf(position.stones);
    int cell = analysis.candidates.front().cell;
    if (moves < atRandom) {
      cell = sample(Grid<float>(size), empty, dice);
    } else if (std::lerp(forecast.workToLose, forecast.workToWin, forecast.chance()) < wantedWork &&
               dice.below(3) == 0) {
      return position;
    } else if (dice.share() > sloppiness[position.mover]) {
      cell = sample(Net::learned().guess(board, false).scores, empty, dice);
    }
    position.stones[position.mover] |= only<Bits>(cell);
    board.play(size.cellAt(cell));
  }
}

template std::optional<Key<Narrow>> dealExercise(const Geometry<Narrow>&, Analyst<Narrow>&, Seed);
template std::optional<Key<Wide>> dealExercise(const Geometry<Wide>&, Analyst<Wide>&, Seed);

}  // namespace triptych::train
