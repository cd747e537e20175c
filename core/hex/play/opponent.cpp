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
/// A position is worth the solver's time once the loser's chance is below this.
constexpr double kLopsided = 0.12;

std::optional<Cell> winningCell(const Board& board, Colour colour) {
  for (const Cell cell : cellsOf(board, Colour::Empty))
    if (completesChain(board, cell, colour)) return cell;
  return std::nullopt;
}

Move stone(const Position& position, Cell cell) {
  return {Move::Kind::Stone, position.toMove, cell};
}

/// The first move whose chance is nearest to even, so that the swap is hard to judge.
Thought evenOpening(const Position& position, const Effort& effort, const ThoughtReport& report) {
  constexpr std::uint64_t kMostRounds = 60;
  const Size size = position.board.size();
  // The other half of the board is the same game turned round.
  const int cells = (size.cells() + 1) / 2;
  const RandomSequence random(effort.seed);
  NetSearch search(Net::learned(), {position.board, position.toMove});
  Thought thought{stone(position, {})};
  do {
    for (int index = 0; index < cells && size.cells() > 1; ++index)
      search.visit(size.cellAt(index));
    thought.positions += cells;
    // A little noise varies the games.
    const Opinion even = std::ranges::min(search.opinions(), {}, [&](const Opinion& move) {
      return move.visits == 0
                 ? 1
                 : std::abs(move.chance - 0.5) + random.below(40, size.indexOf(move.cell)) / 1000.0;
    });
    thought.move.cell = even.cell;
    thought.chance = even.chance;
  } while (report(thought) && thought.positions < std::min(effort.positions, kMostRounds * cells));
  return thought;
}

Thought byImpulse(const Position& position, const Effort& effort) {
  const NetSearch search(Net::learned(), {position.board, position.toMove});
  const RandomSequence random(effort.seed);
  const Size size = position.board.size();
  // The first of these exponential clocks to ring is a draw in proportion to their rates.
  const Opinion drawn = std::ranges::min(search.opinions(), {}, [&](const Opinion& move) {
    const double uniform = (0.5 + random.below(1'000'000, size.indexOf(move.cell))) / 1e6;
    return -std::log(uniform) / std::pow(move.prior, 1 / effort.temperature);
  });
  return {.move = stone(position, drawn.cell), .positions = 1, .chance = search.chance()};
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

// When every move wins, the search wanders. This brings the end nearer instead, if a search of that
// move finds that nothing is risked.
Cell finishingMove(const Position& position, NetSearch& search) {
  constexpr double kSure = 0.97;
  constexpr int kMostTries = 3;
  constexpr int kVisitsToCheck = 24;
  const Cell best = search.bestMove();
  const double chance = search.chance();
  if (chance < kSure || search.isProved()) return best;

  const int needed = stonesToJoin(position.board, position.toMove);
  const auto bringsEndNearer = [&](Cell cell) {
    Board board = position.board;
    board[cell] = position.toMove;
    return stonesToJoin(board, position.toMove) < needed;
  };
  if (bringsEndNearer(best)) return best;
  const std::vector<Opinion> moves = search.opinions();
  for (int k = 0, tries = 0; k < std::ssize(moves) && tries < kMostTries; ++k) {
    if (!bringsEndNearer(moves[k].cell)) continue;
    ++tries;
    for (int visit = 0; visit < kVisitsToCheck; ++visit) search.visit(moves[k].cell);
    // A search that is full examines nothing new.
    const Opinion checked = search.opinions()[k];
    if ((checked.isProved || checked.visits >= kVisitsToCheck) &&
        1 - checked.chance < 1.25 * (1 - chance) + 0.002)
      return checked.cell;
  }
  return best;
}

// The side that swaps gets the position of the side that it would have had to answer.
Thought withSwap(Thought thought) {
  const Colour mover = thought.move.colour;
  const bool isWorse =
      thought.winner != Colour::Empty ? thought.winner != mover : thought.chance < 0.5;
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
  if (const auto cell = urgentMove(board, toMove); cell && !maySwap) {
    if (followsProof(position)) keepWin(position, *cell);
    return {{Move::Kind::Stone, toMove, *cell}};
  }
  if (effort.positions == 0) return {byResistance(position, maySwap)};

  const ThoughtReport tell = [&](const Thought& soFar) {
    return !report || report(maySwap ? withSwap(soFar) : soFar);
  };
  if (swapRule && isSwappableOpening(position)) return evenOpening(position, effort, tell);
  const Thought thought =
      effort.temperature > 0 ? byImpulse(position, effort) : bySearch(position, effort, tell);
  return maySwap ? withSwap(thought) : thought;
}

Thought Opponent::bySearch(const Position& position, const Effort& effort,
                           const ThoughtReport& report) {
  const Size size = position.board.size();
  const bool proves = effort.proves && isSolvable(size);
  if (proves && std::exchange(size_, size) != size) solver_ = Solver::make(size, kMostSolverBytes);
  const NetBoard board(position.board, position.toMove);
  if (!search_ || !effort.proves) search_ = std::make_unique<NetSearch>(Net::learned(), board);
  search_->moveOn(board);

  const bool isWinning = proves && followsProof(position);
  const std::uint64_t batch = std::min<std::uint64_t>(effort.positions, 32);
  Thought thought;
  do {
    inParallel(0, effort.threads, effort.threads, 1, [&](std::uint64_t, std::uint64_t) {
      for (std::uint64_t visit = 0; visit < batch; ++visit) search_->visit();
      return true;
    });
    thought = {.move = stone(position, search_->bestMove()),
               .positions = thought.positions + batch * effort.threads,
               .opinions = search_->opinions(),
               .chance = search_->chance(),
               .winner = thought.winner};
    std::erase_if(thought.opinions, [](const Opinion& move) { return move.visits == 0; });
    // A small board is soon solved, and a large one only when one side is well ahead.
    const bool isPromising =
        size.cells() <= 64 || std::min(thought.chance, 1 - thought.chance) < kLopsided;
    if (proves && thought.winner == Colour::Empty && (isWinning || isPromising))
      tryToSolve(position, effort.threads, effort.threads * (isWinning ? 8 * batch : batch / 2),
                 thought);
    if (thought.winner == position.toMove) {
      keepWin(position, thought.move.cell);
      return thought;
    }
  } while (report(thought) &&
           (isWinning || (thought.positions < effort.positions && !search_->isProved())));
  thought.move.cell = finishingMove(position, *search_);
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
