#include "ui/hats/proof/single_changes.h"

#include <QCoreApplication>

#include "core/hats/defeats.h"
#include "core/hats/kinds.h"
#include "ui/hats/hat_drawing.h"
#include "ui/kit/page/sheet_figure.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hats;

namespace {

class SingleChanges : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(SingleChanges)

 public:
  // The argument needs a winner of characteristic 3, and the counts must fit under their tables.
  explicit SingleChanges(int players)
      : players_(players > 3 && players <= 15 && players % 3 == 0 ? players : 6) {
    for (int k = 0; k < 18; ++k) {
      Strategy changed = makeStrategy(Kind::Chi3, players_);
      Hat& guess = changed.table({0}).guesses[k / 2];
      guess = shifted(guess, 1 + k % 2);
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

  Caption caption(const View& view, const std::optional<Target>&) const override {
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

}  // namespace

FigurePtr singleChanges(int players) {
  return std::make_shared<SingleChanges>(players);
}

}  // namespace triptych::ui
