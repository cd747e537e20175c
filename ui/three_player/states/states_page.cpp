#include "ui/three_player/states/states_page.h"

#include "ui/kit/page/page_controls.h"
#include "ui/kit/paint/numbers.h"
#include "ui/three_player/names.h"
#include "ui/three_player/states/repeats_figure.h"
#include "ui/three_player/states/states_figure.h"

namespace triptych::ui {

using namespace three_player;

namespace {

class GamesFigure : public FigureOf<StatesAnalysis, PanedFigure> {
 public:
  explicit GamesFigure(const StatesAnalysis& source)
      : FigureOf(source), states_(source), repeats_(source) {}

  const StatesFigure& states() const { return states_; }

 protected:
  const Figure& pane(const View& view) const override {
    if (kPanes.of(view) == Panes::Repeats) return repeats_;
    return states_;
  }

 private:
  StatesFigure states_;
  RepeatsFigure repeats_;
};

class StatesControls : public ControlsFor<GamesFigure> {
  Q_DECLARE_TR_FUNCTIONS(StatesControls)

 public:
  explicit StatesControls(PageSession& session) : ControlsFor(session) {
    addHeading("show", tr("Show"));
    addRow({oneOf({{tr("Both"), Qt::Key_7, tr("Graph and charts")},
                   {tr("Graph"), Qt::Key_8, tr("The graph alone")},
                   {tr("Charts"), Qt::Key_9, tr("The charts alone")},
                   {tr("Repeats"), Qt::Key_0, tr("Repeat the paper's experiment")}},
                  kPanes)});
    addRow({oneOf({{tr("Classes"), Qt::Key_K, tr("Symmetry classes")},
                   {tr("States"), Qt::Key_L, tr("Single states")}},
                  kNodes),
            toggle({tr("Visits"), Qt::Key_V, tr("Shade by visits")}, kShowVisits),
            toggle({"f", Qt::Key_U, tr("Show the values f")}, kHideValues, true)});
    addRow({oneOf({{tr("Reachable"), Qt::Key_I, tr("Those a game can reach")},
                   {tr("All"), Qt::Key_O, tr("Unreachable ones too")}},
                  kScope),
            button({tr("Start here"), Qt::Key_A, tr("Start all games from the selected state")},
                   [this] { startFromSelection(); })});
    addGameControls();
    addSimulationControls();
  }

  void click(const Pointer& pointer) override {
    if (!pointer.target || kStateTarget.in(pointer.target))
      session().toggleSelection(pointer.target);
  }

 private:
  State current() const { return figure().states().current(view()); }

  void startFromSelection() {
    const auto chosen = kStateTarget.in(view().selection);
    if (!chosen) throw InputError("first click the state that games should start from");
    if (chosen->isOver()) throw InputError("in that state the game is already over");
    edit(
        tr("Start from a state"),
        [&](GameState& game) {
          game.start = *chosen;
          game.winners.clear();
        },
        EditKind::Fresh);
    session().select(std::nullopt);
  }

  void addGameControls() {
    const auto goesOn = [this] { return !current().isOver(); };
    const auto wins = [this](Player player, Qt::Key key) {
      return button(
          {tr("%1 wins").arg(number(player)), key,
           tr("Player %1 wins the round").arg(number(player))},
          [this, player] {
            play([&](GameState& game, int round) { game.playAfter(round, player); });
          },
          [this, player] { return !current().isOver() && current().waiting != player; });
    };
    addHeading("one-game", tr("One game"));
    addRow({wins(Player::One, Qt::Key_1), wins(Player::Two, Qt::Key_2),
            wins(Player::Three, Qt::Key_3)});
    addRow(
        {button(
             {tr("Toss a coin"), Qt::Key_T},
             [this] { play([](GameState& game, int round) { game.playAfter(round); }); }, goesOn),
         button(
             {tr("Play out"), Qt::Key_F, tr("Finish the game by coin")},
             [this] { play([](GameState& game, int round) { game.finishAfter(round); }); }, goesOn),
         button({tr("New game"), Qt::Key_N}, [this] {
           edit(tr("New game"), [](GameState& game) { game.newGame(); }, EditKind::Fresh);
         })});
  }

  void addSimulationControls() {
    const auto more = [this](std::uint64_t games, Qt::Key key) {
      return button({'+' + grouped(games), key, tr("Simulate %1 more").arg(grouped(games))},
                    [this, games] {
                      const std::uint64_t before =
                          state().simulation.games.value_or(analysis().gamesPlayed());
                      setGames(tr("Simulate"), std::min(before + games, kMostGames));
                    });
    };
    // A long finite run, such as a scene's, can be paused too.
    QPushButton* endless =
        button({tr("Endless"), Qt::Key_E, tr("Run without end, or pause")}, [this] {
          if (analysis().run.isComplete()) {
            setGames(tr("Run without end"), std::nullopt);
          } else {
            setGames(tr("Pause"), analysis().gamesPlayed());
          }
        });
    keepFresh([this, endless] {
      endless->setText(analysis().run.isComplete() ? tr("Endless") : tr("Pause"));
    });
    endless->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addHeading("many-games", tr("Many games"));
    addRow({more(1, Qt::Key_4), more(100, Qt::Key_5), more(1000, Qt::Key_6)});
    QPushButton* reset = button({tr("Reset"), Qt::Key_X, tr("Reset the simulation")},
                                [this] { setGames(tr("Reset the simulation"), 0); });
    reset->setSizePolicy(endless->sizePolicy());
    addRow({endless, reset,
            seedField([this] { return state().simulation.seed; },
                      [this](Seed seed) {
                        edit(tr("Change the seed"),
                             [&](GameState& game) { game.simulation.seed = seed; });
                      })});
    showOnlyWhile([this] { return kPanes.of(view()) == Panes::Repeats; },
                  [this] {
                    addLabelled(tr("Runs of 1,000 games"),
                                stepper(
                                    tr("Runs"), {1, [] { return GameState::kMostRepeats; }},
                                    [this] { return state().repeats; },
                                    [this](int count) {
                                      edit(tr("Change the runs"),
                                           [&](GameState& game) { game.repeats = count; });
                                    }));
                  });
  }

  // Play goes on from the round on show, and the token follows it.
  void play(const std::function<void(GameState&, int round)>& change) {
    const int round = figure().states().round(view());
    edit(tr("Play"), [&](GameState& game) { change(game, round); });
    session().changeView([&](View& changed) {
      changed.selection.reset();
      changed.step = round;
    });
    session().playback().playTo(kLastStep);
  }

  void setGames(const QString& label, std::optional<std::uint64_t> games) {
    edit(label, [&](GameState& game) { game.simulation.games = games; });
  }
};

}  // namespace

Page statesPage() {
  return wirePage<GamesFigure, StatesControls>(
      {.model = &statesModel(),
       .title = QObject::tr("State graph"),
       .hint = QObject::tr("The winner stays, until each player has beaten each other one. Play a "
                           "round, or a million."),
       .why = QObject::tr(
           "**The game.** Two of three equal players meet. The winner stays, and the third takes "
           "the loser's place. Play ends when all six results “$i$ beats $j$” have occurred.\n\n"
           "**States.** Only two things matter to the future: which results have been seen, and "
           "who is in the ring. The six bits stand for 1→2, 2→1, 1→3, 3→1, 2→3 and 3→2. Of the 192 "
           "states a game can reach 71, and renaming the players merges those into 17 classes.\n\n"
           "**The equation.** If $f(S)$ is the expected number of rounds to go, and the next round "
           "leads to $S_1$ or $S_2$, then $$f(S) = 1 + \\frac{f(S_1) + f(S_2)}{2}.$$ Each arrow "
           "has chance $\\frac12$, unless it is marked 1. Purple arrows repeat a result and can "
           "run in circles, so plain recursion never ends. Instead, each column is solved as small "
           "linear systems, from right to left.\n\n"
           "From the paper *Solving the Three-Player-Game*, by Fangqi Li."),
       .initialView = {.step = kLastStep},
       .vocabulary = {.options = {kNodes, kScope, kPanes, kShowVisits, kHideValues},
                      .selections = {kStateTarget}},
       .subjectsOf = aboutTheGame});
}

}  // namespace triptych::ui
