#pragma once

// Virtual connections, by Anshelevich's H-search.
//
// A FULL connection joins two places even if the opponent moves first, using only the empty cells
// of its CARRIER. A SEMI connection does so if its owner moves first, at its KEY. An empty end
// counts as the owner's, since the connection is used only once a stone is there. Two rules build
// them:
//   AND: connections a–m and m–b with separate carriers make a–b. It is full if m is a group, and a
//        semi with key m if m is empty. A semi and a full that meet at a group make a semi.
//   OR:  semis whose carriers share no cell make a full one, since any move leaves one whole.
// Each rule describes a strategy, so all that is found is true; the limits only make it
// find less.
//
// Every connection kept here has an ANCHOR, a group or an edge, at one end. Between two empty cells
// only touching and bridges count, which saves most of the work.

#include <optional>
#include <span>

#include "core/hex/solver/arena.h"
#include "core/hex/solver/carriers.h"
#include "core/hex/solver/lemma.h"

namespace triptych::hex::solver {

template <class Set>
class Connections {
 public:
  struct Semi {
    /// With the key.
    Set carrier;
    int key;
  };

  /// Finds those of a side that has no chain yet. It stops once the edges are joined: by a semi if
  /// the side is to move, and otherwise by a full connection. Each lemma must hold in the position,
  /// or lack one stone on an empty cell.
  template <class Bits>
  void build(const Arena<Set>& arena, const Groups<Bits>& groups, bool toMove,
             const std::vector<Lemma<Bits>>& lemmas = {}) {
    std::array<Set, kMostAnchors> liberties;
    const int anchors = std::min(groups.size, kMostAnchors);
    for (int anchor = 0; anchor < anchors; ++anchor)
      liberties[anchor] = arena.pack(groups.liberties[anchor]);
    arena_ = &arena;
    toMove_ = toMove;
    start(std::span(liberties).first(anchors));
    for (const Lemma<Bits>& lemma : lemmas) adopt(lemma, groups);
    run();
  }

  /// Between the two edges. Whoever is to move, a full connection has won.
  std::optional<Set> fullAcross() const;
  std::optional<Semi> semiAcross() const { return across_; }
  /// The carriers of all that were found.
  const std::vector<Set>& semisAcross() const { return semisAcross_; }

  /// Between two anchors.
  const Carriers<Set>& fullsBetween(int a, int b) const { return between(a, b).fulls; }

  int anchors() const { return anchors_; }
  /// The empty cells with a full connection to an anchor, and likewise the other anchors.
  Set placesJoinedTo(int anchor) const { return joinedPlaces_[anchor]; }
  Narrow anchorsJoinedTo(int anchor) const { return joinedAnchors_[anchor]; }
  /// Above ½ for a full connection, above 0 for a semi, and more for a small carrier.
  float closeness(int anchor, int place) const;

 private:
  static constexpr int kMostAnchors = 32;

  /// The connections between an anchor and an end. An end is a place, or `anchorEnd` of a later
  /// anchor.
  struct Pair {
    Set inAllSemis;
    Set inAllFulls;
    /// A new connection is wanted only if it avoids one of these.
    Set wantedWithout;
    Carriers<Set> fulls;
    Carriers<Set> semis;

    bool hasUseFor(Set carrier) const {
      return !isWithin(wantedWithout, carrier) && !fulls.anyWithin(carrier);
    }
  };

  /// Some semis: the cells in any of them, and in all of them.
  struct Choice {
    Set all;
    Set common;
  };

  /// Waiting to be combined with the others.
  struct News {
    Set carrier;
    std::uint8_t anchor;
    std::uint8_t end;
    bool isFull;
  };

  /// A lemma that is a semi between two anchors.
  struct Adopted {
    int a;
    int b;
    Semi semi;
  };

  int anchorEnd(int anchor) const { return places_ + anchor; }
  Pair& pair(int anchor, int end) { return pairs_[anchor * stride_ + end]; }
  const Pair& pair(int anchor, int end) const { return pairs_[anchor * stride_ + end]; }
  const Pair& between(int a, int b) const {
    return pair(std::min(a, b), anchorEnd(std::max(a, b)));
  }
  void start(std::span<const Set> liberties);
  /// A lemma that holds is a full connection. One that lacks a stone is a semi, unless that stone
  /// belongs to an end: then it is a full connection to the empty cell.
  template <class Bits>
  void adopt(const Lemma<Bits>& lemma, const Groups<Bits>& groups) {
    const Bits missing = lemma.stones & ~groups.stones;
    std::array ends{0, 1};
    for (int& end : ends)
      if (const Bits cells = lemma.ends[end]; any(cells))
        end = any(cells & missing) ? -1 : groups.groupAt[lowest(cells)];
    const auto [a, b] = std::minmax(ends[0], ends[1]);
    if (a == b || b >= anchors_) return;
    const Set carrier = arena_->pack(lemma.carrier & ~groups.stones);
    if (!any(missing)) {
      addFull(a, anchorEnd(b), carrier);
    } else if (const int key = arena_->places[lowest(missing)]; a < 0) {
      addFull(b, key, carrier);
    } else {
      adopted_.push_back({a, b, {carrier | only<Set>(key), key}});
    }
  }
  void run();
  void combineNews();
  void extendToEdges(const Adopted& adopted);
  void offerAcross(const Semi& semi);
  void addFull(int anchor, int end, Set carrier) {
    if (pair(anchor, end).hasUseFor(carrier)) addNewFull(anchor, end, carrier);
  }
  void addSemi(int anchor, int end, Set carrier) {
    const Pair& known = pair(anchor, end);
    if (known.hasUseFor(carrier) && !known.semis.anyWithin(carrier))
      addNewSemi(anchor, end, carrier);
  }
  void addNewFull(int anchor, int end, Set carrier);
  void addNewSemi(int anchor, int end, Set carrier);
  template <int kMore>
  void combineSemis(int anchor, int end, Choice chosen, std::span<const Set> others);
  void announce(const News& news);
  void extendToPlaces(const News& news);
  void extendToAnchors(const News& news);
  void extendBackwards(const News& news);
  void extendThroughGroup(int from, int group, const News& news);

  const Arena<Set>* arena_ = nullptr;
  int places_ = 0;
  int anchors_ = 0;
  int stride_ = 0;
  bool toMove_ = false;
  bool done_ = false;
  std::optional<Semi> across_;
  std::vector<Set> semisAcross_;
  std::vector<Adopted> adopted_;
  std::vector<Pair> pairs_;
  std::array<Narrow, kCapacity<Set>> anchorsAt_{};
  /// By anchor. A place is satisfied if it wants no more connections to it.
  std::array<Set, kMostAnchors> satisfied_{};
  std::array<Set, kMostAnchors> joinedPlaces_{};
  std::array<Narrow, kMostAnchors> joinedAnchors_{};
  /// By the size of the carrier, since small ones make large ones needless.
  std::array<std::vector<News>, 64> news_;
  Narrow sizesWaiting_ = 0;
};

}  // namespace triptych::hex::solver
