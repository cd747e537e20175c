#include "ui/hex/play/play_controls.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

#include "core/hex/records/move_list.h"
#include "core/pages/hex/walk/board_analysis.h"
#include "ui/hex/play/new_game_dialog.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

using namespace hex;
using enum Move::Kind;

PlayControls::PlayControls(PageSession& session) : ControlsFor(session) {
  addTabs(
      {{{tr("Play"), Qt::ALT | Qt::Key_1},
        tr("Take turns to place a stone. Black wins with a chain from top to bottom, and White "
           "with one from left to right. Click a cell to move.")},
       {{tr("Analyse"), Qt::ALT | Qt::Key_2},
        tr("Hints show which moves the computer likes. The circuit treats empty cells as "
           "resistors, so current shows a colour's ways across. A proof is drawn as bridges and "
           "templates, and is quick on boards up to about 7×7.")},
       {{tr("Set up"), Qt::ALT | Qt::Key_3},
        tr("Build any position by hand, with any number of rows and columns.")},
       {{tr("Record"), Qt::ALT | Qt::Key_4},
        tr("Save this game, or open, drop or paste another. Once there are moves, step back "
           "and play differently to make a variation.")},
       {{tr("Review")},
        tr("See who was winning after each move, and where that changed. Black joins top to "
           "bottom, and White left to right.")}},
      kPlayTab);
  const std::array tabs{&PlayControls::addPlayTab, &PlayControls::addShowTab,
                        &PlayControls::addSetupTab, &PlayControls::addRecordTab,
                        &PlayControls::addReviewTab};
  for (std::size_t tab = 0; tab < tabs.size(); ++tab)
    showOnlyWhile([this, tab] { return kPlayTab.of(view()) == static_cast<PlayTab>(tab); },
                  [&] { (this->*tabs[tab])(); });

  beginMore();
  showOnlyWhile([this] { return kPlayTab.of(view()) == PlayTab::Play; },
                [this] { addOpponentControls(); });
  connect(&typing_, &CellTyping::typed, this, &PlayControls::showTyped);
  connect(&typing_, &CellTyping::entered, this, [this](const QString& name) {
    showTyped({});
    attempt([&] { playTyped(name); });
  });
  keepFresh([this] {
    if (!this->session().isShown()) typing_.reset();
  });
}

void PlayControls::click(const Pointer& pointer) {
  if (const auto cell = cellIn(pointer.target, state().game.size))
    attempt([&] { play(Stone, *cell); });
  if (const auto chosen = kGameNodeTarget.in(pointer.target))
    host_.act(
        tr("Choose a line"), [&](Match& match) { match.chooseLine(*chosen); }, EditKind::Browse);
}

bool PlayControls::wantsKey(const QKeyEvent& event) {
  return state().isPlayable() && typing_.wants(event, state().game.size);
}

void PlayControls::takeKey(const QKeyEvent& event) {
  typing_.take(event, state().game.size);
}

void PlayControls::showTyped(const QString& name) {
  const Size size = state().game.size;
  const Cell cell{name.isEmpty() ? -1 : name[0].unicode() - 'a', name.mid(1).toInt() - 1};
  session().setHover(targetOf(cell, size));
  if (name.size() > 1) {
    session().notify(tr("Press Enter to play %1.").arg(name));
  } else {
    session().notify(name.isEmpty() ? name : tr("Column %1. Now type the row.").arg(name));
  }
}

void PlayControls::playTyped(const QString& text) {
  const Move move = parseTypedMove(text.toStdString(), state().game.size);
  play(move.kind, move.cell);
}

void PlayControls::addPlayTab() {
  beginGroup("game", tr("A new game"));
  addRow({mainButton({tr("New game…"), {}, tr("Choose the board, your colour and the opponent")},
                     [this] { askForGame(); }),
          button({tr("Play again"), commandKey(Qt::Key_N), tr("A new game on the same terms")},
                 [this] { startGame(state().game.size); })});
  beginGroup("move", tr("Taking back and resigning"));
  addRow(
      {button(
           {tr("Take back"), Qt::Key_Backspace},
           [this] { host_.act(tr("Take back"), &Match::takeBack); }, [this] { return node() > 0; }),
       button(
           {tr("Resign"), commandKey(Qt::Key_Q)}, [this] { play(Resign); },
           [this] { return goesOn(); })});
  const auto maySwap = [this] { return state().maySwapAt(node()); };
  showOnlyWhile(maySwap, [&] {
    addRow({button(
        {tr("Swap"), Qt::Key_W, tr("Take over the first stone")}, [this] { play(SwapPieces); },
        maySwap)});
  });
  beginGroup("computer", tr("Hurrying the computer"));
  addRow({button(
              {tr("Computer, move now"), commandKey(Qt::Key_M), tr("Let the computer move now")},
              [this] { host_.moveNow(); }, [this] { return goesOn(); }),
          button(
              {tr("Stop"), Qt::Key_X, tr("Stop the computer")}, [this] { stop(); },
              [this] { return !session().isComplete() || host_.awaitsMove(); })});
}

void PlayControls::addOpponentControls() {
  addHeading("opponent", tr("From this move on"));
  addRow({listOf(
      tr("Who plays"), sideChoices(), {},
      [this] {
        return static_cast<int>(std::ranges::find(kSeatings, state().isComputer) -
                                kSeatings.begin());
      },
      [this](int chosen) {
        host_.act(tr("Change the players"),
                  [&](Match& match) { match.setComputers(kSeatings[chosen]); });
      })});
  addRow({listOf(
      tr("Level"), levelChoices(), {}, [this] { return choiceOfLevel(state().level); },
      [this](int chosen) {
        host_.act(tr("Change the level"),
                  [&](Match& match) { match.setLevel(kLevelsByStrength[chosen]); });
      })});
  beginGroup("typing", tr("Typing a move"));
  QLineEdit* called = field(
      tr("Move"), [] { return QString(); }, [this](const QString& text) { playTyped(text); },
      AfterEnter::Stay);
  called->setPlaceholderText(tr("Type a move, such as f6"));
  addRow({called});
}

void PlayControls::askForGame() {
  askForNewGame(this, state(), [this](const GameTerms& terms) {
    host_.act(
        tr("New game"),
        [&](Match& match) {
          match.setPerson(terms.name.toStdString(), terms.swapRule);
          match.setLevel(terms.level);
          match.setComputers(terms.isComputer);
          match.startGame({terms.side, terms.side});
        },
        EditKind::Fresh);
    emit typingFinished();
  });
}

void PlayControls::addShowTab() {
  beginGroup("marks", tr("Numbers, diamond and hints"));
  const auto hintsOn = [this] { return kShowHints.of(view()) && state().thinksAt == node(); };
  addRow(
      {toggle({tr("Number the stones"), commandKey(Qt::Key_O), tr("Move numbers")}, kShowNumbers)});
  addRow({toggle({tr("Diamond"), commandKey(Qt::Key_D), tr("Turn the board")}, kDiamond),
          toggle({tr("Hints"), commandKey(Qt::Key_I), tr("What the search thinks")}, hintsOn,
                 [this, hintsOn] {
                   const bool on = !hintsOn();
                   session().changeView([&](View& changed) { kShowHints.set(changed, on); });
                   if (on && goesOn())
                     edit(tr("Ask for a hint"), [&](PlayState& s) { s.thinksAt = node(); });
                 })});
  addHeading("resistors", tr("The board as an electric circuit"));
  addRow({oneOf({{tr("Off"), commandKey(Qt::Key_J), tr("No network")},
                 {tr("Black's"), commandKey(Qt::Key_K), tr("Black's network")},
                 {tr("White's"), commandKey(Qt::Key_L), tr("White's network")}},
                kNetwork)});
  addHeading("solve", tr("Prove who wins"));
  addRow({oneOf(
      {{tr("Off"), Qt::Key_U, tr("Do not solve")},
       {tr("Each move"), commandKey(Qt::Key_E), tr("Mark the moves that win and lose")},
       {tr("And why"), Qt::Key_Z, tr("Show why the position is won")}},
      3,
      [this] {
        return static_cast<int>(state().solvesAt == node() ? kSolving.of(view()) : Solving::Off);
      },
      [this](int chosen) { solve(static_cast<Solving>(chosen)); })});
  const auto isUnfinished = [this] {
    return kSolving.of(view()) != Solving::Off && analysis().proved &&
           analysis().proved->movesOpen() > 0;
  };
  showOnlyWhile(isUnfinished, [&] {
    QPushButton* more = button({tr("Stop solving")},
                               [this] { session().isComplete() ? solveForLonger() : stop(); });
    keepFresh([this, more] {
      more->setText(this->session().isComplete() ? tr("Solve for longer") : tr("Stop solving"));
    });
    addRow({more});
  });
  addRow({button({tr("Fill at random, and find the winner"), commandKey(Qt::Key_F)}, [this] {
    session().handOver(walkModel(), tr("Fill the rest and walk"), host_.match().filledBoard());
  })});
}

void PlayControls::solve(Solving shown) {
  if (shown != Solving::Off && !isSolvable(state().game.size))
    throw InputError("the solver takes boards up to 11×11");
  if (shown != Solving::Off && !goesOn())
    throw InputError("the game is over; step back to solve it");
  session().changeView([&](View& changed) { kSolving.set(changed, shown); });
  if (shown == Solving::Off || state().solvesAt != node())
    host_.act(tr("Solve"), &Match::watchHere);
}

void PlayControls::solveForLonger() {
  edit(tr("Solve for longer"), [](PlayState& s) {
    s.mostToSolve =
        std::max(PlayState::kUsualToSolve, 10 * std::min(s.mostToSolve, UINT64_MAX / 10));
  });
}

void PlayControls::stop() {
  const std::optional<RunningSolution>& proved = analysis().proved;
  edit(tr("Stop"), [&](PlayState& s) {
    s.thinksAt.reset();
    if (proved && !proved->isOver) s.mostToSolve = proved->nodes;
  });
}

void PlayControls::play(Move::Kind kind, Cell cell) {
  if (host_.awaitsMove() && analysis().isThinking && state().thinksAt == node() && kind != Resign)
    throw InputError(state().isPerfect ? "the computer is thinking"
                                       : "the computer is thinking; press Stop to move for it");
  host_.act(tr("Play"), [&](Match& match) { match.play(kind, cell); });
}

void PlayControls::startGame(Size size) {
  host_.act(tr("New game"), [&](Match& match) { match.startGame(size); }, EditKind::Fresh);
}

bool PlayControls::beginDrag(const Pointer& pointer) {
  if (kPlayTab.of(view()) != PlayTab::Setup || !kCellTarget.in(pointer.target)) return false;
  drag(pointer);
  return true;
}

void PlayControls::drag(const Pointer& pointer) {
  const auto cell = cellIn(pointer.target, state().game.size);
  if (!cell) return;
  Colour colour =
      std::array{Colour::Black, Colour::White, Colour::Empty}[static_cast<int>(kBrush.of(view()))];
  if (pointer.secondary && colour != Colour::Empty) colour = opposite(colour);
  if (figure().positionAt(view()).board[*cell] == colour) return;
  attempt([&] { host_.act(tr("Set up"), [&](Match& match) { match.setUp(*cell, colour); }); });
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
  addHeading("size", tr("A new board"));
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

  addHeading("brush", tr("Place by hand"));
  addRow({oneOf({{tr("Black")}, {tr("White")}, {tr("Erase")}}, kBrush)});
  addRow({button({tr("Change whose turn it is"), Qt::Key_T},
                 [this] { host_.act(tr("Change the turn"), &Match::changeTurn); })});
}

void PlayControls::addReviewTab() {
  const auto isMistake = [this](int step) {
    const Review* review = figure().reviewIn(view());
    return review != nullptr && step > 0 && review->faultOf(step) != Review::Fault::None;
  };
  const auto moves = [this] { return static_cast<int>(analysis().line.size()) - 1; };
  const auto nextMistake = [=, this]() -> std::optional<int> {
    for (int ahead = 1; ahead <= moves() + 1; ++ahead)
      if (const int step = (view().stepWithin(moves()) + ahead) % (moves() + 1); isMistake(step))
        return step;
    return std::nullopt;
  };
  beginGroup("review", tr("Mistakes"));
  addRow({mainButton(
              {tr("Next mistake")},
              [=, this] { session().playback().jumpTo(nextMistake().value_or(0)); },
              [=] { return nextMistake().has_value(); }),
          button(
              {tr("Retry"), {}, tr("Play on from before this move, against the computer")},
              [this] {
                host_.act(tr("Retry"), &Match::retry);
                session().changeView([](View& changed) { kPlayTab.set(changed, PlayTab::Play); });
              },
              [this] { return node() > 0 && state().isPlayable(); })});
}

void PlayControls::addRecordTab() {
  beginGroup("record", tr("Records and variations"));
  addRow({button({tr("Open…")}, [this] { emit session().openRequested(); }),
          button({tr("Save…"), {}, tr("Save as SGF")}, [this] { emit session().saveRequested(); }),
          button({tr("Copy web link"), Qt::Key_Y, tr("Copy a HexWorld link")}, [this] {
            QApplication::clipboard()->setText(
                QString::fromStdString(hexWorldLink(state().game, state().end, node())));
            session().notify(tr("A HexWorld link to this line is on the clipboard."));
          })});
  addRow(
      {button({tr("Next variation"), Qt::Key_V},
              [this] { host_.act(tr("Choose a line"), &Match::nextVariation, EditKind::Browse); }),
       button(
           {tr("Delete from here"), {}, tr("Delete this move and all that follows it")},
           [this] { host_.act(tr("Delete moves"), &Match::deleteFromHere); },
           [this] { return node() > 0; })});
  addHeading("comment", tr("Comment on this move"));
  addRow({textBox(
      tr("Comment"), [this] { return QString::fromStdString(state().game.nodes[node()].comment); },
      [this](const QString& text) {
        edit(tr("Comment"),
             [&](PlayState& s) { s.game.nodes[node()].comment = text.toStdString(); });
      })});
}

}  // namespace triptych::ui
