#include "ui/hex/random/random_page.h"

#include "ui/hex/random/cluster_figure.h"
#include "ui/hex/random/study_figure.h"
#include "ui/kit/page/page_controls.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {
namespace {

class RandomFigure : public FigureOf<RandomAnalysis, PanedFigure> {
 public:
  explicit RandomFigure(const RandomAnalysis& source)
      : FigureOf(source), board_(source), study_(source) {}

 protected:
  const Figure& pane(const View& view) const override {
    if (kRandomPane.of(view) == RandomPane::Board) return board_;
    return study_;
  }

 private:
  ClusterFigure board_;
  StudyFigure study_;
};

class RandomControls : public ControlsFor<RandomFigure> {
  Q_DECLARE_TR_FUNCTIONS(RandomControls)

 public:
  explicit RandomControls(PageSession& session) : ControlsFor(session) {
    addTabs(
        {{{tr("One board"), Qt::Key_1},
          tr("Each cell of a large Hex board is black with chance p, and otherwise white. Black "
             "needs a chain from top to bottom. The black clusters are tinted, to tell them apart. "
             "Slide "
             "p through one half.")},
         {{tr("Who wins"), Qt::Key_2},
          tr("Many random Hex boards are made, with each cell black with chance p. How often does "
             "Black have a chain? Each curve is one size of board.")},
         {{tr("How long the paths are"), Qt::Key_3},
          tr("On boards coloured by a fair coin, how do the shortest chain and the walk grow with "
             "the side of the board? A straight path would have slope 1. The dashed lines are the "
             "published slopes for endless boards.")},
         {{tr("Where the walk ends"), Qt::Key_4},
          tr("The cells of a large triangle are coloured by a fair coin. A straight line in the "
             "chart means that the walk is equally likely to arrive anywhere on the far side.")},
         {{tr("On squares"), Qt::Key_5},
          tr("The same random cells are read as hexagons, and as squares that touch only along "
             "their sides. At which p does Black begin to have a chain from top to bottom?")}},
        kRandomPane);
    showOnlyWhile([this] { return kRandomPane.of(view()) == RandomPane::Board; },
                  [this] { addSizeControls(); });
    showOnlyWhile(
        [this] {
          return kRandomPane.of(view()) == RandomPane::Board ||
                 kRandomPane.of(view()) == RandomPane::Squares;
        },
        [this] { addChanceControls(); });
    showOnlyWhile([this] { return kRandomPane.of(view()) == RandomPane::Board; },
                  [this] { addLayerControls(); });
    showOnlyWhile([this] { return kRandomPane.of(view()) != RandomPane::Board; },
                  [this] { addStudyControls(); });
    beginGroup("seed", tr("Seed"));
    addRow({button({tr("Toss again"), Qt::Key_N, tr("The next seed")},
                   [this] { edit(tr("Change the seed"), [](auto& s) { ++s.shown.seed; }); })});
    beginMore();
    addRow({seedField([this] { return state().shown.seed; },
                      [this](Seed seed) {
                        edit(tr("Change the seed"), [&](auto& s) { s.shown.seed = seed; });
                      })});
  }

 private:
  std::uint64_t boardsStudied() const { return analysis().study->boards(experimentOf(view())); }
  bool isStudied() const { return boardsStudied() == state().goal(); }

  void addSizeControls() {
    beginGroup("size", tr("Size"));
    addLabelled(tr("Cells along a side"), stepper(
                                              tr("Size"), {1, [] { return hex::kLargestBoard; }},
                                              [this] { return state().shown.side; },
                                              [this](int side) {
                                                edit(tr("Change the size"),
                                                     [&](auto& s) { s.shown.side = side; });
                                              }));
  }

  void addChanceControls() {
    beginGroup("p", tr("The chance p"));
    const auto steps = [this] { return qRound(500 * state().shown.p); };
    const auto setSteps = [this](int count) {
      edit(tr("Change p"), [&](auto& s) { s.shown.p = std::clamp(count, 0, 500) / 500.0; });
    };
    QLabel* chance = makeLabel({});
    keepFresh(
        [this, chance] { chance->setText(QString("p = %1").arg(state().shown.p, 0, 'f', 3)); });
    addRow({chance, slider(tr("The chance of black"), 0, 500, steps, setSteps),
            button({"  ½  ", Qt::Key_X, tr("Back to p = ½")}, [=] { setSteps(250); })});
    addKey(tr("Raise p"), {Qt::Key_Plus, Qt::Key_Equal}, [=] { setSteps(steps() + 1); });
    addKey(tr("Lower p"), {Qt::Key_Minus}, [=] { setSteps(steps() - 1); });
  }

  void addLayerControls() {
    beginGroup("layers", tr("Clusters, chain and walk"));
    addRow({toggle({tr("Clusters"), Qt::Key_L}, kHideClusters, true),
            toggle({tr("Chain"), Qt::Key_I, tr("The shortest chain")}, kHideChain, true),
            toggle({tr("Walk"), Qt::Key_W}, kShowWalk)});
  }

  void addStudyControls() {
    beginGroup("boards", tr("More boards"));
    const auto setBoards = [this](const QString& label, std::optional<std::uint64_t> boards) {
      edit(label, [&](auto& s) { s.boards = boards; });
    };
    QPushButton* run = button(
        {tr("Make more boards"), Qt::Key_E, tr("Sample without end, or pause")}, [this, setBoards] {
          const bool pauses = !isStudied();
          setBoards(pauses ? tr("Pause") : tr("Make more boards"),
                    pauses ? std::optional(boardsStudied()) : std::nullopt);
        });
    keepFresh([this, run] { run->setText(isStudied() ? tr("Make more boards") : tr("Pause")); });
    addRow({run, button({tr("Back to 20 boards"), Qt::Key_Z},
                        [setBoards] { setBoards(tr("Fewer boards"), 20); })});
  }
};

}  // namespace

Page randomPage() {
  return wirePage<RandomFigure, RandomControls>(
      {.model = &randomModel(),
       .title = QObject::tr("Random boards"),

       .why = QObject::tr(
           "**Percolation.** Colour each cell black with chance $p$. There are no draws, and at $p "
           "= \\frac12$ the colours are alike, so each wins half the time on a square board of any "
           "size. At any other $p$ one colour almost always wins a large board, so $\\frac12$ is "
           "the threshold, or *critical* value. Harry Kesten proved the first such threshold in "
           "1980, for the edges of the square grid.\n\n"
           "**Quoted limits.** John Cardy predicted the chances of crossing other shapes, and "
           "Stanislav Smirnov proved them for this lattice in 2001. As Oded Schramm foresaw, the "
           "walk then tends to a random curve called SLE, of dimension $7/4$.\n\n"
           "**Open.** The shortest chain's exponent is known only by simulation: 1.13077, by Zhou, "
           "Yang, Deng and Ziff in 2012. And Smirnov's theorem has not been proved for the square "
           "grid."),
       .vocabulary = {.options = {kRandomPane, kHideClusters, kHideChain, kShowWalk}},
       .dials = {Dial::of<RandomState>(
                     "side", QObject::tr("Cells along a side"), {1, hex::kLargestBoard},
                     [](const RandomState& s) { return s.shown.side; },
                     [](RandomState& s, double side) { s.shown.side = qRound(side); }),
                 Dial::of<RandomState>(
                     "p", QObject::tr("Chance of black"), {0, 1, false},
                     [](const RandomState& s) { return s.shown.p; },
                     [](RandomState& s, double p) { s.shown.p = p; })}});
}

}  // namespace triptych::ui
