#include "ui/hats/strategy_facts.h"

#include <QObject>

#include "core/hats/defeats.h"
#include "ui/hats/hat_drawing.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hats;

StrategyFacts::StrategyFacts(Strategy of)
    : strategy(std::move(of)), layers(hats::layers(strategy)), defeats(countDefeats(strategy)) {}

std::optional<Edge> StrategyFacts::edgeAt(const std::optional<Target>& target) const {
  const auto ordinal = indexOf(target, "edge", 9 * strategy.players());
  return ordinal ? std::optional(Edge::withOrdinal(*ordinal)) : std::nullopt;
}

QString StrategyFacts::describe(Edge edge) const {
  return QObject::tr(
             "The edge from hat %1 of player %2 to hat %3 of player %4 is %5. Its admissible "
             "continuations number ℓ₋ = %6 to the left and ℓ₊ = %7 to the right.")
      .arg(hatNumber(edge.from))
      .arg(edge.player.number())
      .arg(hatNumber(edge.to))
      .arg(strategy.rightOf(edge.player).number())
      .arg(edgeColourName(colourOf(layers, edge)))
      .arg(leftContinuations(strategy, edge).size())
      .arg(rightContinuations(strategy, edge).size());
}

Verdict StrategyFacts::verdict() const {
  const bool wins = defeats == 0;
  const QString colourings = "3" + superscript(strategy.players());
  Fact chance{QObject::tr("Chance of winning"),
              percentText(chanceOfWinning(defeats, strategy.players()))};
  if (!wins && defeats < 1'000'000'000)
    chance.detail = QObject::tr("exactly 1 − %1 / %2").arg(grouped(defeats.get_ui()), colourings);
  const int unbalanced = countEdges(layers, EdgeColour::Unbalanced);
  const auto chi = characteristic(layers);
  return {
      wins ? QObject::tr("Wins") : QObject::tr("Loses"),
      wins ? Tone::Good : Tone::Bad,
      QObject::tr("Does it win?"),
      {countFact(QObject::tr("Defeating colourings"), defeats),
       chance,
       {QObject::tr("Balanced"),
        unbalanced == 0 ? QObject::tr("yes") : QObject::tr("no: %1 edges").arg(grouped(unbalanced)),
        false},
       {QObject::tr("Characteristic"), chi ? QString::number(*chi) : QObject::tr("none"), false}},
      QObject::tr("Exact, over all %1 colourings.").arg(colourings)};
}

}  // namespace triptych::ui
