#include "ui/kit/text/math_box.h"

#include <QCoreApplication>
#include <QFile>
#include <QRawFont>
#include <QTextLayout>

#include <map>

#include "ui/kit/paint/style.h"

namespace triptych::ui {

namespace {

// Glyphs are shaped at this size and scaled.
constexpr int kPixelsPerEm = 100;

// Each is loaded when it is first used. The files do not say that they are italic, so as a QFont
// they would be slanted twice.
const QRawFont& fontOf(TexFace face) {
  static std::map<QString, QRawFont> fonts;
  // Fonts must go before the application does.
  if (fonts.empty()) qAddPostRoutine([] { fonts.clear(); });
  const QString style = QString(face.isBold ? "Bold" : "") + (face.isItalic ? "Italic" : "");
  const QString file = QString(":/katex/fonts/KaTeX_%1-%2.ttf")
                           .arg(face.family, style.isEmpty() ? "Regular" : style);
  if (const auto found = fonts.find(file); found != fonts.end()) return found->second;
  if (!QFile::exists(file) && !style.isEmpty())
    return fonts[file] = fontOf({face.family, face.isBold && face.isItalic, false});
  return fonts[file] = QRawFont(file, kPixelsPerEm, QFont::PreferNoHinting);
}

// For other alphabets, within \text.
MathBox inTheFontOfWords(const QString& text, TexFace face, double size, const QColor& colour) {
  QTextLayout layout(text, figureFont(kPixelsPerEm, face.isBold ? QFont::Bold : QFont::Normal));
  layout.beginLayout();
  QTextLine line = layout.createLine();
  line.setPosition({0, 0});
  layout.endLayout();
  const double scale = size / kPixelsPerEm;
  MathBox box{.width = line.horizontalAdvance() * scale};
  for (const QGlyphRun& run : line.glyphRuns())
    box.glyphs.push_back({{0, -line.ascent() * scale}, size, colour, run});
  return box;
}

}  // namespace

MathBox MathBox::of(const QString& text, TexFace face, double size, const QColor& colour) {
  const QRawFont& font = fontOf(face);
  const QList<quint32> indexes = font.glyphIndexesForString(text);
  if (indexes.isEmpty() || indexes.contains(0)) return inTheFontOfWords(text, face, size, colour);
  QList<QPointF> places;
  QPointF end;
  for (const QPointF advance : font.advancesForGlyphIndexes(indexes, QRawFont::UseDesignMetrics))
    places << std::exchange(end, end + advance);
  QGlyphRun run;
  run.setRawFont(font);
  run.setGlyphIndexes(indexes);
  run.setPositions(places);
  MathBox box{.width = end.x() * size / kPixelsPerEm};
  box.glyphs.push_back({{}, size, colour, run});
  return box;
}

void MathBox::add(MathBox other, QPointF place) {
  for (Shape& shape : other.shapes)
    shapes.push_back({shape.outline.translated(place), shape.colour});
  for (Glyphs& some : other.glyphs) {
    some.place += place;
    glyphs.push_back(std::move(some));
  }
}

void MathBox::append(MathBox other) {
  const double left = std::exchange(width, width + other.width);
  height = std::max(height, other.height);
  depth = std::max(depth, other.depth);
  add(std::move(other), {left, 0});
}

void MathBox::addRule(const QRectF& area, const QColor& colour) {
  if (area.isEmpty()) return;
  QPainterPath outline;
  outline.addRect(area);
  shapes.push_back({outline, colour});
}

void MathBox::paint(QPainter& painter, QPointF origin, double pixelsPerEm,
                    const QColor& colour) const {
  const auto inkOf = [&](const QColor& own) { return own.isValid() ? own : colour; };
  const QTransform toPainter(pixelsPerEm, 0, 0, pixelsPerEm, origin.x(), origin.y());
  for (const Shape& shape : shapes)
    painter.fillPath(toPainter.map(shape.outline), inkOf(shape.colour));
  const QTransform before = painter.transform();
  for (const Glyphs& some : glyphs) {
    if (inkOf(some.colour).alpha() == 0) continue;
    const QPointF place = toPainter.map(some.place);
    const double scale = some.size * pixelsPerEm / kPixelsPerEm;
    painter.setTransform(QTransform(scale, 0, 0, scale, place.x(), place.y()) * before);
    painter.setPen(inkOf(some.colour));
    painter.drawGlyphRun({}, some.run);
  }
  painter.setTransform(before);
}

}  // namespace triptych::ui
