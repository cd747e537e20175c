#pragma once

#include "ui/kit/text/text_layout.h"
#include "ui/shell/export/picture.h"

namespace triptych::ui {

/// A4 pages, filled from the top and turned when they are full.
class Paper {
 public:
  static constexpr double kMargin = 64;

  /// `name` goes at the foot of each page.
  explicit Paper(const QString& name);

  QPainter& painter() { return pdf_.painter(); }
  double width() const { return pdf_.size().width() - 2 * kMargin; }
  /// Of the part between the margins.
  double height() const { return pdf_.size().height() - 2 * kMargin; }
  double y() const { return y_; }
  double roomLeft() const { return kMargin + height() - y_; }

  void startPage();
  /// The top of a band of this height, which is on a new page if need be.
  double take(double band);
  /// Never past the foot of the page.
  void skip(double gap) { y_ += std::clamp(roomLeft(), 0.0, gap); }

  /// Plain text across the whole width.
  void write(const QString& text, const Type& type, double spaceAfter);
  void write(const TextLayout& text, double left = kMargin);
  void draw(const Picture& picture, QPointF topLeft, double scale = 1);
  /// A line to write on, one pitch further down.
  void rule(double left, double right, double pitch);

  QByteArray finish() { return pdf_.finish(); }

 private:
  PdfFile pdf_;
  QString footer_;
  double y_ = 0;
};

}  // namespace triptych::ui
