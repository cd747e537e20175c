// Improves the solver's guide by the solver's own searches, and prints the weights. Each round
// solves positions from games with the guide of the round before.

#include <iomanip>
#include <iostream>

#include "core/common/parallel.h"
#include "tools/train/fitting.h"

namespace {

using triptych::hex::solver::Guide;

// A search that trusts the guide tries little else, and would only teach it what it believes
// already. So the lessons come from a search whose preferences are flatter.
std::vector<float> openMinded(std::vector<float> weights) {
  for (int k = Guide::Chooser::kSecondLayer; k < Guide::Chooser::kWeights; ++k) weights[k] *= 0.5F;
  return weights;
}

}  // namespace

int main() {
  using namespace triptych;
  constexpr int kThreads = 2;
  constexpr int kRounds = 2;
  constexpr std::size_t kLessonsInARound = 160'000;
  const Guide present;
  std::vector<float> weights(present.chooser.weights.begin(), present.chooser.weights.end());
  std::ranges::copy(present.judge.weights, std::back_inserter(weights));
  std::vector<train::Lesson> lessons;
  for (Seed seed = 0; seed < kRounds * kThreads; seed += kThreads) {
    const std::vector<float> exploring = openMinded(weights);
    for (auto& part : inParallel(seed, seed + kThreads, kThreads, 1, [&](Seed own, Seed) {
           return train::gatherLessons(Guide(exploring), kLessonsInARound / kThreads, own);
         }))
      std::ranges::move(part, std::back_inserter(lessons));
    std::cerr << lessons.size() << " lessons\n";
    train::fit(weights, lessons, 6, seed);
  }

  std::cout << "// Written by `./dev train`.\n" << std::fixed << std::setprecision(3);
  for (std::size_t k = 0; k < weights.size(); ++k)
    std::cout << weights[k] << "F," << (k % 11 == 10 || k + 1 == weights.size() ? '\n' : ' ');
  return 0;
}
