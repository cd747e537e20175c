#include "ui/kit/vector/marks.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace triptych::ui {

QPainterPath TextMark::outline() const {
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  path.addText(0, 0, font, text);
  return toPage.map(path);
}

void paintMarks(QPainter& painter, std::span<const Mark> marks) {
  for (const Mark& mark : marks) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (mark.clip) painter.setClipPath(*mark.clip, Qt::IntersectClip);
    if (const auto* shape = std::get_if<ShapeMark>(&mark.content)) {
      if (shape->fill.isValid()) painter.fillPath(shape->path, shape->fill);
      painter.strokePath(shape->path, shape->pen);
    } else if (const auto* text = std::get_if<TextMark>(&mark.content)) {
      painter.fillPath(text->outline(), text->colour);
    } else if (const auto* image = std::get_if<ImageMark>(&mark.content)) {
      painter.setRenderHint(QPainter::SmoothPixmapTransform);
      painter.setTransform(image->toPage, true);
      painter.drawImage(0, 0, image->image);
    }
    painter.restore();
  }
}

double scaleOf(const QTransform& transform) {
  return std::sqrt(std::abs(transform.determinant()));
}

QString shortNumber(double number) {
  // Adding zero turns −0 into 0.
  return QString::number(std::round(number * 100) / 100 + 0.0, 'f', QLocale::FloatingPointShortest);
}

std::vector<PathStep> stepsOf(const QPainterPath& path) {
  using enum PathStep::Kind;
  const auto at = [&](int index) {
    const QPointF hundredths = (QPointF(path.elementAt(index)) - path.elementAt(0)) * 100;
    return QPointF(std::round(hundredths.x()), std::round(hundredths.y())) / 100;
  };
  std::vector<PathStep> steps;
  QPointF start;
  for (int index = 1; index < path.elementCount(); ++index) {
    PathStep step{path.elementAt(index).isMoveTo() ? Move : Line, at(index - 1), at(index)};
    if (path.elementAt(index).isCurveTo()) {
      step = {Curve, step.from, at(index + 2), at(index), at(index + 1)};
      index += 2;
    }
    if (step.kind == Move) start = step.to;
    const bool isLast = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
    const bool closes = isLast && step.kind != Move && step.to == start;
    if (!closes || step.kind == Curve) steps.push_back(step);
    if (closes) steps.push_back({Close, step.from, start});
  }
  return steps;
}

}  // namespace triptych::ui
