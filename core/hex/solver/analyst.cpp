#include "core/hex/solver/analyst.h"

#include <algorithm>

namespace triptych::hex::solver {

template <class Bits>
Analysis<Bits> Analyst<Bits>::begin(const Stones<Bits>& stones, int mover) const {
  Analysis<Bits> analysis{fillIn(geometry_, stones)};
  const Filled<Bits>& filled = analysis.filled;
  analysis.winner = filled.winner;
  analysis.mustPlay = {geometry_.emptyOf(filled.stones), filled.vulnerable[1 - mover]};
  return analysis;
}

template <class Bits>
void Analyst<Bits>::finish(Analysis<Bits>& analysis, int mover) {
  if (analysis.winner >= 0) return;
  if (count(geometry_.emptyOf(analysis.filled.stones)) <= kCapacity<Narrow>) {
    finishWith(narrow_, analysis, mover);
  } else {
    finishWith(roomy_, analysis, mover);
  }
}

template <class Bits>
template <class Set>
void Analyst<Bits>::finishWith(std::array<Connections<Set>, 2>& connections,
                               Analysis<Bits>& analysis, int mover) {
  const Stones<Bits>& stones = analysis.filled.stones;
  const Arena<Set> arena(geometry_, geometry_.emptyOf(stones));
  const auto conclude = [&](int winner, Set carrier) {
    analysis.winner = winner;
    analysis.carrier = arena.template unpack<Bits>(carrier);
  };
  auto& [own, other] = connections;

  // 1. The mover wins with a semi connection between its edges.
  own.build(arena, Groups(geometry_, stones, mover), true, analysis.lemmas[mover]);
  if (const auto semi = own.semiAcross()) {
    analysis.key = arena.cells[semi->key];
    conclude(mover, semi->carrier);
  } else if (const auto full = own.fullAcross()) {
    conclude(mover, *full);
  }
  if (analysis.winner >= 0) return;

  // 2. Otherwise it must break every semi of the opponent's, and loses if no one move does.
  other.build(arena, Groups(geometry_, stones, 1 - mover), false, analysis.lemmas[1 - mover]);
  if (const auto full = other.fullAcross()) {
    conclude(1 - mover, *full);
    return;
  }
  for (const Set semi : other.semisAcross())
    analysis.mustPlay.add(arena.template unpack<Bits>(semi));
  if (const auto carrier = analysis.mustPlay.lossProved(geometry_, stones, 1 - mover)) {
    analysis.winner = 1 - mover;
    analysis.carrier = *carrier;
    return;
  }

  // 3. What is left takes a search, so guess where it should start.
  analysis.features =
      featuresOf(geometry_, analysis.filled, mover, analysis.mustPlay, analysis.hindsight,
                 {solveCircuit(arena, own), solveCircuit(arena, other)});
  analysis.forecast = guide_.forecast(analysis.features);
  auto& candidates = analysis.candidates;
  candidates.reserve(analysis.features.moves.size());
  for (const int cell : each(analysis.mustPlay.moves()))
    candidates.push_back({cell, analysis.forecast.preferences[candidates.size()]});
  std::ranges::sort(candidates, {}, [](const auto& c) { return std::pair(-c.preference, c.cell); });
}

template class Analyst<Narrow>;
template class Analyst<Wide>;

}  // namespace triptych::hex::solver
