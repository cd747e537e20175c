#include "ui/kit/paint/formula.h"

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {
namespace {

Type typeOf(const QString& text, int pixels, const QColor& colour) {
  return {pixels, colour, QFont::Normal, Qt::AlignLeft, text.size() == 1 && text[0].isLetter()};
}

Type smallType(int pixels, const QColor& colour) {
  return {qRound(pixels * 0.88), colour};
}

}  // namespace

Formula& Formula::text(const QString& text, const QColor& colour) {
  // Each letter is a piece of its own, to be set in italics.
  for (qsizetype k = 0; k < text.size(); ++k) {
    if (k == 0 || text[k].isLetter() || text[k - 1].isLetter()) pieces_.push_back({{}, {}, colour});
    pieces_.back().text += text[k];
  }
  return *this;
}

Formula& Formula::number(const Fraction& value, const QColor& colour) {
  pieces_.push_back({QString::fromStdString(value.get_num().get_str()),
                     value.get_den() == 1 ? "" : QString::fromStdString(value.get_den().get_str()),
                     colour});
  return *this;
}

double Formula::width(int pixels) const {
  double total = 0;
  for (const Piece& piece : pieces_) total += widthOf(piece, pixels);
  return total;
}

double Formula::draw(QPainter& painter, QPointF anchor, int pixels, const QColor& colour) const {
  for (const Piece& piece : pieces_) {
    const QColor ink = piece.colour.isValid() ? piece.colour : colour;
    const double room = widthOf(piece, pixels);
    if (piece.denominator.isEmpty()) {
      drawLabel(painter, anchor, piece.text, typeOf(piece.text, pixels, ink));
    } else {
      drawLabel(painter, anchor + QPointF(room / 2, -0.54 * pixels), piece.text,
                smallType(pixels, ink));
      drawLabel(painter, anchor + QPointF(room / 2, 0.6 * pixels), piece.denominator,
                smallType(pixels, ink));
      painter.strokePath(straight(anchor + QPointF(2, 0.5), anchor + QPointF(room - 2, 0.5)),
                         QPen(ink, pixels / 15.0));
    }
    anchor.rx() += room;
  }
  return anchor.x();
}

double Formula::widthOf(const Piece& piece, int pixels) {
  if (piece.denominator.isEmpty()) {
    const Type type = typeOf(piece.text, pixels, {});
    return labelWidth(piece.text, type) + (type.italic ? 0.1 * pixels : 0);
  }
  return std::max(labelWidth(piece.text, smallType(pixels, {})),
                  labelWidth(piece.denominator, smallType(pixels, {}))) +
         6;
}

}  // namespace triptych::ui
