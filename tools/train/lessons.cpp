#include "tools/train/lessons.h"

#include <cmath>

#include "core/hex/solver/proof_search.h"

namespace triptych::train {
namespace {

using namespace hex;
using namespace hex::solver;

constexpr std::uint64_t kMostNodes = 2500;

// Stones are dealt at random, or played by the guide, with fewer of them more often.
// Of several deals the most even is taken, since lopsided ones teach little.
template <class Bits>
std::pair<Stones<Bits>, int> deal(const Geometry<Bits>& geometry, Analyst<Bits>& analyst,
                                  const RandomSequence& random) {
  const int cells = geometry.size.cells();
  const int stones = 1 + random.below(1 + random.below(cells / 2, 0), 1000);
  const int atRandom = random.coin(1) ? stones : 1 + random.below(3, 2);
  std::pair<Stones<Bits>, int> best{};
  float mostEven = -1;
  for (std::uint64_t draw = 3, attempt = 0; attempt < 3; ++attempt) {
    Stones<Bits> position{};
    for (int k = 0; k <= stones; ++k) {
      const Analysis<Bits> analysis = analyst.analyse(position, k % 2);
      if (analysis.winner >= 0) break;
      if (const float even = analysis.forecast.chance * (1 - analysis.forecast.chance);
          k == stones && even > mostEven)
        std::tie(best, mostEven) = std::pair(std::pair(position, k % 2), even);
      const std::vector<Cell> empty = geometry.cellsOf(geometry.emptyOf(position));
      const int choices = std::min(2, static_cast<int>(analysis.candidates.size()));
      position[k % 2] |= only<Bits>(
          k < atRandom
              ? geometry.size.indexOf(empty[random.below(static_cast<int>(empty.size()), draw++)])
              : analysis.candidates[random.below(choices, draw++)].cell);
    }
  }
  return best;
}

template <class Bits>
void learnFromOne(Size size, const Guide& guide, const RandomSequence& random,
                  std::vector<Lesson>& lessons) {
  const Geometry<Bits> geometry(size);
  Analyst<Bits> analyst(geometry, guide);
  ProofSearch<Bits> search(geometry, 100'000'000);
  const auto [stones, mover] = deal(geometry, analyst, random);
  search.solve(stones, mover, analyst, [&] { return search.nodes() < kMostNodes; });

  // Small searches are many, and matter least.
  for (const auto& [key, entry] : search.table()) {
    const double luck =
        RandomSequence(folded(key.stones[0])).below(1000, folded(key.stones[1])) / 1000.0;
    if (entry.work < (entry.isSettled() ? 2U : 4U) || 20 * luck > entry.work) continue;
    Analysis<Bits> analysis = analyst.analyse(key.stones, key.mover);
    if (analysis.winner >= 0) continue;
    const bool wins = entry.result.winner == key.mover;
    int best = entry.chance > 0.5F ? entry.favourite : -1;
    if (entry.isSettled()) best = wins ? entry.result.key : entry.toughest;
    int place = 0;
    for (const int cell : each(analysis.mustPlay.moves())) place += cell < best ? 1 : 0;
    lessons.push_back({std::move(analysis.features),
                       best >= 0 && has(analysis.mustPlay.moves(), best) ? place : -1,
                       entry.isSettled() ? static_cast<float>(wins) : entry.chance,
                       entry.isSettled(), std::log(static_cast<float>(entry.work))});
  }
}

}  // namespace

std::vector<Lesson> gatherLessons(const Guide& guide, std::size_t wanted, Seed seed) {
  std::vector<Lesson> lessons;
  for (std::uint64_t position = 0; lessons.size() < wanted; ++position) {
    const RandomSequence random{RandomSequence(seed)[position]};
    const int side = 7 + static_cast<int>(position % 3);
    side* side <= kCapacity<Narrow> ? learnFromOne<Narrow>({side, side}, guide, random, lessons)
                                    : learnFromOne<Wide>({side, side}, guide, random, lessons);
  }
  return lessons;
}

}  // namespace triptych::train
