#include "core/pages/hats/checked_strategy.h"

#include "core/hats/defeats.h"

namespace triptych {

using namespace hats;

CheckedStrategy::CheckedStrategy(Strategy of)
    : strategy(std::move(of)), layers(hats::layers(strategy)), defeats(countDefeats(strategy)) {}

Facts CheckedStrategy::facts() const {
  return Facts()
      .set(fact::kPlayers, strategy.players())
      .set(fact::kWinning, defeats == 0)
      .set(fact::kDefeats, defeats)
      .set(fact::kChanceOfWinning, chanceOfWinning(defeats, strategy.players()))
      .set(fact::kBalanced, isBalanced(layers))
      .set(fact::kUnbalancedEdges, countEdges(layers, EdgeColour::Unbalanced))
      .set(fact::kCharacteristic, characteristic(layers));
}

Facts CheckedStrategy::factsWith(const Colouring& worn) const {
  return facts().set(fact::kRightGuesses, strategy.rightGuesses(worn));
}

}  // namespace triptych
