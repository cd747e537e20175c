#include "core/hex/board/chains.h"

#include <algorithm>
#include <deque>
#include <queue>

namespace triptych::hex {
namespace {

std::vector<Cell> cellsAtDepth(Size size, Colour colour, int level) {
  std::vector<Cell> cells;
  for (int along = 0; along <= fullDepth(size, opposite(colour)); ++along)
    cells.push_back(colour == Colour::Black ? Cell{along, level} : Cell{level, along});
  return cells;
}

constexpr std::uint8_t kFromSide = kDirections.size();

// Breadth first from `sources`. `enter(cell, direction)` says whether the search goes on through a
// cell, and must refuse one that it has accepted before.
template <class Enter>
void spread(Size size, const std::vector<Cell>& sources, const Enter& enter) {
  std::queue<Cell> waiting;
  for (const Cell cell : sources)
    if (enter(cell, kFromSide)) waiting.push(cell);
  for (; !waiting.empty(); waiting.pop()) {
    for (std::uint8_t direction = 0; direction < kFromSide; ++direction) {
      const Cell next = waiting.front() + kDirections[direction];
      if (size.contains(next) && enter(next, direction)) waiting.push(next);
    }
  }
}

}  // namespace

Chain shortestChain(const Board& board, Colour colour) {
  constexpr std::uint8_t kUnseen = 0xFF;
  const Size size = board.size();
  Grid<std::uint8_t> enteredBy(size, kUnseen);
  Chain chain;
  spread(size, cellsAtDepth(size, colour, 0), [&](Cell cell, std::uint8_t direction) {
    if (!chain.empty() || board[cell] != colour || enteredBy[cell] != kUnseen) return false;
    enteredBy[cell] = direction;
    if (depth(cell, colour) == fullDepth(size, colour)) chain.push_back(cell);
    return true;
  });
  while (!chain.empty() && enteredBy[chain.back()] != kFromSide)
    chain.push_back(chain.back() - kDirections[enteredBy[chain.back()]]);
  std::ranges::reverse(chain);
  return chain;
}

int stonesToJoin(const Board& board, Colour colour) {
  const Size size = board.size();
  Grid<std::uint8_t> seen(size);
  // Free steps go to the front, so the queue stays in order of cost.
  std::deque<std::pair<Cell, int>> waiting;
  const auto enter = [&](Cell cell, int cost) {
    if (!size.contains(cell) || board[cell] == opposite(colour) || seen[cell] != 0) return;
    seen[cell] = 1;
    if (board[cell] == colour)
      waiting.emplace_front(cell, cost);
    else
      waiting.emplace_back(cell, cost + 1);
  };
  for (const Cell cell : cellsAtDepth(size, colour, 0)) enter(cell, 0);
  while (!waiting.empty()) {
    const auto [cell, cost] = waiting.front();
    waiting.pop_front();
    if (depth(cell, colour) == fullDepth(size, colour)) return cost;
    for (const Cell direction : kDirections) enter(cell + direction, cost);
  }
  return size.cells() + 1;
}

Colour winnerOf(const Board& board) {
  for (const Colour colour : {Colour::Black, Colour::White})
    if (!shortestChain(board, colour).empty()) return colour;
  return Colour::Empty;
}

bool completesChain(Board board, Cell cell, Colour colour) {
  board[cell] = colour;
  return !shortestChain(board, colour).empty();
}

Grid<Region> regionsBeside(const Chain& chain, Colour winner, Size size) {
  Grid<std::uint8_t> taken(size);
  for (const Cell cell : chain) taken[cell] = 1;
  Grid<Region> regions(size);
  const Colour loser = opposite(winner);
  for (const Region region : {Region::Near, Region::Far}) {
    const int level = region == Region::Near ? 0 : fullDepth(size, loser);
    spread(size, cellsAtDepth(size, loser, level), [&](Cell cell, std::uint8_t) {
      if (taken[cell] != 0) return false;
      taken[cell] = 1;
      regions[cell] = region;
      return true;
    });
  }
  return regions;
}

}  // namespace triptych::hex
