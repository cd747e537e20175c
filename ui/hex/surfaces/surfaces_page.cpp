#include "ui/hex/surfaces/surfaces_page.h"

#include "core/pages/hex/surfaces/surfaces_state.h"
#include "ui/hex/cell_controls.h"
#include "ui/hex/surfaces/cube_figure.h"
#include "ui/hex/surfaces/surface_figure.h"
#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

using namespace hex;

namespace {

class SurfacesFigure : public FigureOf<SurfacesAnalysis, PanedFigure> {
 public:
  explicit SurfacesFigure(const SurfacesAnalysis& source)
      : FigureOf(source), flat_(source.flat), cube_(source.cube) {}

 protected:
  const Figure& pane(const View&) const override {
    if (state().surface) return flat_;
    return cube_;
  }

 private:
  SurfaceFigure flat_;
  CubeFigure cube_;
};

class SurfacesControls : public CellControls<SurfacesFigure> {
  Q_DECLARE_TR_FUNCTIONS(SurfacesControls)

 public:
  explicit SurfacesControls(PageSession& session) : CellControls(session) {
    addHeading("board", tr("Board"));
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
    beginGroup("size", tr("Size"));
    addLabelled(
        tr("Cells along a side"),
        stepper(
            tr("Size"),
            {2,
             [this] {
               return state().surface ? SurfacesState::kLargest : SurfacesState::kLargestCube;
             },
             true},
            [this] { return state().side(); },
            [this](int side) { edit(tr("Change the size"), [&](auto& s) { s.resize(side); }); }));
    beginGroup("random", tr("Random boards"));
    addRow({button({tr("Random"), Qt::Key_N, tr("A new random board")},
                   [this] {
                     edit(tr("Random board"), [](auto& s) { s.randomise(); }, EditKind::Fresh);
                   }),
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
  void findException() {
    constexpr int kTries = 500;
    if (const auto found = state().findException(kTries)) {
      session().editTyped(tr("Find an exception"), *found, EditKind::Fresh);
    } else {
      session().notify(tr("Each of %1 random boards had exactly one winner.").arg(kTries));
    }
  }
};

}  // namespace

Page surfacesPage() {
  return wirePage<SurfacesFigure, SurfacesControls>(
      {.model = &surfacesModel(),
       .title = QObject::tr("Other boards"),
       .hint = QObject::tr(
           "Click cells to change them. On which boards is there always exactly one winner?"),
       .why = QObject::tr(
           "**The proof uses two things.** Three cells must meet at each corner, so that the walk "
           "is forced. And the board is a disc, so that the walk has somewhere to come in and to "
           "go out. Other shapes can still have exactly one winner, for other reasons: the "
           "projective plane does.\n\n"
           "**Squares** break the first. If corners do not count, both colours can be blocked; if "
           "they do, both can get through.\n\n"
           "**Gluing** breaks the second, and Brouwer's theorem can go with it: an annulus or a "
           "torus can be rotated. The cylinder keeps one winner only because White's goal changes "
           "to a loop. On a torus either one colour has loops in two directions and the other has "
           "none, or both have loops side by side.\n\n"
           "**In three dimensions** David Gale's board has at least one winner, which is "
           "equivalent to Brouwer's theorem for a cube. That it holds for every size is quoted. It "
           "need not have only one, as the census shows."),
       .initialView = {.step = kLastStep}});
}

}  // namespace triptych::ui
