#include <QApplication>
#include <QClipboard>

#include "core/hex/records/move_list.h"
#include "ui/hex/play/play_controls.h"

namespace triptych::ui {

using namespace hex;

bool PlayControls::beginDrag(const Pointer& pointer) {
  if (kPlayTab.of(view()) != PlayTab::Setup || !indexOf(pointer.target, "cell", INT_MAX))
    return false;
  drag(pointer);
  return true;
}

void PlayControls::drag(const Pointer& pointer) {
  const auto index = indexOf(pointer.target, "cell", state().game.size.cells());
  if (!index) return;
  const Cell cell = state().game.size.cellAt(*index);
  Colour colour =
      std::array{Colour::Black, Colour::White, Colour::Empty}[static_cast<int>(kBrush.of(view()))];
  if (pointer.secondary && colour != Colour::Empty) colour = opposite(colour);
  if (figure().positionAt(view()).board[cell] == colour) return;
  attempt([&] {
    rearrange(tr("Set up"), [&](PlayState& s) {
      const int target = s.nodeForSetup(node());
      s.game.nodes[target].setup.emplace_back(cell, colour);
      return target;
    });
  });
}

void PlayControls::addSetupTab() {
  const auto side = [this](const QString& name, int Size::* which) {
    addLabelled(name, stepper(
                          name, {1, [] { return kLargestPlayedBoard; }},
                          [this, which] { return state().game.size.*which; },
                          [this, which](int count) {
                            Size size = state().game.size;
                            size.*which = count;
                            startGame(size);
                          }));
  };
  addHeading(tr("A new board"));
  side(tr("Columns"), &Size::columns);
  side(tr("Rows"), &Size::rows);
  const auto resize = [this](int by) {
    // These keys look like those for zooming.
    if (kPlayTab.of(view()) != PlayTab::Setup && state().game.nodes.size() > 1)
      throw InputError("a new size starts a new game, so choose it under Set up");
    const int length = std::max(1, state().game.size.columns + by);
    startGame({length, length});
  };
  addKey(tr("A larger square board"), {Qt::Key_Plus, Qt::Key_Equal}, [resize] { resize(1); });
  addKey(tr("A smaller square board"), {Qt::Key_Minus}, [resize] { resize(-1); });
  addRow({toggle(
      {tr("Swap rule"), commandKey(Qt::Key_A), tr("The swap rule, on square boards")},
      [this] { return state().swapRule; },
      [this] { edit(tr("Swap rule"), [](PlayState& s) { s.swapRule = !s.swapRule; }); })});

  addHeading(tr("Place by hand"));
  addRow({oneOf({{tr("Black stones")}, {tr("White stones")}, {tr("Erase")}}, kBrush)});
  addRow({button({tr("Change whose turn it is"), Qt::Key_T}, [this] {
    const Colour other = opposite(figure().positionAt(view()).toMove);
    rearrange(tr("Change the turn"), [&](PlayState& s) {
      const int target = s.nodeForSetup(node());
      s.game.nodes[target].toMove = other;
      return target;
    });
  })});
}

void PlayControls::addRecordTab() {
  addRow({button({tr("Open…")}, [this] { emit session().openRequested(); }),
          button({tr("Save…"), {}, tr("Save as SGF")}, [this] { emit session().saveRequested(); }),
          button({tr("Copy link"), Qt::Key_Y, tr("Copy a HexWorld link")}, [this] {
            QApplication::clipboard()->setText(
                QString::fromStdString(hexWorldLink(state().game, state().end, node())));
            session().notify(tr("A HexWorld link to this line is on the clipboard."));
          })});
  addRow({button({tr("Next variation"), Qt::Key_V}, [this] { nextVariation(); }),
          button(
              {tr("Delete from here"), {}, tr("Delete this move and all that follows it")},
              [this] {
                rearrange(tr("Delete moves"), [&](PlayState& s) {
                  const int parent = s.game.nodes[node()].parent;
                  s.remove(node());
                  return parent;
                });
              },
              [this] { return node() > 0; })});
  addHeading(tr("Comment on this move"));
  addRow({textBox(
      tr("Comment"), [this] { return QString::fromStdString(state().game.nodes[node()].comment); },
      [this](const QString& text) {
        edit(tr("Comment"),
             [&](PlayState& s) { s.game.nodes[node()].comment = text.toStdString(); });
      })});
}

// At the last fork up to the move on show or, if there is none, at the first after it.
void PlayControls::nextVariation() {
  const Game& game = state().game;
  const std::vector<std::vector<int>> children = game.children();
  std::optional<int> branch;
  for (const int step : game.lineTo(state().end))
    if (step > 0 && children[game.nodes[step].parent].size() > 1 && (step <= node() || !branch))
      branch = step;
  if (!branch)
    throw InputError("this game has no variations; step back and play another move to make one");
  const std::vector<int>& siblings = children[game.nodes[*branch].parent];
  const int next = siblings[(std::ranges::find(siblings, *branch) - siblings.begin() + 1) %
                            std::ssize(siblings)];
  chooseLine(next);
}

}  // namespace triptych::ui
