#include "core/hex/solver/inferior.h"

namespace triptych::hex::solver {
namespace {

template <class Bits>
class SideGraph {
 public:
  SideGraph(const Geometry<Bits>& geometry, const Groups<Bits>& groups, Bits empty)
      : edges_{groups.liberties[0], groups.liberties[1]} {
    for (const int cell : each(empty))
      around_[cell] = (geometry.neighbours[cell] & empty) | only<Bits>(cell);
    for (int group = 0; group < groups.size; ++group)
      for (const int cell : each(groups.liberties[group])) around_[cell] |= groups.liberties[group];
  }

  // The neighbours whose loss would leave the rest all adjacent. If none need go, the cell is dead,
  // and the answer includes the cell itself.
  Bits killersByCutting(int cell) const {
    const Bits around = around_[cell];
    const auto ifAlone = [](Bits set) { return any(withoutLowest(set)) ? Bits{} : set; };
    Bits killers = around;
    if (has(edges_[0] & edges_[1], cell)) return {};
    for (const Bits edge : edges_)
      if (has(edge, cell) && any(around & ~edge)) killers &= ifAlone(around & ~edge);
    for (Bits rest = around; any(rest) && any(killers); rest = withoutLowest(rest)) {
      const int neighbour = lowest(rest);
      if (const Bits strangers = around & ~around_[neighbour]; any(strangers))
        killers &= only<Bits>(neighbour) | ifAlone(strangers);
    }
    return killers;
  }

  // The neighbours that touch everything it does, so that a stone there leaves it nothing to join.
  Bits killersByJoining(int cell) const {
    Bits killers = around_[cell] & ~only<Bits>(cell);
    for (const Bits edge : edges_)
      if (has(edge, cell)) killers &= edge;
    for (Bits rest = around_[cell]; any(rest) && any(killers); rest = withoutLowest(rest))
      killers &= around_[lowest(rest)];
    return killers;
  }

 private:
  std::array<Bits, 2> edges_;
  /// With the cell itself.
  std::array<Bits, kCapacity<Bits>> around_;
};

// One round. Returns whether it coloured anything.
template <class Bits>
bool fillOnce(const Geometry<Bits>& geometry, Filled<Bits>& filled) {
  const Bits empty = geometry.emptyOf(filled.stones);
  const std::array groups{Groups(geometry, filled.stones, 0), Groups(geometry, filled.stones, 1)};
  if (groups[0].joined || groups[1].joined) {
    filled.winner = groups[0].joined ? 0 : 1;
    return false;
  }
  const std::array graphs{SideGraph(geometry, groups[0], empty),
                          SideGraph(geometry, groups[1], empty)};
  std::array<std::array<Bits, kCapacity<Bits>>, 2> killers;
  Bits open = empty;
  filled.vulnerable = {};
  for (const int cell : each(empty)) {
    for (int side = 0; side < 2 && has(open, cell); ++side) {
      const Bits cutting = graphs[side].killersByCutting(cell);
      killers[1 - side][cell] = cutting | graphs[1 - side].killersByJoining(cell);
      if (any(killers[1 - side][cell])) filled.vulnerable[1 - side] |= only<Bits>(cell);
      if (!has(cutting, cell)) continue;
      filled.stones[side] |= only<Bits>(cell);
      filled.dead |= only<Bits>(cell);
      open &= ~only<Bits>(cell);
    }
  }
  for (int side = 0; side < 2; ++side) {
    for (const int cell : each(filled.vulnerable[side] & open)) {
      for (const int other : each(killers[side][cell] & open)) {
        if (!has(open, cell) || !has(killers[side][other], cell)) continue;
        const Bits pair = only<Bits>(cell) | only<Bits>(other);
        filled.stones[side] |= pair;
        filled.captured[side] |= pair;
        open &= ~pair;
      }
    }
  }
  return open != empty;
}

}  // namespace

template <class Bits>
Filled<Bits> fillIn(const Geometry<Bits>& geometry, const Stones<Bits>& stones) {
  Filled<Bits> filled{stones};
  while (fillOnce(geometry, filled)) continue;
  return filled;
}

template <class Bits>
Bits answersTo(const Geometry<Bits>& geometry, const Stones<Bits>& stones, int side,
               Bits vulnerable, Bits preferred) {
  const Bits empty = geometry.emptyOf(stones);
  const SideGraph own(geometry, Groups(geometry, stones, side), empty);
  const SideGraph other(geometry, Groups(geometry, stones, 1 - side), empty);
  Bits answers{};
  for (const int cell : each(vulnerable)) {
    const Bits killers = other.killersByCutting(cell) | own.killersByJoining(cell);
    const Bits handy = killers & (preferred | answers);
    answers |= only<Bits>(lowest(any(handy) ? handy : killers));
  }
  return answers;
}

template Narrow answersTo(const Geometry<Narrow>&, const Stones<Narrow>&, int, Narrow, Narrow);
template Wide answersTo(const Geometry<Wide>&, const Stones<Wide>&, int, Wide, Wide);
template Filled<Narrow> fillIn(const Geometry<Narrow>&, const Stones<Narrow>&);
template Filled<Wide> fillIn(const Geometry<Wide>&, const Stones<Wide>&);

}  // namespace triptych::hex::solver
