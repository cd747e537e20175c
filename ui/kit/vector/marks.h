// A picture as a list of plain marks, from which the vector formats are written.
#pragma once

#include <QFont>
#include <QImage>
#include <QPainterPath>
#include <QPen>

#include <memory>
#include <span>
#include <variant>
#include <vector>

namespace triptych::ui {

inline constexpr int kUnitsPerInch = 96;
inline constexpr double kPointsPerUnit = 72.0 / kUnitsPerInch;

/// In the units of the page, as is its pen.
struct ShapeMark {
  QPainterPath path;
  /// Invalid if it is not filled.
  QColor fill;
  QPen pen = Qt::NoPen;
  bool isCircle = false;
  /// Whether a `FormulaMark` stands for it, in a format that can set TeX.
  bool isOfFormula = false;
};

/// One line, which starts at the origin and runs along its baseline.
struct TextMark {
  QString text;
  QFont font;
  QColor colour;
  double width;
  /// The share of its width that stays in place if another font makes it longer or shorter.
  double anchor;
  QTransform toPage;
  /// Whether it must be as wide in any font, since more of its line follows it.
  bool keepsWidth = false;

  QPainterPath outline() const;
};

/// It starts at the origin, and its unit is the em. The program wrote its TeX, and no user did.
struct FormulaMark {
  QString tex;
  QColor colour;
  double width;
  QTransform toPage;
};

/// Its unit is the pixel.
struct ImageMark {
  QImage image;
  QTransform toPage;
  /// Whether it may lose a little detail, as a JPEG.
  bool mayBeLossy = false;
};

struct Mark {
  std::variant<ShapeMark, TextMark, FormulaMark, ImageMark> content;
  /// Null unless the mark crosses the edge of a clip or the page. Marks with the same clip share
  /// it.
  std::shared_ptr<const QPainterPath> clip;
  /// Of the part that can be seen, or a little more.
  QRectF bounds;
};

struct VectorPicture {
  QSizeF size;
  /// From the back to the front.
  std::vector<Mark> marks;

  QRectF bounds() const;
  /// With this area as the whole page, enlarged by `scale`.
  VectorPicture framed(const QRectF& area, double scale) const;
};

void paintMarks(QPainter& painter, std::span<const Mark> marks);

/// By how much it enlarges, on average.
double scaleOf(const QTransform& transform);
/// With no more than two decimals, and no needless zeros.
QString shortNumber(double number);

/// A step along a path, from the end of the step before.
struct PathStep {
  enum class Kind { Move, Line, Curve, Close };

  Kind kind;
  /// These are relative to the path's first point, and rounded to hundredths.
  QPointF from;
  QPointF to;
  QPointF firstControl = {};
  QPointF secondControl = {};
};

/// Those after the path's first point. Paths that differ only in their place have the same steps.
std::vector<PathStep> stepsOf(const QPainterPath& path);

}  // namespace triptych::ui
