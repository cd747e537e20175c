#include "ui/hats/diagram/diagram_page.h"

#include "ui/hats/diagram/diagram_figure.h"
#include "ui/hats/diagram/table_editor.h"
#include "ui/hats/strategy_controls.h"
#include "ui/hats/strategy_files.h"
#include "ui/kit/page/page_controls.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

using namespace hats;

namespace {

class DiagramControls : public StrategyControls<DiagramFigure> {
  Q_DECLARE_TR_FUNCTIONS(DiagramControls)

 public:
  explicit DiagramControls(PageSession& session) : StrategyControls(session) {
    addLayoutTabs();
    addPlayersRow();
    addStrategyRows();
    addPathControls();
    showOnlyWhile([this] { return fitsBottle(analysis().checked.layers, view()); },
                  [this] {
                    beginGroup("bottle", tr("Klein bottle"));
                    addRow({toggle({tr("On a Klein bottle")}, kOnBottle)});
                  });
    beginMore();
    addColourControls();
    addTableEditor();
    beginGroup("files", tr("Open, save and compare"));
    addRow({button({tr("Open…"), {}, tr("Open a strategy file")},
                   [this] { emit this->session().openRequested(); }),
            button({tr("Save…"), {}, tr("Save the strategy to a file")},
                   [this] { emit this->session().saveRequested(); }),
            toggle(
                {tr("Compare"), Qt::Key_I, tr("Keep this diagram in sight, to compare")},
                [this] { return state().pinned.has_value(); },
                [this] {
                  edit(tr("Pin"), [](auto& s) {
                    if (s.pinned) {
                      s.pinned.reset();
                    } else {
                      s.pinned = s.strategy;
                    }
                  });
                })});
  }

  bool beginDrag(const Pointer& pointer) override {
    grip_ = pointer;
    gripped_ = {kTurn.of(view()), kTilt.of(view())};
    turned_ = false;
    return kDiagramShape.of(view()) == DiagramShape::Torus &&
           !(kOnBottle.of(view()) && fitsBottle(analysis().checked.layers, view()));
  }

  void drag(const Pointer& pointer) override {
    const QPointF moved = pointer.frame - grip_.frame;
    turned_ = turned_ || moved.manhattanLength() > 6;
    if (turned_)
      setAttitude(
          {gripped_.turn - qRound(moved.x() * 0.4), gripped_.tilt + qRound(moved.y() * 0.3)});
  }

  void endDrag(const Pointer& pointer) override {
    if (!turned_) click(pointer);
  }

  void click(const Pointer& pointer) override {
    const int players = strategy().players;
    const auto node = seated(kHatNodeTarget, pointer.target, players);
    if (const auto guess = seated(kGuessTarget, pointer.target, players)) {
      choose(guess->player);
      changeGuess(*guess, pointer.secondary);
    } else if (node && figure().showsEquations(view())) {
      edit(tr("Change a hat"), [&](auto& s) { s.setHat(node->player, node->hat); });
    } else {
      session().toggleSelection(node ? kPlayerTarget(node->player.index) : pointer.target);
      if (seated(kEdgeTarget, view().selection, players)) restartSteps();
    }
  }

 private:
  void addLayoutTabs() {
    addTabs(
        {{{tr("Strip"), Qt::Key_T},
          tr("Each column has one player's three possible hats, so a deal is a path from left to "
             "right that ends where it began. Her table of guesses is below. Click an edge.")},
         {{tr("Ring"), Qt::Key_O},
          tr("Each player's three possible hats lie in a line towards the centre. A deal is a path "
             "of edges that closes after one lap. An arrow points to where an edge has one "
             "continuation. Click an edge.")},
         {{tr("Three laps"), Qt::Key_L},
          tr("Each column has one player's three possible hats, and the players come round three "
             "times. A path of edges is a deal only if it is back at the same hat "
             "after one lap.")},
         {{tr("Torus"), Qt::Key_D},
          tr("The same edges in space, usually on a torus. Each player's three hats stand around "
             "its tube, and the far side is fainter.")}},
        kDiagramShape);
  }

  void addColourControls() {
    const auto colour = [this](const Choice& choice, EdgeColour which) {
      return toggle(choice, hides(which), true);
    };
    addHeading("colours", tr("Edges to show"));
    addRow({colour({tr("Yellow"), Qt::Key_7, tr("Yellow edges")}, EdgeColour::Yellow),
            colour({tr("Red"), Qt::Key_8, tr("Red edges")}, EdgeColour::Red),
            colour({tr("Blue"), Qt::Key_9, tr("Blue edges")}, EdgeColour::Blue),
            colour({tr("Grey"), Qt::Key_0, tr("Unbalanced edges")}, EdgeColour::Unbalanced)});
  }

  void addPathControls() {
    beginGroup("path", tr("Follow a path"));
    QCheckBox* follow =
        toggle({tr("Follow a path"), Qt::Key_F, tr("Follow a path of one colour")}, kFollowPath);
    connect(follow, &QCheckBox::clicked, this, [this] { restartSteps(); });
    addRow({follow});
    showOnlyWhile(
        [this] { return figure().hasEquations(); },
        [this] {
          addRow({toggle({tr("Equations"), Qt::Key_E, tr("The algebraic strategy's equations")},
                         kShowEquations)});
        });
    addKey(tr("Turn the torus"), {Qt::Key_Q},
           [this] { setAttitude({kTurn.of(view()) + 15, kTilt.of(view())}); });
    addKey(tr("Tilt the torus"), {Qt::Key_W},
           [this] { setAttitude({kTurn.of(view()), kTilt.of(view()) % kTilt.most + 13}); });
  }

  void restartSteps() {
    session().playback().jumpTo(0);
    if (kFollowPath.of(view()) && session().canStep()) session().playback().togglePlay();
  }

  void setAttitude(Attitude attitude) {
    session().changeView([&](View& changed) {
      kTurn.set(changed, (attitude.turn % 360 + 360) % 360);
      kTilt.set(changed, attitude.tilt);
    });
  }

  Player chosen() const { return figure().chosenPlayer(view()); }

  void addTableEditor() {
    beginGroup("table", tr("A player's table"));
    auto* editor = new TableEditor;
    const auto refresh = [this, editor] {
      const auto pointed = kGuessTarget.in(session().hover());
      const bool here = pointed && pointed->player == chosen();
      editor->setTable(figure().strategy().table(chosen()),
                       here ? std::optional(pointed->entry()) : std::nullopt);
    };
    keepFresh(refresh);
    connect(&session(), &PageSession::hoverChanged, this, refresh);
    connect(editor, &TableEditor::entryClicked, this,
            [this](int entry) { changeGuess(GuessPlace::withEntry(chosen(), entry), false); });
    connect(editor, &TableEditor::entryPointedAt, this, [this](std::optional<int> entry) {
      session().setHover(entry
                             ? std::optional(kGuessTarget(GuessPlace::withEntry(chosen(), *entry)))
                             : std::nullopt);
    });

    auto* side = new QWidget;
    QVBoxLayout* column = makeColumn(side, 4);
    column->addWidget(makeLabel(tr("Table of player"), "group"));
    column->addWidget(stepper(
                          tr("Player"), {1, [this] { return strategy().players; }},
                          [this] { return chosen().number(); },
                          [this](int number) {
                            choose({number - 1});
                            emit revealRequested(kPlayerTarget(number - 1));
                          }),
                      0, Qt::AlignLeft);
    column->addWidget(
        makeParagraph(tr("Row: the hat on her left.\nColumn: on her right."), "small"));
    addRow({side, editor});
  }

  void choose(Player player) { session().select(kPlayerTarget(player.index)); }

  Pointer grip_;
  Attitude gripped_;
  bool turned_ = false;
};

}  // namespace

Page diagramPage() {
  return wirePage<DiagramFigure, DiagramControls>(
      {.model = &diagramModel(),
       .title = QObject::tr("Edge diagram"),

       .why = QObject::tr(
           "**The game.** $N$ players sit in a circle, in hats of three colours. Each sees her two "
           "neighbours and guesses her own colour. The team wins if anyone is right, and wants "
           "tables of guesses that win on every deal.\n\n"
           "**The picture.** The graph $3 * C_N$ has a node for each hat of each player, so a "
           "deal is a closed path. A path is *admissible* if everyone on it guesses wrong. An "
           "edge has $\\ell_-$ admissible continuations to the left and $\\ell_+$ to the right. In "
           "a winning strategy these add up to 4 on every edge, which leaves three kinds: yellow, "
           "red and blue. The *characteristic* $\\chi$ counts the yellow edges between "
           "neighbours.\n\n"
           "**The theorem.** The team can be sure to win exactly when $N$ is 4 or a multiple of 3. "
           "With $\\chi = 3$, a closed admissible path keeps one colour, and the twist between the "
           "last player and the first "
           "makes it miss its start. When 3 does not divide $N$, the red or the blue paths undo "
           "the twist, and close.\n\n"
           "From the paper *The three-colour hat guessing game on the cycle graphs*, by Witold W. "
           "Szczechla."),
       .vocabulary = {.options = {kDiagramShape, kFollowPath, kShowEquations, kOnBottle, kTurn,
                                  kTilt, hides(EdgeColour::Yellow), hides(EdgeColour::Red),
                                  hides(EdgeColour::Blue), hides(EdgeColour::Unbalanced)},
                      .selections = {kPlayerTarget, kEdgeTarget, kGuessTarget}},
       .subjectsOf = aboutTheCycle,
       .files = &strategyFiles(),
       .dials = {playersDial<DiagramState>()}});
}

}  // namespace triptych::ui
