#include "core/hex/play/review.h"

#include <algorithm>

#include "core/hex/board/chains.h"

namespace triptych::hex {
namespace {

/// A move that costs this much of the mover's chance is marked, though not proved.
constexpr double kLikelyMistake = 0.3;

double forColour(Colour colour, double chance) {
  return colour == Colour::Black ? chance : 1 - chance;
}

}  // namespace

double Assessment::chance() const {
  return winner == Colour::Empty ? estimate : forColour(winner, 1);
}

Review::Review(const Game& game, const std::vector<int>& line, const Review* earlier) {
  Position position{Board(game.size)};
  for (const int index : line) {
    const Node& node = game.nodes[index];
    const Move& move = node.move;
    const bool isPlainMove = move.kind == Move::Kind::Stone && move.colour == position.toMove &&
                             node.setup.empty() && !steps_.empty();
    if (move.swaps() && !steps_.empty()) steps_.back().mover = Colour::Empty;
    // To give up proves nothing, so the board is judged as it stood.
    position.apply(move.givesUp() ? Node{.setup = node.setup} : node);
    const std::size_t at = steps_.size();
    Step& step = steps_.emplace_back(Step{position, isPlainMove ? move.colour : Colour::Empty});
    const Colour winner = winnerOf(position.board);
    if (winner != Colour::Empty) {
      step.assessment = {
          .estimate = forColour(winner, 1), .winner = winner, .searched = UINT64_MAX};
    } else if (earlier != nullptr && at < earlier->steps_.size() &&
               earlier->steps_[at].position == position && earlier->steps_[at].assessment.best) {
      step.assessment = earlier->steps_[at].assessment;
    }
  }
}

Review::Fault Review::faultOf(int move) const {
  const Colour mover = steps_[move].mover;
  const Assessment& before = after(move - 1);
  const Assessment& now = after(move);
  if (mover == Colour::Empty || !before.best || before.searched == 0 || now.searched == 0)
    return Fault::None;
  if (before.winner == mover && now.winner == opposite(mover)) return Fault::Proved;
  if (before.winner == opposite(mover) || now.winner == mover) return Fault::None;
  // Under the swap rule, a first move is weak on purpose.
  if (isSwappableOpening(steps_[move - 1].position)) return Fault::None;
  // If the search's own choice looks worse a move later, then it was the search that erred.
  if (steps_[move].position.board[*before.best] == mover) return Fault::None;
  // The step from an estimate to a proof is no evidence, so estimates are compared.
  const double loss = forColour(mover, before.estimate) - forColour(mover, now.estimate);
  return loss > kLikelyMistake ? Fault::Likely : Fault::None;
}

bool Review::isSearched(std::uint64_t positions) const {
  return std::ranges::all_of(
      steps_, [&](const Step& step) { return step.assessment.searched >= positions; });
}

bool Review::isSolved(std::uint64_t positions) const {
  return !isSolvable(steps_.front().position.board.size()) ||
         std::ranges::all_of(steps_, [&](const Step& step) {
           return step.assessment.winner != Colour::Empty || step.assessment.solved >= positions;
         });
}

// From the end backwards, so that each search finds the later positions already examined.
void Review::search(std::uint64_t positions, const KeepGoing& keepGoing) {
  std::optional<NetSearch> tree;
  for (int at = moves(); at >= 0; --at) {
    const Position& position = steps_[at].position;
    Assessment& assessment = steps_[at].assessment;
    if (assessment.searched >= positions) continue;
    const NetBoard board(position.board, position.toMove);
    if (!tree) tree.emplace(Net::learned(), board);
    tree->moveOn(board);
    for (std::uint64_t visit = 0; visit < positions && !tree->isProved(); ++visit) {
      if (visit % 32 == 0 && !keepGoing()) return;
      tree->visit();
    }
    assessment.searched = positions;
    assessment.estimate = forColour(position.toMove, std::clamp(tree->chance(), 0.001, 0.999));
    if (assessment.winner != position.toMove) assessment.best = tree->bestMove();
  }
}

void Review::solve(std::uint64_t positions, const KeepGoing& keepGoing) {
  if (isSolved(positions)) return;
  const auto solver = Solver::make(steps_.front().position.board.size(), 200'000'000);
  for (int at = moves(); at >= 0; --at) {
    Assessment& assessment = steps_[at].assessment;
    if (assessment.winner != Colour::Empty || assessment.solved >= positions) continue;
    bool isStopped = false;
    const std::uint64_t last = solver->nodes() + (isOutOfReach(at, positions) ? 0 : positions);
    const auto solution = solver->solve(steps_[at].position, 1, [&] {
      isStopped = !keepGoing();
      return !isStopped && solver->nodes() < last;
    });
    if (solution) settle(at, solution->winner, solution->move);
    if (isStopped) return;
    assessment.solved = positions;
  }
}

bool Review::isOutOfReach(int step, std::uint64_t positions) const {
  constexpr int kFailuresInARow = 4;
  return step + kFailuresInARow <= moves() &&
         std::all_of(steps_.begin() + step + 1, steps_.begin() + step + 1 + kFailuresInARow,
                     [&](const Step& later) {
                       return later.assessment.winner == Colour::Empty &&
                              later.assessment.solved >= positions;
                     });
}

void Review::settle(int step, Colour winner, std::optional<Cell> move) {
  Assessment& assessment = steps_[step].assessment;
  assessment.winner = winner;
  if (move) assessment.best = move;
}

}  // namespace triptych::hex
