#include "ui/shell/stage/ink_layer.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScopedValueRollback>

#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

namespace {

// In the slide's units.
constexpr double kPenWidth = 4;
constexpr double kHighlighterWidth = 26;
constexpr double kLabelSize = 30;
constexpr double kEraserRadius = 10;
constexpr double kShortestSegment = 1.5;

}  // namespace

InkLayer::InkLayer(Director& director, Stage& stage)
    : QWidget(&stage),
      document_(director.document()),
      workspace_(director.workspace()),
      stage_(stage),
      labelBox_(new LineBox) {
  setObjectName("ink");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  labelBox_->setParent(&stage);
  labelBox_->setAccessibleName(tr("Label"));
  labelBox_->setPlaceholderText(tr("Type a label, then press Enter"));
  labelBox_->setMaxLength(kLongestLabel);
  labelBox_->hide();
  connect(labelBox_, &LineBox::editingFinished, this, &InkLayer::endLabel);
  connect(labelBox_, &LineBox::abandoned, this, [this] {
    labelBox_->clear();
    endLabel();
  });
  connect(&stage, &Stage::refreshed, this, &InkLayer::refresh);
  connect(&workspace_, &Workspace::commitRequested, this, [this] {
    endDrag();
    endLabel();
  });
  connect(&workspace_, &Workspace::shown, this, [this] {
    // Undo has taken away the scene that they were meant for.
    stroke_.points.clear();
    labelBox_->clear();
    endDrag();
    endLabel();
    setTool(tool_);
  });
}

bool InkLayer::isAvailable() const {
  return workspace_.showsScene() && (workspace_.isPresenting() || workspace_.editsScene());
}

void InkLayer::setTool(InkTool tool) {
  endDrag();
  endLabel();
  tool_ = isAvailable() ? tool : InkTool::None;
  setAttribute(Qt::WA_TransparentForMouseEvents, tool_ == InkTool::None);
  setCursor(tool_ == InkTool::Label ? Qt::IBeamCursor : Qt::CrossCursor);
  setVisible(tool_ != InkTool::None || !shown_.isEmpty());
  emit toolChanged();
}

void InkLayer::setColour(InkMark::Colour colour) {
  colour_ = colour;
  setTool(tool_ == InkTool::Label ? tool_ : InkTool::Pen);
}

void InkLayer::wipe() {
  if (!isAvailable()) return;
  Ink rest = stage_.scene()->ink;
  rest.removeIf(
      [this](const InkMark& mark) { return stage_.showsAnswer() || !mark.waitsForAnswer; });
  document_.changeInk(tr("Wipe the ink"), 0, rest);
}

void InkLayer::paintEvent(QPaintEvent*) {
  if (isGrabbing_) return;
  QPainter painter(this);
  painter.drawPixmap(0, 0, backdrop_);
  if (!shown_.isEmpty()) painter.drawPixmap(0, 0, finishedMarks());
  painter.setTransform(stage_.slideToWidget());
  if (!stroke_.points.isEmpty()) paintInk(painter, {stroke_}, {}, look_.style, {});
}

void InkLayer::mousePressEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !stage_.scene()) return;
  const QPointF point = onSlide(*event);
  if (!QRectF({}, kSlideSize).contains(point)) return;
  if (tool_ == InkTool::Label) {
    beginLabel(point);
    return;
  }
  {
    const QScopedValueRollback grabbing(isGrabbing_, true);
    backdrop_ = stage_.parentWidget()->grab(stage_.geometry());
  }
  setAttribute(Qt::WA_OpaquePaintEvent);
  pointer_ = point;
  ++gesture_;
  const bool highlights = tool_ == InkTool::Highlighter;
  stroke_ = {.tool = highlights ? InkMark::Tool::Highlighter : InkMark::Tool::Pen,
             .colour = colour_,
             .size = highlights ? kHighlighterWidth : kPenWidth};
  mouseMoveEvent(event);
}

void InkLayer::mouseMoveEvent(QMouseEvent* event) {
  if (!pointer_) return;
  const QPointF raw = onSlide(*event);
  const QPointF point(std::clamp(raw.x(), 0.0, kSlideSize.width()),
                      std::clamp(raw.y(), 0.0, kSlideSize.height()));
  const QPointF from = *std::exchange(pointer_, point);
  tool_ == InkTool::Eraser ? eraseAlong(from, point) : extendStroke(point);
}

void InkLayer::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) endDrag();
}

void InkLayer::wheelEvent(QWheelEvent* event) {
  Canvas* canvas = stage_.canvas();
  if (canvas == nullptr || pointer_) return;
  QWheelEvent passed(event->position() - canvas->pos(), event->globalPosition(),
                     event->pixelDelta(), event->angleDelta(), event->buttons(), event->modifiers(),
                     event->phase(), event->inverted());
  QApplication::sendEvent(canvas, &passed);
}

void InkLayer::refresh() {
  setGeometry(stage_.rect());
  Ink ink = inkOnShow(stage_.scene()->ink, stage_.showsAnswer());
  Look look{ink.isEmpty() ? InkSpace() : stage_.inkSpace(),
            {appliedStyle().dark},
            document_.lecture().macros,
            size() * devicePixelRatioF()};
  if (look == look_ && ink == shown_) return;
  if (look != look_) picture_ = {};
  look_ = std::move(look);
  shown_ = std::move(ink);
  setVisible(tool_ != InkTool::None || !shown_.isEmpty());
  update();
}

const QPixmap& InkLayer::finishedMarks() {
  const bool onlyGains = !picture_.isNull() && shown_.mid(0, pictured_.size()) == pictured_;
  if (!onlyGains) {
    picture_ = QPixmap(look_.pixels);
    picture_.setDevicePixelRatio(devicePixelRatioF());
    picture_.fill(Qt::transparent);
    pictured_.clear();
  }
  if (pictured_.size() < shown_.size()) {
    QPainter painter(&picture_);
    painter.setTransform(stage_.slideToWidget());
    paintInk(painter, shown_.mid(pictured_.size()), look_.space, look_.style, look_.macros);
  }
  pictured_ = shown_;
  return picture_;
}

QPointF InkLayer::onSlide(const QMouseEvent& event) const {
  return stage_.slideToWidget().inverted().map(event.position());
}

void InkLayer::extendStroke(QPointF point) {
  QList<QPointF>& points = stroke_.points;
  if (!points.isEmpty() && length(point - points.back()) < kShortestSegment) return;
  if (points.size() == kMostPointsInAStroke) {
    add(stroke_);
    points = {points.back()};
  }
  points << point;
  // A new point bends the two segments before it.
  const QRectF changed =
      QPolygonF(points.mid(std::max<qsizetype>(0, points.size() - 3))).boundingRect();
  update(stage_.slideToWidget()
             .mapRect(changed + QMarginsF(1, 1, 1, 1) * stroke_.size)
             .toAlignedRect());
}

void InkLayer::eraseAlong(QPointF from, QPointF to) {
  const InkSpace space = stage_.inkSpace();
  const int places = 1 + static_cast<int>(length(to - from) / kEraserRadius);
  Ink rest = stage_.scene()->ink;
  const auto isRubbedOut = [&](const InkMark& mark) {
    if (mark.waitsForAnswer && !stage_.showsAnswer()) return false;
    const InkMark placed = space.onSlide(mark);
    for (int k = 1; k <= places; ++k)
      if (touches(placed, between(from, to, 1.0 * k / places), kEraserRadius)) return true;
    return false;
  };
  if (rest.removeIf(isRubbedOut) > 0) document_.changeInk(tr("Erase"), gesture_, rest);
}

void InkLayer::endDrag() {
  if (!std::exchange(pointer_, std::nullopt)) return;
  backdrop_ = {};
  setAttribute(Qt::WA_OpaquePaintEvent, false);
  if (InkMark stroke = std::exchange(stroke_, {}); !stroke.points.isEmpty()) add(std::move(stroke));
  update();
}

void InkLayer::beginLabel(QPointF point) {
  endLabel();
  labelPlace_ = point;
  const QSize box(std::min(width(), 2 * labelBox_->sizeHint().width()),
                  labelBox_->sizeHint().height());
  const QPoint anchor = stage_.slideToWidget().map(point).toPoint();
  labelBox_->setGeometry(
      {QPoint(std::min(anchor.x(), width() - box.width()), anchor.y() - box.height() / 2), box});
  labelBox_->show();
  labelBox_->raise();
  labelBox_->setFocus();
}

void InkLayer::endLabel() {
  const std::optional<QPointF> place = std::exchange(labelPlace_, std::nullopt);
  if (!place) return;
  const QString text = labelBox_->text().trimmed();
  if (labelBox_->hasFocus()) stage_.parentWidget()->setFocus();
  labelBox_->clear();
  labelBox_->hide();
  if (text.isEmpty()) return;
  ++gesture_;
  add({.tool = InkMark::Tool::Label,
       .colour = colour_,
       .size = kLabelSize,
       .points = {*place},
       .text = text});
}

void InkLayer::add(InkMark mark) {
  const Scene* scene = stage_.scene();
  if (!scene) return;
  if (scene->ink.size() >= kMostInkMarks) {
    workspace_.current().notify(
        tr("A scene has room for %1 marks. Erase some, or take a blank board.")
            .arg(grouped(kMostInkMarks)));
    return;
  }
  // A board belongs to the scene before it.
  int asking = document_.index();
  while (asking > 0 && document_.lecture()[asking].arrangement == Arrangement::Board) --asking;
  mark.waitsForAnswer = keepsSomethingBack(document_.lecture()[asking]) && stage_.showsAnswer();
  const InkSpace space = stage_.inkSpace();
  const QPointF middle = QPolygonF(mark.points).boundingRect().center();
  const QString label = mark.tool == InkMark::Tool::Label ? tr("Type a label") : tr("Draw");
  document_.changeInk(label, gesture_,
                      scene->ink + Ink{stage_.slide().figureArea().contains(middle)
                                           ? space.onFigure(std::move(mark))
                                           : space.onSlide(std::move(mark))});
}

}  // namespace triptych::ui
