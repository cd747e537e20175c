#pragma once

#include <string>
#include <vector>

#include "core/common/input_error.h"
#include "core/hex/board/board.h"

namespace triptych::hex {

inline constexpr int kLargestRecordBoard = 63;

struct Move {
  /// `SwapPieces` mirrors the stones and changes their colours. After `SwapSides` the board stays,
  /// and the same colour moves again.
  enum class Kind : std::uint8_t { None, Stone, SwapPieces, SwapSides, Pass, Resign, Forfeit };

  Kind kind = Kind::None;
  Colour colour = Colour::Empty;
  Cell cell = {};

  bool swaps() const { return kind == Kind::SwapPieces || kind == Kind::SwapSides; }
  bool givesUp() const { return kind == Kind::Resign || kind == Kind::Forfeit; }
  bool operator==(const Move&) const = default;
};

/// As SGF and the Go Text Protocol spell it: a cell, or a word such as "swap-pieces".
std::string moveName(const Move& move);
/// The reverse, in either case. Throws an InputError.
Move parseMove(std::string_view text, Colour colour, Size size);

/// Whether the board has one stone, and it is not the mover's. Only SGF allows a swap at other
/// times.
bool isReplyToFirstStone(const Board& board, Colour mover);

/// An SGF property that does not change the position. Its values are as written, with their
/// escapes.
struct Property {
  std::string name;
  std::vector<std::string> values;

  bool operator==(const Property&) const = default;
};

struct Node {
  /// Always before it in the list. Of a node's children, the first is the main line.
  int parent = -1;
  Move move = {};
  /// Applied before the move.
  std::vector<std::pair<Cell, Colour>> setup = {};
  /// `Empty` unless the node says whose turn it is.
  Colour toMove = Colour::Empty;
  std::string comment = {};
  std::vector<Property> properties = {};

  bool operator==(const Node&) const = default;
};

struct Position {
  Board board;
  Colour toMove = Colour::Black;

  /// Throws an InputError if the move cannot be made.
  void apply(const Node& node);

  bool operator==(const Position&) const = default;
};

/// A move that cannot be made, and its node.
class NodeError : public InputError {
 public:
  NodeError(const std::string& message, int at) : InputError(message), node(at) {}
  int node;
};

/// A tree of moves, with the root first. The root has no move.
struct Game {
  Size size{11, 11};
  std::vector<Node> nodes{1};

  std::vector<std::vector<int>> children() const;
  /// From the root to that node.
  std::vector<int> lineTo(int node) const;
  /// The end of the main line onward from a node.
  int endOfLine(int node = 0) const;
  Position positionAt(int node) const;
  /// By a chain, or because the other has given up. `Empty` while the game goes on.
  Colour winnerAt(int node) const;
  /// At the end of the main line.
  Position finalPosition() const { return positionAt(endOfLine()); }
  /// Plays every line. Throws a NodeError.
  void check() const;

  /// The child with that move, which is added if it is not there.
  int play(int parent, const Move& move);
  /// With all that follows it. Nodes before it in the list keep their places.
  void remove(int node);

  bool operator==(const Game&) const = default;
};

}  // namespace triptych::hex
