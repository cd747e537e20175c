#pragma once

#include <QKeyEvent>
#include <QTimer>
#include <QWidget>

#include "core/hex/board/board.h"

namespace triptych::ui {

/// Collects the name of a cell, such as f6, from keys that are pressed over the board. A letter
/// that is also one of the window's shortcuts waits a moment, to see whether a digit follows.
class CellTyping : public QObject {
  Q_OBJECT

 public:
  explicit CellTyping(QWidget& page);

  /// Any key but a digit also ends the wait, so that actions come in the order of their keys.
  bool wants(const QKeyEvent& event, hex::Size size);
  void take(const QKeyEvent& event, hex::Size size);
  /// Forgets what was typed.
  void reset();

 signals:
  /// The letter, and then each longer name. Empty when the user gives up.
  void typed(const QString& name);
  void entered(const QString& name);

 private:
  /// The window's action for the letter that was typed, or null.
  QAction* shortcut() const;
  void giveLetterToWindow();

  QWidget& page_;
  QString name_;
  QTimer waitForDigit_;
};

}  // namespace triptych::ui
