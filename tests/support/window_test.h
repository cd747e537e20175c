#pragma once

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QTemporaryDir>

#include <optional>
#include <ostream>

#include "tests/support/dialog_robot.h"
#include "ui/shell/main_window.h"

// Lets GoogleTest print Qt's text.
inline void PrintTo(const QString& text, std::ostream* out) {
  *out << text.toStdString();
}

namespace triptych::test {

/// Runs the event loop until the condition holds. False if it never does.
bool eventually(const std::function<bool()>& condition);

/// The real window, driven as a user drives it: by mouse and key events. It begins on the edge
/// diagram, and without transitions.
class WindowTest : public testing::Test {
 private:
  // First, since `window` is built from them.
  QTemporaryDir folder_;
  std::optional<ui::MainWindow> running_;

 protected:
  WindowTest();

  /// In a folder of the test's own. The window keeps its work under "kept".
  QString path(const QString& name) const { return folder_.filePath(name); }
  /// The window is gone without a word, and `window` is a new one.
  void startAgain();
  /// The same, a moment after the last change.
  void crashAndStartAgain();

  /// With the example that a scene of it has by default, if the page has not been touched.
  void open(const char* pageId);
  /// As a user first finds it.
  void visit(const char* pageId);
  ui::PageSession& session() { return window.workspace().current(); }
  ui::Canvas& canvas() const { return window.pageView().canvas(); }
  /// A part of the page's state, by JSON pointer.
  Json stateAt(const char* pointer) { return session().state().at(Json::json_pointer(pointer)); }
  /// The window's clock stands still, unless one of the next three moves it.
  void pass(double seconds) { window.workspace().clock().advance(seconds); }
  /// Runs the event loop and the clock until the condition holds. False if it never does.
  bool eventually(const std::function<bool()>& condition);
  /// Waits until nothing is being computed or animated.
  void settle();

  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  void undo() { press(Qt::Key_Z, Qt::ControlModifier); }
  /// A visible widget, by its accessible name. It opens "More" if it has to.
  QWidget* control(const QString& name);
  void clickButton(const QString& name);
  /// From a list that drops down.
  void choose(const QString& listName, const QString& item);
  void type(const QString& fieldName, const QString& text);
  QPoint placeOf(const ui::Target& target) const;
  void click(const ui::Target& target, Qt::MouseButton button = Qt::LeftButton);
  void pointAt(QPoint place, Qt::MouseButtons held = {});
  void drag(QPoint from, QPoint to);
  void turnWheel(QPoint place, int notches);

  /// The text of a visible label, by its object name.
  std::string label(const char* name) const;
  /// A slide paints these two itself, so there they are what it was given to paint.
  std::string headline() const;
  std::string caption() const;
  /// The words of the scene on show, as a screen reader is told them.
  std::string words() const { return window.desk().stage().accessibleDescription().toStdString(); }
  std::string notice() const { return label("notice"); }
  /// The value that the verdict shows beside this label.
  std::string fact(const QString& name);

  ui::MainWindow& window;
};

}  // namespace triptych::test
