#include "ui/kit/page/figure.h"

namespace triptych::ui {

std::vector<int> evenStops(int count, int most) {
  const int number = std::min(count, most);
  std::vector<int> stops(number);
  for (int k = 0; k < number; ++k)
    stops[k] = static_cast<int>(std::int64_t{count} * (k + 1) / number);
  return stops;
}

Frame::Frame(const Figure& figure, QSizeF frameSize, View shownView, Style shownStyle)
    : size(frameSize),
      view(std::move(shownView)),
      style(shownStyle),
      projection(figure.layout(size, view), view.camera),
      position(view.stepWithin(figure.steps(view).count)) {}

void paintFigure(QPainter& painter, const Figure& figure, const Frame& frame) {
  painter.save();
  painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
  painter.save();
  painter.setClipRect(frame.projection.layout().viewport, Qt::IntersectClip);
  painter.setTransform(frame.projection.toFrame(), true);
  figure.paintWorld(painter, frame);
  painter.restore();

  figure.paintOverlay(painter, frame);
  painter.restore();
}

Verdict shownVerdict(const Figure& figure, const View& view) {
  return asShown(figure.verdict(view), view);
}

}  // namespace triptych::ui
