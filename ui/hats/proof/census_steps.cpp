#include "ui/hats/proof/census_steps.h"

#include <QCoreApplication>

#include "core/hats/defeats.h"
#include "core/hats/kinds.h"
#include "core/hats/lemmas.h"
#include "ui/hats/hat_drawing.h"
#include "ui/hats/strategy_state.h"
#include "ui/kit/drawing.h"
#include "ui/kit/numbers.h"
#include "ui/kit/sheet_figure.h"

namespace triptych::ui {

using namespace hats;

namespace {

class LayerCensus : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(LayerCensus)

 public:
  LayerCensus() {
    for (const Layer& layer : possibleLayers())
      byYellow_[std::ranges::count(layer, EdgeColour::Yellow)].push_back(layer);
  }

  Verdict verdict(const View&) const override {
    Verdict verdict{{},
                    Tone::Neutral,
                    tr("Which χ can occur?"),
                    {},
                    tr("Enumerated, over all 3⁹ colourings of a layer.")};
    QStringList possible;
    for (int chi = 0; chi < 4; ++chi) {
      verdict.facts.push_back(
          {tr("Layers with χ = %1").arg(chi), QString::number(byYellow_[chi].size())});
      if (!byYellow_[chi].empty()) possible << QString::number(chi);
    }
    verdict.headline = tr("χ is one of %1").arg(possible.join(", "));
    return verdict;
  }

  QString caption(const View& view, const std::optional<Target>&) const override {
    if (view.answersHidden)
      return tr(
          "At each node, the three edges of a layer are all blue or all different. How many can be "
          "yellow?");
    return tr(
        "A lone yellow path would close after one lap. Nor can it even be drawn: a yellow edge "
        "needs a red one at each end, and reds and yellows are equally many.");
  }

  void paintWorld(QPainter& painter, const Frame& frame) const override {
    const Style& style = frame.style;
    for (int chi = 0; chi < 4; ++chi) {
      const QRectF card(8 + 198 * chi, 30, 190, 420);
      drawCard(painter, card, 12, Qt::NoBrush, QPen(style.line(), 1.5));
      drawLabel(painter, {card.center().x(), card.top() + 34}, QString("χ = %1").arg(chi),
                {26, style.ink(), QFont::DemiBold});
      if (frame.view.answersHidden || byYellow_[chi].empty()) {
        drawLabel(painter, card.center(), frame.view.answersHidden ? "?" : tr("no such layer"),
                  {22, style.muted()});
      } else {
        paintLayer(painter, card.adjusted(32, 100, -32, -50), byYellow_[chi].front(), style);
      }
    }
  }

 private:
  static void paintLayer(QPainter& painter, const QRectF& area, const Layer& layer,
                         const Style& style) {
    const auto node = [&](int side, int row) {
      return area.topLeft() + QPointF(side * area.width(), row * area.height() / 2);
    };
    for (int k = 0; k < 9; ++k) {
      const QPointF along = unit(node(1, k % 3) - node(0, k / 3)) * 17;
      drawEdgeSample(painter, node(0, k / 3) + along, node(1, k % 3) - along, layer[k], style);
    }
    for (int k = 0; k < 6; ++k) {
      drawDisc(painter, node(k / 3, k % 3), 15, style.surface(), QPen(style.ink(), 1.7));
      drawLabel(painter, node(k / 3, k % 3), QString::number(k % 3 + 1),
                {17, style.ink(), QFont::DemiBold});
    }
  }

  std::array<std::vector<Layer>, 4> byYellow_;
};

class SingleChanges : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(SingleChanges)

 public:
  // The argument needs a winner of characteristic 3, and the counts must fit under their tables.
  explicit SingleChanges(int players)
      : players_(players > 3 && players <= 15 && players % 3 == 0 ? players : 6) {
    for (int k = 0; k < 18; ++k) {
      Strategy changed = makeStrategy(Kind::Chi3, players_);
      Hat& guess = changed.table({0}).guesses[k / 2];
      guess = kHats[(index(guess) + 1 + k % 2) % 3];
      changes_.emplace_back(changed.table({0}), countDefeats(changed));
    }
  }

  Verdict verdict(const View&) const override {
    const auto winners =
        std::ranges::count_if(changes_, [](const auto& change) { return change.second == 0; });
    return {winners == 0 ? tr("All of them lose") : tr("Some still win"),
            Tone::Neutral,
            tr("Do any still win?"),
            {{tr("Players"), QString::number(players_), false},
             {tr("Changes tried"), QString::number(changes_.size()), false},
             {tr("Still winning"), QString::number(winners)}},
            tr("Exact.")};
  }

  QString caption(const View& view, const std::optional<Target>&) const override {
    if (view.answersHidden)
      return tr("Each table is that of a winner's first player, with one guess changed.");
    return tr(
        "If the Wizard never used P1's fourth colour, her guesses of it would be free to change. "
        "But these are all the ways to change one guess of a winner's P1, and none wins.");
  }

  void paintWorld(QPainter& painter, const Frame& frame) const override {
    for (int k = 0; k < std::ssize(changes_); ++k) {
      const auto [row, column] = std::div(k, 6);
      const QRectF table(22 + 130 * column, 12 + 156 * row, 106, 106);
      for (int entry = 0; entry < 9; ++entry)
        drawGuess(painter, guessTile(table, kHats[entry / 3], kHats[entry % 3]),
                  changes_[k].first.guesses[entry], entry == k / 2, frame.style);
      const QString count = frame.view.answersHidden ? "?" : grouped(changes_[k].second.get_ui());
      drawLabel(painter, {table.center().x(), table.bottom() + 18}, tr("%1 defeats").arg(count),
                {18, frame.style.ink()});
    }
  }

 private:
  int players_;
  std::vector<std::pair<Table, Integer>> changes_;
};

class EveryN : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(EveryN)

 public:
  EveryN(int players, std::shared_ptr<const Decisions> decisions)
      : players_(players), decisions_(std::move(decisions)) {
    for (const Spot& spot : EveryN::spots({}))
      if (decisions_) fewest_[spot.target.index] = decisions_->fewestDefeats(spot.target.index);
  }

  Verdict verdict(const View&) const override {
    Verdict verdict{tr("Working…"), Tone::Neutral, tr("Can %1 players win?").arg(players_), {}, {}};
    if (!decisions_) return verdict;
    const bool wins = decisions_->isWinnable(players_);
    verdict.headline = (wins ? tr("%1 players can win") : tr("%1 players cannot")).arg(players_);
    verdict.tone = wins ? Tone::Good : Tone::Bad;
    verdict.facts = {{tr("Fewest defeats"), QString::number(fewest_.at(players_))}};
    if (const auto count = decisions_->winningStrategies(players_))
      verdict.facts.push_back(countFact(tr("Winning strategies"), *count));
    verdict.basis = tr("By exhaustive search, assuming only Lemma 2.");
    return verdict;
  }

  QString caption(const View& view, const std::optional<Target>&) const override {
    if (!decisions_ || view.answersHidden)
      return tr("For which N is there a strategy that never loses?");
    const Closure& closure = decisions_->winning();
    return tr("Chains of the %1 tables that a winner could use fall into %2 states. From N = %3 "
              "the states repeat with period %4, which settles every N.")
        .arg(grouped(closure.tables()), grouped(closure.states()))
        .arg(closure.periodicFrom())
        .arg(closure.period());
  }

  void paintWorld(QPainter& painter, const Frame& frame) const override {
    const Style& style = frame.style;
    for (const auto& [target, card] : spots(frame.view)) {
      const int players = target.index;
      const bool known = decisions_ && !frame.view.answersHidden;
      const bool wins = known && decisions_->isWinnable(players);
      const bool lit = players == players_ || frame.hover == target;
      drawCard(painter, card, 12, wins ? mix(style.surface(), style.good(), 0.16) : style.shade(),
               lit ? QPen(style.accent(), 3) : Qt::NoPen);
      drawLabel(painter, card.topLeft() + QPointF(12, 30), QString::number(players),
                {32, style.ink(), QFont::Bold, Qt::AlignLeft});
      if (!known) continue;
      drawMark(painter, card.topRight() + QPointF(-24, 30), 20, wins,
               wins ? style.good() : style.bad());
      const auto line = [&](double y, const QString& text, const Type& type) {
        drawLabel(painter, card.topLeft() + QPointF(12, y), text,
                  shrunkToFit(text, type, card.width() - 20));
      };
      const Type label{15, style.muted(), QFont::Normal, Qt::AlignLeft};
      const Type value{17, style.ink(), QFont::DemiBold, Qt::AlignLeft};
      line(68, tr("fewest defeats"), label);
      line(87, QString::number(fewest_.at(players)), value);
      if (const auto count = decisions_->winningStrategies(players)) {
        line(112, tr("winners"), label);
        line(131, countFact({}, *count).value, value);
      }
    }
  }

  std::vector<Spot> spots(const View&) const override {
    const int first = players_ - (players_ - kFewestPlayers) % 18;
    std::vector<Spot> all;
    for (int k = 0; k < 18 && first + k <= kMostPlayersShown; ++k) {
      const auto [row, column] = std::div(k, 6);
      all.push_back({{"players", first + k}, QRectF(6 + 132 * column, 4 + 158 * row, 126, 150)});
    }
    return all;
  }

 private:
  int players_;
  std::shared_ptr<const Decisions> decisions_;
  std::map<int, int> fewest_;
};

}  // namespace

FigurePtr layerCensus() {
  return std::make_shared<LayerCensus>();
}

FigurePtr singleChanges(int players) {
  return std::make_shared<SingleChanges>(players);
}

FigurePtr everyN(int players, std::shared_ptr<const Decisions> decisions) {
  return std::make_shared<EveryN>(players, std::move(decisions));
}

}  // namespace triptych::ui
