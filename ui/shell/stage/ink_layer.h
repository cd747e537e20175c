#pragma once

#include "ui/kit/widgets/widgets.h"
#include "ui/shell/stage/stage.h"

namespace triptych::ui {

enum class InkTool { None, Pen, Highlighter, Eraser, Label };

/// Lies over the stage and shows its ink. While a tool is in hand, it takes the pointer.
class InkLayer : public QWidget {
  Q_OBJECT

 public:
  InkLayer(Director& director, Stage& stage);

  /// Whether the scene on show may be written on. A reader's may not.
  bool isAvailable() const;
  InkTool tool() const { return tool_; }
  void setTool(InkTool tool);
  /// Takes it up, or puts it down if it is in hand.
  void toggle(InkTool tool) { setTool(tool == tool_ ? InkTool::None : tool); }
  InkMark::Colour colour() const { return colour_; }
  void setColour(InkMark::Colour colour);
  /// Removes the ink that is on show.
  void wipe();

 signals:
  void toolChanged();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;

 private:
  /// All that the picture of the finished marks depends on, apart from the marks.
  struct Look {
    InkSpace space;
    Style style;
    QString macros;
    QSize pixels;

    bool operator==(const Look&) const = default;
  };

  void refresh();
  const QPixmap& finishedMarks();
  QPointF onSlide(const QMouseEvent& event) const;
  void extendStroke(QPointF point);
  void eraseAlong(QPointF from, QPointF to);
  void endDrag();
  void beginLabel(QPointF point);
  void endLabel();
  void add(InkMark mark);

  Document& document_;
  Workspace& workspace_;
  Stage& stage_;
  InkTool tool_ = InkTool::None;
  InkMark::Colour colour_ = InkMark::Colour::Red;

  Ink shown_;
  Look look_;
  /// The marks that `picture_` has.
  Ink pictured_;
  QPixmap picture_;

  /// The stage as it was when a drag began. Painting over it spares the figure a painting for each
  /// move.
  QPixmap backdrop_;
  bool isGrabbing_ = false;
  std::optional<QPointF> pointer_;
  InkMark stroke_;
  int gesture_ = 0;
  LineBox* labelBox_;
  std::optional<QPointF> labelPlace_;
};

}  // namespace triptych::ui
