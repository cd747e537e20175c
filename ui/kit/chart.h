#pragma once

#include <QList>
#include <QPainter>

#include <vector>

#include "ui/kit/style.h"

// The only door to Qt Charts, which is deprecated: a replacement need only paint these values.
namespace triptych::ui {

struct Tick {
  double value;
  QString label;
};

struct Axis {
  double least = 0;
  double most = 1;
  /// In increasing order.
  std::vector<Tick> ticks;
  bool logarithmic = false;

  /// Where a value lies, from 0 at `least` to 1 at `most`.
  double share(double value) const;
  double valueAt(double share) const;
};

/// With round ticks, `mostTicks` at most. `suffix` follows each label.
Axis linearAxis(double least, double most, int mostTicks, const QString& suffix = {});
/// With ticks at powers of ten. Both ends must be positive.
Axis logAxis(double least, double most, int mostTicks);

struct Series {
  enum class Kind { Line, DashedLine, Dots, Rings, Bars, Band };

  Kind kind;
  QColor colour;
  /// In order of x, and at most about 2,000. Bars stand one unit of x apart.
  QList<QPointF> points;
  /// The lower edge of a band.
  QList<QPointF> lower = {};
  /// For the legend, which lists only the series that have one.
  QString name = {};
  /// Of dots.
  double size = 5;
};

struct Chart {
  /// Plain text, above the plot.
  QString title;
  Axis x;
  Axis y;
  /// From back to front. Whatever lies off the axes is cut off.
  std::vector<Series> series;
};

/// The part of a chart's area within the axes.
QRectF plotArea(const Chart& chart, const QRectF& area, const Style& style);
QPointF placeOf(QPointF value, const Chart& chart, const QRectF& area, const Style& style);

/// Needs the GUI thread.
void paintChart(QPainter& painter, const QRectF& area, const Chart& chart, const Style& style);

}  // namespace triptych::ui
