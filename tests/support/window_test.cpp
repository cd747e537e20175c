#include "tests/support/window_test.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QTest>

#include "app/catalogue/catalogue.h"

namespace triptych::test {

bool eventually(const std::function<bool()>& condition) {
  return QTest::qWaitFor(condition, 60'000);
}

namespace {

ui::MainWindow& shown(ui::MainWindow& window) {
  window.workspace().clock().detachFromRealTime();
  window.resize(1280, 720);
  window.show();
  EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
  return window;
}

}  // namespace

WindowTest::WindowTest() : window(shown(running_.emplace(catalogue(), path("kept")))) {
  ui::Transition::setWanted(false);
  visit("hats/diagram");
}

void WindowTest::startAgain() {
  shown(running_.emplace(catalogue(), path("kept")));
}

void WindowTest::crashAndStartAgain() {
  ASSERT_TRUE(eventually([this] { return window.isKept(); }));
  startAgain();
}

void WindowTest::open(const char* pageId) {
  visit(pageId);
  const ui::Page& page = session().page();
  if (session().state() != page.openingState() || session().view() != page.openingView()) return;
  if (page.openingState() != page.initialState()) {
    session().edit("Example", page.initialState(), ui::EditKind::Browse);
  }
  session().setView(page.initialView);
  settle();
}

void WindowTest::visit(const char* pageId) {
  window.workspace().showPage(ui::pageWithId(catalogue(), pageId));
  settle();
}

bool WindowTest::eventually(const std::function<bool()>& condition) {
  return test::eventually([&] {
    if (condition()) return true;
    pass(1);
    return false;
  });
}

void WindowTest::settle() {
  QApplication::processEvents();
  ASSERT_TRUE(eventually([&] {
    return !session().isComputing() && !session().playback().isMoving() &&
           !canvas().isInTransition();
  }));
}

void WindowTest::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  // After a dialog, no window manager is there to give the window its keys back.
  if (!window.isActiveWindow()) {
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
  }
  QTest::keyClick(window.windowHandle(), key, modifiers);
}

QWidget* WindowTest::control(const QString& name) {
  QApplication::processEvents();
  for (QWidget* widget : window.findChildren<QWidget*>())
    if (widget->isVisible() && widget->accessibleName() == name) return widget;
  for (QPushButton* more : window.findChildren<QPushButton*>()) {
    if (!more->isVisible() || more->accessibleName() != "More" || more->isChecked()) continue;
    more->click();
    return control(name);
  }
  throw std::logic_error("no visible control is named " + name.toStdString());
}

void WindowTest::clickButton(const QString& name) {
  // A check box takes clicks only on its box and its text.
  QWidget* button = control(name);
  QTest::mouseClick(button, Qt::LeftButton, {}, {10, button->height() / 2});
}

void WindowTest::choose(const QString& listName, const QString& item) {
  auto* list = qobject_cast<QComboBox*>(control(listName));
  const int index = list->findText(item, Qt::MatchContains);
  ASSERT_GE(index, 0) << item.toStdString();
  list->setCurrentIndex(index);
  emit list->activated(index);
}

void WindowTest::type(const QString& fieldName, const QString& text) {
  control(fieldName)->setFocus();
  press(Qt::Key_A, Qt::ControlModifier);
  QTest::keyClicks(control(fieldName), text);
  press(Qt::Key_Return);
  QApplication::processEvents();
}

QPoint WindowTest::placeOf(const ui::Target& target) const {
  return canvas().placeOf(target).value().toPoint();
}

void WindowTest::click(const ui::Target& target, Qt::MouseButton button) {
  QTest::mouseClick(&canvas(), button, {}, placeOf(target));
}

void WindowTest::pointAt(QPoint place, Qt::MouseButtons held) {
  QMouseEvent move(QEvent::MouseMove, place, canvas().mapToGlobal(place), Qt::NoButton, held, {});
  QApplication::sendEvent(&canvas(), &move);
}

void WindowTest::drag(QPoint from, QPoint to) {
  QTest::mousePress(&canvas(), Qt::LeftButton, {}, from);
  pointAt((from + to) / 2, Qt::LeftButton);
  pointAt(to, Qt::LeftButton);
  QTest::mouseRelease(&canvas(), Qt::LeftButton, {}, to);
}

void WindowTest::turnWheel(QPoint place, int notches) {
  QWheelEvent wheel(place, canvas().mapToGlobal(place), {}, {0, 120 * notches}, {}, {},
                    Qt::NoScrollPhase, false);
  QApplication::sendEvent(&canvas(), &wheel);
}

std::string WindowTest::label(const char* name) const {
  for (const QLabel* found : window.findChildren<QLabel*>(name))
    if (found->isVisible()) return found->text().replace(QChar::Nbsp, ' ').toStdString();
  return {};
}

std::string WindowTest::headline() const {
  const ui::PageSession& shown = window.workspace().current();
  return window.workspace().showsScene()
             ? shownVerdict(*shown.figure(), shown.view()).headline.toStdString()
             : label("headline");
}

std::string WindowTest::caption() const {
  return window.workspace().showsScene() ? canvas().accessibleDescription().toStdString()
                                         : label("caption");
}

std::string WindowTest::fact(const QString& name) {
  for (const QLabel* row : control("Verdict")->findChildren<QLabel*>())
    if (row->text() == name && row->buddy() != nullptr)
      return qobject_cast<QLabel*>(row->buddy())->text().toStdString();
  return "(no such fact)";
}

}  // namespace triptych::test
