#pragma once

#include <QCoreApplication>

#include "core/hats/edges.h"
#include "core/pages/hats/strategy_state.h"
#include "ui/hats/strategy_words.h"
#include "ui/hats/targets.h"
#include "ui/kit/page/dial.h"
#include "ui/kit/page/page_controls.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

/// The controls of a page whose state has the shared `strategy`.
template <class Drawing>
class StrategyControls : public ControlsFor<Drawing> {
 public:
  using ControlsFor<Drawing>::ControlsFor;

 protected:
  const StrategyState& strategy() const { return this->state().strategy; }

  void addPlayersRow() {
    this->beginGroup("players", QObject::tr("Players"));
    this->addLabelled(
        QObject::tr("Players, N"),
        this->stepper(
            QObject::tr("N"), {hats::kFewestPlayers, [] { return kMostPlayersShown; }, true},
            [this] { return strategy().players; }, [this](int count) { setPlayers(count); }));
  }

  void addStrategyRows() {
    addReadyMadeRows();
    addOwnStrategyRows();
  }

  void addReadyMadeRows() {
    this->addHeading("strategy", QObject::tr("Strategy"));
    this->addRow({this->listOf(
        QObject::tr("Strategy"),
        {{QObject::tr("Ready-made: the twist"), Qt::Key_1},
         {QObject::tr("Ready-made: the opposite twist"), Qt::Key_2},
         {QObject::tr("Ready-made: the half twist"), Qt::Key_3},
         {QObject::tr("Ready-made: sums, for 3 or 4 players"), Qt::Key_4},
         {QObject::tr("The best possible"), Qt::Key_5},
         {QObject::tr("Random tables"), Qt::Key_6}},
        QObject::tr("Your own"),
        [this] { return strategy().isReadyMade() ? static_cast<int>(strategy().kind) : -1; },
        [this](int kind) {
          if (!exists(static_cast<hats::Kind>(kind), strategy().players))
            this->session().notify(
                QObject::tr("The algebraic strategies stop at N = 4, so N is now 4."));
          replaceStrategy([&](StrategyState& s) { s.choose(static_cast<hats::Kind>(kind)); });
        })});
  }

  void addOwnStrategyRows() {
    this->beginGroup("own", QObject::tr("A strategy of one's own"));
    QLineEdit* rule = this->field(
        QObject::tr("Rule"),
        [this] { return QString::fromStdString(strategy().rule.value_or("")); },
        [this](const QString& text) {
          if (!text.isEmpty())
            replaceStrategy([&](StrategyState& s) { s.setRule(text.toStdString()); });
        });
    rule->setPlaceholderText(QObject::tr("Type a rule, such as L + R"));
    this->addRow({rule});
    this->addRow(
        {makeParagraph(QObject::tr("L and R are the hats on her left and right, and k is her seat. "
                                   "A result above 3 wraps round, so 4 means hat 1."),
                       "small")});
    this->addRow(
        {this->toggle(
             {QObject::tr("One table for all"), {}, QObject::tr("Everyone uses the same table")},
             [this] { return strategy().common.has_value(); }, [this] { toggleCommon(); }),
         this->button(
             {QObject::tr("Start blank"), {}, QObject::tr("Every guess is 1, until you change it")},
             [this] {
               replaceStrategy(
                   [](StrategyState& s) { s.common ? s.setCommon({}) : s.setRule("1"); });
             })});
    this->showOnlyWhile(
        [this] { return this->view().answersHidden && !strategy().isReadyMade(); },
        [this] {
          this->addRow({this->mainButton(
              {QObject::tr("Test our plan"),
               {},
               QObject::tr("Judge this strategy alone, and keep the answer hidden")},
              [this] {
                this->session().notify(describeTest(CheckedStrategy(strategy().strategy())));
              })});
        });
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

 private:
  void replaceStrategy(const std::function<void(StrategyState&)>& change) {
    this->edit(
        QObject::tr("Choose a strategy"), [&](auto& s) { change(s.strategy); }, EditKind::Fresh);
  }

  void toggleCommon() {
    const hats::Table first = strategy().strategy().table({0});
    this->edit(QObject::tr("One table for all"), [&](auto& s) {
      s.strategy.common ? s.strategy.separateTables() : s.strategy.setCommon(first);
    });
  }
};

template <class State>
Dial playersDial() {
  return Dial::of<State>(
      "players", QObject::tr("Players"), {hats::kFewestPlayers, kMostPlayersShown},
      [](const State& s) { return s.strategy.players; },
      [](State& s, double count) { s.strategy.resize(qRound(count)); });
}

}  // namespace triptych::ui
