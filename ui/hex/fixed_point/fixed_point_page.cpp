#include "ui/hex/fixed_point/fixed_point_page.h"

#include <QLineEdit>

#include "ui/hex/cell_controls.h"
#include "ui/hex/fixed_point/closing_in_figure.h"
#include "ui/hex/fixed_point/converse_figure.h"
#include "ui/hex/fixed_point/map_figure.h"
#include "ui/hex/fixed_point/nash_figure.h"
#include "ui/hex/fixed_point/refinement_figure.h"
#include "ui/hex/fixed_point/stir_figure.h"
#include "ui/kit/paint/numbers.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

using namespace hex;

namespace {

enum class MapPane { Map, Refinement, Converse, Stirring, Nash };
constexpr Option<MapPane, 5> kMapPane{"pane",
                                      {"map", "refinement", "converse", "stirring", "nash"}};
constexpr Switch kZoomIn = offByDefault("closing-in");

class FixedPointFigure : public FigureOf<FixedPointAnalysis, PanedFigure> {
 public:
  explicit FixedPointFigure(const FixedPointAnalysis& source)
      : FigureOf(source),
        map_(source),
        refinement_(source.refinement),
        converse_(source.converse),
        stirring_(source),
        nash_(source),
        closingIn_(source.refinement) {}

 protected:
  const Figure& pane(const View& view) const override {
    // The board says what is wrong with a map.
    const Figure* stirred = analysis().map && analysis().map->error ? &map_ : &stirring_;
    const Figure* refined = kZoomIn.of(view) ? &closingIn_ : &refinement_;
    return *std::array<const Figure*, 5>{&map_, refined, &converse_, stirred,
                                         &nash_}[static_cast<int>(kMapPane.of(view))];
  }

 private:
  MapFigure map_;
  RefinementFigure refinement_;
  ConverseFigure converse_;
  StirFigure stirring_;
  NashFigure nash_;
  ClosingInFigure closingIn_;
};

class FixedPointControls : public CellControls<FixedPointFigure> {
  Q_DECLARE_TR_FUNCTIONS(FixedPointControls)

 public:
  explicit FixedPointControls(PageSession& session) : CellControls(session) {
    addPaneTabs();
    showOnlyWhile([this] { return pane() == MapPane::Stirring; },
                  [this] {
                    beginGroup("stir", tr("Stirring"));
                    addRow({mainButton({tr("Stir the picture"), Qt::Key_W}, [this] {
                      this->session().playback().jumpTo(0);
                      this->session().playback().playTo(kLastStep);
                    })});
                  });
    showOnlyWhile([this] { return pane() == MapPane::Nash; }, [this] { addGameControls(); });
    showOnlyWhile([this] { return pane() == MapPane::Refinement; },
                  [this] {
                    beginGroup("closing-in", tr("Closing in"));
                    addRow({toggle({tr("Close in on the point")}, kZoomIn)});
                  });
    showOnlyWhile([this] { return pane() != MapPane::Stirring && pane() != MapPane::Refinement; },
                  [this] { addSizeControls(); });
    showOnlyWhile([this] { return showsOwnMap(); }, [this] { addMapControls(); });
    showOnlyWhile(
        [this] { return isConverse(); },
        [this] {
          beginGroup("between", tr("Between the cells"));
          addRow({toggle({tr("Fill in between the cells")}, kShowBetween)});
          beginGroup("random", tr("A random board"));
          addRow({button({tr("Random"), Qt::Key_N, tr("A new random board")}, [this] {
            edit(tr("Random board"), [](auto& s) { s.converse.randomise(); }, EditKind::Fresh);
          })});
        });
    beginMore();
    showOnlyWhile([this] { return showsOwnMap(); }, [this] { addFormulaControls(); });
  }

 protected:
  int nextColour(int cell) const override {
    return static_cast<int>(
        opposite(state().converse.colourOf(state().converse.size.cellAt(cell))));
  }
  void paintCell(int cell, int colour) override {
    edit(tr("Colour cells"), [&](auto& s) {
      s.converse.paint(s.converse.size.cellAt(cell), static_cast<Colour>(colour));
    });
  }

 private:
  MapPane pane() const { return kMapPane.of(view()); }
  bool isConverse() const { return pane() == MapPane::Converse; }

  bool showsOwnMap() const { return !isConverse() && pane() != MapPane::Nash; }

  void addPaneTabs() {
    constexpr std::array kOrder{MapPane::Stirring, MapPane::Map, MapPane::Refinement,
                                MapPane::Converse, MapPane::Nash};
    addTabs(
        {{{tr("Stirring"), Qt::Key_0},
          tr("Stir a square picture without tearing it, and keep it inside the square. Does such a "
             "map always have a fixed point?")},
         {{tr("Finding the point"), Qt::Key_7},
          tr("Lay a Hex board over the square. A cell counts as black (dark) if the map moves it "
             "mostly up or down, and as white (pale) if sideways. The orange walk ends at a nearly "
             "fixed point, in "
             "yellow.")},
         {{tr("Finer boards"), Qt::Key_8},
          tr("The walk is repeated on boards with more and more cells along a side. The point that "
             "it finds should settle on a fixed point of the map.")},
         {{tr("And back to Hex"), Qt::Key_9},
          tr("The arrows make a continuous map that moves every cell. Brouwer's theorem says that "
             "it must then push some cell off the board, and only a chain, in blue, does that. "
             "Click cells to try.")},
         {{tr("A game"), Qt::Key_6},
          tr("Two players, Row and Column, each choose one of two options at the same time, "
             "perhaps by tossing a biased coin. The walk finds an equilibrium.")}},
        [this, kOrder] {
          return static_cast<int>(std::ranges::find(kOrder, pane()) - kOrder.begin());
        },
        [this, kOrder](int tab) {
          session().changeView([&](View& changed) {
            kMapPane.set(changed, kOrder[tab]);
            changed.camera = {};
            changed.step = kOrder[tab] == MapPane::Stirring ? 0 : kLastStep;
          });
        });
  }

  void addSizeControls() {
    beginGroup("size", tr("Size"));
    addLabelled(
        tr("Cells along a side"),
        stepper(
            tr("Size"),
            {2,
             [this] { return isConverse() ? MapState::kLargestConverse : kLargestFixedPointBoard; },
             true},
            [this] { return isConverse() ? state().converse.size.columns : state().side; },
            [this](int side) { resize(side); }));
    showOnlyWhile([this] { return !isConverse(); }, [this] { addBoardControls(); });
  }

  void addBoardControls() {
    beginGroup("refine", tr("Refine, arrows and colours"));
    const auto finer = [this] {
      edit(tr("Refine"),
           [](MapState& s) { s.side = std::min(2 * s.side, kLargestFixedPointBoard); });
    };
    addRow({button({tr("Finer"), Qt::Key_F, tr("A board twice as fine")}, finer),
            toggle({tr("Exact arrows"), Qt::Key_A}, kHideArrows, true),
            toggle({tr("Colours"), Qt::Key_O}, kHideColouring, true)});
  }

  void resize(int side) {
    edit(tr("Change the size"), [&](MapState& s) {
      if (isConverse()) s.converse.resize({side, side});
      if (!isConverse()) s.side = side;
    });
  }

  void addMapControls() {
    std::vector<Choice> names;
    for (const NamedMap& map : exampleMaps())
      names.push_back({tr(map.name), Qt::Key_1 + static_cast<int>(names.size())});
    addHeading("map", tr("Map"));
    addRow({listOf(
        tr("Map"), names, tr("Your own"),
        [this] {
          const auto isShown = [&](const NamedMap& map) {
            return map.fx == state().formulas.fx && map.fy == state().formulas.fy;
          };
          return static_cast<int>(std::ranges::find_if(exampleMaps(), isShown) -
                                  exampleMaps().begin());
        },
        [this](int chosen) {
          edit(
              tr("Choose a map"),
              [&](auto& s) {
                s.formulas = {exampleMaps()[chosen].fx, exampleMaps()[chosen].fy, s.formulas.t};
              },
              EditKind::Fresh);
        })});
    beginGroup("t", tr("The parameter t"));
    QLabel* parameter = makeLabel({});
    keepFresh([this, parameter] {
      parameter->setText(tr("Stirring, t = %1").arg(state().formulas.t, 0, 'f', 2));
    });
    addRow({parameter,
            slider(
                tr("The parameter t"), 0, 100, [this] { return qRound(100 * state().formulas.t); },
                [this](int percent) {
                  edit(tr("Change t"), [&](auto& s) { s.formulas.t = percent / 100.0; });
                })});
  }

  void addGameControls() {
    std::vector<Choice> names;
    for (const NamedGame& named : exampleGames()) names.push_back({tr(named.name)});
    addHeading("games", tr("Game"));
    addRow({listOf(
        tr("Game"), names, tr("Your own"),
        [this] {
          return static_cast<int>(
              std::ranges::find(exampleGames(), state().game, &NamedGame::game) -
              exampleGames().begin());
        },
        [this](int chosen) {
          edit(
              tr("Choose a game"), [&](auto& s) { s.game = exampleGames()[chosen].game; },
              EditKind::Fresh);
        })});
    beginGroup("payoffs", tr("Payoffs"));
    addRow({makeLabel(tr("Row gets"), "group"), makeLabel(tr("Column gets"), "group")});
    for (const int first : {0, 2})
      addRow({payoffField(&TwoByTwo::ofRow, first), payoffField(&TwoByTwo::ofRow, first + 1),
              payoffField(&TwoByTwo::ofColumn, first),
              payoffField(&TwoByTwo::ofColumn, first + 1)});
  }

  QWidget* payoffField(Payoffs TwoByTwo::* player, int entry) {
    const std::array places{tr("top left"), tr("top right"), tr("bottom left"), tr("bottom right")};
    const QString name =
        player == &TwoByTwo::ofRow ? tr("Row's payoff at %1") : tr("Column's payoff at %1");
    return field(
        name.arg(places[entry]),
        [=, this] { return QString::fromStdString((state().game.*player)[entry].get_str()); },
        [=, this](const QString& text) {
          edit(tr("Type a payoff"),
               [&](auto& s) { (s.game.*player)[entry] = parsePayoff(text.toStdString()); });
        });
  }

  void addFormulaControls() {
    addHeading("formulas", tr("Where the point (x, y) goes"));
    addRow({makeLabel("x ↦"), formulaField(tr("New x"), &MapFormulas::fx)});
    addRow({makeLabel("y ↦"), formulaField(tr("New y"), &MapFormulas::fy)});
    addRow({toggle(
        {tr("Keep inside"), Qt::Key_L, tr("Pull points that leave the square back to its edge")},
        [this] { return state().formulas.clamped; },
        [this] { edit(tr("Clamp"), [](auto& s) { s.formulas.clamped = !s.formulas.clamped; }); })});
  }

  QWidget* formulaField(const QString& name, std::string MapFormulas::* formula) {
    QWidget* box = field(
        name, [this, formula] { return QString::fromStdString(state().formulas.*formula); },
        [this, formula](const QString& text) {
          const Expression checked(text.toStdString());
          edit(tr("Type a map"), [&](auto& s) { s.formulas.*formula = text.toStdString(); });
        });
    box->setProperty("role", "formula");
    return box;
  }
};

}  // namespace

Page fixedPointPage() {
  View opening{.step = kLastStep};
  kHideArrows.set(opening, true);
  View unstirred = opening;
  unstirred.step = 0;
  kMapPane.set(unstirred, MapPane::Stirring);
  return wirePage<FixedPointFigure, FixedPointControls>(
      {.model = &fixedPointModel(),
       .title = QObject::tr("Fixed points"),

       .why = QObject::tr(
           "**Brouwer's theorem** says that a continuous map of a square into itself leaves some "
           "point where it is. In 1979 David Gale showed that this and the impossibility of a draw "
           "in Hex each imply the other.\n\n"
           "**From Hex to Brouwer.** Colour a cell black if it moves mostly up or down, and "
           "otherwise white. A black chain from top to bottom starts out moving down and ends "
           "moving up, so somewhere two neighbours disagree. On a fine board, both must be hardly "
           "moving. The walk finds such a pair and looks at nothing else.\n\n"
           "**To the limit.** Finer boards give a sequence of such pairs. The square is compact, "
           "so some of them close in on one point. By continuity, it moves neither way: it is "
           "fixed.\n\n"
           "**And back.** Push each cell one step, away from its first side if it is joined to "
           "that, and otherwise towards it. Extend this linearly over the triangles between the "
           "cells. No point stays, and without a winner none would leave the board.\n\n"
           "**Games.** If $g_1$ and $g_2$ are a player's gains, or 0, from switching wholly to an "
           "option, Nash's map sends her chance $x$ to $(x + g_1)/(1 + g_1 + g_2)$. Its fixed "
           "points are the equilibria.\n\n"
           "**Quoted.** Kakutani extended the theorem to maps that offer a choice, and Nash used "
           "that to show that games have equilibria. Finding such points is the typical problem of "
           "the class PPAD, and in general the walk can be very long."),
       .initialView = opening,
       .benchView = unstirred,
       .vocabulary = {.options = {kMapPane, kHideArrows, kHideColouring, kZoomIn, kShowBetween}},
       .dials = {Dial::of<MapState>(
                     "side", QObject::tr("Cells along a side"), {2, kLargestFixedPointBoard},
                     [](const MapState& s) { return s.side; },
                     [](MapState& s, double side) { s.side = qRound(side); }),
                 Dial::of<MapState>(
                     "t", QObject::tr("Parameter t"), {0, 1, false},
                     [](const MapState& s) { return s.formulas.t; },
                     [](MapState& s, double t) { s.formulas.t = t; })}});
}

}  // namespace triptych::ui
