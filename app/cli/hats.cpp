#include <sstream>

#include "app/cli/commands.h"
#include "core/hats/defeats.h"
#include "core/hats/edges.h"
#include "core/hats/kinds.h"
#include "core/hats/strategy_file.h"
#include "ui/kit/files.h"

namespace triptych::cli {
namespace {

using namespace hats;
using ui::Json;

Answer printStrategy(const Arguments& arguments) {
  const auto players = static_cast<int>(arguments.number("N", kFewestPlayers, kMostPlayers));
  const Kind kind = kindNamed(arguments.text("--kind", "best"));
  const Strategy strategy = makeStrategy(kind, players, arguments.seed());
  Json tables = Json::array();
  for (const Table& table : strategy.tables()) tables.push_back(toDigits(table));
  return {formatStrategy(strategy),
          {{"players", players}, {"kind", name(kind)}, {"tables", tables}}};
}

std::string describeDefeats(const Integer& defeats, const Colouring& example) {
  constexpr std::size_t kMostShown = 60;
  std::string digits = defeats.get_str();
  if (digits.size() > kMostShown)
    digits =
        digits.substr(0, 20) + "… (" + std::to_string(digits.size()) + " digits; --json has all)";
  std::string text = "Defeating colourings: " + digits + "\nThe first of them:";
  for (std::size_t k = 0; k < std::min(example.size(), kMostShown); ++k)
    text += ' ' + std::to_string(number(example[k]));
  return text + (example.size() > kMostShown ? " …\n" : "\n");
}

Answer check(const Arguments& arguments) {
  const Strategy strategy = ui::parseFile(arguments.path("FILE"), parseStrategy);
  const Integer defeats = countDefeats(strategy);
  const auto example = defeats == 0 ? std::nullopt : nthDefeat(strategy, 0);
  const std::vector<Layer> all = layers(strategy);
  const auto chi = characteristic(all);

  Json json{{"players", strategy.players()}, {"winning", defeats == 0},
            {"defeats", defeats.get_str()},  {"example", nullptr},
            {"balanced", isBalanced(all)},   {"characteristic", chi ? Json(*chi) : Json()}};
  for (const Layer& layer : all) json["layers"].push_back(letters(layer));
  for (const Hat hat : example.value_or(Colouring())) json["example"].push_back(number(hat));

  std::ostringstream text;
  text << "This strategy for " << strategy.players() << " players " << (example ? "loses" : "wins")
       << ".\n"
       << (example ? describeDefeats(defeats, *example) : "Defeating colourings: 0\n")
       << "Balanced: " << (isBalanced(all) ? "yes" : "no") << '\n'
       << "Characteristic: " << (chi ? std::to_string(*chi) : "none") << '\n';
  return {text.str(), json};
}

}  // namespace

Command hatsCommands() {
  using enum Parameter::Use;
  return {.name = "hats",
          .help = "The three-colour hat game on a cycle",
          .subcommands = {
              {"strategy",
               "Print a strategy file",
               {{"N", "The number of players, 3 to 100,000", "", Required},
                {"--kind", "best (default), algebraic, chi3, chi3-mirror, chi2 or random", "K"},
                seedParameter()},
               printStrategy},
              {"check",
               "Count the colourings that defeat a strategy",
               {{"FILE", "A strategy file, or - for standard input", "", Required}},
               check}}};
}

}  // namespace triptych::cli
