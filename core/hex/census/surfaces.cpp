#include "core/hex/census/surfaces.h"

#include <algorithm>
#include <set>
#include <span>

namespace triptych::hex {
namespace {

std::span<const Cell> directionsOn(Surface surface) {
  static constexpr std::array<Cell, 8> kSquare{
      {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  if (surface == Surface::Square4 || surface == Surface::Square8)
    return std::span(kSquare).first(surface == Surface::Square4 ? 4 : 8);
  return kDirections;
}

Cell windingOf(Cell shift, Size size) {
  return {shift.column / size.columns, shift.row / size.rows};
}

// Breadth first through one colour, noting at which copy each cell was first reached.
class Search {
 public:
  Search(const Board& board, Surface surface, Colour colour)
      : board_(board), surface_(surface), colour_(colour), numbers_(board.size(), -1) {}

  std::vector<WinningPath> findChain() {
    for (int along = 0; along <= fullDepth(board_.size(), opposite(colour_)); ++along)
      reach(colour_ == Colour::Black ? Cell{along, 0} : Cell{0, along}, -1);
    for (int next = 0; next < std::ssize(reached_); ++next) {
      if (depth(reached_[next].cell, colour_) == fullDepth(board_.size(), colour_))
        return {{pathTo(next)}};
      for (const Cell direction : directionsOn(surface_))
        reach(reached_[next].cell + direction, next);
    }
    return {};
  }

  std::vector<WinningPath> findLoops() {
    int next = 0;
    for (int root = 0; root < board_.size().cells() && loops_.empty(); ++root) {
      for (reach(board_.size().cellAt(root), -1); next < std::ssize(reached_); ++next) {
        for (const Cell direction : kDirections) {
          const Cell cell = reached_[next].cell + direction;
          if (const int met = reach(cell, next); met >= 0 && reached_[met].cell != cell)
            noteLoop(next, met, cell - reached_[met].cell);
        }
      }
    }
    return loops_;
  }

 private:
  struct Visit {
    Cell cell;
    int parent;
  };

  // The number of the visit to this cell or a copy of it, or −1 if it is not ours.
  int reach(Cell cell, int parent) {
    const Cell home = wrapped(cell, board_.size(), surface_);
    if (!board_.size().contains(home) || board_[home] != colour_) return -1;
    if (numbers_[home] < 0) {
      numbers_[home] = static_cast<int>(reached_.size());
      reached_.push_back({cell, parent});
    }
    return numbers_[home];
  }

  std::vector<Cell> pathTo(int visit) const {
    std::vector<Cell> cells;
    for (; visit >= 0; visit = reached_[visit].parent) cells.push_back(reached_[visit].cell);
    std::ranges::reverse(cells);
    return cells;
  }

  void noteLoop(int from, int met, Cell shift) {
    const Cell winding = windingOf(shift, board_.size());
    const auto parallel = [&](const WinningPath& loop) {
      return loop.winding.column * winding.row == loop.winding.row * winding.column;
    };
    if (loops_.size() == 2 || std::ranges::any_of(loops_, parallel)) return;
    std::vector<Cell> out = pathTo(from);
    const std::vector<Cell> back = pathTo(met);
    const auto shared = std::ranges::mismatch(out, back).in1 - out.begin() - 1;
    out.erase(out.begin(), out.begin() + shared);
    for (auto k = std::ssize(back) - 1; k >= shared; --k) out.push_back(back[k] + shift);
    const bool backwards = winding.column != 0 ? winding.column < 0 : winding.row < 0;
    if (backwards) std::ranges::reverse(out);
    loops_.push_back({std::move(out), backwards ? Cell{} - winding : winding});
  }

  const Board& board_;
  Surface surface_;
  Colour colour_;
  Grid<int> numbers_;
  std::vector<Visit> reached_;
  std::vector<WinningPath> loops_;
};

}  // namespace

Cell wrapped(Cell cell, Size size, Surface surface) {
  if (surface == Surface::Cylinder || surface == Surface::Torus)
    cell.column = (cell.column % size.columns + size.columns) % size.columns;
  if (surface == Surface::Torus) cell.row = (cell.row % size.rows + size.rows) % size.rows;
  return cell;
}

std::vector<WinningPath> winningPaths(const Board& board, Surface surface, Colour colour) {
  Search search(board, surface, colour);
  const bool needsLoop =
      surface == Surface::Torus || (surface == Surface::Cylinder && colour == Colour::White);
  return needsLoop ? search.findLoops() : search.findChain();
}

ClosedWalk closedWalk(const Board& board) {
  const auto home = [&](Cell cell) { return wrapped(cell, board.size(), Surface::Torus); };
  const auto merit = [](const ClosedWalk& walk) {
    return std::pair(walk.winding != Cell{}, walk.corners.size());
  };
  std::set<std::pair<Cell, Cell>> travelled;
  ClosedWalk best;
  for (const Cell black : cellsOf(board, Colour::Black)) {
    for (const Cell direction : kDirections) {
      if (board[home(black + direction)] != Colour::White) continue;
      ClosedWalk walk{{{black, black + direction}}};
      for (Corner last = walk.corners.back();
           travelled.emplace(home(last.left), last.right - last.left).second;
           walk.corners.push_back(last))
        last = last.next(board[home(last.ahead())]);
      walk.winding = windingOf(walk.corners.back().left - black, board.size());
      if (merit(walk) > merit(best)) best = std::move(walk);
    }
  }
  return best;
}

}  // namespace triptych::hex
