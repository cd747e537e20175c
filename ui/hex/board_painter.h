#pragma once

#include <functional>
#include <span>

#include "ui/hex/board_geometry.h"
#include "ui/hex/cells.h"
#include "ui/kit/page/figure.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

QColor stoneColour(hex::Colour colour, const Style& style);
/// The colour of a cell, or the slightly different one of a side.
QColor cellColour(const hex::Board& board, hex::Cell cell, const Style& style);
/// For marks on a cell of this colour.
QColor inkOn(hex::Colour colour);
QColor walkColour();
QColor chainColour();
/// For what is pointed at or picked out.
QColor pointerColour();
/// "Black" or "White".
QString playerName(hex::Colour colour);
/// The same from a fact's "black" or "white".
QString playerName(const Word& colour);

/// Paints a Hex board and what lies on it, at any size. Where cells are only a few units across it
/// works pixel by pixel, so the time depends on the frame and not on the board.
class BoardPainter {
 public:
  BoardPainter(QPainter& painter, const Style& style, hex::Size size, const QRectF& visible,
               double scale);
  BoardPainter(QPainter& painter, const Frame& frame, hex::Size size);
  /// For a small board that is drawn whole, cell by cell, under any transform. Text is turned by
  /// `textAngle` degrees, to stand upright on a turned board.
  static BoardPainter inDetail(QPainter& painter, const Style& style, hex::Size size,
                               double textAngle = 0);

  /// Whether cells are large enough to be drawn one by one.
  bool isDetailed() const { return kCellWidth * scale_ >= 11; }
  /// A width in the world that is no thinner than `least` in the frame.
  double atLeast(double width, double least) const { return std::max(width, least / scale_); }

  /// The board and its sides.
  void cells(const std::function<QColor(hex::Cell)>& colourOf);
  /// Anywhere, on the board or off it.
  void cell(hex::Cell cell, const QColor& colour, bool outlined);
  void coordinates();
  void label(hex::Cell cell, const QString& text, const Type& type);
  /// The edge that leads to each of these corners.
  void edges(std::span<const hex::Corner> corners, const QColor& colour, double width);
  /// A bright line on a pale casing, along the edges that lead to these corners and on to `tip`.
  void trail(std::span<const hex::Corner> corners, QPointF tip, const QColor& colour);
  /// A line through the chain's cells, out to both its sides.
  void chain(const hex::Chain& cells, hex::Colour owner, const QColor& colour, bool dashed);
  void outline(hex::Cell cell, const QColor& colour);

  /// These three show a game: cells all alike, discs on them, and a ring on the newest disc.
  void emptyCells(const hex::Board& board);
  void stones(const hex::Board& board, bool withChains);
  void lastMove(hex::Cell cell);

 private:
  struct Stroke {
    QColor colour;
    double width;
  };

  void cellsByPixel(const std::function<QColor(hex::Cell)>& colourOf);
  void strokeLines(const std::vector<QLineF>& lines, std::initializer_list<Stroke> strokes);
  std::vector<QLineF> visibleEdges(std::span<const hex::Corner> corners) const;

  QPainter& painter_;
  Style style_;
  hex::Size size_;
  QRectF visible_;
  double scale_;
  double textAngle_ = 0;
};

}  // namespace triptych::ui
