#pragma once

#include <QPointer>
#include <QScrollBar>
#include <QWidget>

#include "ui/kit/page/page_controls.h"
#include "ui/kit/paint/raster.h"
#include "ui/kit/widgets/transition.h"

namespace triptych::ui {

/// Shows a session's figure. Zooming, panning and the keyboard cursor happen here; clicks and
/// drags on the figure go to the page's controls.
class Canvas : public QWidget {
  Q_OBJECT

 public:
  Canvas(PageSession& session, PageControls& controls);

  /// How a slide wants its figure. Without one, the canvas sizes the figure to itself.
  struct Setting {
    QSizeF frame;
    double pixelsPerUnit = 1;
    bool showsLegend = true;

    bool operator==(const Setting&) const = default;
  };
  void setSetting(const std::optional<Setting>& setting);

  /// Empty unless it is on show.
  Still still() const { return isVisible() ? still_ : Still(); }
  /// Arrives at its own picture from that of another canvas.
  void moveFrom(Still other) { transition_.start(std::move(other)); }
  bool isInTransition() const { return transition_.isRunning(); }

  void zoomBy(double factor);
  void zoomToFit();
  /// Moves the cursor to the nearest target in that direction.
  void moveCursor(QPointF direction);
  /// Clicks the target under the cursor.
  void activateCursor();
  /// Where a target is in the widget, if the figure has it.
  std::optional<QPointF> placeOf(const Target& target) const;
  /// Nothing unless the keyboard has moved it since the mouse last did.
  std::optional<QPointF> cursorPlace() const;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  bool focusNextPrevChild(bool next) override;

 private:
  enum class Drag { None, Undecided, Panning, Editing };

  /// All that cached layers may depend on.
  struct CacheKey {
    FigurePtr figure;
    View view;
    Style style;
    QSize size;
    double pixelRatio = 0;

    bool operator==(const CacheKey&) const = default;
  };

  void redraw();
  void followChange();
  void paintStill();
  /// Pixels per unit of the frame.
  double unitSize() const;
  Frame frame() const;
  Pointer pointerAt(QPointF pixel) const;
  std::optional<Handle> handleOf(const Target& target) const;
  void setCamera(const Camera& camera);
  void panBy(QPointF pixels);
  void reveal(const Target& target);
  void updateScrollBar();

  PageSession& session_;
  PageControls& controls_;
  std::optional<Setting> setting_;
  LayerCache cache_;
  CacheKey cacheKey_;
  /// The figure as it was last painted, and the state that it showed.
  Still still_;
  std::uint64_t revision_ = 0;
  bool isStale_ = true;
  Transition transition_;
  Drag drag_ = Drag::None;
  Qt::MouseButton button_ = Qt::NoButton;
  QPointF lastPixel_;
  bool pointsByKeyboard_ = false;
  /// The field that handed the keys back, where Tab takes up again.
  QPointer<QWidget> typedIn_;
  QScrollBar* scrollBar_;
};

}  // namespace triptych::ui
