#pragma once

#include <QLabel>
#include <QTimer>

#include "ui/kit/page/page_session.h"

namespace triptych::ui {

/// A message that lies over its parent for a few seconds, or until the state that it is about goes.
class Notice : public QLabel {
 public:
  explicit Notice(QWidget* parent);

  /// At the foot of the area. An empty message ends the last one early.
  void announce(const QString& message, const QRect& area, const PageSession& session);

 private:
  QTimer timer_;
  QMetaObject::Connection watch_;
};

}  // namespace triptych::ui
