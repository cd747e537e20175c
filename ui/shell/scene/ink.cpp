#include "ui/shell/scene/ink.h"

#include <nlohmann/json.hpp>

#include <QPainterPath>

#include <cmath>

#include "ui/kit/text/text_layout.h"

namespace triptych::ui {

namespace {

using enum InkMark::Tool;

constexpr std::array<std::string_view, 3> kTools{"pen", "highlighter", "label"};
constexpr std::array<std::string_view, 4> kColours{"red", "blue", "green", "plain"};
constexpr double kFarthest = 1e9;
constexpr double kFinest = 0.001;
constexpr int kLabelPixels = 30;

double rounded(double length) {
  return std::round(length * 1000) / 1000;
}

InkMark readMark(const Field& field) {
  InkMark mark{.tool = static_cast<InkMark::Tool>(field["tool"].choice(kTools)),
               .colour = static_cast<InkMark::Colour>(field["colour"].choice(kColours)),
               .isOnFigure = field["on_figure"].flag(),
               .size = field["size"].real(kFinest, 1e6)};
  const std::vector<Field> numbers = field["points"].items(2 * kMostPointsInAStroke);
  if (numbers.empty() || numbers.size() % 2 == 1)
    field["points"].refuse("must be pairs of x and y");
  for (std::size_t k = 0; k < numbers.size(); k += 2)
    mark.points.append(
        {numbers[k].real(-kFarthest, kFarthest), numbers[k + 1].real(-kFarthest, kFarthest)});
  if (const auto waits = field.find("with_answer")) mark.waitsForAnswer = waits->flag();
  if (mark.tool == Label) mark.text = QString::fromStdString(field["text"].text());
  if (mark.text.size() > kLongestLabel)
    field["text"].refuse("has more than " + std::to_string(kLongestLabel) + " characters");
  return mark;
}

InkMark transformed(InkMark mark, const QTransform& transform) {
  for (QPointF& point : mark.points) {
    const QPointF moved = transform.map(point);
    point = {rounded(moved.x()), rounded(moved.y())};
  }
  mark.size = std::max(kFinest, rounded(mark.size * transform.m11()));
  return mark;
}

// Through the middles of the segments, which takes the corners off a mouse's track.
QPainterPath smoothed(const QList<QPointF>& points) {
  QPainterPath path(points.front());
  for (qsizetype k = 1; k + 1 < points.size(); ++k)
    path.quadTo(points[k], between(points[k], points[k + 1], 0.5));
  path.lineTo(points.back() + QPointF(0.01, 0));
  return path;
}

TextLayout labelOf(const InkMark& mark, const Style& style, const QString& macros) {
  return {parseMarkdownLine(mark.text),
          {macros},
          {{kLabelPixels, inkColour(mark.tool, mark.colour, style), QFont::DemiBold, Qt::AlignLeft},
           style},
          {1e4, 1e4}};
}

void paintMark(QPainter& painter, const InkMark& mark, const Style& style, const QString& macros) {
  // What is far larger than the slide would take long to draw, and show nothing.
  constexpr double kReach = 1e5;
  const QRectF bounds = QPolygonF(mark.points).boundingRect();
  if (mark.size > 2000 ||
      std::max({-bounds.left(), -bounds.top(), bounds.right(), bounds.bottom()}) > kReach)
    return;
  if (mark.tool != Label) {
    painter.strokePath(smoothed(mark.points),
                       roundPen(inkColour(mark.tool, mark.colour, style), mark.size));
    return;
  }
  const TextLayout label = labelOf(mark, style, macros);
  painter.translate(mark.points.front());
  painter.scale(mark.size / kLabelPixels, mark.size / kLabelPixels);
  label.paint(painter, {0, -label.height() / 2});
}

}  // namespace

Ink inkOnShow(Ink ink, bool showsAnswer) {
  if (!showsAnswer) ink.removeIf([](const InkMark& mark) { return mark.waitsForAnswer; });
  return ink;
}

Json toJson(const Ink& ink) {
  Json list = Json::array();
  for (const InkMark& mark : ink) {
    Json json{{"tool", kTools[static_cast<int>(mark.tool)]},
              {"colour", kColours[static_cast<int>(mark.colour)]},
              {"on_figure", mark.isOnFigure},
              {"size", mark.size}};
    for (const QPointF point : mark.points)
      for (const double number : {point.x(), point.y()}) json["points"].push_back(number);
    if (mark.tool == Label) json["text"] = mark.text.toStdString();
    if (mark.waitsForAnswer) json["with_answer"] = true;
    list.push_back(std::move(json));
  }
  return list;
}

Ink readInk(const Field& list) {
  Ink ink;
  for (const Field& item : list.items(kMostInkMarks)) ink.append(readMark(item));
  return ink;
}

InkMark InkSpace::onFigure(InkMark mark) const {
  mark.isOnFigure = true;
  return transformed(std::move(mark), worldToSlide.inverted());
}

InkMark InkSpace::onSlide(InkMark mark) const {
  const bool wasOnFigure = std::exchange(mark.isOnFigure, false);
  return transformed(std::move(mark), wasOnFigure ? worldToSlide : QTransform());
}

QColor inkColour(InkMark::Tool tool, InkMark::Colour colour, const Style& style) {
  if (tool == Highlighter) return {0xFF, 0xD6, 0x0A, style.dark ? 80 : 105};
  return std::array{style.pick(0xD6336C, 0xFF7AA8), style.pick(0x1C63D5, 0x74A9FF), style.good(),
                    style.ink()}[static_cast<int>(colour)];
}

void paintInk(QPainter& painter, const Ink& ink, const InkSpace& space, const Style& style,
              const QString& macros) {
  for (const InkMark& mark : ink) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (mark.isOnFigure && !space.clip.isEmpty())
      painter.setClipRect(space.clip, Qt::IntersectClip);
    paintMark(painter, space.onSlide(mark), style, macros);
    painter.restore();
  }
}

bool touches(const InkMark& mark, QPointF point, double radius) {
  if (mark.tool == Label) {
    const QPointF end = mark.points.front() +
                        QPointF(labelOf(mark, {}, {}).naturalWidth() * mark.size / kLabelPixels, 0);
    return distanceToSegment(point, mark.points.front(), end) < radius + mark.size / 2;
  }
  for (qsizetype k = 0; k < mark.points.size(); ++k)
    if (distanceToSegment(point, mark.points[std::max<qsizetype>(k - 1, 0)], mark.points[k]) <
        radius + mark.size / 2)
      return true;
  return false;
}

QStringList errorsIn(const Ink& ink, const QString& macros) {
  QStringList errors;
  for (const InkMark& mark : ink)
    if (mark.tool == Label) errors << labelOf(mark, {}, macros).errors();
  return errors;
}

}  // namespace triptych::ui
