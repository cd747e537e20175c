#pragma once

#include <QTimer>

#include "ui/hex/play/cell_typing.h"
#include "ui/hex/play/play_figure.h"
#include "ui/kit/page/page_controls.h"

namespace triptych::ui {

/// The panel of the page for playing, and the taking of turns. Its tabs for setting up and for
/// records are in play_controls_record.cpp.
class PlayControls : public ControlsFor<PlayFigure> {
  Q_DECLARE_TR_FUNCTIONS(PlayControls)

 public:
  explicit PlayControls(PageSession& session);

  bool beginDrag(const Pointer& pointer) override;
  void drag(const Pointer& pointer) override;
  void click(const Pointer& pointer) override;
  bool wantsKey(const QKeyEvent& event) override;
  void takeKey(const QKeyEvent& event) override;

 private:
  /// The letters a to s and the digits name cells, so a shortcut with one of them needs more keys.
  static QKeySequence commandKey(Qt::Key letter) { return Qt::CTRL | Qt::SHIFT | letter; }

  void addPlayTab();
  void addShowTab();
  void addSetupTab();
  void addRecordTab();

  int node() const { return figure().nodeAt(view()); }
  bool goesOn() const {
    return state().isPlayable() && state().game.winnerAt(node()) == hex::Colour::Empty;
  }
  /// An edit that returns the node to show. If it is the computer's turn there, it goes on to move.
  void advance(const QString& label, const std::function<int(PlayState&)>& change,
               EditKind kind = EditKind::Change);
  /// The same, but the computer stays still.
  void rearrange(const QString& label, const std::function<int(PlayState&)>& change,
                 EditKind kind = EditKind::Change);
  void chooseLine(int node);
  void showTyped(const QString& name);
  void playTyped(const QString& text);
  void play(hex::Move::Kind kind, hex::Cell cell = {});
  void moveNow();
  void solve(Solving shown);
  void solveForLonger();
  void stop();
  void moveIfReady();
  void takeBack();
  void startGame(hex::Size size);
  void nextVariation();
  void walk();

  /// The computer moves only from the very state that asked it to. So an undo, a scene or an opened
  /// file never sets it going.
  std::optional<Json> awaited_;
  QTimer pause_;
  CellTyping typing_{*this};
};

}  // namespace triptych::ui
