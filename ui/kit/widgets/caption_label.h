#pragma once

#include <QLabel>

namespace triptych::ui {

/// Centred plain text in a box whose height is fixed, so that the figure above it holds still. Its
/// lines are of even length, and its type shrinks where the text would not fit.
class CaptionLabel : public QLabel {
 public:
  CaptionLabel();

  QFont fittedFont() const;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  int room() const { return width() - 2 * font().pixelSize(); }
  int textHeight(const QFont& type, int lineWidth) const;
};

}  // namespace triptych::ui
