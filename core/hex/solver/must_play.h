#pragma once

// The must-play region.
//
// A THREAT is the carrier of a proof that the opponent would win if it were to move. A move outside
// it leaves that proof whole, and loses. So the mover must play in every threat at once. Threats
// come from virtual connections, from stored proofs, and from each move that the search refutes.
//
// The mover has lost once there is a threat and the region holds only inferior cells. That may be
// tested with every cell outside the threats given to the mover, which can only help it and yet
// makes more cells inferior. The threats are then the carrier of the opponent's proof.

#include <optional>

#include "core/hex/solver/inferior.h"

namespace triptych::hex::solver {

template <class Bits>
class MustPlay {
 public:
  MustPlay() = default;
  /// `vulnerable` are the cells that are so to the opponent.
  MustPlay(Bits empty, Bits vulnerable) : region_(empty), vulnerable_(vulnerable) {}

  void add(Bits threat);

  Bits region() const { return region_; }
  bool isThreatened() const { return !threats_.empty(); }
  /// Those worth trying. Until there is a threat a pass might win, so one is always left.
  Bits moves() const {
    const Bits sound = region_ & ~vulnerable_;
    return any(sound) || !threats_.empty() ? sound : only<Bits>(lowest(region_));
  }
  std::size_t bytes() const { return threats_.capacity() * sizeof(Bits); }

  /// The carrier of the opponent's proof, if the threats added since the last call complete one.
  /// They always do when no moves are left.
  std::optional<Bits> lossProved(const Geometry<Bits>& geometry, const Stones<Bits>& stones,
                                 int opponent);

 private:
  std::vector<Bits> threats_;
  Bits region_{};
  Bits vulnerable_{};
  bool hasNews_ = false;
};

}  // namespace triptych::hex::solver
