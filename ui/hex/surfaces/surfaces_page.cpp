#include "ui/hex/surfaces/surfaces_page.h"

#include <numeric>

#include "ui/hex/cell_controls.h"
#include "ui/hex/surfaces/cube_figure.h"
#include "ui/hex/surfaces/surface_figure.h"
#include "ui/hex/surfaces/surfaces_state.h"
#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

using namespace hex;

namespace {

class SurfacesFigure : public PanedFigure {
 public:
  SurfacesFigure(SurfacesState state, const SurfacesFigure* previous)
      : state_(std::move(state)),
        flat_(state_.board.board(), state_.surface.value_or(Surface::Square4)),
        cube_(state_.cube) {
    if (previous) flat_.census.reuse(previous->flat_.census);
  }

  const SurfacesState& state() const { return state_; }
  bool isComplete() const override { return !state_.surface || flat_.census.isComplete(); }
  void compute(const std::stop_token& stop, const Publish& publish) const override {
    flat_.census.run(stop, [&](const RunningCensus& further) {
      auto figure = std::make_shared<SurfacesFigure>(*this);
      figure->flat_.census = further;
      publish(figure);
    });
  }

 protected:
  const Figure& pane(const View&) const override {
    if (state_.surface) return flat_;
    return cube_;
  }

 private:
  SurfacesState state_;
  SurfaceFigure flat_;
  CubeFigure cube_;
};

bool hasOneWinner(const SurfacesState& state) {
  if (!state.surface) return state.cube.winners() == 1;
  const Board board = state.board.board();
  return winningPaths(board, *state.surface, Colour::Black).empty() !=
         winningPaths(board, *state.surface, Colour::White).empty();
}

void randomise(SurfacesState& state) {
  if (state.surface) {
    state.board.randomise();
  } else {
    // The old colours seed the new, so that the state needs no counter.
    const Seed seed = std::accumulate(state.cube.colours.begin(), state.cube.colours.end(), Seed{1},
                                      [](Seed s, int colour) { return 3 * s + colour; });
    state.cube = randomCube(state.cube.side, seed);
  }
}

class SurfacesControls : public CellControls<SurfacesFigure> {
  Q_DECLARE_TR_FUNCTIONS(SurfacesControls)

 public:
  explicit SurfacesControls(PageSession& session) : CellControls(session) {
    addHeading(tr("Board"));
    addRow({oneOf(
        {{tr("Squares, 4"), Qt::Key_1, tr("Squares with 4 neighbours")},
         {tr("Squares, 8"), Qt::Key_2, tr("Squares with 8 neighbours")},
         {tr("Cylinder"), Qt::Key_3},
         {tr("Torus"), Qt::Key_4},
         {tr("Cube"), Qt::Key_5}},
        3, [this] { return state().surface ? static_cast<int>(*state().surface) - 1 : 4; },
        [this](int chosen) {
          edit(tr("Change the board"), [&](auto& s) {
            s.surface = chosen < 4 ? std::optional(static_cast<Surface>(chosen + 1)) : std::nullopt;
          });
        })});
    addLabelled(
        tr("Cells along a side"),
        stepper(
            tr("Size"),
            {2,
             [this] {
               return state().surface ? SurfacesState::kLargest : SurfacesState::kLargestCube;
             },
             true},
            [this] { return state().surface ? state().board.size.columns : state().cube.side; },
            [this](int side) { resize(side); }));
    addRow({button({tr("Random"), Qt::Key_N, tr("A new random board")},
                   [this] { edit(tr("Random board"), randomise, EditKind::Fresh); }),
            button({tr("Find an exception"), Qt::Key_F,
                    tr("Look for a board without exactly one winner")},
                   [this] { findException(); })});
  }

 protected:
  int nextColour(int cell) const override {
    if (!state().surface) return (state().cube.colours[cell] + 1) % 3;
    return static_cast<int>(opposite(state().board.colourOf(state().board.size.cellAt(cell))));
  }

  void paintCell(int cell, int colour) override {
    edit(tr("Colour cells"), [&](SurfacesState& s) {
      if (!s.surface) s.cube.colours[cell] = colour % 3;
      if (s.surface && colour != 0)
        s.board.paint(s.board.size.cellAt(cell), static_cast<Colour>(colour));
    });
  }

 private:
  void resize(int side) {
    edit(tr("Change the size"), [&](SurfacesState& s) {
      if (s.surface) s.board.resize({side, side});
      if (!s.surface) s.cube = randomCube(side, s.board.seed);
    });
  }

  void findException() {
    constexpr int kTries = 500;
    SurfacesState tried = state();
    for (int k = 0; k < kTries; ++k) {
      randomise(tried);
      if (hasOneWinner(tried)) continue;
      session().edit(tr("Find an exception"), tried.toJson(), EditKind::Fresh);
      return;
    }
    session().notify(tr("Each of %1 random boards had exactly one winner.").arg(kTries));
  }
};

}  // namespace

Page surfacesPage() {
  return wirePage<SurfacesState, SurfacesFigure, SurfacesControls>(
      {.id = "hex/surfaces",
       .title = QObject::tr("Other boards"),
       .hint = QObject::tr(
           "Click cells to change them. On which boards is there always exactly one winner?"),
       .why =
           QObject::tr("<p><b>The proof uses two things.</b> Three cells must meet at each "
                       "corner, so that the walk is forced. And the board is a disc, so that the "
                       "walk has somewhere to come in and to go out. Other shapes can still have "
                       "exactly one winner, for other reasons: the projective plane does.</p>"
                       "<p><b>Squares</b> break the first. If corners do not count, both "
                       "colours can be blocked; if they do, both can get through.</p>"
                       "<p><b>Gluing</b> breaks the second, and Brouwer's theorem can go with it: "
                       "an annulus or a torus can be rotated. The cylinder keeps one winner only "
                       "because White's goal changes to a loop. On a torus either one colour "
                       "has loops in two directions and the other has none, or both have loops "
                       "side by side.</p>"
                       "<p><b>In three dimensions</b> David Gale's board has at least one "
                       "winner, which is equivalent to Brouwer's theorem for a cube. "
                       "That it holds for every size is quoted. It need not have only one, as "
                       "the census shows.</p>"),
       .initialView = {.step = kLastStep},
       .handMade = {"/surface/board/black", "/surface/board/white", "/surface/cube/colours"}});
}

}  // namespace triptych::ui
