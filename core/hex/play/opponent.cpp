#include "core/hex/play/opponent.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/common/parallel.h"
#include "core/hex/chains.h"
#include "core/hex/play/network.h"

namespace triptych::hex {
namespace {

constexpr int kBatch = 500;
constexpr std::size_t kMostSolverBytes = 100'000'000;
// With more cells than this still in play, a proof is unlikely and each of its steps is slow.
constexpr std::size_t kMostOpenCells = 64;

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

std::vector<TreeSearch> plant(const Position& position, const Effort& effort, bool isAdvised) {
  std::vector<TreeSearch> trees;
  trees.reserve(effort.threads);
  for (int k = 0; k < effort.threads; ++k)
    trees.emplace_back(position.board, position.toMove, RandomSequence(effort.seed)[k],
                       isAdvised ? Solver::make(position.board.size()) : nullptr,
                       kMostTreeBytes / effort.threads);
  return trees;
}

void grow(std::vector<TreeSearch>& trees, Thought& thought) {
  inParallel(0, trees.size(), static_cast<int>(trees.size()), 1,
             [&](std::uint64_t tree, std::uint64_t) {
               trees[tree].run(kBatch);
               return true;
             });
  thought.playouts += kBatch * trees.size();
  thought.opinions = pooled(trees);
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

Thought Opponent::choose(const Position& position, bool swapRule, const Effort& effort,
                         const ThoughtReport& report) {
  const std::scoped_lock lock(mutex_);
  const Board& board = position.board;
  const Colour toMove = position.toMove;
  const bool maySwap = swapRule && canSwap(position);
  const bool opens = swapRule &&
                     std::ssize(cellsOf(board, Colour::Empty)) == board.size().cells() &&
                     board.size().columns == board.size().rows;
  const bool isWinning = effort.solverShare > 0 && followsProof(position);
  if (const auto cell = urgentMove(board, toMove); cell && !maySwap) {
    if (isWinning) keepWin(position, *cell);
    return {{Move::Kind::Stone, toMove, *cell}};
  }
  if (effort.playouts == 0) return {byResistance(position, maySwap)};

  const bool isAdvised = isSolvable(board.size()) && !opens;
  const std::uint64_t nodesInBatch = isAdvised ? solverAllowance(position, effort, isWinning) : 0;
  std::vector<TreeSearch> trees = plant(position, effort, isAdvised);
  Thought thought;
  do {
    if (isAdvised && thought.winner == Colour::Empty)
      tryToSolve(position, effort.threads, nodesInBatch, thought);
    if (thought.winner == toMove) break;
    grow(trees, thought);
    const Opinion best = std::ranges::max(thought.opinions, {}, &Opinion::visits);
    thought.move = {Move::Kind::Stone, toMove, opens ? evenOpening(thought.opinions) : best.cell};
    if (maySwap && (best.chance < 0.5 || thought.winner != Colour::Empty))
      thought.move = {Move::Kind::SwapPieces, toMove};
  } while ((!report || report(thought)) && (thought.playouts < effort.playouts || isWinning));
  return thought;
}

bool Opponent::followsProof(const Position& position) const {
  if (!won_ || won_->board.size() != position.board.size() || won_->toMove == position.toMove)
    return false;
  return std::ranges::any_of(cellsOf(won_->board, Colour::Empty), [&](Cell reply) {
    Board board = won_->board;
    board[reply] = won_->toMove;
    return board == position.board;
  });
}

void Opponent::keepWin(Position position, Cell move) {
  position.apply({0, {Move::Kind::Stone, position.toMove, move}});
  won_ = std::move(position);
}

std::uint64_t Opponent::solverAllowance(const Position& position, const Effort& effort,
                                        bool isWinning) {
  if (std::exchange(size_, position.board.size()) != position.board.size())
    solver_ = Solver::make(size_, kMostSolverBytes);
  const Insight insight = solver_->inspect(position);
  const std::size_t open = cellsOf(position.board, Colour::Empty).size() - insight.dead.size() -
                           insight.captured[0].size() - insight.captured[1].size();
  if (isWinning) return 100;
  return open > kMostOpenCells ? 0 : effort.solverShare * effort.threads * kBatch / 1000;
}

// With no allowance it still sees a virtual connection.
void Opponent::tryToSolve(const Position& position, int threads, std::uint64_t nodes,
                          Thought& thought) {
  if (nodes == 0 && thought.playouts > 0) return;

  const std::uint64_t last = solver_->nodes() + nodes;
  const auto solution = solver_->solve(position, threads, [&] { return solver_->nodes() < last; });
  if (!solution) return;
  thought.winner = solution->winner;
  if (!solution->move) return;
  thought.move = {Move::Kind::Stone, position.toMove, *solution->move};
  keepWin(position, *solution->move);
}

}  // namespace triptych::hex
