#include <sstream>

#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "core/common/text.h"
#include "core/hex/census/census.h"
#include "core/hex/fixed_point/fixed_point.h"
#include "core/hex/percolation/percolation.h"
#include "core/pages/hex/fixed_point/fixed_point_analysis.h"
#include "core/pages/hex/running_census.h"

namespace triptych::cli {
namespace {

using namespace hex;

Answer census(const Arguments& arguments) {
  const std::string name = arguments.text("--board", "hex");
  const auto place = std::ranges::find(kSurfaceNames, name) - kSurfaceNames.begin();
  if (place == std::ssize(kSurfaceNames))
    throw InputError("--board must be hex, square4, square8, cylinder or torus, not " +
                     inQuotes(name));
  const auto surface = static_cast<Surface>(place);
  const auto side = static_cast<int>(arguments.number("N", 1, largestCensus(surface)));
  const Census counts = takeCensus(side, surface);
  return {
      "Colourings: " + withCommas(counts.colourings()) + "\nBlack alone: " +
          withCommas(counts.blackAlone) + "\nWhite alone: " + withCommas(counts.whiteAlone) +
          "\nBoth: " + withCommas(counts.both) + "\nNeither: " + withCommas(counts.neither) + '\n',
      toJson(
          RunningCensus{side, surface, counts}.facts(),
          {fact::kColourings, fact::kBlackAlone, fact::kWhiteAlone, fact::kBoth, fact::kNeither})};
}

NearlyFixed walkToFixedPoint(const MapFormulas& formulas, int side) {
  constexpr std::uint64_t kMostSteps = 500'000'000;
  SquareMap map(formulas);
  Progress progress("Walking");
  std::uint64_t steps = 0;
  try {
    map.check();
    const auto found = findFixedPoint(map, side, [&](Corner) {
      if (++steps % 65'536 == 0)
        progress.show(static_cast<double>(steps) / kMostSteps, "of the steps allowed");
      return steps < kMostSteps;
    });
    if (!found)
      throw InputError("the walk is longer than the limit of " + withCommas(kMostSteps) +
                       " steps; try a smaller --size");
    return *found;
  } catch (const MapError& error) {
    throw InputError(error.what() + std::string(error.clampingHelps
                                                    ? "; --clamp pulls such points back to the edge"
                                                    : ""));
  }
}

Answer fixedPoint(const Arguments& arguments) {
  const auto side = static_cast<int>(arguments.number("--size", 2, kLargestFixedPointBoard, 1000));
  const NearlyFixed found =
      walkToFixedPoint({arguments.text("--fx"), arguments.text("--fy"), arguments.share("--t", 0.5),
                        arguments.has("--clamp")},
                       side);
  std::ostringstream text;
  text.precision(10);
  text << "The walk stops at (" << found.point.x << ", " << found.point.y << ").\n";
  text.precision(3);
  text << "Residual: " << found.residual << "\nEvaluations: " << withCommas(found.evaluations)
       << '\n';
  if (found.jumps)
    text << "The residual does not shrink on finer boards: the map may be discontinuous, and this "
            "point is not fixed.\n";
  if (!found.jumps && !found.isClose())
    text << "This point is far from fixed. Try a larger --size: if the residual does not shrink, "
            "the map may be discontinuous.\n";
  return {text.str(), toJson(fixedPointFacts(found))};
}

Answer randomBoards(const Arguments& arguments) {
  const RandomBoards boards{static_cast<int>(arguments.number("--size", 1, kLargestBoard)),
                            arguments.share("--p", 0.5), arguments.seed()};
  const std::uint64_t count = arguments.number("--boards", 1, 1'000'000'000'000, 1000);
  const int threads = arguments.threads();
  const std::uint64_t batch =
      std::uint64_t{100'000'000} / (boards.side * boards.side + 100) * threads;
  BoardSample sample;
  Progress progress("Sampling");
  for (std::uint64_t done = 0; done < count; done += batch) {
    progress.show(static_cast<double>(done) / static_cast<double>(count));
    sample.merge(sampleBoards(boards, done, std::min(count, done + batch), Measure::WinnerAndChain,
                              threads));
  }
  std::ostringstream text;
  text << "Black wins " << withCommas(sample.blackWins) << " of " << withCommas(count)
       << " boards.\n";
  for (const auto& [name, lengths] :
       {std::pair{"Mean shortest chain: ", &sample.chains}, {"Mean walk: ", &sample.walks}}) {
    text << name << lengths->mean();
    if (const auto error = lengths->standardError()) text << " (standard error " << *error << ')';
    text << '\n';
  }
  return {text.str(),
          {{"boards", count},
           {"black_wins", sample.blackWins},
           {"mean_chain", sample.chains.mean()},
           {"mean_walk", sample.walks.mean()}}};
}

}  // namespace

std::vector<Command> hexMathematicsCommands() {
  using enum Parameter::Use;
  return {{"census",
           "Test every colouring of a small board",
           {{"N", "Its side: up to 5 for hex, and 4 for the others", "", Required},
            {"--board", "hex (default), square4, square8, cylinder or torus", "B"}},
           census},
          {"fixed-point",
           "Find a point that a map of the unit square hardly moves",
           {{"--fx", "The new x, as a formula in x, y and t", "EXPR", Required},
            {"--fy", "The new y", "EXPR", Required},
            {"--size", "The side of the board, 2 to 1,000,000 (default 1,000)", "N"},
            {"--t", "The parameter, 0 to 1 (default 0.5)", "T"},
            {"--clamp", "Pull points that leave the square back to its edge", "", Flag}},
           fixedPoint},
          {"random",
           "Sample random full boards",
           {{"--size", "The side of a board, up to 2,000", "N", Required},
            {"--p", "The chance that a cell is black (default 0.5)", "P"},
            {"--boards", "How many (default 1,000)", "K"},
            seedParameter(),
            threadsParameter()},
           randomBoards}};
}

}  // namespace triptych::cli
