#include "ui/three_player/variants/variants_page.h"

#include <QLineEdit>

#include "ui/kit/page/page_controls.h"
#include "ui/kit/paint/numbers.h"
#include "ui/kit/widgets/widgets.h"
#include "ui/three_player/names.h"
#include "ui/three_player/variants/variants_figure.h"

namespace triptych::ui {

using namespace three_player;

namespace {

void startAfresh(Variant& variant) {
  variant.varied = std::min(variant.varied, variant.rules.players - 1);
  variant.simulation.games = Variant::kUsualGames;
  variant.stopped = false;
}

void setPlayers(Variant& variant, int count) {
  variant.rules.players = count;
  std::erase_if(variant.rules.odds, [&](const auto& entry) { return entry.first.second >= count; });
  startAfresh(variant);
}

class VariantsControls : public ControlsFor<VariantsFigure> {
  Q_DECLARE_TR_FUNCTIONS(VariantsControls)

 public:
  explicit VariantsControls(PageSession& session) : ControlsFor(session) {
    beginGroup("players", tr("Players"));
    addLabelled(tr("Players"), stepper(
                                   tr("Players"), {3, [] { return kMostPlayers; }, true},
                                   [this] { return state().rules.players; },
                                   [this](int count) {
                                     edit(tr("Change the players"),
                                          [&](Variant& variant) { setPlayers(variant, count); });
                                   }));
    addHeading("odds", tr("Chance of winning a round"));
    for (const Meeting pair : {Meeting{0, 1}, {0, 2}, {1, 2}})
      addOdds(tr("%1 beats %2").arg(pair.first + 1).arg(pair.second + 1), [pair] { return pair; });
    QWidget* chosen =
        addOdds(tr("The chosen pair"), [this] { return figure().chosenPair(view()); });
    keepFresh([this, chosen] { chosen->setVisible(state().rules.players > 3); });

    QPushButton* more = button({tr("Stop"), Qt::Key_E, tr("Simulate ten times the games, or stop")},
                               [this] { stopOrGoOn(); });
    keepFresh([this, more] {
      more->setText(this->session().isComplete() ? tr("More games") : tr("Stop"));
    });
    addRow({button({tr("Make all equal"), Qt::Key_X},
                   [this] {
                     changeRules(tr("Make all equal"), [](Rules& rules) { rules.odds.clear(); });
                   }),
            more});
  }

  void click(const Pointer& pointer) override {
    if (const auto player = kSeatTarget.in(pointer.target, state().rules.players)) {
      edit(tr("Vary a player"), [&](auto& s) { s.varied = *player; });
    } else if (kMeetingTarget.in(pointer.target)) {
      session().select(pointer.target);
    }
  }

 private:
  QWidget* addOdds(const QString& name, const std::function<Meeting()>& pair) {
    const auto chance = [this, pair] { return state().rules.chance(pair().first, pair().second); };
    const auto set = [this, pair](const Fraction& value) {
      changeRules(tr("Change the odds"),
                  [&](Rules& rules) { rules.setChance(pair().first, pair().second, value); });
    };
    QLabel* label = makeLabel({});
    keepFresh([label, pair] {
      label->setText(tr("%1 beats %2").arg(pair().first + 1).arg(pair().second + 1));
    });
    QLineEdit* box = field(
        name, [chance] { return chanceText(chance()); },
        [set](const QString& text) { set(parseChance(text.toStdString())); });
    box->setProperty("role", "number");
    box->setAlignment(Qt::AlignCenter);
    auto* row = new QWidget;
    row->setLayout(makeRow(
        {label,
         slider(
             tr("Slider: %1").arg(name), 1, 99, [chance] { return qRound(100 * chance().get_d()); },
             [set](int percent) { set(fraction(percent, 100)); }),
         box}));
    addRow({row});
    return row;
  }

  void changeRules(const QString& label, const std::function<void(Rules&)>& change) {
    edit(label, [&](Variant& variant) {
      change(variant.rules);
      startAfresh(variant);
    });
  }

  void stopOrGoOn() {
    const bool stops = !session().isComplete();
    const std::uint64_t played = analysis().gamesPlayed();
    edit(stops ? tr("Stop") : tr("More games"), [&](Variant& variant) {
      variant.stopped = stops;
      variant.simulation.games =
          stops ? played : std::clamp(10 * played, Variant::kUsualGames, kMostGames);
    });
  }
};

}  // namespace

Page variantsPage() {
  return wirePage<VariantsFigure, VariantsControls>(
      {.model = &variantsModel(),
       .title = QObject::tr("What if?"),
       .hint = QObject::tr("Each round's winner stays on, and the game ends when everybody has "
                           "beaten everybody else. What if "
                           "some players are stronger, or there are more of them? Drag a slider."),
       .why = QObject::tr(
           "**Unequal players.** The equation becomes $f(S) = 1 + p f(S_1) + (1 - p) f(S_2)$, with "
           "the $p$ of the pair in the ring. Renaming players now changes the game, so every state "
           "needs its own unknown. The rarest result sets the pace, and with a chance of 0 or 1 "
           "the game would never end.\n\n"
           "**More players.** Players 1 and 2 begin, the rest wait in order, and each loser goes "
           "to the back. The game ends when all $k(k - 1)$ results have occurred.\n\n"
           "**How far solving goes.** Four players reach 6,724 states, which are solved in "
           "fractions. Five equal players can be named by their places in the line, which leaves "
           "61,387 states, which are solved in floating point. Beyond that there is only "
           "simulation."),
       .vocabulary = {.selections = {kMeetingTarget}},
       .subjectsOf = aboutTheGame,
       .dials = {Dial::of<Variant>(
           "players", QObject::tr("Players"), {3, kMostPlayers},
           [](const Variant& s) { return s.rules.players; },
           [](Variant& s, double players) { setPlayers(s, qRound(players)); })}});
}

}  // namespace triptych::ui
