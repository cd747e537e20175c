#include "ui/hex/running_solution.h"

#include <QDeadlineTimer>

#include "core/common/parallel.h"

namespace triptych::ui {

using namespace hex;

std::vector<Cell> RunningSolution::winningMoves() const {
  std::vector<Cell> winning;
  for (const auto& [cell, wins] : moves)
    if (wins) winning.push_back(cell);
  return winning;
}

void RunningSolution::run(std::uint64_t mostNodes, const std::stop_token& stop,
                          const std::function<void(const RunningSolution&)>& publish) const {
  RunningSolution latest = *this;
  const Search::Turn turn = search->takeTurn(stop);
  if (!turn) return;
  std::unique_ptr<Solver>& solver = *turn;
  if (!solver) solver = Solver::make(position.board.size(), 200'000'000);
  QDeadlineTimer due(100);
  const auto keepGoing = [&] {
    latest.nodes = std::max(nodes, solver->nodes());
    if (due.hasExpired()) {
      publish(latest);
      due.setRemainingTime(100);
    }
    return !stop.stop_requested() && latest.nodes < mostNodes;
  };
  // One thread finds the same proof every time, so that a scene keeps its picture.
  if (!latest.solution) latest.solution = solver->solve(position, 1, keepGoing);
  if (latest.solution)
    solver->solveMoves(
        position, availableCores(), [&](Cell cell, bool wins) { latest.moves[cell] = wins; },
        keepGoing);
  if (latest.movesOpen() == 0) solver.reset();
  latest.isOver = true;
  if (!stop.stop_requested()) publish(latest);
}

}  // namespace triptych::ui
