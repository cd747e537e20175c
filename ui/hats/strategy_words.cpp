#include "ui/hats/strategy_words.h"

#include <QObject>

#include "core/hats/defeats.h"
#include "ui/hats/hat_drawing.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hats;

Subjects aboutTheCycle(const Json&, const View&) {
  return {"hats on a cycle"};
}

QString describeEdge(const CheckedStrategy& checked, Edge edge) {
  const Strategy& strategy = checked.strategy;
  return QObject::tr(
             "The edge from hat %1 of player %2 to hat %3 of player %4 is %5. Its admissible "
             "continuations number ℓ₋ = %6 to the left and ℓ₊ = %7 to the right.")
      .arg(hatNumber(edge.from))
      .arg(edge.player.number())
      .arg(hatNumber(edge.to))
      .arg(strategy.rightOf(edge.player).number())
      .arg(edgeColourName(colourOf(checked.layers, edge)))
      .arg(leftContinuations(strategy, edge).size())
      .arg(rightContinuations(strategy, edge).size());
}

Verdict strategyVerdict(const Facts& facts) {
  const bool wins = facts.at(fact::kWinning);
  const Integer defeats = facts.at(fact::kDefeats);
  const QString colourings = "3" + superscript(static_cast<int>(facts.at(fact::kPlayers)));
  Row chance{QObject::tr("Chance of winning"), percentText(facts.at(fact::kChanceOfWinning)),
             fact::kChanceOfWinning};
  if (!wins && !isRounded(defeats))
    chance.detail = QObject::tr("exactly 1 − %1 / %2").arg(integerText(defeats), colourings);
  Row balance = rowOf(QObject::tr("Balanced"), facts[fact::kBalanced]);
  if (!facts.at(fact::kBalanced))
    balance.value = QObject::tr("no: %1 edges").arg(grouped(facts.at(fact::kUnbalancedEdges)));
  return {wins ? QObject::tr("They always win") : QObject::tr("They can lose"),
          wins ? Tone::Good : Tone::Bad,
          QObject::tr("Do they always win?"),
          {rowOf(QObject::tr("Deals lost"), facts[fact::kDefeats]), chance, balance,
           rowOf(QObject::tr("Characteristic"), facts[fact::kCharacteristic])},
          QObject::tr("Exact, over all %1 deals.").arg(colourings)};
}

QString describeTest(const CheckedStrategy& checked) {
  constexpr int kMostNamed = 20;
  if (checked.defeats == 0) return QObject::tr("This plan wins: somebody is right in every deal.");
  QString words = QObject::tr("This plan loses %1 of the deals.").arg(integerText(checked.defeats));
  if (checked.strategy.players() > kMostNamed) return words;
  QStringList hats;
  const Colouring defeat = *nthDefeat(checked.strategy, 0);
  for (const Hat hat : defeat) hats << hatNumber(hat);
  return words +
         QObject::tr(" For example, nobody is right when the hats are %1.").arg(hats.join(", "));
}

}  // namespace triptych::ui
