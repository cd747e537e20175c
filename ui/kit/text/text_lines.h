#pragma once

#include <QTextLayout>

#include "ui/kit/paint/drawing.h"
#include "ui/kit/text/markdown.h"
#include "ui/kit/text/typeset.h"

namespace triptych::ui {

/// Words and formulas broken into lines. Words may run from right to left.
class TextLines {
 public:
  /// How much larger TeX's letters must be to look the size of the words around them.
  static constexpr double kMathScale = 1.16;

  struct Line {
    double height;
    /// From the line's top.
    double baseline;
  };

  /// Shaping would swap = and + for variants that a PDF reader can neither find nor copy, so
  /// `isForPrint` leaves it out where the script allows.
  TextLines(const Type& type, bool isForPrint) : type_(type), isForPrint_(isForPrint) {}

  void addWords(const QString& words, Span::Emphasis emphasis = {}, const QColor& colour = {});
  void addFormula(const std::shared_ptr<const Typeset>& formula);
  void breakLines(double width, double leading = 1.36);

  const std::vector<Line>& lines() const { return lines_; }
  /// Of the longest line. A formula that cannot be broken may pass the width asked for.
  double naturalWidth() const { return naturalWidth_; }
  void paintLine(QPainter& painter, int line, QPointF topLeft) const;

 private:
  /// A piece of a formula, which stands in the text as one wide space.
  struct Inset {
    int position;
    std::shared_ptr<const MathBox> box;
  };

  double pixelsPerEm() const { return type_.pixels * kMathScale; }

  Type type_;
  bool isForPrint_;
  QString text_;
  QList<QTextLayout::FormatRange> formats_;
  std::vector<Inset> insets_;
  QTextLayout layout_;
  std::vector<Line> lines_;
  double naturalWidth_ = 0;
};

}  // namespace triptych::ui
