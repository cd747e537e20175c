#include "ui/kit/widgets/notice.h"

#include <algorithm>

namespace triptych::ui {

Notice::Notice(QWidget* parent) : QLabel(parent) {
  setObjectName("notice");
  setProperty("role", "notice");
  setTextFormat(Qt::PlainText);
  setWordWrap(true);
  setIndent(0);
  setAlignment(Qt::AlignCenter);
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
  timer_.setSingleShot(true);
  connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Notice::announce(const QString& message, const QRect& area, const PageSession& session) {
  setText(message);
  ensurePolished();
  const int height = std::max(area.height(), heightForWidth(area.width()));
  setGeometry(area.x(), area.bottom() - height, area.width(), height);
  setVisible(!message.isEmpty());
  raise();
  timer_.start(2000 + 40 * static_cast<int>(message.size()));
  disconnect(watch_);
  watch_ = connect(&session, &PageSession::changed, this,
                   [this, &session, revision = session.revision()] {
                     if (session.revision() != revision) hide();
                   });
}

}  // namespace triptych::ui
