#include "ui/hex/walk/walk_page.h"

#include "ui/hex/walk/walk_figure.h"
#include "ui/kit/page/page_controls.h"

namespace triptych::ui {

using namespace hex;

namespace {

enum class Tool { Black, White, Erase, InTurn };
constexpr Option<Tool, 4> kTool{"tool", {"black", "white", "erase", "in-turn"}};

class WalkControls : public ControlsFor<WalkFigure> {
  Q_DECLARE_TR_FUNCTIONS(WalkControls)

 public:
  explicit WalkControls(PageSession& session) : ControlsFor(session) {
    beginGroup("walk", tr("Walking"));
    addRow({mainButton(
        {tr("Walk the board"), Qt::Key_W},
        [this] {
          this->session().playback().jumpTo(0);
          this->session().playback().playTo(kLastStep);
        },
        [this] { return !view().answersHidden; })});
    beginGroup("size", tr("Size"));
    addLabelled(tr("Cells along a side"), stepper(
                                              tr("Size"), {1, [] { return kLargestBoard; }, true},
                                              [this] { return state().size.columns; },
                                              [this](int side) {
                                                edit(tr("Change the size"),
                                                     [&](auto& s) { s.resize({side, side}); });
                                              }));
    addHeading("brush", tr("Clicking a cell"));
    addRow({oneOf(
        {{tr("Paints it black"), Qt::Key_1, tr("Paint black")},
         {tr("Paints it white"), Qt::Key_2, tr("Paint white")},
         {tr("Empties it"), Qt::Key_3},
         {tr("Plays in turn"), Qt::Key_4, tr("Place stones in turn")}},
        2, [this] { return static_cast<int>(kTool.of(view())); },
        [this](int tool) {
          this->session().changeView([&](View& v) { kTool.set(v, static_cast<Tool>(tool)); });
        })});
    addHeading("board", tr("Board"));
    addRow({button(
                {tr("Fill the rest"), Qt::Key_F, tr("Fill the rest at random")},
                [this] { edit(tr("Fill the rest"), [](auto& s) { s.fillRest(); }); },
                [this] { return !state().isFull(); }),
            button({tr("Random"), Qt::Key_N, tr("A new random board")},
                   [this] {
                     edit(tr("Random board"), [](auto& s) { s.randomise(); }, EditKind::Fresh);
                   }),
            button({tr("Clear"), Qt::Key_X, tr("Clear the board")},
                   [this] { edit(tr("Clear"), [](auto& s) { s.clear(); }, EditKind::Fresh); })});
    beginMore();
    addHeading("show", tr("Show"));
    addRow({toggle({tr("All boundaries"), Qt::Key_O}, kShowBoundaries),
            toggle({tr("Two regions"), Qt::Key_T}, kShowRegions)});
    addRow({toggle({tr("Shortest chain"), Qt::Key_I}, kShowShortest)});
    addRow({toggle({tr("The walk")}, kHideWalk, true)});
    beginGroup("comb", tr("A long walk"));
    addRow({button(
        {tr("Make the walk long"), Qt::Key_L, tr("A colouring whose walk meets nearly every cell")},
        [this] { edit(tr("A long walk"), [](auto& s) { s.makeComb(); }, EditKind::Fresh); })});
  }

  bool beginDrag(const Pointer& pointer) override {
    const Tool tool = kTool.of(view());
    if (!pointer.target || tool == Tool::InTurn) return false;
    brush_ = tool == Tool::Black ? Colour::Black : Colour::White;
    if (pointer.secondary) brush_ = opposite(brush_);
    if (tool == Tool::Erase) brush_ = Colour::Empty;
    lastPoint_ = pointer.world;
    drag(pointer);
    return true;
  }

  void drag(const Pointer& pointer) override {
    edit(brush_ == Colour::Empty ? tr("Erase cells") : tr("Colour cells"), [&](BoardState& board) {
      for (const Cell cell : cellsAlong(lastPoint_, pointer.world))
        if (board.size.contains(cell)) board.paint(cell, brush_);
    });
    lastPoint_ = pointer.world;
  }

  void click(const Pointer& pointer) override {
    const auto cell = cellIn(pointer.target, state().size);
    if (!cell) return;
    if (state().colourOf(*cell) != Colour::Empty) {
      session().notify(state().isFull() ? tr("The board is full. Clear it to play in turn.")
                                        : tr("That cell is taken."));
      return;
    }
    edit(tr("Place a stone"), [&](BoardState& board) { board.paint(*cell, board.nextInTurn()); });
  }

 private:
  Colour brush_ = Colour::Black;
  QPointF lastPoint_;
};

void prepareForTask(View& view, const Task& task, const Json&) {
  if (task.goal()) view.step = kLastStep;
}

}  // namespace

Page walkPage() {
  return wirePage<WalkFigure, WalkControls>(
      {.model = &walkModel(),
       .title = QObject::tr("The forced walk"),
       .hint = QObject::tr(
           "Black wants a chain from top to bottom, and White one from left to "
           "right. The walk has no choices, and it leaves at the bottom left if Black has won, or "
           "at the top right. Watch it, then repaint cells and try to make a draw."),
       .why = QObject::tr(
           "**The game.** Black tries to join top to bottom, and White left to right. Piet Hein "
           "invented Hex in 1942, and John Nash found it again in 1948.\n\n"
           "**Someone wins.** Enter at the top left, with black on your left and white on your "
           "right. Just three cells meet at a corner, so the one ahead decides your turn. The same "
           "holds backwards, so you never reach a corner twice, and you must leave the board. At "
           "the bottom right the colours are the wrong way round. That leaves two exits, and at "
           "either the cells along one hand make a winning chain.\n\n"
           "**Only one does.** A chain between two sides separates the other two. This is the "
           "Jordan curve theorem, which is quoted here and not proved.\n\n"
           "**Further.** David Gale showed in 1979 that the impossibility of a draw is equivalent "
           "to Brouwer's fixed-point theorem. The first player has a winning strategy on every "
           "square board, yet nobody knows one in general."),
       .initialView = {.step = kLastStep},
       .benchView = View(),
       .vocabulary = {.options = {kTool, kShowShortest, kShowBoundaries, kShowRegions, kHideWalk}},
       .prepareForTask = prepareForTask,
       .dials = {Dial::of<BoardState>(
           "side", QObject::tr("Cells along a side"), {1, kLargestBoard},
           [](const BoardState& s) { return s.size.columns; },
           [](BoardState& s, double side) { s.resize({qRound(side), qRound(side)}); })}});
}

}  // namespace triptych::ui
