#include "core/hats/defeats.h"

#include <algorithm>
#include <span>

namespace triptych::hats {
namespace {

// A number for each pair of neighbouring hats (a, b), at 3a + b.
template <class Number>
using PerEdge = std::array<Number, 9>;
using Ways = PerEdge<std::uint64_t>;
using Matrix = PerEdge<PerEdge<Integer>>;

// From the ways onward from each edge (b, c), the ways from each edge (a, b) through this player.
Ways throughPlayer(const Table& table, const Ways& onward) {
  Ways ways{};
  for (const Hat a : kHats)
    for (const Hat b : kHats)
      for (const Hat c : kHats)
        ways[3 * index(a) + index(b)] +=
            table.admits(a, b, c) ? onward[3 * index(b) + index(c)] : 0;
  return ways;
}

// 3^40 < 2^64, so runs this short need no big integers.
constexpr std::size_t kLongestShortRun = 40;

Matrix shortProduct(std::span<const Table> tables) {
  Matrix product;
  for (std::size_t last = 0; last < 9; ++last) {
    Ways ways{};
    ways[last] = 1;
    for (std::size_t k = tables.size(); k-- > 0;) ways = throughPlayer(tables[k], ways);
    for (std::size_t first = 0; first < 9; ++first) product[first][last] = integer(ways[first]);
  }
  return product;
}

void addProduct(Integer& sum, const Integer& a, const Integer& b) {
  mpz_addmul(sum.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
}

// Halving keeps the factors equally long, which is where fast multiplication pays.
Matrix transferProduct(std::span<const Table> tables) {
  if (tables.size() <= kLongestShortRun) return shortProduct(tables);
  const Matrix left = transferProduct(tables.first(tables.size() / 2));
  const Matrix right = transferProduct(tables.subspan(tables.size() / 2));
  Matrix product;
  for (std::size_t i = 0; i < 9; ++i)
    for (std::size_t j = 0; j < 9; ++j)
      for (std::size_t k = 0; k < 9; ++k) addProduct(product[i][j], left[i][k], right[k][j]);
  return product;
}

// For each layer and edge, the ways to go on admissibly to the end of the lap and arrive at the
// edge `start` of layer 0. Counts stop growing once they pass every possible rank.
std::vector<Ways> waysToClose(const Strategy& strategy, int start) {
  constexpr std::uint64_t kPlenty = std::uint64_t{1} << 32U;
  std::vector<Ways> ways(strategy.players() + 1);
  ways.back()[start] = 1;
  for (int layer = strategy.players() - 1; layer >= 0; --layer) {
    ways[layer] = throughPlayer(strategy.table(strategy.at(layer + 1)), ways[layer + 1]);
    for (std::uint64_t& count : ways[layer]) count = std::min(count, kPlenty);
  }
  return ways;
}

Colouring followRank(const Strategy& strategy, int start, const std::vector<Ways>& ways,
                     std::uint64_t rank) {
  Colouring hats{kHats[start / 3], kHats[start % 3]};
  for (int seat = 1; seat + 1 < strategy.players(); ++seat) {
    for (const Hat next : kHats) {
      if (!strategy.table({seat}).admits(hats[seat - 1], hats[seat], next)) continue;
      const std::uint64_t onward = ways[seat][3 * index(hats[seat]) + index(next)];
      if (rank < onward) {
        hats.push_back(next);
        break;
      }
      rank -= onward;
    }
  }
  return hats;
}

}  // namespace

Integer countDefeats(const Strategy& strategy) {
  const std::span tables(strategy.tables());
  const Matrix left = transferProduct(tables.first(tables.size() / 2));
  const Matrix right = transferProduct(tables.subspan(tables.size() / 2));
  Integer trace;
  for (std::size_t i = 0; i < 9; ++i)
    for (std::size_t k = 0; k < 9; ++k) addProduct(trace, left[i][k], right[k][i]);
  return trace;
}

std::optional<Colouring> nthDefeat(const Strategy& strategy, std::uint32_t rank) {
  std::uint64_t remaining = rank;
  for (int start = 0; start < 9; ++start) {
    const std::vector<Ways> ways = waysToClose(strategy, start);
    if (remaining < ways.front()[start]) return followRank(strategy, start, ways, remaining);
    remaining -= ways.front()[start];
  }
  return std::nullopt;
}

Fraction chanceOfWinning(const Integer& defeats, int players) {
  return 1 - fraction(defeats, power(3, players));
}

}  // namespace triptych::hats
