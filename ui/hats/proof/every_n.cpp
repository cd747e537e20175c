#include "ui/hats/proof/every_n.h"

#include <QCoreApplication>

#include <map>

#include "ui/hats/strategy_state.h"
#include "ui/kit/page/sheet_figure.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hats;

namespace {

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

  Caption caption(const View& view, const std::optional<Target>&) const override {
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

FigurePtr everyN(int players, std::shared_ptr<const Decisions> decisions) {
  return std::make_shared<EveryN>(players, std::move(decisions));
}

}  // namespace triptych::ui
