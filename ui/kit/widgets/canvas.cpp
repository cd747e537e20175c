#include "ui/kit/widgets/canvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QSignalBlocker>

#include <cmath>

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {
namespace {

constexpr QSize kSmallest(240, 160);

// The handle that is nearest, counting a step to the side double, among those ahead.
std::optional<Handle> nearestAhead(const std::vector<Handle>& handles, QPointF from,
                                   QPointF direction) {
  std::optional<Handle> best;
  double least = std::numeric_limits<double>::max();
  for (const Handle& handle : handles) {
    const QPointF offset = handle.place - from;
    const double ahead = QPointF::dotProduct(offset, direction);
    // The slight lean breaks ties so that opposite keys undo each other.
    const double aside = QPointF::dotProduct(offset, leftOf(direction));
    const double cost = length(offset) + 2 * std::abs(aside) - 0.001 * aside;
    if ((ahead > 1e-6 || direction.isNull()) && cost < least) {
      least = cost;
      best = handle;
    }
  }
  return best;
}

}  // namespace

Canvas::Canvas(PageSession& session, PageControls& controls)
    : session_(session),
      controls_(controls),
      transition_(session.clock(), [this] { update(); }),
      scrollBar_(new QScrollBar(Qt::Horizontal, this)) {
  setAccessibleName(session.page().title);
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setMinimumSize(kSmallest);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  scrollBar_->setAccessibleName(tr("Scroll the figure"));

  connect(&session, &PageSession::changed, this, &Canvas::followChange);
  connect(&session, &PageSession::changed, this, &Canvas::updateScrollBar);
  connect(&session, &PageSession::loaded, this, [this] { drag_ = Drag::None; });
  connect(&session, &PageSession::hoverChanged, this, &Canvas::redraw);
  connect(&session.playback(), &Playback::moved, this, &Canvas::redraw);
  connect(&controls, &PageControls::typingFinished, this, [this] {
    typedIn_ = window()->focusWidget();
    setFocus();
  });
  connect(&controls, &PageControls::revealRequested, this, &Canvas::reveal);
  connect(scrollBar_, &QScrollBar::valueChanged, this, [this](int left) {
    const Projection projection = frame().projection;
    const QRectF shown = projection.visible();
    setCamera(projection.centredOn({left + shown.width() / 2, shown.center().y()}));
  });
}

void Canvas::setSetting(const std::optional<Setting>& setting) {
  if (std::exchange(setting_, setting) == setting) return;
  setMinimumSize(setting ? QSize(0, 0) : kSmallest);
  cache_.layers.clear();
  transition_.stop();
  updateScrollBar();
  redraw();
}

void Canvas::zoomBy(double factor) {
  const Projection projection = frame().projection;
  setCamera(projection.zoomed(factor, projection.layout().viewport.center()));
}

void Canvas::zoomToFit() {
  setCamera({});
}

void Canvas::moveCursor(QPointF direction) {
  const Frame now = frame();
  const auto cursor = session_.hover() ? handleOf(*session_.hover()) : std::nullopt;
  const std::vector<Handle> handles = session_.figure()->handles(now, session_.hover());
  const auto next = cursor ? nearestAhead(handles, cursor->place, direction)
                           : nearestAhead(handles, now.projection.visible().center(), {});
  setFocus();
  if (!next) return;
  pointsByKeyboard_ = true;
  session_.setHover(next->target);
  redraw();
  reveal(next->target);
}

void Canvas::activateCursor() {
  const auto cursor = session_.hover() ? handleOf(*session_.hover()) : std::nullopt;
  if (!cursor || drag_ != Drag::None) return;
  const Pointer pointer{cursor->target, cursor->place};
  if (controls_.beginDrag(pointer)) {
    controls_.endDrag(pointer);
  } else {
    controls_.click(pointer);
  }
}

std::optional<QPointF> Canvas::placeOf(const Target& target) const {
  const auto handle = handleOf(target);
  if (!handle) return std::nullopt;
  return frame().projection.toFrame().map(handle->place) * unitSize();
}

std::optional<QPointF> Canvas::cursorPlace() const {
  return pointsByKeyboard_ && session_.hover() ? placeOf(*session_.hover()) : std::nullopt;
}

bool Canvas::event(QEvent* event) {
  const bool isPress = event->type() == QEvent::KeyPress;
  if ((isPress || event->type() == QEvent::ShortcutOverride) &&
      controls_.wantsKey(static_cast<QKeyEvent&>(*event))) {
    event->accept();
    if (isPress) controls_.takeKey(static_cast<QKeyEvent&>(*event));
    return true;
  }
  return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent*) {
  CacheKey key{session_.figure(), session_.view(), appliedStyle(), size(), devicePixelRatioF()};
  key.view.step = 0;
  if (key != cacheKey_) cache_.layers.clear();
  if (std::exchange(isStale_, false) || key != cacheKey_ || still_.picture.isNull()) paintStill();
  cacheKey_ = std::move(key);
  QPainter painter(this);
  transition_.isRunning() ? transition_.paint(painter, still_, appliedStyle())
                          : painter.drawPixmap(0, 0, still_.picture);
}

void Canvas::redraw() {
  isStale_ = true;
  update();
}

// Whatever is dragged or painted follows the pointer at once.
void Canvas::followChange() {
  const View& view = session_.view();
  const bool isAnotherPicture = revision_ != session_.revision() ||
                                view.options != cacheKey_.view.options ||
                                view.answersHidden != cacheKey_.view.answersHidden;
  // An answer that has just been hidden must not linger.
  if (view.answersHidden && !cacheKey_.view.answersHidden) {
    transition_.stop();
  } else if (isAnotherPicture && !session_.isInGesture() && drag_ == Drag::None) {
    transition_.start(still());
  }
  redraw();
}

void Canvas::paintStill() {
  Frame now = frame();
  now.cache = &cache_;
  revision_ = session_.revision();
  still_.skeleton = session_.figure()->skeleton(now).mapped(
      now.projection.toFrame() * QTransform::fromScale(unitSize(), unitSize()));
  if (const QSize pixels = size() * devicePixelRatioF(); still_.picture.size() != pixels)
    still_.picture = QPixmap(pixels);
  still_.picture.setDevicePixelRatio(devicePixelRatioF());
  still_.picture.fill(now.style.surface());
  QPainter painter(&still_.picture);
  painter.scale(unitSize(), unitSize());
  paintFigure(painter, *session_.figure(), now);
  if (const auto cursor = cursorPlace()) {
    painter.setRenderHint(QPainter::Antialiasing);
    drawDisc(painter, *cursor / unitSize(), 25, Qt::NoBrush, QPen(now.style.surface(), 5));
    drawDisc(painter, *cursor / unitSize(), 25, Qt::NoBrush,
             QPen(now.style.ink(), 2, Qt::DashLine));
  }
}

void Canvas::hideEvent(QHideEvent*) {
  transition_.stop();
  still_ = {};
}

void Canvas::resizeEvent(QResizeEvent*) {
  updateScrollBar();
}

void Canvas::mousePressEvent(QMouseEvent* event) {
  if (drag_ != Drag::None && event->buttons().testFlag(button_) && event->button() != button_)
    return;
  button_ = event->button();
  lastPixel_ = event->position();
  transition_.stop();
  update();
  session_.beginGesture();
  if (button_ == Qt::MiddleButton) {
    drag_ = Drag::Panning;
  } else {
    drag_ = controls_.beginDrag(pointerAt(lastPixel_)) ? Drag::Editing : Drag::Undecided;
  }
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
  const QPointF pixel = event->position();
  if (std::exchange(pointsByKeyboard_, false)) redraw();
  if (drag_ == Drag::Undecided) {
    if ((pixel - lastPixel_).manhattanLength() < QApplication::startDragDistance()) return;
    drag_ = Drag::Panning;
  }
  if (drag_ == Drag::Panning) {
    panBy(pixel - lastPixel_);
  } else {
    const Pointer pointer = pointerAt(pixel);
    if (drag_ == Drag::Editing) controls_.drag(pointer);
    session_.setHover(pointer.target);
  }
  lastPixel_ = pixel;
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != button_) return;
  const Drag ended = std::exchange(drag_, Drag::None);
  if (ended == Drag::Editing) controls_.endDrag(pointerAt(event->position()));
  if (ended == Drag::Undecided) controls_.click(pointerAt(event->position()));
  session_.endGesture();
}

void Canvas::wheelEvent(QWheelEvent* event) {
  const Projection projection = frame().projection;
  const Layout& layout = projection.layout();
  const QPoint turned = event->angleDelta();
  const bool isLongStrip = layout.world.width() > 3 * layout.world.height();
  const bool scrolls = turned.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier) ||
                       (isLongStrip && scrollBar_->isVisible());
  if (scrolls && !event->modifiers().testFlag(Qt::ControlModifier)) {
    panBy(QPointF(turned.x() + turned.y(), 0));
  } else {
    setCamera(projection.zoomed(std::pow(1.2, turned.y() / 120.0), event->position() / unitSize()));
  }
}

void Canvas::leaveEvent(QEvent*) {
  session_.setHover(std::nullopt);
}

bool Canvas::focusNextPrevChild(bool next) {
  if (typedIn_ && typedIn_->isVisible() && hasFocus()) typedIn_->setFocus();
  typedIn_.clear();
  return QWidget::focusNextPrevChild(next);
}

double Canvas::unitSize() const {
  constexpr double kSmallestLegible = 0.78;
  if (setting_) return setting_->pixelsPerUnit;
  return std::max(kSmallestLegible,
                  std::min(width() / kStandardFrame.width(), height() / kStandardFrame.height()));
}

Frame Canvas::frame() const {
  Frame now(*session_.figure(), setting_ ? setting_->frame : QSizeF(size()) / unitSize(),
            session_.view(), appliedStyle());
  now.showsLegend = !setting_ || setting_->showsLegend;
  now.position = session_.playback().position();
  now.hover = session_.hover();
  return now;
}

Pointer Canvas::pointerAt(QPointF pixel) const {
  const Frame now = frame();
  const QPointF point = pixel / unitSize();
  return {session_.figure()->hitTest(point, now), now.projection.toWorld(point),
          button_ == Qt::RightButton, point};
}

std::optional<Handle> Canvas::handleOf(const Target& target) const {
  for (const Handle& handle : session_.figure()->handles(frame(), target))
    if (handle.target == target) return handle;
  return std::nullopt;
}

void Canvas::setCamera(const Camera& camera) {
  session_.changeView([&](View& view) { view.camera = camera; });
}

void Canvas::panBy(QPointF pixels) {
  const Projection projection = frame().projection;
  setCamera(projection.centredOn(projection.visible().center() -
                                 pixels / (unitSize() * projection.scale())));
}

void Canvas::reveal(const Target& target) {
  const Projection projection = frame().projection;
  const QRectF shown = projection.visible();
  const auto handle = handleOf(target);
  if (handle && !centredAt(shown.center(), shown.size() * 0.9).contains(handle->place))
    setCamera(projection.centredOn(handle->place));
}

void Canvas::updateScrollBar() {
  const Projection projection = frame().projection;
  const QRectF world = projection.layout().world;
  const QRectF shown = projection.visible();
  const QSignalBlocker quiet(scrollBar_);
  scrollBar_->setRange(qRound(world.left()), qRound(world.right() - shown.width()));
  scrollBar_->setPageStep(qRound(shown.width()));
  scrollBar_->setSingleStep(qRound(shown.width() / 20));
  if (!scrollBar_->isSliderDown()) scrollBar_->setValue(qRound(shown.left()));
  const int thickness = scrollBar_->sizeHint().height();
  scrollBar_->setGeometry(0, height() - thickness, width(), thickness);
  scrollBar_->setVisible(world.width() > shown.width() + 1);
}

}  // namespace triptych::ui
