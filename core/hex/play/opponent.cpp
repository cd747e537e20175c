#include "core/hex/play/opponent.h"

#include <algorithm>
#include <cmath>

#include "core/common/parallel.h"
#include "core/hex/chains.h"
#include "core/hex/play/network.h"

namespace triptych::hex {
namespace {

std::optional<Cell> winningCell(Board board, Colour colour) {
  for (const Cell cell : cellsOf(board, Colour::Empty)) {
    board[cell] = colour;
    if (!shortestChain(board, colour).empty()) return cell;
    board[cell] = Colour::Empty;
  }
  return std::nullopt;
}

std::vector<Opinion> pooled(const std::vector<TreeSearch>& trees) {
  std::vector<Opinion> all = trees.front().opinions();
  for (std::size_t tree = 1; tree < trees.size(); ++tree) {
    const std::vector<Opinion> more = trees[tree].opinions();
    for (std::size_t k = 0; k < all.size(); ++k) {
      all[k].visits += more[k].visits;
      all[k].chance += (more[k].chance - all[k].chance) * static_cast<double>(more[k].visits) /
                       static_cast<double>(std::max<std::uint64_t>(1, all[k].visits));
    }
  }
  return all;
}

// Most openings win, so the doubtful ones lie low in the range from the weakest to the strongest.
Cell evenOpening(const std::vector<Opinion>& opinions) {
  const auto [worst, best] = std::ranges::minmax(opinions, {}, &Opinion::chance);
  return std::ranges::min(opinions, {},
                          [middle = (2 * worst.chance + best.chance) / 3](const Opinion& o) {
                            return std::abs(o.chance - middle);
                          })
      .cell;
}

Move byResistance(const Position& position, bool maySwap) {
  const Network black = solveNetwork(position.board, Colour::Black);
  const Network white = solveNetwork(position.board, Colour::White);
  const Cell pick = *shannonsMove(position.board, black, white);
  if (!maySwap) return {Move::Kind::Stone, position.toMove, pick};
  // It swaps a stone that is worth more than three quarters of what its own reply would be.
  Board replied = position.board;
  replied[pick] = position.toMove;
  const auto advantage = [](const Network& b, const Network& w) {
    return std::log(w.resistance / b.resistance);
  };
  const double before = advantage(black, white);
  const double after =
      advantage(solveNetwork(replied, Colour::Black), solveNetwork(replied, Colour::White));
  return std::abs(before) > 0.75 * std::abs(after - before)
             ? Move{Move::Kind::SwapPieces, position.toMove}
             : Move{Move::Kind::Stone, position.toMove, pick};
}

}  // namespace

Colour winnerOf(const Board& board) {
  for (const Colour colour : {Colour::Black, Colour::White})
    if (!shortestChain(board, colour).empty()) return colour;
  return Colour::Empty;
}

bool canSwap(const Position& position) {
  const Board& board = position.board;
  return board.size().columns == board.size().rows && cellsOf(board, position.toMove).empty() &&
         cellsOf(board, opposite(position.toMove)).size() == 1;
}

std::optional<Cell> urgentMove(const Board& board, Colour toMove) {
  const auto win = winningCell(board, toMove);
  return win ? win : winningCell(board, opposite(toMove));
}

Thought chooseMove(const Position& position, bool swapRule, const Effort& effort,
                   const ThoughtReport& report) {
  const auto& [board, toMove] = position;
  const bool maySwap = swapRule && canSwap(position);
  const bool opens = swapRule &&
                     std::ssize(cellsOf(board, Colour::Empty)) == board.size().cells() &&
                     board.size().columns == board.size().rows;
  if (const auto cell = urgentMove(board, toMove); cell && !maySwap)
    return {{Move::Kind::Stone, toMove, *cell}};
  if (effort.playouts == 0) return {byResistance(position, maySwap)};

  std::vector<TreeSearch> trees;
  trees.reserve(effort.threads);
  for (int k = 0; k < effort.threads; ++k)
    trees.emplace_back(board, toMove, RandomSequence(effort.seed)[k],
                       kMostTreeBytes / effort.threads);
  constexpr int kBatch = 500;
  Thought thought;
  do {
    inParallel(0, trees.size(), effort.threads, 1, [&](std::uint64_t first, std::uint64_t last) {
      for (; first < last; ++first) trees[first].run(kBatch);
      return true;
    });
    thought.playouts += kBatch * trees.size();
    thought.opinions = pooled(trees);
    const Opinion best = std::ranges::max(thought.opinions, {}, &Opinion::visits);
    thought.move = {Move::Kind::Stone, toMove, opens ? evenOpening(thought.opinions) : best.cell};
    if (maySwap && best.chance < 0.5) thought.move = {Move::Kind::SwapPieces, toMove};
  } while ((!report || report(thought)) && thought.playouts < effort.playouts);
  return thought;
}

}  // namespace triptych::hex
