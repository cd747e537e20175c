#include "core/pages/hex/small_boards/small_boards_analysis.h"

#include "core/hex/play/opponent.h"
#include "core/pages/hex/board_facts.h"
#include "core/pages/hex/tasks/game_tasks.h"
#include "core/pages/model/wire_model.h"

namespace triptych {

using namespace hex;

namespace {

// A stand-in that searched would always punish the spare stone, and so never let the thief win.
std::vector<StolenStep> playStealing(const StealingState& state, const std::stop_token& stop) {
  return stealStrategy(
      state.side, state.spare, [&](const Position& position) -> std::optional<Cell> {
        if (stop.stop_requested()) return std::nullopt;
        // A strategy gives the same move whenever it meets the same position.
        const Effort effort{.positions = 1,
                            .seed = NetBoard(position.board, position.toMove).hash(),
                            .temperature = 2};
        return Opponent().choose(position, false, effort).move.cell;
      });
}

}  // namespace

SmallBoardsAnalysis::SmallBoardsAnalysis(SmallBoardsState of, const SmallBoardsAnalysis* previous)
    : state(std::move(of)),
      census{state.side},
      openings(state.openings, previous ? &previous->openings : nullptr) {
  if (previous == nullptr) return;
  census.reuse(previous->census);
  if (previous->state.stealing == state.stealing) stolenGame = previous->stolenGame;
}

Facts SmallBoardsAnalysis::facts(int) const {
  return census.facts()
      .set(fact::kStealingWinner,
           colourWord(stolenGame ? winnerOf(stolenGame->back().board) : Colour::Empty))
      .include(openings.facts());
}

void SmallBoardsAnalysis::compute(Part part, const Reporter& reporter) {
  if (part == kCensus) census.run(reporter);
  if (part == kStealing)
    stolenGame =
        std::make_shared<std::vector<StolenStep>>(playStealing(state.stealing, reporter.stop));
  if (part == kOpenings) openings.run(reporter);
}

const PageModel& smallBoardsModel() {
  static const PageModel kModel = wireModel<SmallBoardsAnalysis>(
      {.id = "hex/small-boards", .handMade = {"/openings/moves"}, .tasks = &smallBoardsTasks()});
  return kModel;
}

}  // namespace triptych
