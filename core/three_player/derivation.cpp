#include "core/three_player/derivation.h"

#include <algorithm>
#include <tuple>

#include "core/common/linear_system.h"
#include "core/three_player/state_space.h"

namespace triptych::three_player {
namespace {

struct Named {
  State state;
  char proposition;
};

// Only names are taken from the paper: which member of a class it writes, and under what heading.
const std::vector<Named>& papersStates() {
  static const std::vector<Named> kNamed = [] {
    std::vector<Named> named;
    for (const std::string_view entry :
         {"011111|12A", "011111|13A", "011111|23A", "001111|12B", "001111|13C",
          "010111|23D", "010111|12D", "101011|23E", "101011|12E", "011101|12F",
          "011101|13F", "011101|23F", "111000|23",  "101000|12",  "100110|12",
          "100101|13",  "100101|23",  "100100|23",  "100000|13",  "000000|12"})
      named.push_back({parseState(entry.substr(0, 9)), entry.size() > 9 ? entry.back() : '\0'});
    return named;
  }();
  return kNamed;
}

// The classes that can follow while no new result is seen, the state's own included.
std::vector<State> repeatsFrom(State state) {
  std::vector found{state};
  for (std::size_t k = 0; k < found.size() && !state.isOver(); ++k) {
    for (const State next : successors(found[k]))
      if (next.order() == state.order() && !std::ranges::contains(found, spokesman(next)))
        found.push_back(spokesman(next));
  }
  return found;
}

std::string latexOf(const Fraction& value) {
  return value.get_den() == 1
             ? value.get_str()
             : "\\tfrac{" + value.get_num().get_str() + "}{" + value.get_den().get_str() + '}';
}

std::string latexOf(State state) {
  return "f(" + toText(state).replace(6, 1, "{\\mid}") + ')';
}

}  // namespace

State spokesman(State state) {
  static const PerState<State> kSpokesmen = [] {
    PerState<State> chosen;
    for (const State member : allStates()) {
      const auto named = std::ranges::find(papersStates(), representative(member),
                                           [](const Named& n) { return representative(n.state); });
      chosen[member] = named == papersStates().end() ? representative(member) : named->state;
    }
    return chosen;
  }();
  return kSpokesmen[state];
}

Derivation::Derivation(State target, bool withUnreachable) {
  for (const Named& named : papersStates())
    if (withUnreachable && named.proposition != 0 && spokesman(target) == State{})
      solveFor(named.state);
  solveFor(spokesman(target));
}

void Derivation::solveFor(State state) {
  if (systemOf(state) >= 0) return;
  System system{repeatsFrom(state), {0}};
  std::erase_if(system.unknowns,
                [&](State other) { return !std::ranges::contains(repeatsFrom(other), state); });
  std::ranges::sort(system.unknowns, {}, [](State unknown) {
    return std::ranges::find(papersStates(), unknown, &Named::state);
  });

  const std::size_t count = system.unknowns.size();
  std::vector rows(count, std::vector<Fraction>(count + 1));
  for (std::size_t k = 0; k < count && !state.isOver(); ++k) {
    rows[k][k] = rows[k].back() = 1;
    for (const State next : successors(system.unknowns[k])) {
      const std::size_t column =
          std::ranges::find(system.unknowns, spokesman(next)) - system.unknowns.begin();
      if (column == count) solveFor(spokesman(next));
      rows[k][column] += column == count ? Fraction(valueOf(next) / 2) : Fraction(-1, 2);
    }
  }
  if (!state.isOver()) system.values = solveLinearSystem(std::move(rows));
  if (const auto named = std::ranges::find(papersStates(), state, &Named::state);
      named != papersStates().end())
    system.proposition = named->proposition;
  for (std::size_t k = 0; k < count; ++k)
    places_[system.unknowns[k]] = {static_cast<int>(systems_.size()), static_cast<int>(k)};
  systems_.push_back(std::move(system));
}

std::string Derivation::toLatex() const {
  std::string text =
      "% Needs amsmath. States that differ only by the players' names have the same value.\n";
  for (const System& system : systems_) {
    if (system.proposition != 0)
      text += std::string("\\paragraph{Proposition ") + system.proposition + ".}\n";
    if (system.unknowns.front().isOver()) {
      text += "\\[" + latexOf(system.unknowns.front()) + " = 0\\]\n";
      continue;
    }
    std::string solved;
    text += "\\begin{align*}\n";
    for (const State state : system.unknowns) {
      const auto [first, second] = successors(state);
      const auto term = [&](State next) {
        return systemOf(next) == systemOf(state) ? std::string{letterOf(next)}
                                                 : latexOf(valueOf(next));
      };
      text += std::string("  ") + letterOf(state) + " = " + latexOf(state) +
              " &= 1 + \\tfrac12\\bigl(" + latexOf(first) + " + " + latexOf(second) +
              R"(\bigr) = 1 + \tfrac12\bigl()" + term(first) + " + " + term(second) +
              "\\bigr) \\\\\n";
      solved += std::string(solved.empty() ? "" : ", \\quad ") + letterOf(state) +
                (solved.empty() ? " &= " : " = ") + latexOf(valueOf(state));
    }
    text += "  \\text{so}\\quad " + solved + ".\n\\end{align*}\n";
  }
  return text;
}

CallTree::CallTree(State root) : calls{root} {
  while (repeat == 0 && !root.isOver()) {
    ++depth;
    for (int call = static_cast<int>(calls.size()); call < (2 << depth) - 1; ++call) {
      const std::optional<State> parent = calls[(call - 1) / 2];
      calls.push_back(parent && !parent->isOver() ? std::optional(successors(*parent)[1 - call % 2])
                                                  : std::nullopt);
      for (int ancestor = call; ancestor > 0 && repeat == 0 && calls[call];) {
        ancestor = (ancestor - 1) / 2;
        if (calls[ancestor] == calls[call]) std::tie(repeat, original) = std::pair(call, ancestor);
      }
    }
  }
}

}  // namespace triptych::three_player
