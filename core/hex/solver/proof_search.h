#pragma once

// Proof-number search, in which the numbers begin as the guide's guesses at the work left.
//
// A position is won when a move leads to a lost one, and lost when its threats leave no move to
// try. A refuted move yields a threat that excludes it, and often many of its fellows. The numbers
// only choose where to look next, and never pass a verdict.
//
// Threads share the table, and each makes the lines that it is working on look harder to the
// others.

#include <atomic>
#include <functional>
#include <mutex>

#include "core/hex/solver/analyst.h"
#include "core/hex/solver/library.h"
#include "core/hex/solver/position_table.h"

namespace triptych::hex::solver {

template <class Bits>
class ProofSearch {
 public:
  /// Asked at every position that is analysed, by any thread. False means stop.
  using KeepGoing = std::function<bool()>;

  /// Shown each position that takes a search, as the guide saw it, by any thread.
  using Watcher = std::function<void(const Key<Bits>&, const Analysis<Bits>&)>;

  ProofSearch(const Geometry<Bits>& geometry, std::size_t mostBytes, Watcher watcher = {})
      : geometry_(geometry), watcher_(std::move(watcher)), table_(mostBytes), library_(geometry) {}

  /// Without a winner if it is stopped. Any number of threads may call it at once, for one position
  /// or several, each with its own analyst.
  Result<Bits> solve(const Stones<Bits>& stones, int mover, Analyst<Bits>& analyst,
                     const KeepGoing& keepGoing);

  /// How many positions have been analysed.
  std::uint64_t nodes() const { return nodes_; }
  /// Only while no thread is solving.
  const PositionTable<Bits>& table() const { return table_; }

 private:
  using Child = Entry<Bits>::Child;

  struct Worker {
    Analyst<Bits>& analyst;
    const KeepGoing& keepGoing;
    std::unique_lock<std::mutex> lock;
    const Entry<Bits>* root = nullptr;
    std::uint64_t nodes = 0;
    bool stopped = false;
  };

  Entry<Bits>& entryFor(const Key<Bits>& key, const std::optional<Hindsight>& hindsight,
                        Worker& worker);
  void listChildren(const Key<Bits>& key, const Analysis<Bits>& analysis, Entry<Bits>& entry) const;
  /// Works on a position until it is settled or the worker has analysed `until` in all.
  void search(const Key<Bits>& key, Entry<Bits>& entry, std::uint64_t until, Worker& worker);
  /// Takes in what has been proved elsewhere, and brings the numbers up to date.
  void review(const Key<Bits>& key, Entry<Bits>& entry);
  void consultProofs(const Key<Bits>& key, Entry<Bits>& entry);
  void learnFrom(const Key<Bits>& key, Entry<Bits>& entry, int cell, const Entry<Bits>& settled);
  void settleIfLost(const Key<Bits>& key, Entry<Bits>& entry);
  void settle(const Key<Bits>& key, Entry<Bits>& entry, Result<Bits> result, bool isNewProof);
  Filled<Bits> after(const Key<Bits>& key, int cell) const;

  const Geometry<Bits>& geometry_;
  Watcher watcher_;
  std::atomic<std::uint64_t> nodes_ = 0;
  /// Held except while a position is analysed.
  std::mutex mutex_;
  PositionTable<Bits> table_;
  Library<Bits> library_;
};

}  // namespace triptych::hex::solver
