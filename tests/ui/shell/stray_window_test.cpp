#include <QApplication>

#include "app/catalogue/catalogue.h"
#include "tests/support/window_test.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::test {
namespace {

/// A widget that is shown before it has a parent flashes up as a window of its own.
class WindowWatch : public QObject {
 public:
  QStringList strays;

 protected:
  bool eventFilter(QObject* object, QEvent* event) override {
    const auto* widget = qobject_cast<QWidget*>(object);
    if (event->type() == QEvent::Show && widget != nullptr && widget->isWindow() &&
        qobject_cast<const QMainWindow*>(widget) == nullptr)
      strays << widget->metaObject()->className() + (' ' + widget->property("text").toString());
    return false;
  }
};

using StrayWindows = WindowTest;

TEST_F(StrayWindows, NoneFlashesUpAtTheStartOrOnAnyPage) {
  WindowWatch watch;
  qApp->installEventFilter(&watch);
  startAgain();
  for (const ui::Page* page : ui::allPages(catalogue())) {
    window.workspace().showPage(*page);
    QApplication::processEvents();
  }
  window.showHome();
  window.files().open(ui::builtInLecture("tour"));
  press(Qt::Key_F4);
  EXPECT_EQ(watch.strays.join(", "), "");
}

}  // namespace
}  // namespace triptych::test
