#include "ui/kit/paint/chart.h"

#include <QAreaSeries>
#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QScatterSeries>
#include <QValueAxis>

#include <cmath>

#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"

// Qt Charts is given only the series, in the unit square. Its logarithmic axis blanks a series for
// one zero, and its axes ignore a fixed plot area.
namespace triptych::ui {
namespace {

int tickType(const Style& style) {
  return style.presenting ? 17 : 14;
}

QPointF shareOf(QPointF value, const Chart& chart) {
  return {chart.x.share(value.x()), chart.y.share(value.y())};
}

bool onAxis(double share) {
  return share > -1e-9 && share < 1 + 1e-9;
}

// Where a line leaves the top or the bottom it gains a point there, and then runs along the edge.
QList<QPointF> clippedLine(const QList<QPointF>& values, const Chart& chart) {
  QList<QPointF> line;
  std::optional<QPointF> last;
  for (const QPointF value : values) {
    const QPointF point = shareOf(value, chart);
    if (!onAxis(point.x())) continue;
    const bool rising = last && last->y() < point.y();
    for (const double edge : {rising ? 0.0 : 1.0, rising ? 1.0 : 0.0}) {
      if (last && (last->y() - edge) * (point.y() - edge) < 0)
        line.append(between(*last, point, (edge - last->y()) / (point.y() - last->y())));
    }
    line.append({point.x(), std::clamp(point.y(), 0.0, 1.0)});
    last = point;
  }
  return line;
}

QList<QPointF> barOutline(const Series& bars, const Chart& chart) {
  QList<QPointF> outline;
  for (const QPointF value : bars.points) {
    const double left = value.x() - 0.42 * bars.size;
    const double right = value.x() + 0.42 * bars.size;
    outline << QPointF(left, chart.y.least) << QPointF(left, value.y()) << QPointF(right, value.y())
            << QPointF(right, chart.y.least);
  }
  return clippedLine(outline, chart);
}

QPen penOf(const Series& line) {
  return line.kind == Series::Kind::Line ? roundPen(line.colour, 2)
                                         : QPen(line.colour, 1.4, Qt::DashLine, Qt::FlatCap);
}

QAbstractSeries* makeDots(const Series& series, const Chart& chart) {
  QList<QPointF> points;
  for (const QPointF value : series.points) {
    const QPointF point = shareOf(value, chart);
    if (onAxis(point.x()) && onAxis(point.y())) points.append(point);
  }
  auto* dots = new QScatterSeries;
  dots->replace(points);
  const bool hollow = series.kind == Series::Kind::Rings;
  dots->setMarkerSize(hollow ? 16 : series.size);
  dots->setBrush(hollow ? QColor(Qt::transparent) : series.colour);
  dots->setPen(QPen(series.colour, hollow ? 1.5 : 0.1));
  return dots;
}

QAbstractSeries* makeArea(const Series& series, const Chart& chart) {
  auto* area = new QAreaSeries;
  const auto edge = [&](const QList<QPointF>& points) {
    auto* line = new QLineSeries(area);
    line->replace(points);
    return line;
  };
  if (series.kind == Series::Kind::Bars) {
    area->setUpperSeries(edge(barOutline(series, chart)));
  } else {
    area->setUpperSeries(edge(clippedLine(series.points, chart)));
    area->setLowerSeries(edge(clippedLine(series.lower, chart)));
  }
  area->setBrush(series.colour);
  area->setPen(Qt::NoPen);
  return area;
}

QAbstractSeries* makeSeries(const Series& series, const Chart& chart) {
  using enum Series::Kind;
  if (series.kind == Dots || series.kind == Rings) return makeDots(series, chart);
  if (series.kind == Bars || series.kind == Band) return makeArea(series, chart);
  auto* line = new QLineSeries;
  line->replace(clippedLine(series.points, chart));  // append() is quadratic.
  line->setPen(penOf(series));
  return line;
}

void paintAxes(QPainter& painter, const QRectF& plot, const Chart& chart, const Style& style) {
  for (const Tick& tick : chart.y.ticks) {
    const double y = plot.bottom() - chart.y.share(tick.value) * plot.height();
    painter.strokePath(straight({plot.left(), y}, {plot.right(), y}), QPen(style.shade(), 1));
    drawLabel(painter, {plot.left() - 7, y}, tick.label,
              {tickType(style), style.muted(), QFont::Normal, Qt::AlignRight});
  }
  const QPen rule(style.faint(), 1);
  painter.strokePath(straight(plot.bottomLeft(), plot.bottomRight()), rule);
  for (const Tick& tick : chart.x.ticks) {
    const QPointF foot = plot.bottomLeft() + QPointF(chart.x.share(tick.value) * plot.width(), 0);
    painter.strokePath(straight(foot, foot + QPointF(0, 4)), rule);
    drawLabel(painter, foot + QPointF(0, 14), tick.label, {tickType(style), style.muted()});
  }
}

void paintIntervals(QPainter& painter, const QRectF& plot, const Series& series,
                    const Chart& chart) {
  const auto place = [&](QPointF value) {
    const QPointF share = shareOf(value, chart);
    return plot.bottomLeft() +
           QPointF(share.x() * plot.width(), -std::clamp(share.y(), 0.0, 1.0) * plot.height());
  };
  for (qsizetype k = 0; k < series.points.size(); ++k)
    if (onAxis(chart.x.share(series.points[k].x())))
      painter.strokePath(straight(place(series.lower[k]), place(series.points[k])),
                         roundPen(series.colour, series.size));
}

// Down from a top corner of the plot.
void paintLegend(QPainter& painter, const QRectF& plot, const Chart& chart, const Style& style) {
  using enum Series::Kind;
  const Type type{tickType(style) + 1, style.ink(), QFont::Normal, Qt::AlignLeft};
  double width = 0;
  for (const Series& series : chart.series) width = std::max(width, labelWidth(series.name, type));
  QPointF key(chart.legendAtLeft ? plot.left() + 22 : plot.right() - width - 22, plot.top() + 12);
  for (const Series& series : chart.series) {
    if (series.name.isEmpty() || !series.inLegend || series.points.isEmpty()) continue;
    if (series.kind == Intervals)
      painter.fillRect(centredAt(key, {series.size, 15}), series.colour);
    if (series.kind == Dots) drawDisc(painter, key, series.size / 2, series.colour);
    if (series.kind == Rings) drawDisc(painter, key, 7, Qt::NoBrush, QPen(series.colour, 1.5));
    if (series.kind == Bars || series.kind == Band)
      painter.fillRect(centredAt(key, {16, 12}), series.colour);
    if (series.kind == Line || series.kind == DashedLine)
      painter.strokePath(straight(key - QPointF(11, 0), key + QPointF(11, 0)), penOf(series));
    drawLabel(painter, key + QPointF(18, 0), series.name, type);
    key.ry() += type.pixels + 6;
  }
}

void paintSeries(QPainter& painter, const QRectF& area, const Chart& chart, const Style& style) {
  QGraphicsScene scene;
  auto* plot = new QChart;
  scene.addItem(plot);
  plot->legend()->hide();
  plot->setBackgroundVisible(false);
  const std::array axes{new QValueAxis, new QValueAxis};
  plot->addAxis(axes[0], Qt::AlignBottom);
  plot->addAxis(axes[1], Qt::AlignLeft);
  for (const Series& series : chart.series) {
    if (series.points.isEmpty() || series.kind == Series::Kind::Intervals) continue;
    QAbstractSeries* const made = makeSeries(series, chart);
    plot->addSeries(made);
    for (QValueAxis* axis : axes) made->attachAxis(axis);
  }
  for (QValueAxis* axis : axes) {
    axis->setRange(0, 1);
    axis->hide();
  }
  const QRectF local({}, area.size());
  plot->setGeometry(local);
  plot->setPlotArea(plotArea(chart, local, style));
  plot->layout()->activate();
  painter.setBrush(Qt::NoBrush);  // Qt Charts would fill a dashed line with it.
  scene.render(&painter, area, local);
}

}  // namespace

double Axis::share(double value) const {
  if (!logarithmic) return (value - least) / (most - least);
  return value > 0 ? std::log(value / least) / std::log(most / least) : -1;
}

double Axis::valueAt(double share) const {
  return logarithmic ? least * std::pow(most / least, share) : least + share * (most - least);
}

Axis linearAxis(double least, double most, int mostTicks, const QString& suffix) {
  const double finest = (most - least) / std::max(1, mostTicks - 1);
  const double decade = std::pow(10, std::floor(std::log10(finest)));
  double interval = 10 * decade;
  for (const double multiple : {5, 2, 1})
    if (multiple * decade >= finest) interval = multiple * decade;
  const int places = std::max(0, static_cast<int>(-std::floor(std::log10(interval) + 1e-9)));
  Axis axis{least, most, {}, false, suffix};
  for (auto k = static_cast<std::int64_t>(std::ceil(least / interval - 1e-9));
       static_cast<double>(k) <= most / interval + 1e-9; ++k) {
    const double value = static_cast<double>(k) * interval;
    axis.ticks.push_back({value, (most < 1e6 || k == 0 ? QString::number(value, 'f', places)
                                                       : QString::number(value, 'g', 3)) +
                                     suffix});
  }
  return axis;
}

Axis logAxis(double least, double most, int mostTicks) {
  const auto first = static_cast<int>(std::ceil(std::log10(least) - 1e-9));
  const auto last = static_cast<int>(std::floor(std::log10(most) + 1e-9));
  Axis axis{least, most, {}, true};
  const int stride = std::max(1, (last - first + mostTicks) / mostTicks);
  const bool spelt = first >= 0 && last <= 3;
  for (int exponent = first; exponent <= last; ++exponent) {
    if (exponent % stride != 0) continue;
    const double value = std::pow(10, exponent);
    axis.ticks.push_back(
        {value, spelt || exponent == 0 ? grouped(qRound(value)) : "10" + superscript(exponent)});
  }
  return axis;
}

QRectF plotArea(const Chart& chart, const QRectF& area, const Style& style) {
  double widest = 0;
  for (const Tick& tick : chart.y.ticks)
    widest = std::max(widest, labelWidth(tick.label, {tickType(style), {}}));
  const QRectF plot = area.adjusted(std::max(widest, 20.0) + 12, 28, -20, -24);
  return {plot.topLeft(), plot.size().expandedTo({1, 1})};
}

QPointF placeOf(QPointF value, const Chart& chart, const QRectF& area, const Style& style) {
  const QRectF plot = plotArea(chart, area, style);
  const QPointF share = shareOf(value, chart);
  return plot.bottomLeft() + QPointF(share.x() * plot.width(), -share.y() * plot.height());
}

void paintChart(QPainter& painter, const QRectF& area, const Chart& chart, const Style& style) {
  paintAxes(painter, plotArea(chart, area, style), chart, style);
  paintSeries(painter, area, chart, style);
  for (const Series& series : chart.series)
    if (series.kind == Series::Kind::Intervals)
      paintIntervals(painter, plotArea(chart, area, style), series, chart);
  if (chart.hasLegend) paintLegend(painter, plotArea(chart, area, style), chart, style);
  const Type type{tickType(style) + 1, style.ink(), QFont::DemiBold, Qt::AlignLeft};
  drawLabel(painter, area.topLeft() + QPointF(4, 10), chart.title,
            shrunkToFit(chart.title, type, area.width() - 8));
}

}  // namespace triptych::ui
