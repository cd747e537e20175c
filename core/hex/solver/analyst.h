#pragma once

// All that is known of a position without searching.

#include "core/hex/solver/guide.h"

namespace triptych::hex::solver {

template <class Bits>
struct Analysis {
  struct Candidate {
    int cell;
    float preference;
  };

  Filled<Bits> filled;
  MustPlay<Bits> mustPlay = {};
  /// What a search can add between `begin` and `finish`. The lemmas are by side.
  std::array<std::vector<Lemma<Bits>>, 2> lemmas = {};
  std::optional<Hindsight> hindsight = {};

  /// The side that wins, or −1 if that takes a search.
  int winner = -1;
  /// Of the winner's proof for the filled position.
  Bits carrier{};
  /// The mover's winning move, or −1 if it does not matter which.
  int key = -1;

  /// The rest is only for a position that takes a search. If any move wins, one of these does. The
  /// most promising come first.
  std::vector<Candidate> candidates = {};
  Features features = {};
  Forecast forecast = {};
};

/// It keeps its working memory between positions, so each thread needs its own.
template <class Bits>
class Analyst {
 public:
  explicit Analyst(const Geometry<Bits>& geometry, const Guide& guide = {})
      : geometry_(geometry), guide_(guide) {}

  /// Colours the cells that make no difference.
  Analysis<Bits> begin(const Stones<Bits>& stones, int mover) const;
  /// Adds what virtual connections and the guide say, unless the winner is known.
  void finish(Analysis<Bits>& analysis, int mover);

  Analysis<Bits> analyse(const Stones<Bits>& stones, int mover) {
    Analysis<Bits> analysis = begin(stones, mover);
    finish(analysis, mover);
    return analysis;
  }

 private:
  template <class Set>
  void finishWith(std::array<Connections<Set>, 2>& connections, Analysis<Bits>& analysis,
                  int mover);

  const Geometry<Bits>& geometry_;
  Guide guide_;
  /// The mover's, and the opponent's.
  std::array<Connections<Narrow>, 2> narrow_;
  std::array<Connections<Bits>, 2> roomy_;
};

}  // namespace triptych::hex::solver
