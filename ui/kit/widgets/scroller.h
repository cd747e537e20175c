#pragma once

#include <QScrollArea>

namespace triptych::ui {

/// As tall as its content where there is room, and scrolling where there is not.
class Scroller : public QScrollArea {
 public:
  explicit Scroller(QWidget* content);

  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return {0, 40}; }
  bool eventFilter(QObject* watched, QEvent* event) override;
};

}  // namespace triptych::ui
