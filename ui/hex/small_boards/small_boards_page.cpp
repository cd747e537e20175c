#include "ui/hex/small_boards/small_boards_page.h"

#include "ui/hex/cell_controls.h"
#include "ui/hex/small_boards/census_figure.h"

namespace triptych::ui {
namespace {

class SmallBoardsControls : public CellControls<CensusFigure> {
  Q_DECLARE_TR_FUNCTIONS(SmallBoardsControls)

 public:
  explicit SmallBoardsControls(PageSession& session) : CellControls(session) {
    addLabelled(tr("Cells along a side"),
                stepper(
                    tr("Size"), {1, [] { return largestCensus(hex::Surface::Hex); }, true},
                    [this] { return state().side; },
                    [this](int side) {
                      edit(tr("Change the size"), [&](auto& s) { s.side = side; });
                      showAnother();
                    }));
    addHeading(tr("Browse"));
    addRow({button({tr("Random"), Qt::Key_N, tr("A random colouring")}, [this] { showAnother(); }),
            button({tr("Reflect"), Qt::Key_F, tr("Go to the reflection")},
                   [this] { showColouring(figure().partnerOf(number())); })});
  }

  void click(const Pointer& pointer) override {
    if (const auto chosen = indexOf(pointer.target, "colouring", INT_MAX)) showColouring(*chosen);
  }

 protected:
  int nextColour(int cell) const override { return ~number() >> cell & 1; }
  void paintCell(int cell, int colour) override {
    showColouring((number() & ~(1 << cell)) | colour << cell);
  }

 private:
  int number() const { return view().stepWithin(figure().lastNumber()); }
  void showColouring(int chosen) { session().playback().jumpTo(chosen); }
  void showAnother() {
    showColouring(RandomSequence(1).below(figure().lastNumber() + 1, drawn_++));
  }

  std::uint64_t drawn_ = 0;
};

}  // namespace

Page smallBoardsPage() {
  return wirePage<SmallBoardsState, CensusFigure, SmallBoardsControls>(
      {.id = "hex/small-boards",
       .title = QObject::tr("Small boards"),
       .hint =
           QObject::tr("Every colouring is tested. Step through them, or click cells to find one."),
       .why = QObject::tr("<p><b>The test.</b> A board with n cells along a side has 2 to the "
                          "power n² colourings. For each, one search looks for a black chain and "
                          "another for a white one. Nothing in the test assumes the theorem, so "
                          "“both” and “neither” are real counts.</p>"
                          "<p><b>The first player wins.</b> John Nash saw that with no draws, one "
                          "player has a winning strategy. If it were the second, the first could "
                          "move anywhere and then follow it, since an extra stone never hurts. So "
                          "it is the first.</p>"
                          "<p><b>Nobody knows how.</b> No winning strategy is known for all sizes, "
                          "nor even whether the centre always wins. "
                          "Stefan Reisch proved in 1981 that deciding a general position is "
                          "PSPACE-complete. That result is quoted, not checked here.</p>"),
       .initialView = {.step = 27'062}});
}

}  // namespace triptych::ui
