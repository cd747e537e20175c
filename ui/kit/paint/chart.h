#pragma once

#include <QList>
#include <QPainter>

#include <vector>

#include "ui/kit/paint/style.h"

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
  /// For read-outs and CSV: what follows each value, and what the values are.
  QString suffix = {};
  QString name = {};

  Axis named(const QString& text) && {
    name = text;
    return std::move(*this);
  }

  /// Where a value lies, from 0 at `least` to 1 at `most`.
  double share(double value) const;
  double valueAt(double share) const;
};

/// With round ticks, `mostTicks` at most. `suffix` follows each label.
Axis linearAxis(double least, double most, int mostTicks, const QString& suffix = {});
/// With ticks at powers of ten. Both ends must be positive.
Axis logAxis(double least, double most, int mostTicks);

struct Series {
  enum class Kind { Line, DashedLine, Dots, Rings, Bars, Band, Intervals };

  Kind kind;
  QColor colour;
  /// A series without one stays out of the legend, the read-outs and the CSV.
  QString name;
  /// In order of x, and at most about 2,000.
  QList<QPointF> points = {};
  /// The lower edge of a band, or the lower ends of intervals.
  QList<QPointF> lower = {};
  /// The width of dots and intervals or, in units of x, how far apart bars stand.
  double size = 5;
  bool inLegend = true;
};

struct Chart {
  /// Plain text, above the plot.
  QString title;
  Axis x;
  Axis y;
  /// From back to front. Whatever lies off the axes is cut off.
  std::vector<Series> series;
  bool hasLegend = false;
  bool legendAtLeft = false;
};

struct PlacedChart {
  Chart chart;
  QRectF area;
};

/// The part of a chart's area within the axes.
QRectF plotArea(const Chart& chart, const QRectF& area, const Style& style);
QPointF placeOf(QPointF value, const Chart& chart, const QRectF& area, const Style& style);

/// Needs the GUI thread.
void paintChart(QPainter& painter, const QRectF& area, const Chart& chart, const Style& style);

}  // namespace triptych::ui
