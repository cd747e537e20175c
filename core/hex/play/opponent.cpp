#include "core/hex/play/opponent.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/common/parallel.h"
#include "core/hex/board/chains.h"
#include "core/hex/play/network.h"

namespace triptych::hex {
namespace {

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

// When every move wins the playouts, the search wanders. This brings the end nearer instead, if a
// search for the other side finds that nothing is risked.
Cell finishingMove(const Position& position, std::vector<Opinion> opinions, Seed seed) {
  constexpr double kSure = 0.99;
  constexpr int kMostTries = 3;
  std::ranges::stable_sort(opinions, std::greater(), &Opinion::visits);
  if (opinions.front().chance < kSure) return opinions.front().cell;
  const int needed = stonesToJoin(position.board, position.toMove);
  int tries = 0;
  for (const Opinion& opinion : opinions) {
    Board board = position.board;
    board[opinion.cell] = position.toMove;
    if (stonesToJoin(board, position.toMove) >= needed) continue;
    if (opinion.cell == opinions.front().cell) break;
    TreeSearch replies(board, opposite(position.toMove), seed, 1'000'000);
    replies.run(2000);
    if (std::ranges::max(replies.opinions(), {}, &Opinion::visits).chance < 1 - kSure)
      return opinion.cell;
    if (++tries == kMostTries) break;
  }
  return opinions.front().cell;
}

// Each thread grows a tree of its own, and their counts are added.
Thought byPlayouts(const Position& position, bool opens, const Effort& effort,
                   const ThoughtReport& report) {
  constexpr int kBatch = 500;
  std::vector<TreeSearch> trees;
  trees.reserve(effort.threads);
  for (int k = 0; k < effort.threads; ++k)
    trees.emplace_back(position.board, position.toMove, RandomSequence(effort.seed)[k],
                       kMostTreeBytes / effort.threads);
  Thought thought;
  do {
    inParallel(0, trees.size(), effort.threads, 1, [&](std::uint64_t tree, std::uint64_t) {
      trees[tree].run(kBatch);
      return true;
    });
    thought.playouts += kBatch * trees.size();
    thought.opinions = pooled(trees);
    thought.move = {Move::Kind::Stone, position.toMove,
                    opens ? evenOpening(thought.opinions)
                          : std::ranges::max(thought.opinions, {}, &Opinion::visits).cell};
  } while (report(thought) && thought.playouts < effort.playouts);
  if (!opens) thought.move.cell = finishingMove(position, thought.opinions, effort.seed);
  return thought;
}

// The side that swaps gets the position of the side that it would have had to answer.
Thought withSwap(Thought thought) {
  const Colour mover = thought.move.colour;
  const bool isWorse =
      thought.winner != Colour::Empty
          ? thought.winner != mover
          : !thought.opinions.empty() &&
                std::ranges::max(thought.opinions, {}, &Opinion::visits).chance < 0.5;
  if (isWorse) thought.move = {Move::Kind::SwapPieces, mover};
  if (thought.winner != Colour::Empty) thought.winner = mover;
  return thought;
}

}  // namespace

bool canSwap(const Position& position) {
  const Board& board = position.board;
  return board.size().columns == board.size().rows && isReplyToFirstStone(board, position.toMove);
}

bool isSwappableOpening(const Position& position) {
  const Size size = position.board.size();
  return size.columns == size.rows && position.board == Board(size);
}

std::optional<Cell> urgentMove(const Board& board, Colour toMove) {
  const auto win = winningCell(board, toMove);
  return win ? win : winningCell(board, opposite(toMove));
}

Thought Opponent::choose(const Position& position, bool swapRule, const Effort& effort,
                         const ThoughtReport& report) {
  const Board& board = position.board;
  const Colour toMove = position.toMove;
  const bool maySwap = swapRule && canSwap(position);
  const bool opens = swapRule && isSwappableOpening(position);
  if (const auto cell = urgentMove(board, toMove); cell && !maySwap) {
    if (followsProof(position)) keepWin(position, *cell);
    return {{Move::Kind::Stone, toMove, *cell}};
  }
  if (effort.playouts == 0) return {byResistance(position, maySwap)};

  const ThoughtReport tell = [&](const Thought& soFar) {
    return !report || report(maySwap ? withSwap(soFar) : soFar);
  };
  std::optional<Thought> thought;
  if (effort.positions > 0 && isSolvable(board.size()) && !opens) {
    thought = byGuide(position, effort, tell);
    if (!thought) {
      // Playouts still find the move that is hardest to answer, and need not be many.
      thought = byPlayouts(position, false,
                           {std::min<std::uint64_t>(effort.playouts, 5000), 1, effort.seed}, tell);
      thought->winner = opposite(toMove);
    }
  } else {
    thought = byPlayouts(position, opens, effort, tell);
  }
  return maySwap ? withSwap(*thought) : *thought;
}

std::optional<Thought> Opponent::byGuide(const Position& position, const Effort& effort,
                                         const ThoughtReport& report) {
  constexpr int kBatch = 16;
  const Size size = position.board.size();
  const int threads = std::min(effort.threads, GuidedSearch::kMostThreads);
  if (std::exchange(size_, size) != size) solver_ = Solver::make(size, kMostSolverBytes);
  const Insight insight = solver_->inspect(position);
  if (insight.winner == opposite(position.toMove)) return std::nullopt;

  const bool isWinning = insight.winner == position.toMove || followsProof(position);
  const std::size_t open = cellsOf(position.board, Colour::Empty).size() - insight.dead.size() -
                           insight.captured[0].size() - insight.captured[1].size();
  GuidedSearch search(position, threads);
  Thought thought;
  do {
    if (thought.winner == Colour::Empty && (isWinning || open <= kMostOpenCells))
      tryToSolve(position, threads, threads * (isWinning ? 4 * kBatch : kBatch / 2), thought);
    if (thought.winner == position.toMove) break;
    search.run(kBatch);
    thought.positions += kBatch * threads;
    thought.opinions = search.opinions();
    thought.move = {Move::Kind::Stone, position.toMove, *search.bestMove()};
    if (search.winner() != Colour::Empty) thought.winner = search.winner();
  } while (search.winner() == Colour::Empty && report(thought) &&
           (thought.positions < effort.positions || isWinning));
  if (thought.winner == position.toMove) keepWin(position, thought.move.cell);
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

void Opponent::tryToSolve(const Position& position, int threads, std::uint64_t positions,
                          Thought& thought) {
  const std::uint64_t last = solver_->nodes() + positions;
  const auto solution = solver_->solve(position, threads, [&] { return solver_->nodes() < last; });
  if (solution) thought.winner = solution->winner;
  if (solution && solution->move)
    thought.move = {Move::Kind::Stone, position.toMove, *solution->move};
}

}  // namespace triptych::hex
