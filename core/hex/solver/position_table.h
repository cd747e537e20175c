#pragma once

// What the search knows of each position that it has met.
//
// It is keyed by whole positions, so there are no collisions. When it is full, the entries that
// cost least are forgotten, which can only lose time.

#include <unordered_map>

#include "core/hex/solver/features.h"

namespace triptych::hex::solver {

/// A position that has been filled in.
template <class Bits>
struct Key {
  Stones<Bits> stones;
  int mover;

  bool operator==(const Key&) const = default;
};

/// Estimates of the work left to prove that the mover wins, and that it loses.
struct Numbers {
  float win = 1;
  float loss = 1;
};

template <class Bits>
struct Result {
  /// −1 until it is proved.
  int winner = -1;
  Bits carrier{};
  /// The winner's move, if it is to move and it matters which. Otherwise −1.
  int key = -1;
};

template <class Bits>
struct Entry {
  struct Child {
    /// Filled in only once `isKnown`, since most are never looked at.
    Stones<Bits> stones;
    /// The guide's guess, and then the last that were seen.
    Numbers numbers;
    /// The guide's, for the move.
    float preference;
    std::uint8_t cell;
    bool isKnown = false;
    /// How many threads have gone this way.
    std::uint16_t visitors = 0;
    /// It goes on growing if the position is forgotten, so that the turns still get longer.
    std::uint32_t work = 0;
  };

  Result<Bits> result;
  Outlook outlook;
  Numbers numbers;
  /// How many positions have been analysed for it.
  std::uint32_t work = 1;
  /// How many threads are inside it. It is not forgotten while there are any.
  int visitors = 0;
  /// That the mover wins, by the guide's guesses at the ends of its lines.
  float chance = 0.5F;
  /// The move that looks best, and the refuted one that held out longest. The guide learns from
  /// them.
  int favourite = -1;
  int toughest = -1;
  std::uint32_t longestRefutation = 0;
  /// For each side, how many of its stored proofs have been tried here.
  std::array<std::uint64_t, 2> consulted{};
  MustPlay<Bits> mustPlay;
  /// Those not yet refuted.
  std::vector<Child> children;

  bool isSettled() const { return result.winner >= 0; }
};

template <class Bits>
class PositionTable {
 public:
  explicit PositionTable(std::size_t mostBytes) : mostBytes_(mostBytes) {}

  const Entry<Bits>& at(const Key<Bits>& key) const { return entries_.at(key); }

  /// Null if it is not there.
  Entry<Bits>* find(const Key<Bits>& key) {
    const auto found = entries_.find(key);
    return found == entries_.end() ? nullptr : &found->second;
  }

  /// If another thread has been quicker, its entry is kept.
  Entry<Bits>& insert(const Key<Bits>& key, Entry<Bits>&& entry) {
    bytes_ += bytesOf(entry);
    if (bytes_ > mostBytes_) makeRoom();
    return entries_.try_emplace(key, std::move(entry)).first->second;
  }

 private:
  struct Hash {
    std::size_t operator()(const Key<Bits>& key) const {
      return RandomSequence(folded(key.stones[0]))[folded(key.stones[1]) * 3 + key.mover];
    }
  };

  static std::size_t bytesOf(const Entry<Bits>& entry) {
    constexpr std::size_t kOverhead = 96;
    return sizeof(Key<Bits>) + sizeof(entry) + kOverhead + 2 * entry.mustPlay.bytes() +
           entry.children.capacity() * sizeof(typename Entry<Bits>::Child);
  }

  // Entries shrink when they are settled, so the first pass only counts.
  void makeRoom() {
    for (std::uint64_t cheap = 0; bytes_ > mostBytes_ / 4 * 3 && cheap < UINT32_MAX;
         cheap = 2 * cheap + 1) {
      bytes_ = 0;
      std::erase_if(entries_, [&](const auto& item) {
        const bool forgets = item.second.work <= cheap && item.second.visitors == 0;
        bytes_ += forgets ? 0 : bytesOf(item.second);
        return forgets;
      });
    }
  }

  std::size_t mostBytes_;
  std::size_t bytes_ = 0;
  std::unordered_map<Key<Bits>, Entry<Bits>, Hash> entries_;
};

}  // namespace triptych::hex::solver
