#pragma once

#include <QWidget>

namespace triptych::ui {

/// Lies over a whole window, to blank it or to dim all but a spotlight at the pointer.
class Veil : public QWidget {
 public:
  explicit Veil(QWidget& window);

  bool isBlank() const { return blank_; }
  bool hasSpotlight() const { return spotlight_; }
  void set(bool blank, bool spotlight);
  void pointAt(QPoint inWindow);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent*) override { set(false, spotlight_); }

 private:
  QRect spot() const;

  bool blank_ = false;
  bool spotlight_ = false;
  QPoint pointer_;
};

}  // namespace triptych::ui
