#include "tools/train/lessons.h"

#include <cmath>

#include "core/hex/solver/proof_search.h"
#include "tools/train/exercises.h"

namespace triptych::train {
namespace {

using namespace hex;
using namespace hex::solver;

/// A position as the guide saw it.
template <class Bits>
struct Sighting {
  Key<Bits> key;
  Bits moves;
  Features features;
};

template <class Bits>
Lesson lessonFrom(Sighting<Bits>&& seen, const Entry<Bits>& entry) {
  const bool wins = entry.result.winner == seen.key.mover;
  int best = entry.chance > 0.5F ? entry.favourite : -1;
  if (entry.isSettled()) best = wins ? entry.result.key : entry.toughest;
  int place = 0;
  for (const int cell : each(seen.moves)) place += cell < best ? 1 : 0;
  return {std::move(seen.features), best >= 0 && has(seen.moves, best) ? place : -1,
          entry.isSettled() ? static_cast<float>(wins) : entry.chance, entry.isSettled(),
          std::log(static_cast<float>(entry.work))};
}

template <class Bits>
void learnFromOne(Size size, const Guide& guide, const RandomSequence& random,
                  std::vector<Lesson>& lessons) {
  const Geometry<Bits> geometry(size);
  Analyst<Bits> analyst(geometry, guide);
  const std::optional<Key<Bits>> exercise = dealExercise(geometry, analyst, random[0]);
  if (!exercise) return;
  std::vector<Sighting<Bits>> sightings;
  ProofSearch<Bits> search(
      geometry, SIZE_MAX, [&](const Key<Bits>& key, const Analysis<Bits>& analysis) {
        sightings.push_back({key, analysis.mustPlay.moves(), analysis.features});
      });
  const std::uint64_t mostNodes = random.below(8, 1) == 0 ? 12'000 : 2'500;
  search.solve(exercise->stones, exercise->mover, analyst,
               [&] { return search.nodes() < mostNodes; });

  // Small searches are many, and matter least.
  for (std::uint64_t draw = 2; Sighting<Bits>& seen : sightings)
    if (const Entry<Bits>& entry = search.table().at(seen.key);
        entry.work >= (entry.isSettled() ? 2U : 3U) && random[draw++] % 12 < entry.work)
      lessons.push_back(lessonFrom(std::move(seen), entry));
}

}  // namespace

std::vector<Lesson> gatherLessons(const Guide& guide, std::size_t wanted, Seed seed) {
  std::vector<Lesson> lessons;
  for (std::uint64_t position = 0; lessons.size() < wanted; ++position) {
    const RandomSequence random{RandomSequence(seed)[position]};
    const int side = std::array{11, 10, 8, 9, 11, 7, 10, 8}[position % 8];
    side* side <= kCapacity<Narrow> ? learnFromOne<Narrow>({side, side}, guide, random, lessons)
                                    : learnFromOne<Wide>({side, side}, guide, random, lessons);
  }
  return lessons;
}

}  // namespace triptych::train
