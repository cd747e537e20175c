#pragma once

// What a record says besides its moves, read from the SGF properties that a Game keeps.

#include <optional>

#include "core/hex/records/game.h"

namespace triptych::hex {

struct Mark {
  enum class Kind { Label, Circle, Triangle, Square, Cross };

  Kind kind;
  Cell cell;
  /// Of a label.
  std::string text = {};

  bool operator==(const Mark&) const = default;
};

/// A mark that is not on the board is left out, since it cannot make the game wrong.
std::vector<Mark> marksAt(const Game& game, int node);

/// Who has this colour at that node, or empty. PB and PW name the players by the colours that they
/// began with, and each swap of sides exchanges those.
std::string playerAt(const Game& game, int node, Colour colour);

struct Result {
  enum class Cause { Unstated, Resignation, Time, Forfeit };

  /// The winner's colour at the end.
  Colour winner;
  Cause cause;

  bool operator==(const Result&) const = default;
};

/// What RE says, if the node is the one where the recorded game ended.
std::optional<Result> resultAt(const Game& game, int node);
/// For a game whose main line has been changed. RE is kept, but no longer belongs to any node.
void detachResult(Game& game);

/// The node that a viewer should show first: the one with IP, or else the end of the main line.
int openingNode(const Game& game);

/// Gives the root a property of plain text, in place of any with that name.
void setRootText(Game& game, const std::string& name, std::string_view text);

}  // namespace triptych::hex
