#include "core/hex/records/game.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/common/text.h"
#include "core/hex/chains.h"
#include "core/hex/notation.h"

namespace triptych::hex {
namespace {

// In the order of Move::Kind.
constexpr std::array<std::string_view, 7> kWords{"",     "",       "swap-pieces", "swap-sides",
                                                 "pass", "resign", "forfeit"};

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
  if (move.kind == SwapPieces || move.kind == SwapSides) {
    const std::vector<Cell> stones = cellsOf(board, opposite(move.colour));
    if (stones.size() != 1 || !cellsOf(board, move.colour).empty())
      throw InputError("a swap can only be the reply to the first stone");
    if (move.kind == SwapPieces && board.size().columns != board.size().rows)
      throw InputError("pieces cannot be swapped on a board that is not square");
    if (move.kind == SwapPieces) set(stones.front(), Colour::Empty);
    if (move.kind == SwapPieces) set(mirrored(stones.front()), move.colour);
  }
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
  // Each node waits with the length that the journal had at its parent.
  for (std::vector<std::pair<int, std::size_t>> waiting{{0, 0}}; !waiting.empty();) {
    const auto [node, kept] = waiting.back();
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
      waiting.emplace_back(child, journal.size());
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
