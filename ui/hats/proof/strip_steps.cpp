#include "ui/hats/proof/strip_steps.h"

#include <QCoreApplication>
#include <QObject>

#include "core/hats/defeats.h"
#include "core/hats/lemmas.h"
#include "core/hats/paths.h"
#include "core/pages/hats/proof/proof_checks.h"
#include "ui/hats/proof/marked_strip.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hats;

namespace {

using Marking = MarkedStrip::Marking;

struct Words {
  Q_DECLARE_TR_FUNCTIONS(HatProof)
};

Strategy balancedOne(const HatsState& state) {
  Strategy own = state.strategy.strategy();
  return isBalanced(layers(own)) ? own : makeStrategy(Kind::Chi3, own.players());
}

/// The lemmas from 3(c) on are about winners, and this is the nearest strategy that obeys them.
Strategy withStrands(const HatsState& state) {
  const CheckedStrategy own(state.strategy.strategy());
  const bool fits = characteristic(own.layers) > 0 && LemmaChecks(own).facts.at(fact::kLemmasHold);
  return fits ? own.strategy : makeStrategy(Kind::Chi3, own.strategy.players());
}

HatNode chosenNode(const View& view, const Strategy& strategy) {
  return seated(kHatNodeTarget, view.selection, strategy.players())
      .value_or(HatNode{{1}, Hat::Orange});
}

Edge chosenEdge(const View& view, const CheckedStrategy& checked, EdgeColour colour) {
  const auto chosen = seated(kEdgeTarget, view.selection, checked.strategy.players());
  if (chosen && colourOf(checked.layers, *chosen) == colour) return *chosen;
  const Layer& second = checked.layers[1];
  return Edge::withOrdinal(9 +
                           static_cast<int>(std::ranges::find(second, colour) - second.begin()));
}

/// The three edges that leave a node, each with its continuations and their number.
struct Fan {
  Fan(const Strategy& strategy, HatNode from) : node(from) {
    for (const Hat to : kHats) onward[index(to)] = rightContinuations(strategy, edgeTo(to));
  }

  Edge edgeTo(Hat hat) const { return {node.player, node.hat, hat}; }
  int count(Hat to) const { return static_cast<int>(onward[index(to)].size()); }

  DrawnPath paint(DiagramPainter& diagram, std::optional<Hat> leftOut = std::nullopt) const {
    QStringList terms;
    int sum = 0;
    for (const Hat to : kHats) {
      if (to == leftOut) continue;
      for (const Edge edge : onward[index(to)]) diagram.plainEdge(drawn(edge));
      diagram.casedEdge(drawn(edgeTo(to)));
      terms << QString::number(count(to));
      sum += count(to);
    }
    for (const Hat to : kHats)
      if (to != leftOut) diagram.tag(drawn(edgeTo(to)), QString("ℓ₊ = %1").arg(count(to)));
    diagram.badge(node.player.index + 1, terms.join(" + ") + " = " + QString::number(sum));
    return {node.player.index, {node.hat}};
  }

  HatNode node;
  std::array<std::vector<Edge>, 3> onward;
};

Marking markClosing(const CheckedStrategy& checked, ClosingStage stage, const QString& preface) {
  const Strategy& strategy = checked.strategy;
  const ClosingPath path = *closingPath(strategy);
  const Edge heavy = path.heavy;
  if (stage == ClosingStage::HeavyEdge) {
    return {preface + Words::tr("This edge has %1 continuations to the left and %2 to the right.")
                          .arg(leftContinuations(strategy, heavy).size())
                          .arg(rightContinuations(strategy, heavy).size()),
            showing(strategy, heavy), heavy.player.index};
  }
  if (stage == ClosingStage::Closed) {
    return {Words::tr("P%1 says %2. Of her two possible hats, take %3, which is wrong. The path is "
                      "closed, and the strategy loses.")
                .arg(path.closer.number())
                .arg(hatNumber(strategy.guess(path.closer, path.hats)),
                     hatNumber(path.hats[path.closer.index])),
            showing(strategy, path.hats), path.closer.index};
  }
  const auto paint = [&strategy, path](DiagramPainter& diagram) {
    DrawnPath grown{strategy.rightOf(path.closer).index, {}};
    for (int k = 0; k + 1 < strategy.players(); ++k)
      grown.hats.push_back(path.hats[strategy.at(grown.column + k).index]);
    const Edge last{strategy.at(path.closer.index - 2), grown.hats[grown.hats.size() - 2],
                    grown.hats.back()};
    for (const Edge end :
         leftContinuations(strategy, {{grown.column}, grown.hats[0], grown.hats[1]}))
      diagram.plainEdge(drawn(end));
    for (const Edge end : rightContinuations(strategy, last)) diagram.plainEdge(drawn(end));
    diagram.casedPath(grown);
    diagram.badge(path.closer.index, Words::tr("P%1 is missing").arg(path.closer.number()));
    return grown;
  };
  return {Words::tr("Of any two continuations, one forks again. So the path grows until only P%1 "
                    "is left: one end allows all her hats, and the other at least two.")
              .arg(path.closer.number()),
          paint, path.closer.index};
}

}  // namespace

PanePtr admissiblePathStep(const HatsState& state) {
  return markedBeforeColours(
      state.strategy.strategy(),
      [hats = state.colouring()](const CheckedStrategy& checked, const View&) {
        const Facts facts = checked.factsWith(hats);
        const Count right = facts.at(fact::kRightGuesses);
        return Marking{
            {right == 0 ? Words::tr("Everyone on this closed path is wrong, so it is a defeat.")
                        : Words::tr("Somebody on this path is right, so it is not a defeat."),
             Words::tr("Click nodes to move it.")},
            showing(checked.strategy, hats),
            0,
            Verdict{right == 0 ? Words::tr("A defeat") : Words::tr("Not a defeat"),
                    right == 0 ? Tone::Bad : Tone::Good,
                    Words::tr("Is it a defeat?"),
                    {rowOf(Words::tr("Right guesses"), facts[fact::kRightGuesses]),
                     rowOf(Words::tr("Defeats in all"), facts[fact::kDefeats])},
                    Words::tr("Exact.")}};
      });
}

PanePtr averageStep(const HatsState& state) {
  return markedBeforeColours(
      state.strategy.strategy(), [](const CheckedStrategy& checked, const View& view) {
        const Fan fan(checked.strategy, chosenNode(view, checked.strategy));
        return Marking{
            {Words::tr("Three routes lead to each of the three hats two places on, and the guess "
                       "of the player in between rules out just one of them. That leaves 3 × 2."),
             Words::tr("Click another hat.")},
            [fan](DiagramPainter& diagram) { return fan.paint(diagram); },
            fan.node.player.index};
      });
}

PanePtr forkStep(const HatsState& state) {
  return markedBeforeColours(state.strategy.strategy(), [](const CheckedStrategy& checked,
                                                           const View& view) {
    const Fan fan(checked.strategy, chosenNode(view, checked.strategy));
    const Hat richest = std::ranges::max(kHats, {}, [&](Hat to) { return fan.count(to); });
    return Marking{{Words::tr("The three edges have 6 continuations, and the third has at most 3. "
                              "So these two share at least 3, even though they are the poorest."),
                    Words::tr("Click another hat.")},
                   [=](DiagramPainter& diagram) { return fan.paint(diagram, richest); },
                   fan.node.player.index};
  });
}

PanePtr balanceStep(const HatsState& state) {
  return markedBeforeColours(
      balancedOne(state), [](const CheckedStrategy& checked, const View& view) {
        const Edge edge = seated(kEdgeTarget, view.selection, checked.strategy.players())
                              .value_or(Edge{{1}, Hat::Orange, Hat::Purple});
        return Marking{
            {Words::tr("The nine edges of a layer have 18 continuations to the left and 18 to the "
                       "right, so 4 each on average. None has more than 4, so none has fewer."),
             Words::tr("Click another edge.")},
            showing(checked.strategy, edge),
            edge.player.index};
      });
}

PanePtr threeColoursStep(const HatsState& state) {
  return marked(balancedOne(state), [](const CheckedStrategy& checked, const View& view) {
    const Fan fan(checked.strategy, chosenNode(view, checked.strategy));
    return Marking{
        {Words::tr("Their continuations add up to 6, and each edge has 1, 2 or 3. The only ways "
                   "are 1 + 2 + 3 and 2 + 2 + 2. The same goes for the edges that arrive."),
         Words::tr("Click another hat.")},
        [fan](DiagramPainter& diagram) { return fan.paint(diagram); },
        fan.node.player.index};
  });
}

PanePtr keepsColourStep(const HatsState& state) {
  return marked(withStrands(state), [](const CheckedStrategy& checked, const View& view) {
    const Edge edge = chosenEdge(view, checked, EdgeColour::Yellow);
    const auto paint = [&strategy = checked.strategy, edge](DiagramPainter& diagram) {
      const Edge next = rightContinuations(strategy, edge).front();
      const std::vector<Edge> before = leftContinuations(strategy, edge);
      const std::vector<Edge> after = rightContinuations(strategy, next);
      for (const auto* ends : {&before, &after})
        for (const Edge end : *ends) diagram.plainEdge(drawn(end));
      const DrawnPath path{edge.player.index, {edge.from, edge.to, next.to}};
      diagram.casedPath(path);
      diagram.badge(edge.player.index - 1, QString("ℓ₋ = %1").arg(before.size()));
      diagram.badge(edge.player.index + 2, QString("ℓ₊ = %1").arg(after.size()));
      return path;
    };
    return Marking{
        {Words::tr("If the second edge were not yellow, this path of three players would have 3 "
                   "continuations at one end and at least 2 at the other, and would close."),
         Words::tr("Click another yellow edge.")},
        paint,
        edge.player.index};
  });
}

PanePtr oneColourStep(const HatsState& state) {
  return marked(withStrands(state), [](const CheckedStrategy& checked, const View& view) {
    const Strategy& strategy = checked.strategy;
    const Edge start = chosenEdge(view, checked, EdgeColour::Yellow);
    const auto paint = [&strategy, start](DiagramPainter& diagram) {
      for (Edge edge = start;;) {
        diagram.casedEdge(drawn(edge));
        edge = rightContinuations(strategy, edge).front();
        if (edge.player == start.player) break;
      }
      return DrawnPath{start.player.index, {start.from}};
    };
    return Marking{
        {Words::tr("After one yellow edge comes another, and so on all the way round. Before a red "
                   "edge comes another. A defeat with neither is all blue."),
         Words::tr("Click another yellow edge.")},
        paint,
        start.player.index};
  });
}

PanePtr closingStep(const HatsState& state, ClosingStage stage) {
  Strategy strategy = state.strategy.strategy();
  QString preface;
  if (isBalanced(layers(strategy))) {
    Hat& guess = strategy.table({2}).guess(Hat::Orange, Hat::Orange);
    guess = shifted(guess, 1);
    preface = Words::tr("One guess of P3 has been changed, to upset the balance. ");
  }
  return markedBeforeColours(std::move(strategy), [=](const CheckedStrategy& checked, const View&) {
    return markClosing(checked, stage, preface);
  });
}

PanePtr edgeKindStep(const HatsState& state, EdgeColour colour) {
  Strategy strategy = balancedOne(state);
  if (!std::ranges::contains(layers(strategy)[1], colour))
    strategy = makeStrategy(Kind::Chi3, strategy.players());
  return marked(std::move(strategy), [colour](const CheckedStrategy& checked, const View& view) {
    const Edge edge = chosenEdge(view, checked, colour);
    return Marking{describeEdge(checked, edge), showing(checked.strategy, edge), edge.player.index};
  });
}

PanePtr characteristicStep(const HatsState& state) {
  const CheckedStrategy own(state.strategy.strategy());
  return marked(
      characteristic(own.layers) ? own.strategy : withStrands(state),
      [](const CheckedStrategy& checked, const View&) {
        const auto paint = [&checked](DiagramPainter& diagram) {
          for (int layer = 0; layer < checked.strategy.players(); ++layer) {
            for (int k = 0; k < 9; ++k)
              if (checked.layers[layer][k] == EdgeColour::Yellow)
                diagram.plainEdge(drawn(Edge::withOrdinal(9 * layer + k)));
            diagram.badge(layer, QString("χ = %1").arg(std::ranges::count(checked.layers[layer],
                                                                          EdgeColour::Yellow)));
          }
          return DrawnPath();
        };
        return Marking{
            Words::tr(
                "Each yellow edge leads on to another, and no two share a hat. So their number "
                "never falls from one layer to the next, and the layers go round in a circle."),
            paint};
      });
}

PanePtr lemmaCheck(const HatsState& state) {
  const std::array<std::pair<QString, QString>, kLemmas> claims{
      {{Words::tr("Lemma 2(a)"), Words::tr("the edges at a hat average 2 continuations")},
       {Words::tr("Lemma 2(b)"),
        Words::tr("of two edges at a hat, one has 2 continuations or more")},
       {Words::tr("Lemma 2(d)"), Words::tr("every edge has 4 continuations in all")},
       {Words::tr("Lemma 3(a)"), Words::tr("two neighbours have as many red edges as yellow")},
       {Words::tr("Lemma 3(b)"), Words::tr("three edges at a hat differ in colour, or are blue")},
       {Words::tr("Lemma 3(c)"), Words::tr("an arrow is continued in its own colour")},
       {Words::tr("Lemma 3(d)"), Words::tr("all three colours lie behind an arrow")},
       {Words::tr("Corollary 4"), Words::tr("all neighbours have equally many yellow edges")}}};
  const CheckedStrategy own(state.strategy.strategy());
  const LemmaChecks checks(own);
  const bool allHold = checks.facts.at(fact::kLemmasHold);
  Verdict verdict{allHold ? Words::tr("All hold") : Words::tr("Not all hold"),
                  allHold ? Tone::Good : Tone::Bad,
                  Words::tr("Do the lemmas hold?"),
                  {},
                  Words::tr("Checked at every edge."),
                  true};
  for (int k = 0; k < kLemmas; ++k) {
    const std::optional<bool> holds = checks.facts.get(fact::kLemmaHolds[k]);
    const QString outcome = holds == true ? Words::tr("holds") : Words::tr("fails");
    verdict.rows.push_back({claims[k].first, holds.has_value() ? outcome : "–",
                            fact::kLemmaHolds[k], claims[k].second});
  }
  QString caption = own.defeats == 0
                        ? Words::tr(
                              "For N ≥ 4 a winner must pass them all, and this one does. Change a "
                              "guess in the edge diagram, and come back.")
                        : Words::tr(
                              "This strategy passes them all and still loses: they "
                              "are necessary, but not enough.");
  std::optional<Edge> broken;
  if (checks.breach) {
    const auto& [name, claim] = claims[static_cast<int>(checks.breach->lemma)];
    broken = checks.breach->edge;
    caption = Words::tr("This edge breaks %1, that %2. ").arg(name, claim) +
              (own.defeats == 0
                   ? Words::tr("The strategy wins all the same, since that claim needs N ≥ 4.")
                   : Words::tr("No winner with N ≥ 4 has such an edge, and this strategy loses."));
  }
  return marked(own.strategy, [=](const CheckedStrategy& checked, const View&) {
    Marking marking{caption, {}, broken ? broken->player.index : 0, verdict};
    if (broken) marking.paint = showing(checked.strategy, *broken);
    return marking;
  });
}

}  // namespace triptych::ui
