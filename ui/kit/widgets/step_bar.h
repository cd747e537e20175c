#pragma once

#include <QWidget>

#include "ui/kit/page/page_session.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

/// First, back, play, forward, last, a slider and the speed, for whatever steps a session has.
/// Its `actions()` are the same moves as keys.
class StepBar : public QWidget {
  Q_OBJECT

 public:
  explicit StepBar(PageSession& session);

  /// While it is hidden, so that a change that brings the first step does not move the figure under
  /// the pointer.
  void setKeepsRoom(bool keeps);

 signals:
  void restyled();

 protected:
  void changeEvent(QEvent* event) override;

 private:
  IconButton* addMove(const QString& icon, const QString& name, Qt::Key key,
                      const std::function<void()>& move);
  void addKey(const QString& name, Qt::Key key, const std::function<void()>& move);

  PageSession& session_;
};

}  // namespace triptych::ui
