#pragma once

#include <unordered_set>

#include "core/hex/solver/lemma.h"
#include "core/hex/solver/proof_store.h"

namespace triptych::hex::solver {

/// The proofs that a search has found, and the lemmas in them.
template <class Bits>
class Library {
 public:
  explicit Library(const Geometry<Bits>& geometry) : geometry_(geometry) {}

  /// That the side wins with these stones and this carrier, though its opponent is to move.
  void add(int side, Bits stones, Bits carrier);

  const ProofStore<Bits>& proofs(int side) const { return sides_[side].proofs; }
  /// Those that hold, or lack one stone.
  std::vector<Lemma<Bits>> lemmasFor(const Stones<Bits>& stones, int side) const;

 private:
  struct OfSide {
    ProofStore<Bits> proofs;
    ProofStore<Bits, Lemma<Bits>> lemmas;
    /// The hashes of the lemmas. A collision only loses one.
    std::unordered_set<std::uint64_t> known;
  };

  const Geometry<Bits>& geometry_;
  std::array<OfSide, 2> sides_;
};

}  // namespace triptych::hex::solver
