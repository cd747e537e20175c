#pragma once

// The newest proofs that one side wins though its opponent is to move, or its newest lemmas.
//
// A proof settles any position in which it holds. If it lacks just one stone, on an empty cell,
// then playing there wins: it is a winning move, or to the opponent a threat.

#include <deque>

#include "core/hex/solver/proof.h"

namespace triptych::hex::solver {

template <class Bits, class Kind = Proof<Bits>>
class ProofStore {
 public:
  /// More would take longer to look through than they save.
  static constexpr std::size_t kRoom = 24 * 1024;

  /// How many there have ever been.
  std::uint64_t added() const { return added_; }

  void add(const Kind& proof) {
    const std::size_t slot = added_++ % kInShelf;
    if (slot == 0 && shelves_.size() == kRoom / kInShelf) {
      shelves_.pop_front();
      forgotten_ += kInShelf;
    }
    Shelf& shelf = slot == 0 ? shelves_.emplace_back() : shelves_.back();
    shelf.proofs[slot] = proof;
    shelf.taken[slot / 64] |= only<Narrow>(slot % 64);
    for (const int cell : each(proof.stones | proof.carrier))
      shelf.users[cell][slot / 64] |= only<Narrow>(slot % 64);
  }

  /// Calls `visit(proof, missing)` for each that holds, or lacks one stone. It skips the first
  /// `since` that were ever added.
  template <class Visit>
  void forEachThatApplies(Bits own, Bits other, std::uint64_t since, const Visit& visit) const {
    if (since == added_) return;
    for (std::size_t next = std::max(since, forgotten_) - forgotten_;
         next / kInShelf < shelves_.size(); next += kInShelf - next % kInShelf) {
      const Shelf& shelf = shelves_[next / kInShelf];
      Slots intact = shelf.taken;
      for (const int cell : each(other))
        for (std::size_t word = 0; word < intact.size(); ++word)
          intact[word] &= ~shelf.users[cell][word];
      intact[next % kInShelf / 64] &= ~Narrow{0} << next % 64;
      for (std::size_t word = next % kInShelf / 64; word < intact.size(); ++word) {
        for (const int bit : each(intact[word])) {
          const Kind& proof = shelf.proofs[64 * word + bit];
          if (const Bits missing = proof.stones & ~own; !any(withoutLowest(missing)))
            visit(proof, missing);
        }
      }
    }
  }

 private:
  static constexpr std::size_t kInShelf = 1024;
  /// A bit for each proof on a shelf.
  using Slots = std::array<Narrow, kInShelf / 64>;

  struct Shelf {
    std::array<Kind, kInShelf> proofs{};
    Slots taken{};
    /// By cell, so that one enemy stone rules out many proofs at a time.
    std::array<Slots, kCapacity<Bits>> users{};
  };

  std::deque<Shelf> shelves_;
  std::uint64_t added_ = 0;
  std::uint64_t forgotten_ = 0;
};

}  // namespace triptych::hex::solver
