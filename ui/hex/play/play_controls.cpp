#include "ui/hex/play/play_controls.h"

#include <QLineEdit>

#include "core/hex/records/annotations.h"
#include "ui/hex/board_state.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

using namespace hex;
using enum Move::Kind;

PlayControls::PlayControls(PageSession& session) : ControlsFor(session) {
  addRow({oneOf({{tr("Play"), Qt::ALT | Qt::Key_1, tr("Controls for playing")},
                 {tr("Show"), Qt::ALT | Qt::Key_2, tr("Controls for showing")},
                 {tr("Set up"), Qt::ALT | Qt::Key_3, tr("Controls for setting up")},
                 {tr("Record"), Qt::ALT | Qt::Key_4, tr("Controls for records")}},
                kPlayTab)});
  const std::array tabs{&PlayControls::addPlayTab, &PlayControls::addShowTab,
                        &PlayControls::addSetupTab, &PlayControls::addRecordTab};
  for (std::size_t tab = 0; tab < tabs.size(); ++tab)
    showOnlyWhile([this, tab] { return kPlayTab.of(view()) == static_cast<PlayTab>(tab); },
                  [&] { (this->*tabs[tab])(); });

  // A short pause lets each move be seen.
  pause_.setSingleShot(true);
  pause_.setInterval(150);
  connect(&pause_, &QTimer::timeout, this, [this] { attempt([this] { moveIfReady(); }); });
  connect(&typing_, &CellTyping::typed, this, &PlayControls::showTyped);
  connect(&typing_, &CellTyping::entered, this, [this](const QString& name) {
    showTyped({});
    attempt([&] { playTyped(name); });
  });
  keepFresh([this] {
    if (!this->session().isShown()) typing_.reset();
    if (awaited_ != this->session().state()) awaited_.reset();
    if (awaited_ && !figure().isThinking()) pause_.start();
  });
}

void PlayControls::click(const Pointer& pointer) {
  if (const auto index = indexOf(pointer.target, "cell", state().game.size.cells()))
    attempt([&] { play(Stone, state().game.size.cellAt(*index)); });
  if (const auto chosen = indexOf(pointer.target, "node", INT_MAX)) chooseLine(*chosen);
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
  session().setHover(size.contains(cell) ? std::optional(Target{"cell", size.indexOf(cell)})
                                         : std::nullopt);
  if (name.size() > 1) {
    session().notify(tr("Press Enter to play %1.").arg(name));
  } else {
    session().notify(name.isEmpty() ? name : tr("Column %1. Now type the row.").arg(name));
  }
}

void PlayControls::playTyped(const QString& text) {
  const Move move = parseMove(text.compare("swap", Qt::CaseInsensitive) == 0
                                  ? "swap-pieces"
                                  : QString(text).remove(' ').toStdString(),
                              {}, state().game.size);
  play(move.kind, move.cell);
}

void PlayControls::chooseLine(int node) {
  const auto follow = [node](PlayState& s) {
    s.follow(node);
    return node;
  };
  rearrange(tr("Choose a line"), follow, EditKind::Browse);
}

void PlayControls::addPlayTab() {
  const auto computer = [this](const Choice& choice, int side) {
    return toggle(
        choice, [this, side] { return state().isComputer[side]; },
        [this, side] {
          advance(tr("Change the players"), [&](PlayState& s) {
            s.isComputer[side] = !s.isComputer[side];
            return node();
          });
        });
  };
  addHeading(tr("The computer plays"));
  addRow({computer({tr("Black"), Qt::ALT | Qt::Key_5, tr("The computer plays Black")}, 0),
          computer({tr("White"), Qt::ALT | Qt::Key_6, tr("The computer plays White")}, 1)});
  addRow({oneOf(
      {{tr("Shannon"), Qt::ALT | Qt::Key_7, tr("A network of resistors, after Shannon and Moore")},
       {tr("Quick"), Qt::ALT | Qt::Key_8, tr("A quick search")},
       {tr("Fair"), Qt::ALT | Qt::Key_9, tr("A fair search")},
       {tr("Strong"), Qt::ALT | Qt::Key_0, tr("A search that uses the solver")}},
      4, [this] { return state().level; },
      [this](int level) {
        advance(tr("Change the level"), [&](PlayState& s) {
          s.level = level;
          return node();
        });
      })});

  addRow({button(
              {tr("Move now"), commandKey(Qt::Key_M), tr("Let the computer move now")},
              [this] { moveNow(); }, [this] { return goesOn(); }),
          button(
              {tr("Stop"), Qt::Key_X, tr("Stop the computer")}, [this] { stop(); },
              [this] { return !figure().isComplete() || awaited_.has_value(); })});

  addHeading(tr("Your move"));
  QLineEdit* called = field(
      tr("Move"), [] { return QString(); }, [this](const QString& text) { playTyped(text); },
      AfterEnter::Stay);
  called->setPlaceholderText(tr("A cell, such as f6"));
  addRow(
      {called, button(
                   {tr("Swap"), Qt::Key_W, tr("Take over the first stone")},
                   [this] { play(SwapPieces); }, [this] { return figure().maySwapAt(node()); })});
  addRow(
      {button(
           {tr("Take back"), Qt::Key_Backspace}, [this] { takeBack(); },
           [this] { return node() > 0; }),
       button(
           {tr("Resign"), commandKey(Qt::Key_Q)}, [this] { play(Resign); },
           [this] { return goesOn(); }),
       button({tr("New game"), commandKey(Qt::Key_N)}, [this] { startGame(state().game.size); })});
}

void PlayControls::addShowTab() {
  const auto hintsOn = [this] { return kShowHints.of(view()) && state().thinksAt == node(); };
  addRow({toggle({tr("Numbers"), commandKey(Qt::Key_O), tr("Move numbers")}, kShowNumbers),
          toggle({tr("Diamond"), commandKey(Qt::Key_D), tr("Turn the board")}, kDiamond),
          toggle({tr("Hints"), commandKey(Qt::Key_I), tr("What the search thinks")}, hintsOn,
                 [this, hintsOn] {
                   const bool on = !hintsOn();
                   session().changeView([&](View& changed) { kShowHints.set(changed, on); });
                   if (on && goesOn())
                     edit(tr("Ask for a hint"), [&](PlayState& s) { s.thinksAt = node(); });
                 })});
  addHeading(tr("Resistors, after Shannon"));
  addRow({oneOf({{tr("Off"), commandKey(Qt::Key_J), tr("No network")},
                 {tr("Black's"), commandKey(Qt::Key_K), tr("Black's network")},
                 {tr("White's"), commandKey(Qt::Key_L), tr("White's network")}},
                kNetwork)});
  addHeading(tr("Solve"));
  addRow({oneOf(
      {{tr("No"), Qt::Key_U, tr("Do not solve")},
       {tr("Moves"), commandKey(Qt::Key_E), tr("Mark the moves that win and lose")},
       {tr("Reasons"), Qt::Key_Z, tr("Show why the position is won")}},
      3,
      [this] {
        return static_cast<int>(state().solvesAt == node() ? kSolving.of(view()) : Solving::Off);
      },
      [this](int chosen) { solve(static_cast<Solving>(chosen)); })});
  const auto isUnfinished = [this] {
    return figure().proved() != nullptr && figure().proved()->movesOpen() > 0;
  };
  showOnlyWhile(isUnfinished, [&] {
    QPushButton* more =
        button({tr("Stop solving")}, [this] { figure().isComplete() ? solveForLonger() : stop(); });
    keepFresh([this, more] {
      more->setText(figure().isComplete() ? tr("Solve for longer") : tr("Stop solving"));
    });
    addRow({more});
  });
  addRow({button({tr("Fill the rest and walk"), commandKey(Qt::Key_F)}, [this] { walk(); })});
}

void PlayControls::advance(const QString& label, const std::function<int(PlayState&)>& change,
                           EditKind kind) {
  bool answers = false;
  rearrange(
      label,
      [&](PlayState& s) {
        const int shown = change(s);
        answers = shown == s.end && s.computerPlays(s.game.positionAt(shown).toMove);
        s.thinksAt = answers || kShowHints.of(view()) ? std::optional(shown) : std::nullopt;
        return shown;
      },
      kind);
  awaited_ = answers ? std::optional(session().state()) : std::nullopt;
  emit session().changed();
}

void PlayControls::rearrange(const QString& label, const std::function<int(PlayState&)>& change,
                             EditKind kind) {
  int step = 0;
  edit(
      label,
      [&](PlayState& s) {
        const int shown = change(s);
        if (s.game.finalPosition() != state().game.finalPosition()) detachResult(s.game);
        step = static_cast<int>(s.game.lineTo(shown).size()) - 1;
        s.solvesAt = kSolving.of(view()) != Solving::Off ? std::optional(shown) : std::nullopt;
        s.mostToSolve = PlayState::kUsualToSolve;
      },
      kind);
  session().playback().jumpTo(step);
}

void PlayControls::solve(Solving shown) {
  if (shown != Solving::Off && !isSolvable(state().game.size))
    throw InputError("the solver takes boards up to 11×11");
  if (shown != Solving::Off && !goesOn())
    throw InputError("the game is over; step back to solve it");
  session().changeView([&](View& changed) { kSolving.set(changed, shown); });
  if (shown == Solving::Off || state().solvesAt != node())
    rearrange(tr("Solve"), [this](PlayState&) { return node(); });
}

void PlayControls::solveForLonger() {
  edit(tr("Solve for longer"), [](PlayState& s) {
    s.mostToSolve =
        std::max(PlayState::kUsualToSolve, 10 * std::min(s.mostToSolve, UINT64_MAX / 10));
  });
}

void PlayControls::stop() {
  const RunningSolution* proved = figure().proved();
  edit(tr("Stop"), [&](PlayState& s) {
    s.thinksAt.reset();
    if (proved != nullptr && !proved->isOver) s.mostToSolve = proved->nodes;
  });
}

void PlayControls::play(Move::Kind kind, Cell cell) {
  if (!state().isPlayable()) throw InputError("a board this large can only be viewed");
  if (!goesOn()) throw InputError("the game is over; step back, or start a new one");
  if (awaited_ && figure().isThinking() && state().thinksAt == node() && kind != Resign)
    throw InputError("the computer is thinking; press Stop to move for it");
  if (kind == SwapSides || (kind == SwapPieces && !figure().maySwapAt(node())))
    throw InputError("a swap needs the swap rule, and is the reply to the first stone");
  Colour colour = figure().positionAt(view()).toMove;
  if (kind == Resign && state().computerPlays(colour) && !state().computerPlays(opposite(colour)))
    colour = opposite(colour);
  advance(tr("Play"), [&](PlayState& s) { return s.play(node(), {kind, colour, cell}); });
}

void PlayControls::moveNow() {
  if (state().thinksAt == node() && figure().thought() != nullptr) {
    advance(tr("The computer's move"),
            [&](PlayState& s) { return s.play(node(), figure().thought()->move); });
    return;
  }
  edit(tr("Let the computer move"), [&](PlayState& s) {
    s.thinksAt = node();
    awaited_ = s.toJson();
  });
}

void PlayControls::moveIfReady() {
  if (!awaited_ || figure().isThinking() || !session().isShown()) return;
  awaited_.reset();
  if (figure().thought())
    advance(tr("The computer's move"),
            [&](PlayState& s) { return s.play(*s.thinksAt, figure().thought()->move); });
  emit session().changed();
}

// Back to the last turn of a person's. Moves with something after them are only stepped over.
void PlayControls::takeBack() {
  rearrange(tr("Take back"), [&](PlayState& s) {
    int at = node();
    s.thinksAt.reset();
    do {
      const int parent = s.game.nodes[at].parent;
      if (s.game.endOfLine(at) == at) s.remove(at);
      at = parent;
    } while (at > 0 && s.isComputer[0] != s.isComputer[1] &&
             s.computerPlays(s.game.positionAt(at).toMove));
    return at;
  });
}

void PlayControls::startGame(Size size) {
  advance(
      tr("New game"),
      [&](PlayState& s) {
        s.open({{std::min(size.columns, kLargestPlayedBoard),
                 std::min(size.rows, kLargestPlayedBoard)}});
        ++s.seed;
        return 0;
      },
      EditKind::Fresh);
}

void PlayControls::walk() {
  const Board stones = figure().positionAt(view()).board;
  BoardState board{
      stones.size(), true, RandomSequence(state().seed).below(1'000'000, node()) + Seed{1}, {}};
  for (const Colour colour : {Colour::Black, Colour::White})
    for (const Cell cell : cellsOf(stones, colour)) board.byHand[cell] = colour;
  emit session().handedOver("hex/walk", tr("Fill the rest and walk"), board.toJson());
}

}  // namespace triptych::ui
