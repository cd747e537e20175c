#include "ui/hats/proof/every_n.h"

#include <QCoreApplication>

#include <map>

#include "core/pages/hats/proof/proof_analysis.h"
#include "core/pages/hats/proof/proof_checks.h"
#include "core/pages/hats/strategy_state.h"
#include "ui/hats/targets.h"
#include "ui/kit/page/sheet_figure.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hats;

namespace {

constexpr int kCards = 18;

class EveryN : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(EveryN)

 public:
  EveryN(int players, std::shared_ptr<const Decisions> decisions)
      : players_(players), decisions_(std::move(decisions)) {
    const int first = players - (players - kFewestPlayers) % kCards;
    for (int count = first; count < first + kCards && count <= kMostPlayersShown; ++count)
      facts_[count] = decisionFacts(decisions_.get(), count);
  }

  Parts needs(const View&) const override { return {ProofAnalysis::kDecisions}; }

  Verdict verdict(const View&) const override {
    Verdict verdict{tr("Working…"), Tone::Neutral, tr("Can %1 players win?").arg(players_), {}, {}};
    if (!decisions_) return verdict;
    const Facts& facts = facts_.at(players_);
    const bool wins = facts.at(fact::kWinnable);
    verdict.headline = (wins ? tr("%1 players can win") : tr("%1 players cannot")).arg(players_);
    verdict.tone = wins ? Tone::Good : Tone::Bad;
    verdict.rows = {rowOf(tr("Fewest defeats"), facts[fact::kFewestDefeats])};
    if (facts[fact::kStrategies].isKnown())
      verdict.rows.push_back(rowOf(tr("Winning strategies"), facts[fact::kStrategies]));
    verdict.basis = tr("By a search of all balanced strategies, since no other can win.");
    return verdict;
  }

  Caption caption(const View& view, const std::optional<Target>&) const override {
    if (!decisions_ || view.hides(fact::kWinnable))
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
      const int players = *kPlayerCountTarget.in(target);
      const Facts& facts = facts_.at(players);
      const bool known = decisions_ && frame.view.shows(fact::kWinnable);
      const bool wins = known && facts.at(fact::kWinnable);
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
      line(87, grouped(facts.at(fact::kFewestDefeats)), value);
      if (const auto count = facts.get(fact::kStrategies)) {
        line(112, tr("winners"), label);
        line(131, integerText(*count), value);
      }
    }
  }

  std::vector<Spot> spots(const View&) const override {
    std::vector<Spot> all;
    for (const auto& [players, facts] : facts_) {
      const auto [row, column] = std::div(static_cast<int>(all.size()), 6);
      all.push_back(
          {kPlayerCountTarget(players), QRectF(6 + 132 * column, 4 + 158 * row, 126, 150)});
    }
    return all;
  }

 private:
  int players_;
  std::shared_ptr<const Decisions> decisions_;
  /// By the number of players.
  std::map<int, Facts> facts_;
};

}  // namespace

PanePtr everyN(int players, std::shared_ptr<const Decisions> decisions) {
  return std::make_shared<EveryN>(players, std::move(decisions));
}

}  // namespace triptych::ui
