#include "core/pages/hex/tasks/duel.h"

#include <map>
#include <mutex>

#include "core/common/text.h"
#include "core/hex/board/chains.h"
#include "core/hex/board/notation.h"
#include "core/hex/play/opponent.h"
#include "core/hex/solver/solver.h"
#include "core/pages/hex/board_facts.h"
#include "core/pages/hex/fact_names.h"

namespace triptych {

using namespace hex;

namespace {

constexpr std::uint64_t kMostPositions = 20'000;
constexpr std::size_t kSolverBytes = 40'000'000;

/// A solver of its own, on one thread, does the same work every time.
std::unique_ptr<Solver> freshSolver(Size size) {
  if (!isSolvable(size)) throw TooMuchWork("the solver takes boards up to 11×11");
  return Solver::make(size, kSolverBytes);
}

[[noreturn]] void giveUp() {
  throw TooMuchWork("the solver needs more than " + withCommas(kMostPositions) + " positions");
}

/// A class reaches the same positions again and again. `Empty` stands for too hard.
class KnownPositions {
 public:
  Colour winnerOf(const Position& position, const std::stop_token& stop) {
    constexpr std::size_t kMostKept = 100'000;
    const std::string key = std::string(colourName(position.toMove)) + boardAsText(position.board);
    if (const std::scoped_lock lock(mutex_); winners_.contains(key)) return winners_[key];
    const auto solver = freshSolver(position.board.size());
    const auto solution = solver->solve(
        position, 1, [&] { return !stop.stop_requested() && solver->nodes() < kMostPositions; });
    if (stop.stop_requested()) return Colour::Empty;
    const std::scoped_lock lock(mutex_);
    if (winners_.size() == kMostKept) winners_.clear();
    return winners_[key] = solution ? solution->winner : Colour::Empty;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, Colour> winners_;
};

std::string nameOf(Colour colour) {
  return colour == Colour::Black ? "Black" : "White";
}

/// One of the student's moves, and where it led.
struct Ply {
  Move move;
  Position after;
};

bool keepsWin(const Ply& ply, const Duel& duel, const std::stop_token& stop) {
  // Either the stone or the reply to it wins, and the defence may have whichever it likes.
  if (duel.swapRule && ply.move.kind == Move::Kind::Stone && canSwap(ply.after)) return false;
  return provedWinner(ply.after, stop) == duel.student;
}

bool overlooksThreat(const Position& before, const Move& reply, Colour student) {
  if (reply.kind != Move::Kind::Stone) return false;
  const auto urgent = urgentMove(before.board, before.toMove);
  return urgent && !completesChain(before.board, reply.cell, student) &&
         !completesChain(before.board, reply.cell, before.toMove);
}

std::string describeLoss(const Duel& duel, const std::vector<Ply>& plies,
                         const std::stop_token& stop) {
  std::string lost = nameOf(opposite(duel.student)) + " has won.";
  try {
    // Naming the first move would tell that the position was won, or that it was not.
    for (std::size_t k = 0; k < plies.size(); ++k) {
      if (keepsWin(plies[k], duel, stop)) continue;
      if (k == 0) return lost + " That first move, " + moveName(plies[k].move) + ", does not win.";
      return lost + " You were winning until " + moveName(plies[k].move) + '.';
    }
  } catch (const TooMuchWork&) {
    return lost;
  }
  return lost;
}

Finding forfeit(const std::string& cause) {
  return {.facts = {}, .evidence = cause, .isForfeit = true};
}

}  // namespace

std::optional<Colour> duellistOf(const Brief& brief) {
  if (!brief.isGoal()) return std::nullopt;
  for (const Condition& condition : brief.task.goal()->conditions)
    for (const Colour colour : {Colour::Black, Colour::White})
      if (condition.fact.name == fact::kWinner.name &&
          condition.wanted == Wanted(*colourWord(colour)))
        return colour;
  return std::nullopt;
}

Finding replay(const Duel& duel, const std::stop_token& stop) {
  Position position = duel.start;
  std::vector<Ply> plies;
  std::optional<Move> oversight;
  for (const Move& move : duel.moves) {
    if (winnerOf(position.board) != Colour::Empty) break;
    if (move.givesUp()) return {{}, "The game was given up."};
    const bool swaps = move.kind == Move::Kind::SwapPieces && duel.swapRule && canSwap(position);
    if (move.colour != position.toMove || (move.kind != Move::Kind::Stone && !swaps))
      return forfeit("the move " + moveName(move) + " is out of turn, or not allowed");
    if (move.colour != duel.student && overlooksThreat(position, move, duel.student))
      oversight = move;
    position.apply({0, move});
    if (move.colour == duel.student) plies.push_back({move, position});
  }
  const Colour winner = winnerOf(position.board);
  if (winner == Colour::Empty)
    return {.facts = {},
            .evidence = "You are " + nameOf(duel.student) +
                        (duel.student == Colour::Black ? ": join top and bottom."
                                                       : ": join left and right."),
            .isUnderWay = true};
  if (winner != duel.student) return {{}, describeLoss(duel, plies, stop)};
  if (oversight)
    return forfeit("the reply " + moveName(*oversight) + " was not made by a perfect defence");
  // The last positions are the quickest to solve.
  const auto slip = std::ranges::find_if(
      plies.rbegin(), plies.rend(), [&](const auto& ply) { return !keepsWin(ply, duel, stop); });
  if (slip != plies.rend())
    return forfeit("a perfect defence wins after " + moveName(slip->move) +
                   ", so this game was not played against one");
  return {};
}

bool canWin(const Duel& duel, const std::stop_token& stop) {
  // Whoever may swap can have the better side.
  const bool isToMove = duel.start.toMove == duel.student;
  if (duel.swapRule && isSwappableOpening(duel.start)) return !isToMove;
  if (duel.swapRule && canSwap(duel.start)) return isToMove;
  return provedWinner(duel.start, stop) == duel.student;
}

Colour provedWinner(const Position& position, const std::stop_token& stop) {
  static KnownPositions known;
  if (const Colour winner = winnerOf(position.board); winner != Colour::Empty) return winner;
  const Colour winner = known.winnerOf(position, stop);
  if (winner == Colour::Empty) giveUp();
  return winner;
}

Facts solvedFacts(const Position& position, const Brief& brief, const std::stop_token& stop) {
  Facts facts;
  if (winnerOf(position.board) != Colour::Empty) return facts;
  if (brief.names({fact::kProvedWinner}))
    facts.set(fact::kProvedWinner, colourWord(provedWinner(position, stop)));
  if (!brief.names({fact::kWinningMoves, fact::kLosingMoves})) return facts;
  const auto solver = freshSolver(position.board.size());
  Count winning = 0;
  Count losing = 0;
  const auto count = [&](Cell, bool wins) { ++(wins ? winning : losing); };
  if (!solver->solveMoves(position, 1, count, [&] {
        return !stop.stop_requested() && solver->nodes() < kMostPositions;
      }))
    giveUp();
  return facts.set(fact::kWinningMoves, winning).set(fact::kLosingMoves, losing);
}

}  // namespace triptych
