#pragma once

#include <QColor>
#include <QGlyphRun>
#include <QPainter>
#include <QPainterPath>

#include <vector>

namespace triptych::ui {

/// One of KaTeX's fonts, such as {"Main", true, false} for KaTeX_Main-Bold.
struct TexFace {
  const char* family = "Main";
  bool isBold = false;
  bool isItalic = false;
};

/// Typeset mathematics. Lengths are in ems, from the left end of the baseline, with y downwards. An
/// invalid colour stands for that of the text around it.
struct MathBox {
  struct Glyphs {
    QPointF place;
    double size;
    QColor colour;
    QGlyphRun run;
  };
  struct Shape {
    QPainterPath outline;
    QColor colour;
  };

  /// Characters that KaTeX's font lacks come from the system's.
  static MathBox of(const QString& text, TexFace face, double size, const QColor& colour);

  /// Does not change the width.
  void add(MathBox other, QPointF place);
  /// At the right end.
  void append(MathBox other);
  void addRule(const QRectF& area, const QColor& colour);

  void paint(QPainter& painter, QPointF origin, double pixelsPerEm, const QColor& colour) const;

  double width = 0;
  /// Only the boxes of a whole formula have these two.
  double height = 0;
  double depth = 0;
  std::vector<Shape> shapes = {};
  std::vector<Glyphs> glyphs = {};
};

}  // namespace triptych::ui
