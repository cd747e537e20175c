#include "ui/hats/diagram_page.h"

#include "ui/hats/diagram_figure.h"
#include "ui/hats/table_editor.h"
#include "ui/kit/page_controls.h"
#include "ui/kit/widgets.h"

namespace triptych::ui {

using namespace hats;

namespace {

class DiagramControls : public ControlsFor<DiagramFigure> {
  Q_DECLARE_TR_FUNCTIONS(DiagramControls)

 public:
  explicit DiagramControls(PageSession& session) : ControlsFor(session) {
    addLabelled(tr("Players, N"),
                stepper(
                    tr("N"), {kFewestPlayers, [] { return kMostPlayersShown; }, true},
                    [this] { return state().players; }, [this](int count) { resize(count); }));
    addHeading(tr("Strategy"));
    addRow({oneOf(
        {{"χ = 3", Qt::Key_1, tr("Characteristic 3")},
         {tr("χ = 3 mirror"), Qt::Key_2, tr("Its mirror image")},
         {"χ = 2", Qt::Key_3, tr("Characteristic 2")},
         {tr("Algebraic"), Qt::Key_4, tr("Algebraic, for N = 3 or 4")},
         {tr("Best"), Qt::Key_5, tr("The fewest defeats")},
         {tr("Random"), Qt::Key_6, tr("A new random strategy")}},
        3, [this] { return state().edits.empty() ? static_cast<int>(state().kind) : -1; },
        [this](int kind) {
          edit(tr("Choose a strategy"), [&](auto& s) { s.choose(static_cast<Kind>(kind)); });
        })});
    addHeading(tr("Layout"));
    addRow({oneOf({{tr("Strip"), Qt::Key_T}, {tr("Ring"), Qt::Key_O}}, kDiagramShape)});
    addTableEditor();
  }

  void click(const Pointer& pointer) override {
    if (const auto ordinal = indexOf(pointer.target, "guess", 9 * state().players)) {
      changeGuess(GuessPlace::withOrdinal(*ordinal), pointer.secondary ? 2 : 1);
      return;
    }
    session().changeView([&](View& changed) {
      changed.selection = pointer.target == changed.selection ? std::nullopt : pointer.target;
      if (changed.selection && changed.selection->kind == "edge") changed.step = 0;
    });
  }

 private:
  Player chosen() const { return figure().chosenPlayer(view()); }

  void addTableEditor() {
    auto* editor = new TableEditor;
    const auto refresh = [this, editor] {
      const auto pointed = indexOf(session().hover(), "guess", 9 * state().players);
      const bool here = pointed && *pointed / 9 == chosen().index;
      editor->setTable(figure().strategy().table(chosen()),
                       here ? std::optional(*pointed % 9) : std::nullopt);
    };
    keepFresh(refresh);
    connect(&session(), &PageSession::hoverChanged, this, refresh);
    connect(editor, &TableEditor::entryClicked, this, [this](int entry) {
      changeGuess(GuessPlace::withOrdinal(9 * chosen().index + entry), 1);
    });
    connect(editor, &TableEditor::entryPointedAt, this, [this](std::optional<int> entry) {
      session().setHover(entry ? std::optional(Target{"guess", 9 * chosen().index + *entry})
                               : std::nullopt);
    });

    auto* side = new QWidget;
    QVBoxLayout* column = makeColumn(side, 4);
    column->addWidget(makeLabel(tr("Table of player").toUpper(), "heading"));
    column->addWidget(stepper(
                          tr("Player"), {1, [this] { return state().players; }},
                          [this] { return chosen().number(); },
                          [this](int number) {
                            choose({number - 1});
                            emit revealRequested({"player", number - 1});
                          }),
                      0, Qt::AlignLeft);
    column->addWidget(
        makeParagraph(tr("Row: the hat on her left.\nColumn: on her right."), "small"));
    addRow({side, editor});
  }

  void choose(Player player) {
    session().changeView(
        [&](View& changed) { changed.selection = Target{"player", player.index}; });
  }

  void resize(int count) {
    if (!exists(state().kind, count))
      session().notify(tr("The algebraic strategies stop at N = 4. This is the best one instead."));
    edit(tr("Change N"), [&](auto& s) { s.resize(count); });
  }

  void changeGuess(GuessPlace place, int by) {
    Table table = figure().strategy().table(place.player);
    Hat& guess = table.guess(place.left, place.right);
    guess = kHats[(index(guess) + by) % 3];
    if (chosen() != place.player) choose(place.player);
    edit(tr("Change a guess"), [&](auto& s) { s.setTable(place.player, table); });
  }
};

}  // namespace

Page diagramPage() {
  return wirePage<StrategyState, DiagramFigure, DiagramControls>(
      {.id = "hats/diagram",
       .title = QObject::tr("Edge diagram"),
       .hint = QObject::tr("Change N and watch the verdict. Click an edge, or a guess in a table."),
       .why = QObject::tr(
           "<p><b>The game.</b> N players sit in a circle, in hats of three colours. Each sees her "
           "two neighbours and guesses her own colour. The team wins if anyone is right, and wants "
           "tables of guesses that win on every colouring.</p>"
           "<p><b>The picture.</b> The graph 3∗C<sub>N</sub> has a node for each hat of each "
           "player, so a colouring is a closed path. A path is <i>admissible</i> if everyone on it "
           "guesses wrong. An edge has ℓ<sub>−</sub> admissible continuations to the left and "
           "ℓ<sub>+</sub> to the right. In a winning strategy these add up to 4 on every edge, "
           "which leaves three kinds: yellow, red and blue. The <i>characteristic</i> χ counts the "
           "yellow edges between neighbours.</p>"
           "<p><b>The theorem.</b> The team can be sure to win exactly when N is 4 or a multiple "
           "of "
           "3. With χ = 3, a closed admissible path keeps one colour, and the twist at the seam "
           "makes it miss its start. When 3 does not divide N, the red or the blue paths undo the "
           "twist, and close.</p>"
           "<p>From the paper <i>The three-colour hat guessing game on the cycle "
           "graphs</i>.</p>")});
}

}  // namespace triptych::ui
