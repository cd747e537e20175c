#include "ui/shell/lecture/presentation.h"

#include <QApplication>
#include <QSettings>

namespace triptych::ui {
namespace {

void fill(QScreen& screen, QWidget& window) {
  if (window.isVisible() && window.isFullScreen() && window.geometry() == screen.geometry()) return;
  window.setWindowState(Qt::WindowNoState);  // Window managers do not move a full-screen window.
  window.setScreen(&screen);
  window.setGeometry(screen.geometry());
  window.showFullScreen();
}

}  // namespace

Presentation::Presentation(QWidget& window, Director& director, Thumbnails& thumbnails)
    : window_(window), director_(director), thumbnails_(thumbnails), veil_(new Veil(window)) {
  // Later, when the list of displays has settled.
  const auto rearrange = [this] { QTimer::singleShot(0, this, &Presentation::arrange); };
  connect(qApp, &QApplication::screenAdded, this, rearrange);
  connect(qApp, &QApplication::screenRemoved, this, rearrange);
}

void Presentation::start() {
  if (isOn()) return;
  geometry_ = window_.saveGeometry();
  console_ = std::make_unique<PresenterConsole>(director_, thumbnails_);
  arrange();
  emit toggled();
}

void Presentation::stop() {
  veil_->set(false, false);
  if (!isOn()) return;
  console_->hide();
  console_.release()->deleteLater();  // The key that ends it may be on its way through the console.
  window_.showNormal();
  window_.restoreGeometry(geometry_);
  window_.activateWindow();
  emit toggled();
}

QScreen* Presentation::audienceScreen() {
  const QList<QScreen*> screens = QApplication::screens();
  const auto chosen =
      std::ranges::find(screens, QSettings().value("display").toString(), &QScreen::name);
  return chosen != screens.end() ? *chosen : screens.last();
}

void Presentation::chooseScreen(const QString& name) {
  QSettings().setValue("display", name);
  arrange();
}

void Presentation::arrange() {
  if (!isOn() || QApplication::screens().isEmpty()) return;
  QScreen* const audience = audienceScreen();
  const QList<QScreen*> screens = QApplication::screens();
  // A mirror of the audience's display is no place for notes.
  const auto own = std::ranges::find_if(screens, [&](const QScreen* screen) {
    return !screen->geometry().intersects(audience->geometry());
  });
  if (own == screens.end()) {
    console_->hide();
  } else {
    fill(**own, *console_);
  }
  fill(*audience, window_);
  window_.activateWindow();
}

}  // namespace triptych::ui
