// Fits the solver's guide to the solver's own proofs, and prints the weights. Each round solves
// random positions with the guide of the round before.

#include <iomanip>
#include <iostream>

#include "core/common/parallel.h"
#include "tools/train/fitting.h"

int main() {
  using namespace triptych;
  constexpr int kThreads = 2;
  std::vector<float> weights = train::untrainedWeights(1);
  std::vector<train::Lesson> lessons;
  Seed seed = 1;
  for (const std::size_t wanted :
       {2'000, 8'000, 20'000, 40'000, 80'000, 160'000, 240'000, 320'000}) {
    const hex::solver::Guide guide(weights);
    // The oldest were learnt with the weakest guides.
    lessons.erase(lessons.begin(), lessons.begin() + std::ssize(lessons) / 3);
    for (auto& part : inParallel(seed, seed + kThreads, kThreads, 1, [&](Seed own, Seed) {
           return train::gatherLessons(guide, wanted / kThreads, own);
         }))
      std::ranges::move(part, std::back_inserter(lessons));
    seed += kThreads;
    std::cerr << lessons.size() << " lessons\n";
    train::fit(weights, lessons, 8, seed);
  }

  std::cout << "// Written by `./dev train`.\n" << std::fixed << std::setprecision(3);
  for (std::size_t k = 0; k < weights.size(); ++k)
    std::cout << weights[k] << "F," << (k % 11 == 10 || k + 1 == weights.size() ? '\n' : ' ');
  return 0;
}
