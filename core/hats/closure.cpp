#include "core/hats/closure.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <map>
#include <set>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "core/hats/strategy.h"

namespace triptych::hats {
namespace {

// For each edge of a layer, at 3·from + to. As a pattern it holds ℓ− or ℓ+.
using PerEdge = std::array<std::uint16_t, 9>;

// A chain has, for each edge at its open end, the set of first edges from which an admissible path
// arrives there, and above those nine bits the edge's ℓ−. The path of all ones is left out if the
// goal allows it.
constexpr unsigned kPathBits = 9;
constexpr unsigned kPaths = (1U << kPathBits) - 1;

struct Hash {
  std::size_t operator()(const PerEdge& chain) const {
    return std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(chain.data()), sizeof chain});
  }
};

struct Link {
  Table table;
  /// ℓ+ in the layer on its left, and ℓ− in the layer on its right.
  PerEdge onward{};
  PerEdge backward{};
};

Link linkWithNumber(int number) {
  Link link;
  for (Hat& guess : link.table.guesses) guess = kHats[std::exchange(number, number / 3) % 3];
  for (int path = 0; path < 27; ++path) {
    if (!link.table.admits(kHats[path / 9], kHats[path / 3 % 3], kHats[path % 3])) continue;
    ++link.onward[path / 3];
    ++link.backward[path % 9];
  }
  return link;
}

// Lemma 2(c), for paths between the ends: three ways to begin and two to end, or two and three, can
// always be closed through the remaining players, as long as there is one.
bool isDoomed(const PerEdge& chain) {
  for (int last = 0; last < 9; last += 3) {
    for (unsigned second = 0; second < 3; ++second) {
      const unsigned beginnings = 0b001001001U << second;
      const auto [a, b, c] = std::array{chain[last] & beginnings, chain[last + 1] & beginnings,
                                        chain[last + 2] & beginnings};
      if ((a & b) == beginnings || (a & c) == beginnings || (b & c) == beginnings ||
          std::popcount(a & b & c) >= 2)
        return true;
    }
  }
  return false;
}

class Rules {
 public:
  explicit Rules(Closure::Goal goal) : sparesOnes_(goal == Closure::Goal::OnlyAllOnes) {
    std::array names{0, 1, 2};
    do {
      if (!sparesOnes_ || names[0] == 0) renamings_.push_back(names);
    } while (std::ranges::next_permutation(names).found);
    for (int number = 0; number < 19'683; ++number) {
      const Link link = linkWithNumber(number);
      if (!sparesOnes_ || link.table.guesses[0] != Hat::Green) links_.push_back(link);
    }
    while (dropDeadEnds()) continue;
    for (const Link& link : links_) followers_[link.backward];
    for (auto& [backward, followers] : followers_) {
      for (const Link& link : links_)
        if (fits(backward, link.onward)) followers.push_back(link);
    }
  }

  int tables() const { return static_cast<int>(links_.size()); }

  // One empty chain for each class of first layers, with the size of the class.
  std::map<PerEdge, int> starts() const {
    std::map<PerEdge, int> classes;
    for (const auto& [backward, followers] : followers_) ++classes[canonical(backward)];
    std::map<PerEdge, int> chains;
    for (const auto& [backward, size] : classes) {
      PerEdge chain;
      for (unsigned edge = 0; edge < 9; ++edge)
        chain[edge] = static_cast<std::uint16_t>(backward[edge] << kPathBits |
                                                 (edge == 0 && sparesOnes_ ? 0 : 1U << edge));
      chains[chain] = size;
    }
    return chains;
  }

  const std::vector<Link>& followersOf(PerEdge chain) const {
    for (std::uint16_t& edge : chain) edge >>= kPathBits;
    return followers_.at(chain);
  }

  PerEdge extended(const PerEdge& chain, const Link& link) const {
    PerEdge next;
    for (int edge = 0; edge < 9; ++edge) {
      const auto [own, right] = std::div(edge, 3);
      unsigned paths = 0;
      for (int left = 0; left < 3; ++left)
        if (link.table.admits(kHats[left], kHats[own], kHats[right]))
          paths |= chain[3 * left + own] & kPaths;
      // Here a path leaves the one of all ones.
      if (sparesOnes_ && own == 0 && right != 0 &&
          link.table.admits(Hat::Green, Hat::Green, kHats[right]))
        paths |= 1U;
      next[edge] = static_cast<std::uint16_t>(link.backward[edge] << kPathBits | paths);
    }
    return next;
  }

  // The least among the renamings of the two players at the open end.
  PerEdge canonical(const PerEdge& chain) const {
    PerEdge least = chain;
    for (const auto& from : renamings_) {
      for (const auto& to : renamings_) {
        PerEdge renamed;
        for (int edge = 0; edge < 9; ++edge)
          renamed[edge] = chain[3 * from[edge / 3] + to[edge % 3]];
        least = std::min(least, renamed);
      }
    }
    return least;
  }

  // The chain's two ends are the same player. In each of her nine cases she must name the hat that
  // would close a path: she has three choices if there is none, and no choice if there are two.
  int completions(const PerEdge& chain) const {
    int total = 0;
    for (const auto& names : renamings_) {
      int tables = 1;
      for (int seen = 0; seen < 9; ++seen) {
        const auto [left, right] = std::div(seen, 3);
        unsigned guesses = sparesOnes_ && seen == 0 ? 0b110 : 0b111;
        for (int own = 0; own < 3; ++own)
          if (((chain[3 * left + names[own]] >> (3 * own + right)) & 1U) != 0) guesses &= 1U << own;
        tables *= std::popcount(guesses);
      }
      total += tables;
    }
    return total;
  }

 private:
  // Lemma 2(c) again: a defeat passes through any edge with ℓ− + ℓ+ above 4.
  bool fits(const PerEdge& backward, const PerEdge& onward) const {
    for (int edge = sparesOnes_ ? 1 : 0; edge < 9; ++edge)
      if (backward[edge] + onward[edge] > 4) return false;
    return true;
  }

  bool dropDeadEnds() {
    std::set<PerEdge> backwards;
    std::set<PerEdge> onwards;
    for (const Link& link : links_) {
      backwards.insert(link.backward);
      onwards.insert(link.onward);
    }
    std::erase_if(backwards, [&](auto& b) {
      return std::ranges::none_of(onwards, [&](auto& o) { return fits(b, o); });
    });
    std::erase_if(onwards, [&](auto& o) {
      return std::ranges::none_of(backwards, [&](auto& b) { return fits(b, o); });
    });
    return std::erase_if(links_, [&](const Link& link) {
             return !backwards.contains(link.backward) || !onwards.contains(link.onward);
           }) > 0;
  }

  bool sparesOnes_;
  std::vector<std::array<int, 3>> renamings_;
  std::vector<Link> links_;
  std::map<PerEdge, std::vector<Link>> followers_;
};

}  // namespace

std::optional<Closure> Closure::search(Goal goal, const std::stop_token& stop) {
  const Rules rules(goal);
  std::vector<PerEdge> chains;
  std::unordered_map<PerEdge, int, Hash> numbers;
  const auto numberOf = [&](const PerEdge& chain) {
    const auto [entry, isNew] = numbers.try_emplace(chain, static_cast<int>(chains.size()));
    if (isNew) chains.push_back(chain);
    return entry->second;
  };

  Closure closure;
  closure.tables_ = rules.tables();
  for (const auto& [chain, size] : rules.starts())
    closure.starts_.push_back({numberOf(chain), size});
  while (closure.successors_.size() < chains.size()) {
    if (stop.stop_requested()) return std::nullopt;
    const PerEdge chain = chains[closure.successors_.size()];
    std::map<int, int> ways;
    for (const Link& link : rules.followersOf(chain))
      if (const PerEdge next = rules.extended(chain, link); !isDoomed(next))
        ++ways[numberOf(rules.canonical(next))];
    std::vector<Step>& steps = closure.successors_.emplace_back();
    for (const auto& [state, count] : ways) steps.push_back({state, count});
    closure.completions_.push_back(rules.completions(chain));
  }
  closure.findPeriod();
  return closure;
}

bool Closure::isPossible(int players) const {
  const int length = players - 1;
  return closable_[length < periodStart_ ? length
                                         : periodStart_ + (length - periodStart_) % period()];
}

std::vector<Integer> Closure::countStrategies(int mostPlayers) const {
  std::vector<Integer> counts(mostPlayers + 1);
  std::vector<Integer> chains(states());
  std::vector<Integer> longer(states());
  for (const auto [state, ways] : starts_) chains[state] = ways;
  for (int players = 1; players <= mostPlayers; ++players) {
    for (int state = 0; state < states(); ++state) {
      if (chains[state] == 0) continue;
      const auto addTo = [&](Integer& sum, int times) {
        mpz_addmul_ui(sum.get_mpz_t(), chains[state].get_mpz_t(), times);
      };
      if (players >= kFewestPlayers) addTo(counts[players], completions_[state]);
      for (const auto [next, ways] : successors_[state]) addTo(longer[next], ways);
      chains[state] = 0;
    }
    counts[players] /= 6;  // A state's chains are spread evenly over the renamings.
    chains.swap(longer);
  }
  return counts;
}

void Closure::findPeriod() {
  std::vector<bool> reached(states());
  for (const Step& start : starts_) reached[start.state] = true;
  std::unordered_map<std::vector<bool>, int> lengths;
  while (lengths.try_emplace(reached, static_cast<int>(closable_.size())).second) {
    std::vector<bool> next(states());
    bool closable = false;
    for (int state = 0; state < states(); ++state) {
      if (!reached[state]) continue;
      closable = closable || completions_[state] > 0;
      for (const Step& step : successors_[state]) next[step.state] = true;
    }
    closable_.push_back(closable);
    reached = std::move(next);
  }
  periodStart_ = lengths.at(reached);
}

}  // namespace triptych::hats
