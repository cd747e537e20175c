#include "ui/shell/lecture/thumbnails.h"

#include <nlohmann/json.hpp>

#include <QPainter>

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {
namespace {

constexpr qsizetype kMostBytes = qsizetype{32} * 1024 * 1024;
constexpr std::size_t kMostWaiting = 32;

}  // namespace

Thumbnails::Thumbnails() : pictures_(kMostBytes) {
  patience_.setSingleShot(true);
  patience_.setInterval(1500);
  connect(&patience_, &QTimer::timeout, this, &Thumbnails::finish);
}

void Thumbnails::paint(QPainter& painter, const QRectF& area, const Scene& scene) {
  const Style style{appliedStyle().dark};
  const QRectF inner = centredAt(
      area.center(), kStandardFrame.scaled(area.size() - QSizeF(8, 8), Qt::KeepAspectRatio));
  const int pixelsWide = std::max(8, qRound(inner.width() * painter.device()->devicePixelRatioF()));
  const auto key = QByteArray::fromStdString(
      Json{scene.page->id(), scene.state.hash(), toJson(scene.view), style.dark, pixelsWide}
          .dump());

  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  drawCard(painter, area, 6, style.surface(), QPen(style.line(), 1));
  if (const QImage* picture = pictures_.object(key)) {
    painter.drawImage(inner, *picture);
  } else if (!making_ || making_->key != key) {
    // The newest request goes first: older ones may have scrolled out of sight.
    std::erase_if(waiting_, [&](const Request& request) { return request.key == key; });
    if (waiting_.size() == kMostWaiting) waiting_.erase(waiting_.begin());
    waiting_.push_back({key, scene, style, pixelsWide});
    QTimer::singleShot(0, this, &Thumbnails::startNext);
  }
}

void Thumbnails::startNext() {
  if (making_ || waiting_.empty()) return;
  making_ = std::move(waiting_.back());
  waiting_.pop_back();
  bestSoFar_ = finiteDraft(*making_->scene.page, making_->scene.state.json());
  if (bestSoFar_->isComplete(making_->scene.view)) {
    finish();
    return;
  }
  patience_.start();
  computeOn(job_, bestSoFar_, making_->scene.view, [this](FigurePtr better) {
    bestSoFar_ = std::move(better);
    if (bestSoFar_->isComplete(making_->scene.view)) finish();
  });
}

void Thumbnails::finish() {
  patience_.stop();
  job_.cancel();

  // Type a few pixels high is only legible when it is drawn large and then shrunk.
  const double scale = std::min(2.0, 2 * making_->pixelsWide / kStandardFrame.width());
  QImage large((kStandardFrame * scale).toSize(), QImage::Format_RGB32);
  large.fill(making_->style.surface());
  QPainter painter(&large);
  painter.scale(scale, scale);
  paintFigure(painter, *bestSoFar_,
              Frame(*bestSoFar_, kStandardFrame, making_->scene.view, making_->style));
  painter.end();

  auto* picture = new QImage(large.scaledToWidth(making_->pixelsWide, Qt::SmoothTransformation));
  pictures_.insert(making_->key, picture, std::min(picture->sizeInBytes(), kMostBytes));
  making_.reset();
  bestSoFar_.reset();
  emit ready();
  QTimer::singleShot(1, this, &Thumbnails::startNext);
}

}  // namespace triptych::ui
