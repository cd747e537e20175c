#include <sstream>

#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "core/common/text.h"
#include "core/three_player/simulation.h"
#include "core/three_player/solution.h"

namespace triptych::cli {
namespace {

using namespace three_player;
using ui::Json;

Answer solveGame(const Arguments&) {
  const Solution solution = solve();
  const Fraction& mean = solution.mean[{}];
  const Fraction& variance = solution.variance[{}];
  return {"Mean rounds: " + mean.get_str() + " (" + toDecimal(mean, 12) +
              ")\nVariance: " + variance.get_str() + " (" + toDecimal(variance, 12) + ")\n",
          {{"mean", mean.get_str()},
           {"variance", variance.get_str()},
           {"mean_decimal", toDouble(mean)}}};
}

Answer simulate(const Arguments& arguments) {
  const std::uint64_t games = arguments.number("--games", 1, kMostGames, 1'000'000);
  const Seed seed = arguments.seed();
  const int threads = arguments.threads();
  const std::uint64_t batch = std::uint64_t{10'000'000} * threads;
  Histogram lengths;
  Progress progress("Simulating");
  for (std::uint64_t done = 0; done < games; done = lengths.size()) {
    progress.show(static_cast<double>(done) / static_cast<double>(games));
    lengths.merge(playGames(seed, done, std::min(games, done + batch), threads));
  }
  const auto error = lengths.standardError();
  std::ostringstream text;
  text << "Games: " << withCommas(games) << "\nMean rounds: " << std::fixed << lengths.mean()
       << '\n';
  if (error) text << "Standard error: " << *error << '\n';
  return {text.str(),
          {{"games", games},
           {"seed", seed},
           {"mean", lengths.mean()},
           {"standard_error", error ? Json(*error) : Json()}}};
}

}  // namespace

Command threePlayerCommands() {
  return {
      .name = "three-player",
      .help = "The winner-stays game",
      .subcommands = {
          {"solve", "The exact mean and variance of the number of rounds", {}, solveGame},
          {"simulate",
           "Estimate the mean by playing games",
           {{"--games", "How many (default 1,000,000)", "G"}, seedParameter(), threadsParameter()},
           simulate}}};
}

}  // namespace triptych::cli
