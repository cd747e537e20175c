#include "core/hex/records/game.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/common/text.h"
#include "core/hex/board/chains.h"
#include "core/hex/board/notation.h"

namespace triptych::hex {
namespace {

// In the order of Move::Kind.
constexpr std::array<std::string_view, 7> kWords{"",     "",       "swap-pieces", "swap-sides",
                                                 "pass", "resign", "forfeit"};

// Each may change every cell, and `check` keeps every change of a line.
constexpr int kMostSwapsInALine = 100;

template <class Set>
void swapPieces(const Board& before, const Set& set) {
  if (before.size().columns != before.size().rows)
    throw InputError("pieces cannot be swapped on a board that is not square");
  for (const Colour colour : {Colour::Black, Colour::White})
    for (const Cell cell : cellsOf(before, colour)) set(cell, Colour::Empty);
  for (const Colour colour : {Colour::Black, Colour::White})
    for (const Cell cell : cellsOf(before, colour)) set(mirrored(cell), opposite(colour));
}

// `set` changes a cell, so that a caller can note what to undo.
template <class Set>
void applyNode(const Node& node, const Board& board, Colour& toMove, const Set& set) {
  using enum Move::Kind;
  for (const auto& [cell, colour] : node.setup) set(cell, colour);
  const Move& move = node.move;
  if (move.kind == Stone) {
    if (board[move.cell] != Colour::Empty)
      throw InputError("the cell " + cellName(move.cell) + " is already " +
                       std::string(colourName(board[move.cell])));
    set(move.cell, move.colour);
  }
  if (move.kind == SwapPieces) swapPieces(Board(board), set);
  if (move.kind != None && !move.givesUp())
    toMove = move.kind == SwapSides ? move.colour : opposite(move.colour);
  if (node.toMove != Colour::Empty) toMove = node.toMove;
}

}  // namespace

std::string moveName(const Move& move) {
  return move.kind == Move::Kind::Stone ? cellName(move.cell)
                                        : std::string(kWords[static_cast<int>(move.kind)]);
}

Move parseMove(std::string_view text, Colour colour, Size size) {
  for (std::size_t kind = 2; kind < kWords.size(); ++kind)
    if (equalsIgnoringCase(text, kWords[kind])) return {static_cast<Move::Kind>(kind), colour};
  return {Move::Kind::Stone, colour, parseCell(text, size)};
}

bool isReplyToFirstStone(const Board& board, Colour mover) {
  return cellsOf(board, mover).empty() && cellsOf(board, opposite(mover)).size() == 1;
}

void Position::apply(const Node& node) {
  applyNode(node, board, toMove, [this](Cell cell, Colour colour) { board[cell] = colour; });
}

std::vector<std::vector<int>> Game::children() const {
  std::vector<std::vector<int>> all(nodes.size());
  for (int node = 1; node < std::ssize(nodes); ++node) all[nodes[node].parent].push_back(node);
  return all;
}

std::vector<int> Game::lineTo(int node) const {
  std::vector<int> line;
  for (; node >= 0; node = nodes[node].parent) line.push_back(node);
  std::ranges::reverse(line);
  return line;
}

int Game::endOfLine(int node) const {
  for (int later = node + 1; later < std::ssize(nodes); ++later)
    if (nodes[later].parent == node) node = later;
  return node;
}

Position Game::positionAt(int node) const {
  Position position{Board(size)};
  for (const int step : lineTo(node)) position.apply(nodes[step]);
  return position;
}

Colour Game::winnerAt(int node) const {
  const Move& move = nodes[node].move;
  const Colour joined = winnerOf(positionAt(node).board);
  return joined == Colour::Empty && move.givesUp() ? opposite(move.colour) : joined;
}

void Game::check() const {
  const std::vector<std::vector<int>> below = children();
  Position position{Board(size)};
  std::vector<std::pair<Cell, Colour>> journal;
  struct Waiting {
    int node = 0;
    /// The length that the journal had at its parent.
    std::size_t kept = 0;
    int swapsBefore = 0;
  };
  for (std::vector<Waiting> waiting(1); !waiting.empty();) {
    const auto [node, kept, swapsBefore] = waiting.back();
    const int swaps = swapsBefore + (nodes[node].move.swaps() ? 1 : 0);
    if (swaps > kMostSwapsInALine)
      throw NodeError("a line has at most " + std::to_string(kMostSwapsInALine) + " swaps", node);
    waiting.pop_back();
    for (; journal.size() > kept; journal.pop_back())
      position.board[journal.back().first] = journal.back().second;
    try {
      applyNode(nodes[node], position.board, position.toMove, [&](Cell cell, Colour colour) {
        journal.emplace_back(cell, std::exchange(position.board[cell], colour));
      });
    } catch (const InputError& error) {
      throw NodeError(error.what(), node);
    }
    for (const int child : std::views::reverse(below[node]))
      waiting.push_back({child, journal.size(), swaps});
  }
}

int Game::play(int parent, const Move& move) {
  const auto known = std::find_if(nodes.begin() + parent, nodes.end(), [&](const Node& node) {
    return node.parent == parent && node.move == move && node.setup.empty();
  });
  if (known != nodes.end()) return static_cast<int>(known - nodes.begin());
  nodes.push_back({parent, move});
  return static_cast<int>(nodes.size()) - 1;
}

void Game::remove(int node) {
  std::vector<int> places(nodes.size(), -1);
  std::vector<Node> kept;
  for (int old = 0; old < std::ssize(nodes); ++old) {
    if (old > 0) nodes[old].parent = places[nodes[old].parent];
    if (old == node || (old > 0 && nodes[old].parent < 0)) continue;
    places[old] = static_cast<int>(kept.size());
    kept.push_back(std::move(nodes[old]));
  }
  nodes = std::move(kept);
}

}  // namespace triptych::hex
