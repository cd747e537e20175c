#include "core/hex/solver/library.h"

namespace triptych::hex::solver {

template <class Bits>
void Library<Bits>::add(int side, Bits stones, Bits carrier) {
  // H-search finds the smaller ones at once.
  constexpr int kLeastCarrier = 6;
  OfSide& own = sides_[side];
  const Proof<Bits> proof{neededStones(geometry_, stones, carrier, side), carrier};
  own.proofs.add(proof);
  // A lemma that has left the store may be wanted again.
  if (own.known.size() > own.lemmas.kRoom) own.known.clear();
  for (const Lemma<Bits>& lemma : lemmasIn(geometry_, proof, side))
    if (count(lemma.carrier) >= kLeastCarrier &&
        own.known.insert(RandomSequence(folded(lemma.stones))[folded(lemma.carrier)]).second)
      own.lemmas.add(lemma);
}

template <class Bits>
std::vector<Lemma<Bits>> Library<Bits>::lemmasFor(const Stones<Bits>& stones, int side) const {
  std::vector<Lemma<Bits>> found;
  sides_[side].lemmas.forEachThatApplies(
      stones[side], stones[1 - side], 0,
      [&](const Lemma<Bits>& lemma, Bits) { found.push_back(lemma); });
  return found;
}

template class Library<Narrow>;
template class Library<Wide>;

}  // namespace triptych::hex::solver
