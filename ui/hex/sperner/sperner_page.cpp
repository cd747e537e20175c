#include "ui/hex/sperner/sperner_page.h"

#include "ui/hex/cell_controls.h"
#include "ui/hex/sperner/sperner_figure.h"

namespace triptych::ui {
namespace {

class SpernerControls : public CellControls<SpernerFigure> {
  Q_DECLARE_TR_FUNCTIONS(SpernerControls)

 public:
  explicit SpernerControls(PageSession& session) : CellControls(session) {
    beginGroup("size", tr("Size"));
    addLabelled(tr("Rooms along a side"),
                stepper(
                    tr("Size"), {1, [] { return SpernerState::kLargest; }, true},
                    [this] { return state().triangle.side(); },
                    [this](int side) {
                      edit(tr("Change the size"), [&](auto& s) { s.triangle = {side, s.seed}; });
                    }));
    beginGroup("labels", tr("Random labels and corridors"));
    addRow({button({tr("Random"), Qt::Key_N, tr("New random labels")},
                   [this] {
                     edit(
                         tr("Random labels"),
                         [](auto& s) { s.triangle = {s.triangle.side(), ++s.seed}; },
                         EditKind::Fresh);
                   }),
            toggle({tr("All ways through doors"), Qt::Key_O}, kShowCorridors)});
  }

 protected:
  int nextColour(int cell) const override {
    const hex::SpernerTriangle& triangle = state().triangle;
    const hex::Cell vertex = triangle.vertices()[cell];
    const int label = triangle.nextLabel(vertex);
    if (label == triangle.label(vertex))
      session().notify(tr("The three corners keep their labels."));
    return label;
  }

  void paintCell(int cell, int colour) override {
    const hex::Cell vertex = state().triangle.vertices()[cell];
    if (state().triangle.allows(vertex, colour))
      edit(tr("Change a label"), [&](auto& s) { s.triangle.setLabel(vertex, colour); });
  }
};

}  // namespace

Page spernerPage() {
  return wirePage<SpernerFigure, SpernerControls>(
      {.model = &spernerModel(),
       .title = QObject::tr("Sperner's lemma"),
       .hint = QObject::tr("Every point is labelled 1, 2 or 3, and each side uses only the labels "
                           "of its ends. Click labels, and try to get rid of every room that has "
                           "all three."),
       .why = QObject::tr(
           "**The lemma.** Label the corners of a triangle 1, 2 and 3, use on each side only the "
           "labels of its ends, and label the inside freely. Then an odd number of the small "
           "triangles have all three labels.\n\n"
           "**Why.** Call an edge from a 1 to a 2 a door. A room with all three labels has one "
           "door, and any other has two or none. A walk in from outside ends in such a room, or "
           "leaves by another outside door. The outside doors are odd in number, so they cannot "
           "all pair off.\n\n"
           "**It is the Hex walk.** Take the vertices as cells, with 1 white and 2 black. A room "
           "is then a corner where three cells meet, and a door is an edge between the colours. A "
           "3 acts as an empty cell, where the walk stops. The program uses the same code for "
           "both.\n\n"
           "**Further.** Problems whose solution lies at the end of such a forced path make up "
           "Christos Papadimitriou's complexity class PPAD. No general short cut is known."),
       .initialView = {.step = kLastStep},
       .vocabulary = {.options = {kShowCorridors}},
       .dials = {Dial::of<SpernerState>(
           "side", QObject::tr("Rooms along a side"), {1, SpernerState::kLargest},
           [](const SpernerState& s) { return s.triangle.side(); },
           [](SpernerState& s, double side) { s.triangle = {qRound(side), s.seed}; })}});
}

}  // namespace triptych::ui
