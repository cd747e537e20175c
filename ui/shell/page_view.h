#pragma once

#include <QLabel>
#include <QTimer>
#include <QWidget>

#include "ui/kit/widgets/canvas.h"
#include "ui/kit/widgets/step_bar.h"

namespace triptych::ui {

/// The frame that every page fills: title, figure, caption, step bar, controls and verdict.
class PageView : public QWidget {
  Q_OBJECT

 public:
  explicit PageView(PageSession& session);

  Canvas& canvas() const { return *canvas_; }
  QList<QAction*> pageKeys() const { return controls_->actions(); }
  QList<QAction*> stepKeys() const { return stepBar_->actions(); }
  struct Dress {
    /// Stands in for the page's title and hint.
    std::optional<QString> sceneTitle;
    bool differsFromScene = false;
    bool presenting = false;
    bool withControls = true;
  };
  void dress(const Dress& dress);
  void toggleWhy() { whyButton_->click(); }
  /// Takes a widget, from whichever page had it, and puts it under the step bar.
  void setFooter(QWidget* footer);

  /// Shows a message in place of the caption for a few seconds. An empty one ends that early.
  void showNotice(const QString& message);

 private:
  QLayout* makeHeader();
  QWidget* makeStage();
  QWidget* makePanel();
  void refresh();

  PageSession& session_;
  PageControls* controls_;
  Canvas* canvas_;
  StepBar* stepBar_;
  QLabel* caption_;
  QLabel* notice_;
  QPushButton* whyButton_;
  QLabel* title_;
  QLabel* hint_;
  QWidget* controlsPane_ = nullptr;
  QVBoxLayout* figureColumn_;
  bool withControls_ = true;
  /// A notice goes when the state that it is about does.
  std::uint64_t noticedRevision_ = 0;
  QTimer noticeTimer_;
};

}  // namespace triptych::ui
