#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "core/hex/play/opponent.h"
#include "core/pages/hex/play/play_state.h"

namespace triptych {

/// What a player is asked.
struct Turn {
  hex::Position position;
  /// Whether a swap may come now, or in reply.
  bool isBeforeSwap = false;
  Seed seed = 1;
};

/// Whoever has one of the colours in a match.
class HexPlayer {
 public:
  virtual ~HexPlayer() = default;

  /// Whether the result of `consider` is played at once. Otherwise it is only a hint.
  virtual bool movesUnasked() const = 0;
  /// May take long. Nothing if it is stopped before it has begun.
  virtual std::optional<hex::Thought> consider(const Turn& turn, const std::stop_token& stop,
                                               const hex::ThoughtReport& report) const = 0;
};

/// Says who plays a colour.
using Seating = std::function<std::unique_ptr<HexPlayer>(const PlayState&, hex::Colour)>;

/// A person or the computer, as the state says. They share one engine, which keeps its proofs from
/// move to move.
Seating usualSeating();

}  // namespace triptych
