#include <chrono>
#include <limits>

#include "app/cli/commands.h"
#include "app/cli/hex_records.h"
#include "app/cli/progress.h"
#include "core/common/text.h"
#include "core/hex/board/notation.h"
#include "core/hex/solver/solver.h"

namespace triptych::cli {
namespace {

using namespace hex;

Answer solvePosition(const Position& position, const Arguments& arguments) {
  const double seconds = arguments.seconds(std::numeric_limits<double>::infinity());
  const auto start = std::chrono::steady_clock::now();
  const auto solver = Solver::make(position.board.size());
  Progress progress("Solving");
  const auto solution = solver->solve(position, arguments.threads(), [&] {
    if (solver->nodes() % 256 == 0) progress.show(withCommas(solver->nodes()) + " positions");
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() <
           seconds;
  });

  Answer answer{"Out of time: the winner is not known.",
                {{"winner", nullptr},
                 {"move", nullptr},
                 {"to_move", colourName(position.toMove)},
                 {"nodes", solver->nodes()}}};
  if (solution) {
    answer.json["winner"] = colourName(solution->winner);
    answer.text = "With " + std::string(colourName(position.toMove)) + " to move, " +
                  std::string(colourName(solution->winner)) + " wins";
    if (solution->move) answer.json["move"] = cellName(*solution->move);
    answer.text += solution->move ? ", by " + cellName(*solution->move) + '.' : ".";
  }
  answer.text += "\nPositions analysed: " + withCommas(solver->nodes()) + '\n';
  return answer;
}

Answer solve(const Arguments& arguments) {
  return withRecord(arguments, [&](const Record& record) {
    const Game game = record.game(chosenGame(arguments, record));
    return solvePosition(game.finalPosition(), arguments);
  });
}

Answer openings(const Arguments& arguments) {
  const int side = static_cast<int>(arguments.number("N", 1, kLargestSolvedBoard));
  const Position empty{Board({side, side})};
  const auto solver = Solver::make({side, side});
  Board map({side, side});
  Progress progress("Proving");
  int proved = 0;
  solver->solveMoves(
      empty, arguments.threads(),
      [&](Cell cell, bool wins) {
        map[cell] = wins ? Colour::Black : Colour::White;
        ++proved;
      },
      [&] {
        if (solver->nodes() % 256 == 0)
          progress.show(1.0 * proved / (side * side),
                        "of the openings, after " + withCommas(solver->nodes()) + " positions");
        return true;
      });
  const std::vector<std::string> winning = cellNames(cellsOf(map, Colour::Black));
  std::string text = "Who wins after each first move of Black's:\n" + boardAsText(map) +
                     "\nWinning (" + std::to_string(winning.size()) + "):";
  for (const std::string& name : winning) text += ' ' + name;
  return {text + '\n', {{"winning", winning}, {"nodes", solver->nodes()}}};
}

}  // namespace

std::vector<Command> hexSolvingCommands() {
  return {{"solve",
           "Prove who wins at the end of a game's main line, on a board up to 11×11",
           {recordParameter(),
            sizeParameter(),
            gameParameter(),
            {"--seconds", "Give up after this long (default: never)", "T"},
            threadsParameter()},
           solve},
          {"openings",
           "Prove which first moves win",
           {{"N", "The side of the board. Up to 7 takes seconds, and above that hours or more", "",
             Parameter::Use::Required},
            threadsParameter()},
           openings}};
}

}  // namespace triptych::cli
