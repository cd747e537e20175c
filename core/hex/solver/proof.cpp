#include "core/hex/solver/proof.h"

namespace triptych::hex::solver {
namespace {

// The six cells round a stone, as bits. Two of them are joined if they touch, or if there are only
// stones between them on one way round.
constexpr bool allJoined(unsigned stones, unsigned usable) {
  for (int from = 0; from < 6; ++from) {
    unsigned reached = 1U << from;
    for (const int turn : {1, 5}) {
      for (int k = 1; k < 6; ++k) {
        const unsigned next = 1U << ((from + turn * k) % 6);
        reached |= next;
        if ((stones & next) == 0) break;
      }
    }
    if ((usable >> from & 1U) != 0 && (usable & ~reached) != 0) return false;
  }
  return true;
}

// By the stones, with a bit for each set of usable cells.
constexpr std::array<std::uint64_t, 64> kAllJoined = [] {
  std::array<std::uint64_t, 64> table{};
  for (unsigned stones = 0; stones < 64; ++stones)
    for (unsigned usable = stones; usable < 64; usable = (usable + 1) | stones)
      table[stones] |= std::uint64_t{allJoined(stones, usable) ? 1U : 0U} << usable;
  return table;
}();

}  // namespace

template <class Bits>
Bits neededStones(const Geometry<Bits>& geometry, Bits stones, Bits carrier, int winner,
                  const std::array<Bits, 2>& ends) {
  Bits alongEdges{};
  for (const int end : {0, 1})
    if (!any(ends[end])) alongEdges |= geometry.edges[winner][end];
  for (Bits doubtful = stones; any(doubtful);) {
    const int cell = lowest(doubtful);
    doubtful = withoutLowest(doubtful);
    unsigned own = geometry.ringOf(cell, stones);
    if (own == 0 && has(ends[0] | ends[1], cell)) continue;
    if (has(alongEdges, cell)) own |= geometry.edgesRound[winner][cell];
    if ((kAllJoined[own] >> (own | geometry.ringOf(cell, carrier)) & 1U) == 0) continue;
    stones &= ~only<Bits>(cell);
    doubtful |= geometry.neighbours[cell] & stones;
  }
  return stones;
}

template Narrow neededStones(const Geometry<Narrow>&, Narrow, Narrow, int,
                             const std::array<Narrow, 2>&);
template Wide neededStones(const Geometry<Wide>&, Wide, Wide, int, const std::array<Wide, 2>&);

}  // namespace triptych::hex::solver
