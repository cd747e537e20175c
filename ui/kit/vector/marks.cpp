#include "ui/kit/vector/marks.h"

#include <QPainter>

#include <cmath>
#include <map>

namespace triptych::ui {

QPainterPath TextMark::outline() const {
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  path.addText(0, 0, font, text);
  return toPage.map(path);
}

QRectF VectorPicture::bounds() const {
  QRectF all;
  for (const Mark& mark : marks) all |= mark.bounds;
  return all;
}

VectorPicture VectorPicture::framed(const QRectF& area, double scale) const {
  const QTransform move = QTransform::fromScale(scale, scale).translate(-area.left(), -area.top());
  VectorPicture moved{area.size() * scale, marks};
  std::map<const QPainterPath*, std::shared_ptr<const QPainterPath>> clips;
  for (Mark& mark : moved.marks) {
    mark.bounds = move.mapRect(mark.bounds);
    if (mark.clip) {
      auto& clip = clips[mark.clip.get()];
      if (!clip) clip = std::make_shared<QPainterPath>(move.map(*mark.clip));
      mark.clip = clip;
    }
    std::visit(
        [&]<class Content>(Content& content) {
          if constexpr (std::is_same_v<Content, ShapeMark>) {
            content.path = move.map(content.path);
            content.pen.setWidthF(content.pen.widthF() * scale);
          } else {
            content.toPage *= move;
          }
        },
        mark.content);
  }
  return moved;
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
      painter.setTransform(text->toPage, true);
      painter.setFont(text->font);
      painter.setPen(text->colour);
      painter.drawText(QPointF(), text->text);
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
  const long long hundredths = std::llround(number * 100);
  QString text = (hundredths < 0 ? "-" : "") + QString::number(std::abs(hundredths) / 100);
  const auto rest = static_cast<int>(std::abs(hundredths) % 100);
  if (rest != 0) text.append('.').append(QChar('0' + rest / 10));
  if (rest % 10 != 0) text.append(QChar('0' + rest % 10));
  return text;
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
