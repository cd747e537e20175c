#include "tools/train/fitting.h"

#include <cmath>
#include <iostream>

namespace triptych::train {
namespace {

using hex::solver::Guide;

constexpr int kBatch = 128;
// The share of each lesson that is spread over all moves. Without it the guide would stop trying
// those that it has not yet seen win.
constexpr float kDoubt = 0.03F;

// Adds the slope of the loss in each weight, given its slope in each output.
template <class Net>
void addSlopes(const Net& net, const typename Net::Input& input, const typename Net::Hidden& units,
               const typename Net::Output& errors, std::span<float> slopes) {
  typename Net::Hidden blame{};
  for (std::size_t out = 0; out < errors.size(); ++out) {
    slopes[Net::kSecondLayer + out] += errors[out];
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
      const std::size_t at = Net::kSecondLayer + (unit + 1) * errors.size() + out;
      slopes[at] += errors[out] * units[unit];
      if (units[unit] > 0) blame[unit] += errors[out] * net.weights[at];
    }
  }
  for (std::size_t row = 0; row <= input.size(); ++row) {
    const float value = row == 0 ? 1 : input[row - 1];
    for (std::size_t unit = 0; unit < units.size(); ++unit)
      slopes[row * units.size() + unit] += value * blame[unit];
  }
}

struct Marks {
  int moves = 0;
  int movesGuessed = 0;
  int lessons = 0;
  int winnersGuessed = 0;
};

// The loss is the cross-entropy of the move and of the winner, and the squared error of the work.
void study(const Guide& guide, const Lesson& lesson, std::span<float> slopes, Marks& marks) {
  const std::vector<float> preferences = guide.preferences(lesson.features);
  const float spread = kDoubt / static_cast<float>(preferences.size());
  for (int k = 0; lesson.bestMove >= 0 && k < std::ssize(preferences); ++k) {
    const auto& move = lesson.features.moves[k];
    const float error = preferences[k] - spread - (k == lesson.bestMove ? 1 - kDoubt : 0);
    addSlopes(guide.chooser, move, guide.chooser.hidden(move), {error}, slopes);
  }

  const auto input = Guide::judgesInput(lesson.features, preferences);
  const auto units = guide.judge.hidden(input);
  const auto [odds, toWin, toLose] = guide.judge.output(units);
  // An unfinished search says only that a proof would have taken longer.
  const auto miss = [&](float guess) {
    return lesson.isProved ? guess - lesson.work : std::min(0.0F, guess - lesson.work - 1);
  };
  addSlopes(guide.judge, input, units,
            {1 / (1 + std::exp(-odds)) - lesson.chance, miss(toWin) * lesson.chance / 4,
             miss(toLose) * (1 - lesson.chance) / 4},
            slopes.subspan(Guide::Chooser::kWeights));

  ++marks.lessons;
  marks.moves += lesson.bestMove >= 0 ? 1 : 0;
  marks.winnersGuessed += (odds > 0) == (lesson.chance > 0.5F) ? 1 : 0;
  marks.movesGuessed +=
      std::ranges::max_element(preferences) - preferences.begin() == lesson.bestMove ? 1 : 0;
}

}  // namespace

void fit(std::vector<float>& weights, const std::vector<Lesson>& lessons, int passes, Seed seed) {
  const Guide guide(weights);
  const RandomSequence random(seed);
  const int batches = static_cast<int>(lessons.size()) / kBatch;
  std::vector<float> momentum(weights.size());
  std::vector<float> spread(weights.size(), 1);
  std::uint64_t draw = 0;
  for (int pass = 0; pass < passes; ++pass) {
    Marks marks;
    for (int batch = 0; batch < batches; ++batch) {
      std::vector<float> slopes(weights.size());
      for (int k = 0; k < kBatch; ++k)
        study(guide, lessons[random.below(static_cast<int>(lessons.size()), draw++)], slopes,
              marks);
      const float rate = 0.003F * (1 - static_cast<float>(pass * batches + batch) /
                                           static_cast<float>(passes * batches));
      for (std::size_t k = 0; k < weights.size(); ++k) {
        // The constants keep both averages clear of denormal numbers, which are slow.
        momentum[k] += 0.1F * (slopes[k] + 1e-12F - momentum[k]);
        spread[k] += 0.002F * (slopes[k] * slopes[k] + 1e-6F - spread[k]);
        weights[k] -= rate * momentum[k] / std::sqrt(spread[k]);
      }
    }
    std::cerr << "pass " << pass + 1 << ": " << 100.0 * marks.movesGuessed / marks.moves
              << "% of moves and " << 100.0 * marks.winnersGuessed / marks.lessons
              << "% of winners guessed\n";
  }
}

}  // namespace triptych::train
