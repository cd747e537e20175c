#pragma once

#include <QBoxLayout>
#include <QLabel>

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/notice.h"
#include "ui/kit/widgets/step_bar.h"
#include "ui/shell/page_panel.h"

namespace triptych::ui {

/// A page of the bench: title, tabs, figure, caption, step bar and panel. A scene borrows all but
/// the title and the caption.
class PageView : public QWidget {
  Q_OBJECT

 public:
  explicit PageView(PageSession& session);

  Canvas& canvas() const { return *canvas_; }
  StepBar& stepBar() const { return *stepBar_; }
  QWidget& tabs() const { return panel_->controls().tabs(); }
  PagePanel& panel() const { return *panel_; }
  QList<QAction*> pageKeys() const { return panel_->controls().actions(); }
  QList<QAction*> stepKeys() const { return stepBar_->actions(); }

  /// Takes back whatever a scene has borrowed, and shows what a class or a user should see.
  void dress(bool isPresenting, bool withControls);

 private:
  QLayout* makeHeader();
  bool isLent() const { return panel_->parentWidget() != this; }
  void refresh();

  PageSession& session_;
  PagePanel* panel_;
  Canvas* canvas_;
  StepBar* stepBar_;
  QLabel* caption_;
  Notice* notice_;
  QPushButton* whyButton_;
  QLabel* hint_;
  QVBoxLayout* card_;
  QVBoxLayout* figureColumn_;
  bool isPresenting_ = false;
};

}  // namespace triptych::ui
