#include <array>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <limits>
#include <sstream>

#include "app/cli/commands.h"
#include "app/cli/hex_records.h"
#include "app/cli/progress.h"
#include "core/common/text.h"
#include "core/hex/board/notation.h"
#include "core/hex/play/review.h"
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

Review reviewWithin(const Game& game, const std::vector<int>& line, double seconds) {
  const auto start = std::chrono::steady_clock::now();
  const auto share = [&] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() /
           seconds;
  };
  Progress progress("Reviewing");
  const auto until = [&](double limit) {
    return [&, limit] {
      progress.show(share());
      return share() < limit;
    };
  };
  // The rest of the time is for starting and printing.
  constexpr double kEnd = 0.95;
  Review review(game, line);
  review.search(1, [] { return true; });
  review.solve(16, until(0.3));
  for (const std::uint64_t positions : {30, 300})
    review.search(positions, until(isSolvable(game.size) ? 0.6 : kEnd));
  for (std::uint64_t positions = 256; share() < kEnd && !review.isSolved(UINT64_MAX);
       positions *= 4)
    review.solve(positions, until(kEnd));
  return review;
}

Answer reviewGame(const Game& game, double seconds) {
  if (std::max(game.size.columns, game.size.rows) > kLargestPlayedBoard)
    throw InputError("a review takes boards up to 19×19");
  const std::vector<int> line = game.lineTo(game.endOfLine());
  if (line.size() > 1001) throw InputError("a review takes up to 1,000 moves");
  const Review review = reviewWithin(game, line, seconds);
  Json json{
      {"moves", Json::array()}, {"mistakes", Json::array()}, {"likely_mistakes", Json::array()}};
  std::ostringstream text;
  text << "Move              Black's chance   Best\n";
  for (int step = 1; step <= review.moves(); ++step) {
    const Move& move = game.nodes[line[step]].move;
    if (move.kind == Move::Kind::None) continue;
    const Assessment& now = review.after(step);
    const bool isProved = now.winner != Colour::Empty;
    const std::optional<Cell> best = review.after(step - 1).best;
    json["moves"].push_back({{"move", moveName(move)},
                             {"chance", now.chance()},
                             {"proved", isProved},
                             {"best", best ? Json(cellName(*best)) : Json()}});
    const std::size_t number = json["moves"].size();
    const Review::Fault fault = review.faultOf(step);
    if (fault != Review::Fault::None)
      json[fault == Review::Fault::Proved ? "mistakes" : "likely_mistakes"].push_back(number);
    text << std::right << std::setw(3) << number << ". " << std::left << std::setw(13)
         << moveName(move) << std::right << std::setw(3) << std::lround(100 * now.chance())
         << (isProved ? "%, proved     " : "%             ") << (best ? cellName(*best) : "")
         << std::array{"", "   probably a mistake", "   a proved mistake"}[static_cast<int>(fault)]
         << '\n';
  }
  text << "Chances and mistakes leave the swap rule out.\n";
  return {text.str(), json};
}

Answer review(const Arguments& arguments) {
  return withRecord(arguments, [&](const Record& record) {
    return reviewGame(record.game(chosenGame(arguments, record)), arguments.seconds(3));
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
          {"review",
           "Chart the winning chance through a game, and find its mistakes",
           {recordParameter(),
            sizeParameter(),
            gameParameter(),
            {"--seconds", "For the whole game (default: 3)", "T"}},
           review},
          {"openings",
           "Prove which first moves win",
           {{"N", "The side of the board. Up to 7 takes seconds, and 8 takes minutes", "",
             Parameter::Use::Required},
            threadsParameter()},
           openings}};
}

}  // namespace triptych::cli
