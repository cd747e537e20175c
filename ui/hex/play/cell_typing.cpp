#include "ui/hex/play/cell_typing.h"

#include <QAction>

#include <utility>

namespace triptych::ui {
namespace {

bool isColumn(int key, hex::Size size) {
  return key >= Qt::Key_A && key <= Qt::Key_Z && key - Qt::Key_A < size.columns;
}

bool isDigitKey(int key) {
  return key >= Qt::Key_0 && key <= Qt::Key_9;
}

bool isEnter(int key) {
  return key == Qt::Key_Return || key == Qt::Key_Enter;
}

}  // namespace

CellTyping::CellTyping(QWidget& page) : page_(page) {
  waitForDigit_.setSingleShot(true);
  waitForDigit_.setInterval(600);
  connect(&waitForDigit_, &QTimer::timeout, this, &CellTyping::giveLetterToWindow);
}

bool CellTyping::wants(const QKeyEvent& event, hex::Size size) {
  const int key = event.key();
  if (key == Qt::Key_Shift) return false;  // Some keyboards need it for digits.
  if (waitForDigit_.isActive() && !isDigitKey(key)) giveLetterToWindow();
  if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
    return false;
  return isColumn(key, size) ||
         (!name_.isEmpty() &&
          (isDigitKey(key) || isEnter(key) || key == Qt::Key_Backspace || key == Qt::Key_Escape));
}

void CellTyping::take(const QKeyEvent& event, hex::Size size) {
  const int key = event.key();
  if (isDigitKey(key) && !name_.isEmpty()) {
    waitForDigit_.stop();
    if (name_.size() < 3) name_ += QChar(key);
    emit typed(name_);
  } else if (isColumn(key, size)) {
    name_ = QChar(key).toLower();
    shortcut() ? waitForDigit_.start() : emit typed(name_);
  } else if (isEnter(key)) {
    emit entered(std::exchange(name_, {}));
  } else {
    name_.clear();
    emit typed(name_);
  }
}

void CellTyping::reset() {
  if (!waitForDigit_.isActive()) name_.clear();
}

QAction* CellTyping::shortcut() const {
  for (QAction* action : page_.window()->actions())
    if (action->isEnabled() && action->shortcuts().contains(QKeySequence(name_))) return action;
  return nullptr;
}

void CellTyping::giveLetterToWindow() {
  waitForDigit_.stop();
  QAction* const action = shortcut();
  name_.clear();
  if (action) action->trigger();
}

}  // namespace triptych::ui
