#include "core/hex/solver/lemma.h"

#include <optional>

namespace triptych::hex::solver {
namespace {

template <class Bits>
class Splitter {
 public:
  Splitter(const Geometry<Bits>& geometry, int winner) : geometry_(geometry), winner_(winner) {}

  /// Only the `untried` stones can be in a group that cuts it.
  void split(const Lemma<Bits>& piece, Bits untried) {
    if (!any(piece.carrier)) return;
    while (any(untried)) {
      const Bits group = flood(only<Bits>(lowest(untried)), piece.stones, {});
      untried &= ~group;
      const std::optional<Lemma<Bits>> first = half(piece, 0, group);
      if (!first) continue;
      for (const Lemma<Bits>& part : {*first, *half(piece, 1, group)})
        split(part, part.stones & untried);
      return;
    }
    if (any(piece.ends[0] | piece.ends[1])) lemmas.push_back(trimmed(piece));
  }

  std::vector<Lemma<Bits>> lemmas;

 private:
  /// It takes no step from one cell of `shore` to another.
  Bits flood(Bits from, Bits within, Bits shore) const {
    Bits reached = from & within;
    for (Bits waiting = reached; any(waiting);) {
      const int cell = lowest(waiting);
      const Bits next =
          geometry_.neighbours[cell] & within & ~reached & ~(has(shore, cell) ? shore : Bits{});
      waiting = withoutLowest(waiting) | next;
      reached |= next;
    }
    return reached;
  }

  Bits cellsAt(const Lemma<Bits>& piece, int end) const {
    return any(piece.ends[end]) ? piece.ends[end] : geometry_.edges[winner_][end];
  }

  /// From one end to the group, if there is no way round the group. A step between two of the
  /// group's neighbours is no way round, since a chain that takes it has touched the group.
  std::optional<Lemma<Bits>> half(const Lemma<Bits>& piece, int end, Bits group) const {
    Bits shore{};
    for (const int stone : each(group)) shore |= geometry_.neighbours[stone];
    const Bits near = flood(cellsAt(piece, end), (piece.stones | piece.carrier) & ~group, shore);
    if (any(near & cellsAt(piece, 1 - end))) return std::nullopt;
    Lemma<Bits> part{{(piece.stones & near) | group, piece.carrier & near}, piece.ends};
    part.ends[1 - end] = group;
    return part;
  }

  Lemma<Bits> trimmed(Lemma<Bits> piece) const {
    piece.stones = neededStones(geometry_, piece.stones, piece.carrier, winner_, piece.ends);
    for (Bits& end : piece.ends) end &= piece.stones;
    return piece;
  }

  const Geometry<Bits>& geometry_;
  int winner_;
};

}  // namespace

template <class Bits>
std::vector<Lemma<Bits>> lemmasIn(const Geometry<Bits>& geometry, const Proof<Bits>& proof,
                                  int winner) {
  Splitter<Bits> splitter(geometry, winner);
  splitter.split({proof}, proof.stones);
  return std::move(splitter.lemmas);
}

template std::vector<Lemma<Narrow>> lemmasIn(const Geometry<Narrow>&, const Proof<Narrow>&, int);
template std::vector<Lemma<Wide>> lemmasIn(const Geometry<Wide>&, const Proof<Wide>&, int);

}  // namespace triptych::hex::solver
