#pragma once

#include <QLabel>

namespace triptych::ui {

/// Plain text in a box whose height is fixed, so that its neighbours hold still. Its type shrinks
/// where the text would not fit, and centred lines are of even length.
class CaptionLabel : public QLabel {
 public:
  explicit CaptionLabel(const char* name,
                        Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);

  QFont fittedFont() const;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  bool isCentred() const { return alignment() == Qt::AlignCenter; }
  int room() const { return width() - (isCentred() ? 2 * font().pixelSize() : 0); }
  int flags() const { return static_cast<int>(alignment()) | Qt::TextWordWrap; }
  int textHeight(const QFont& type, int lineWidth) const;
};

}  // namespace triptych::ui
