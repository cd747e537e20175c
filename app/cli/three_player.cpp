#include <sstream>

#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "core/common/input_error.h"
#include "core/common/text.h"
#include "core/pages/three_player/length_facts.h"
#include "core/three_player/chain.h"
#include "core/three_player/five_players.h"
#include "core/three_player/simulation.h"

namespace triptych::cli {
namespace {

using namespace three_player;

Rules readRules(const Arguments& arguments, int mostPlayers) {
  Rules rules{static_cast<int>(arguments.number("--players", 3, mostPlayers, 3))};
  if (arguments.has("--state")) {
    if (rules.players != 3)
      throw InputError("--state describes a game of three players, not " +
                       std::to_string(rules.players));
    rules.start = parseState(arguments.text("--state"));
  }
  return withOdds(rules, arguments.all("--odds"));
}

std::string describe(const Fraction& value) {
  const std::string full = value.get_str();
  return toDecimal(value, 12) + " (" +
         (full.size() <= 60
              ? full
              : "a fraction of " + withCommas(full.size() - 1) + " digits, which --json gives") +
         ")\n";
}

Answer solveGame(const Arguments& arguments) {
  const Rules rules = readRules(arguments, 5);
  if (rules.players == 5) {
    if (!rules.isFair())
      throw InputError("with unequal odds at most 4 players can be solved; simulate takes up to 8");
    const double mean = *meanForFive();
    return {"Mean rounds: " + toDecimal(Fraction(mean), 10) + " (in floating point)\n",
            toJson(solvedFacts({}, mean), {fact::kMeanDecimal})};
  }
  const Chain chain(rules);
  const Moments moments = chain.momentsFromStart(rules).value();
  return {"Mean rounds: " + describe(moments.mean) + "Variance: " + describe(moments.variance),
          toJson(solvedFacts(moments))};
}

Answer simulate(const Arguments& arguments) {
  const Rules rules = readRules(arguments, kMostPlayers);
  const std::uint64_t games = arguments.number("--games", 1, kMostGames, 1'000'000);
  const Seed seed = arguments.seed();
  const int threads = arguments.threads();

  Histogram lengths;
  Progress progress("Simulating");
  std::uint64_t underWay = 0;
  const Pulse pulse = [&](std::uint64_t rounds) {
    underWay += rounds;
    progress.show(static_cast<double>(lengths.size()) / static_cast<double>(games),
                  withCommas(lengths.size()) + " games" +
                      (underWay > 0 ? " and " + withCommas(underWay) + " rounds" : ""));
    return true;
  };
  for (std::uint64_t done = 0; done < games; done = lengths.size()) {
    underWay = 0;
    pulse(0);
    const std::uint64_t batch =
        std::clamp<std::uint64_t>(done, threads, std::uint64_t{20'000'000} * threads);
    lengths.merge(*playGames(rules, seed, done, std::min(games, done + batch), threads, pulse));
  }

  const auto error = lengths.standardError();
  std::ostringstream text;
  text << "Games: " << withCommas(games) << "\nMean rounds: " << std::fixed << lengths.mean()
       << '\n';
  if (error) text << "Standard error: " << *error << '\n';
  const Facts facts = sampledFacts(lengths, seed);
  Json json = toJson(facts, {fact::kGames, fact::kSeed, fact::kStandardError});
  json["mean"] = toJson(facts[fact::kSampledMean]);
  return {text.str(), json};
}

}  // namespace

Command threePlayerCommands() {
  const Parameter state{"--state", "Start from here, such as \"100000|13\" (three players only)",
                        "STATE"};
  const Parameter odds{"--odds",
                       "Such as 1:2=2/3: 1 beats 2 with chance 2/3. Repeat it for other pairs",
                       "ODDS", Parameter::Use::Repeated};
  return {.name = "three-player",
          .help = "The winner-stays game",
          .subcommands = {
              {"solve",
               "The exact mean and variance of the number of rounds",
               {state, {"--players", "3 (default) or 4, or 5 if they are equal", "K"}, odds},
               solveGame},
              {"simulate",
               "Estimate the mean by playing games",
               {{"--games", "How many (default 1,000,000)", "G"},
                seedParameter(),
                state,
                {"--players", "3 (default) to 8", "K"},
                odds,
                threadsParameter()},
               simulate}}};
}

}  // namespace triptych::cli
