#pragma once

#include <QCoreApplication>

#include "core/hats/edges.h"
#include "core/pages/hats/strategy_state.h"
#include "ui/hats/strategy_words.h"
#include "ui/hats/targets.h"
#include "ui/kit/page/page_controls.h"

namespace triptych::ui {

/// The controls of a page whose state has the shared `strategy`.
template <class Drawing>
class StrategyControls : public ControlsFor<Drawing> {
 public:
  using ControlsFor<Drawing>::ControlsFor;

 protected:
  const StrategyState& strategy() const { return this->state().strategy; }

  void addStrategyRows() {
    this->beginGroup("players", QObject::tr("Players"));
    this->addLabelled(
        QObject::tr("Players, N"),
        this->stepper(
            QObject::tr("N"), {hats::kFewestPlayers, [] { return kMostPlayersShown; }, true},
            [this] { return strategy().players; }, [this](int count) { setPlayers(count); }));
    this->addHeading("strategy", QObject::tr("Strategy"));
    this->addRow({this->oneOf(
        {{"χ = 3", Qt::Key_1, QObject::tr("Characteristic 3")},
         {QObject::tr("χ = 3 mirror"), Qt::Key_2, QObject::tr("Its mirror image")},
         {"χ = 2", Qt::Key_3, QObject::tr("Characteristic 2")},
         {QObject::tr("Algebraic"), Qt::Key_4, QObject::tr("Algebraic, for N = 3 or 4")},
         {QObject::tr("Best"), Qt::Key_5, QObject::tr("The fewest defeats")},
         {QObject::tr("Random"), Qt::Key_6, QObject::tr("A new random strategy")}},
        3, [this] { return strategy().edits.empty() ? static_cast<int>(strategy().kind) : -1; },
        [this](int kind) {
          if (!exists(static_cast<hats::Kind>(kind), strategy().players))
            this->session().notify(
                QObject::tr("The algebraic strategies stop at N = 4, so N is now 4."));
          this->edit(
              QObject::tr("Choose a strategy"),
              [&](auto& s) { s.strategy.choose(static_cast<hats::Kind>(kind)); }, EditKind::Fresh);
        })});
  }

  void setPlayers(int count) {
    if (!exists(strategy().kind, count))
      this->session().notify(
          QObject::tr("The algebraic strategies stop at N = 4. This is the best one instead."));
    this->edit(QObject::tr("Change N"), [&](auto& s) { s.strategy.resize(count); });
  }

  /// To the next colour, or with `back` to the one before.
  void changeGuess(GuessPlace place, bool back) {
    hats::Table table = strategy().strategy().table(place.player);
    hats::Hat& guess = table.guess(place.left, place.right);
    guess = shifted(guess, back ? -1 : 1);
    this->edit(QObject::tr("Change a guess"),
               [&](auto& s) { s.strategy.setTable(place.player, table); });
  }
};

}  // namespace triptych::ui
