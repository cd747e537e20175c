#include "ui/hats/table/table_page.h"

#include "core/pages/hats/table/table_analysis.h"
#include "ui/hats/chances_figure.h"
#include "ui/hats/colourings_figure.h"
#include "ui/hats/strategy_controls.h"
#include "ui/hats/strategy_files.h"
#include "ui/hats/table/round_table_figure.h"
#include "ui/hats/table/sum_figure.h"
#include "ui/kit/page/paned_figure.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hats;

namespace {

enum class Pane { Table, Sum, Colourings, Chances };
constexpr Option<Pane, 4> kPane{"pane", {"table", "sum", "colourings", "chances"}};

class TableFigure : public FigureOf<TableAnalysis, PanedFigure> {
 public:
  explicit TableFigure(const TableAnalysis& source)
      : FigureOf(source),
        table_(source.checked.strategy, state().colouring()),
        sum_(state().colouring()),
        colourings_(source.checked.strategy, state().colouring(), ColouringsFigure::Beside::Tables),
        chances_(state().strategy.players) {}

 protected:
  const Figure& pane(const View& view) const override {
    return *std::array<const Figure*, 4>{&table_, &sum_, &colourings_,
                                         &chances_}[static_cast<int>(kPane.of(view))];
  }

 private:
  RoundTableFigure table_;
  SumFigure sum_;
  ColouringsFigure colourings_;
  ChancesFigure chances_;
};

class TableControls : public StrategyControls<TableFigure> {
  Q_DECLARE_TR_FUNCTIONS(TableControls)

 public:
  explicit TableControls(PageSession& session) : StrategyControls(session) {
    addTabs({{{tr("The game"), Qt::Key_T},
              tr("Each player gets hat 1, 2 or 3, sees only her two neighbours' hats, and guesses "
                 "her own by an agreed strategy. The team wins the deal if anybody is right.")},
             {{tr("A plan for three"), Qt::Key_U},
              tr("Three players add up the numbers on the hats, and each "
                 "bets on a different remainder.")},
             {{tr("All deals"), Qt::Key_A},
              tr("A strategy must win whatever the hats. Here is every deal: the coloured bands "
                 "give each player's hat. A square turns red if nobody is right in it. Change a "
                 "guess and see.")},
             {{tr("Chances"), Qt::Key_G},
              tr("How often does the team lose if the hats are dealt at random? Each line of the "
                 "scale is ten times rarer than the one above it.")}},
            kPane);
    showOnlyWhile([this] { return kPane.of(view()) == Pane::Table; },
                  [this] {
                    beginGroup("deal", tr("Dealing and guessing"));
                    addRow({mainButton(
                                {tr("Let them guess"), Qt::Key_L}, [this] { letThemGuess(); },
                                [this] { return !view().answersHidden; }),
                            button({tr("Deal new hats"), Qt::Key_N},
                                   [this] { edit(tr("Deal hats"), [](auto& s) { s.deal(); }); })});
                  });
    showOnlyWhile([this] { return kPane.of(view()) != Pane::Sum; }, [this] { addPlayersRow(); });
    showOnlyWhile(
        [this] { return kPane.of(view()) == Pane::Table || kPane.of(view()) == Pane::Colourings; },
        [this] { addStrategyRows(); });
    beginMore();
    showOnlyWhile([this] { return kPane.of(view()) == Pane::Table; },
                  [this] {
                    beginGroup("side-table", tr("The table at the side"));
                    addRow({toggle({tr("A player's table at the side")}, kHideTable, true)});
                  });
    showOnlyWhile(
        [this] { return kPane.of(view()) == Pane::Table || kPane.of(view()) == Pane::Colourings; },
        [this] {
          beginGroup("defeat", tr("Finding a defeat"));
          addRow({button({tr("Find a defeat"), Qt::Key_F}, [this] { findDefeat(); })});
        });
  }

  void click(const Pointer& pointer) override {
    const int players = strategy().players;
    if (const auto seat = kHatTarget.in(pointer.target, players)) {
      const Hat next = shifted(state().colouring()[*seat], pointer.secondary ? -1 : 1);
      edit(tr("Change a hat"), [&](auto& s) { s.setHat({*seat}, next); });
      session().select(std::nullopt);
    } else if (const auto guess = seated(kGuessTarget, pointer.target, players)) {
      changeGuess(*guess, pointer.secondary);
    } else if (const auto rank = kDealTarget.in(pointer.target)) {
      edit(tr("Choose a deal"), [&](auto& s) { s.worn = colouringWithRank(*rank, players); });
    } else if (const auto count = kPlayerCountTarget.in(pointer.target)) {
      setPlayers(*count);
    } else {
      session().toggleSelection(pointer.target);
    }
  }

 private:
  void letThemGuess() {
    session().select(std::nullopt);
    session().playback().jumpTo(0);
    session().playback().playTo(kLastStep);
  }

  void findDefeat() {
    const auto defeated = analysis().withNextDefeat();
    if (!defeated) {
      session().notify(tr("There is none: somebody is right in all 3%1 deals.")
                           .arg(superscript(strategy().players)));
      return;
    }
    edit(tr("Find a defeat"), [&](HatsState& s) { s = *defeated; });
    session().select(std::nullopt);
    session().playback().playTo(kLastStep);
  }
};

void prepareForTask(View& view, const Task& task, const Json& state) {
  if (!task.goal()) return;
  view.step = kLastStep;
  if (std::ranges::contains(task.facts(), FactName(fact::kRightGuesses))) return;
  // Only this pane has every table beside every deal.
  const bool fits = StrategyState::read(Field(state)).players <= AllDeals::kMostPlayers;
  kPane.set(view, fits ? Pane::Colourings : Pane::Table);
}

}  // namespace

Page tablePage() {
  return wirePage<TableFigure, TableControls>(
      {.model = &tableModel(),
       .title = QObject::tr("Round table"),

       .why = QObject::tr(
           "**The puzzle.** $N$ players agree on a plan. Then a Wizard, who has overheard it, "
           "gives each a green, orange or purple hat. Each sees only her two neighbours, and all "
           "guess their own colours at once. One right guess wins.\n\n"
           "**No guess is better than chance.** What a player sees says nothing about her own hat, "
           "so she is right in exactly a third of the deals. A plan cannot add right guesses. "
           "It can only spread them out, so that none of the $3^N$ deals is left without "
           "one.\n\n"
           "**When it cannot be done,** it can very nearly be done. Szczechla's strategy fails on "
           "three deals, and the best fails on two. That one is impossible is a computer "
           "result, which the proof page recomputes."),
       .initialView = {.step = kLastStep},
       .benchView = View(),
       .vocabulary = {.options = {kPane, kHideTable}, .selections = {kPlayerTarget}},
       .subjectsOf = aboutTheCycle,
       .prepareForTask = prepareForTask,
       .files = &strategyFiles(),
       .dials = {playersDial<HatsState>()}});
}

}  // namespace triptych::ui
