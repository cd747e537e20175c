#include "core/hats/lemmas.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace triptych::hats {
namespace {

using Fan = std::array<Edge, 3>;

bool isAllowedFan(std::string letters) {
  std::ranges::sort(letters);
  return letters == "BRY" || letters == "BBB";
}

class Checker {
 public:
  Checker(const Strategy& strategy, const std::vector<Layer>& layers)
      : strategy_(strategy), layers_(layers) {}

  bool holdsAt(Lemma lemma, Edge edge) const {
    using enum EdgeColour;
    const EdgeColour colour = colourOf(layers_, edge);
    const Fan out = leaving(edge.player, edge.from);
    const Fan in = arriving(strategy_.rightOf(edge.player), edge.to);
    const auto count = [&](int layer, EdgeColour of) {
      return std::ranges::count(layers_[layer], of);
    };
    switch (lemma) {
      case Lemma::AverageTwo:
        return sum(ways(out, rightContinuations)) == 6 && sum(ways(in, leftContinuations)) == 6;
      case Lemma::OneBranches:
        return ways(out, rightContinuations)[1] >= 2 && ways(in, leftContinuations)[1] >= 2;
      case Lemma::Balanced: return colour != Unbalanced;
      case Lemma::YellowMatchesRed:
        return count(edge.player.index, Yellow) == count(edge.player.index, Red);
      case Lemma::ThreeColours: return isAllowedFan(spelt(out)) && isAllowedFan(spelt(in));
      case Lemma::KeepsColour:
        return colour == Blue ||
               colourOf(layers_,
                        (colour == Yellow ? rightContinuations : leftContinuations)(strategy_, edge)
                            .front()) == colour;
      case Lemma::FedByAll:
        return colour == Blue ||
               spelt(colour == Yellow ? arriving(edge.player, edge.from)
                                      : leaving(strategy_.rightOf(edge.player), edge.to)) == "BRY";
      case Lemma::OneCharacteristic: break;
    }
    return count(edge.player.index, Yellow) == count(0, Yellow);
  }

 private:
  static Fan leaving(Player player, Hat hat) {
    return {{{player, hat, kHats[0]}, {player, hat, kHats[1]}, {player, hat, kHats[2]}}};
  }
  Fan arriving(Player player, Hat hat) const {
    const Player left = strategy_.leftOf(player);
    return {{{left, kHats[0], hat}, {left, kHats[1], hat}, {left, kHats[2], hat}}};
  }
  static std::size_t sum(const std::array<std::size_t, 3>& terms) {
    return terms[0] + terms[1] + terms[2];
  }

  // Both in increasing order.
  std::array<std::size_t, 3> ways(const Fan& fan,
                                  decltype(leftContinuations)* continuations) const {
    std::array<std::size_t, 3> counts{};
    std::ranges::transform(fan, counts.begin(),
                           [&](Edge edge) { return continuations(strategy_, edge).size(); });
    std::ranges::sort(counts);
    return counts;
  }
  std::string spelt(const Fan& fan) const {
    std::string word;
    for (const Edge edge : fan) word += static_cast<char>(colourOf(layers_, edge));
    std::ranges::sort(word);
    return word;
  }

  const Strategy& strategy_;
  const std::vector<Layer>& layers_;
};

}  // namespace

std::vector<Layer> possibleLayers() {
  std::vector<Layer> allowed;
  for (int number = 0; number < 19'683; ++number) {
    Layer layer;
    int rest = number;
    for (EdgeColour& colour : layer | std::views::reverse)
      colour = static_cast<EdgeColour>("YRB"[std::exchange(rest, rest / 3) % 3]);
    const std::string word = letters(layer);
    const auto fits = [&](int hat) {
      return isAllowedFan(word.substr(3 * hat, 3)) &&
             isAllowedFan({word[hat], word[hat + 3], word[hat + 6]});
    };
    if (fits(0) && fits(1) && fits(2)) allowed.push_back(layer);
  }
  return allowed;
}

std::optional<Edge> counterexample(Lemma lemma, const Strategy& strategy,
                                   const std::vector<Layer>& layers) {
  const Checker checker(strategy, layers);
  for (int ordinal = 0; ordinal < 9 * strategy.players(); ++ordinal)
    if (!checker.holdsAt(lemma, Edge::withOrdinal(ordinal))) return Edge::withOrdinal(ordinal);
  return std::nullopt;
}

}  // namespace triptych::hats
