#include "ui/hats/table/table_page.h"

#include "core/pages/hats/table/table_analysis.h"
#include "ui/hats/chances_figure.h"
#include "ui/hats/colourings_figure.h"
#include "ui/hats/strategy_controls.h"
#include "ui/hats/strategy_files.h"
#include "ui/hats/table/round_table_figure.h"
#include "ui/kit/page/paned_figure.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hats;

namespace {

enum class Pane { Table, Colourings, Chances };
constexpr Option<Pane, 3> kPane{"pane", {"table", "colourings", "chances"}};

class TableFigure : public FigureOf<TableAnalysis, PanedFigure> {
 public:
  explicit TableFigure(const TableAnalysis& source)
      : FigureOf(source),
        table_(source.checked.strategy, state().colouring()),
        colourings_(source.checked.strategy, state().colouring()),
        chances_(state().strategy.players) {}

 protected:
  const Figure& pane(const View& view) const override {
    return *std::array<const Figure*, 3>{&table_, &colourings_,
                                         &chances_}[static_cast<int>(kPane.of(view))];
  }

 private:
  RoundTableFigure table_;
  ColouringsFigure colourings_;
  ChancesFigure chances_;
};

class TableControls : public StrategyControls<TableFigure> {
  Q_DECLARE_TR_FUNCTIONS(TableControls)

 public:
  explicit TableControls(PageSession& session) : StrategyControls(session) {
    addStrategyRows();
    addHeading("show", tr("Show"));
    addRow({oneOf({{tr("Table"), Qt::Key_T, tr("The round table")},
                   {tr("Colourings"), Qt::Key_A, tr("All colourings")},
                   {tr("Chances"), Qt::Key_G, tr("The chance of losing against N")}},
                  kPane)});
    addHeading("wizard", tr("Be the Wizard"));
    addRow({button({tr("Deal at random"), Qt::Key_N},
                   [this] { edit(tr("Deal hats"), [](auto& s) { s.deal(); }); }),
            button({tr("Find a defeat"), Qt::Key_F}, [this] { findDefeat(); })});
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
      edit(tr("Choose a colouring"), [&](auto& s) { s.worn = colouringWithRank(*rank, players); });
    } else if (const auto count = kPlayerCountTarget.in(pointer.target)) {
      setPlayers(*count);
    } else {
      session().toggleSelection(pointer.target);
    }
  }

 private:
  void findDefeat() {
    const auto defeated = analysis().withNextDefeat();
    if (!defeated) {
      session().notify(tr("There is none: somebody is right in all 3%1 colourings.")
                           .arg(superscript(strategy().players)));
      return;
    }
    edit(tr("Find a defeat"), [&](HatsState& s) { s = *defeated; });
    session().select(std::nullopt);
    session().playback().playTo(kLastStep);
  }
};

}  // namespace

Page tablePage() {
  return wirePage<TableFigure, TableControls>(
      {.model = &tableModel(),
       .title = QObject::tr("Round table"),
       .hint = QObject::tr("Click a hat to change it, or a player to see what she sees."),
       .why = QObject::tr(
           "**The puzzle.** $N$ players agree on a plan. Then a Wizard, who has overheard it, "
           "gives each a green, orange or purple hat. Each sees only her two neighbours, and all "
           "guess their own colours at once. One right guess wins.\n\n"
           "**No guess is better than chance.** What a player sees says nothing about her own hat, "
           "so she is right in exactly a third of the colourings. A plan cannot add right guesses. "
           "It can only spread them out, so that none of the $3^N$ colourings is left without "
           "one.\n\n"
           "**When it cannot be done,** it can very nearly be done. The paper's strategy fails on "
           "three colourings, and the best fails on two. That one is impossible is a computer "
           "result, which the proof page recomputes."),
       .initialView = {.step = kLastStep},
       .vocabulary = {.options = {kPane}, .selections = {kPlayerTarget}},
       .subjectsOf = aboutTheCycle,
       .files = &strategyFiles()});
}

}  // namespace triptych::ui
