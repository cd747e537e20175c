#pragma once

#include <QList>
#include <QPainter>

#include "core/common/json.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

inline constexpr int kMostInkMarks = 2000;
inline constexpr int kMostPointsInAStroke = 2000;
inline constexpr int kLongestLabel = 200;

/// A stroke, or a typed label.
struct InkMark {
  enum class Tool { Pen, Highlighter, Label };
  enum class Colour { Red, Blue, Green, Plain };

  Tool tool = Tool::Pen;
  Colour colour = Colour::Red;
  /// Then its lengths are those of the figure's world, so that it follows the zoom. Otherwise they
  /// are the slide's.
  bool isOnFigure = false;
  /// The width of a stroke, or the size of a label's type.
  double size = 4;
  /// A label has one: the left end of its line, at half height.
  QList<QPointF> points = {};
  /// One line of Markdown.
  QString text = {};
  /// It was drawn once the answer was out, so it may give the answer away, and waits for it.
  bool waitsForAnswer = false;

  bool operator==(const InkMark&) const = default;
};
using Ink = QList<InkMark>;

Ink inkOnShow(Ink ink, bool showsAnswer);

Json toJson(const Ink& ink);
/// Throws an InputError.
Ink readInk(const Field& list);

/// Where the figure is on its slide.
struct InkSpace {
  QTransform worldToSlide;
  /// Empty unless the figure is zoomed or moved, so that its ink must stop at its edge.
  QRectF clip = {};

  /// A mark that was made in the slide's units, given to the figure.
  InkMark onFigure(InkMark mark) const;
  /// The reverse. A mark that is not on the figure stays as it is.
  InkMark onSlide(InkMark mark) const;

  bool operator==(const InkSpace&) const = default;
};

/// For a highlighter it is translucent.
QColor inkColour(InkMark::Tool tool, InkMark::Colour colour, const Style& style);

/// The painter is in the slide's units.
void paintInk(QPainter& painter, const Ink& ink, const InkSpace& space, const Style& style,
              const QString& macros);

/// Sentences on the formulas of its labels that cannot be set.
QStringList errorsIn(const Ink& ink, const QString& macros);

/// Whether an eraser of this radius touches a mark. All three are in the slide's units.
bool touches(const InkMark& mark, QPointF point, double radius);

}  // namespace triptych::ui
