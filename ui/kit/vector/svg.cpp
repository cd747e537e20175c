#include "ui/kit/vector/svg.h"

#include <QBuffer>
#include <QStringBuilder>

#include <ranges>

#include "ui/kit/paint/png.h"
#include "ui/kit/text/images.h"

namespace triptych::ui {
namespace {

using Attributes = QList<std::pair<QString, QString>>;

QString pairOf(QPointF point) {
  return shortNumber(point.x()) + ' ' + shortNumber(point.y());
}

/// Without its first point, so that it is the same wherever the path lies.
QString relativeData(const QPainterPath& path) {
  QString data;
  for (const auto& [kind, from, to, first, second] : stepsOf(path)) {
    data += "mlcz"[static_cast<int>(kind)];
    if (kind == PathStep::Kind::Curve)
      data += pairOf(first - from) + ' ' + pairOf(second - from) + ' ';
    if (kind != PathStep::Kind::Close) data += pairOf(to - from);
  }
  return data;
}

QString matrixOf(const QTransform& transform) {
  return QString("matrix(%1 %2 %3 %4 %5)")
      .arg(transform.m11())
      .arg(transform.m12())
      .arg(transform.m21())
      .arg(transform.m22())
      .arg(pairOf(transform.map(QPointF())));
}

Attributes colouring(const QString& part, const QColor& colour) {
  if (!colour.isValid()) return {{part, "none"}};
  if (colour.alpha() == 255) return {{part, colour.name()}};
  return {{part, colour.name()}, {part + "-opacity", shortNumber(colour.alphaF())}};
}

Attributes lookOf(const ShapeMark& shape) {
  Attributes look = colouring("fill", shape.fill);
  if (shape.fill.isValid() && shape.path.fillRule() == Qt::OddEvenFill)
    look.emplace_back("fill-rule", "evenodd");
  const QPen& pen = shape.pen;
  if (pen.style() == Qt::NoPen) return look;
  look += colouring("stroke", pen.color());
  look.emplace_back("stroke-width", shortNumber(pen.widthF()));
  if (pen.capStyle() != Qt::FlatCap)
    look.emplace_back("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
  if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
    look.emplace_back("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
  QStringList dashes;
  for (const double dash : pen.dashPattern()) dashes << shortNumber(dash * pen.widthF());
  if (!dashes.isEmpty()) look.emplace_back("stroke-dasharray", dashes.join(' '));
  return look;
}

bool isUpright(const QTransform& transform) {
  return transform.type() <= QTransform::TxScale && transform.m11() > 0 &&
         qFuzzyCompare(transform.m11(), transform.m22());
}

Attributes lookOf(const TextMark& text) {
  Attributes look = colouring("fill", text.colour);
  look.emplace_back("font-size", shortNumber(text.font.pixelSize() *
                                             (isUpright(text.toPage) ? text.toPage.m11() : 1)));
  if (text.font.families().contains("monospace"))
    look.emplace_back("font-family", "DejaVu Sans Mono, monospace");
  if (text.font.weight() != QFont::Normal)
    look.emplace_back("font-weight", QString::number(text.font.weight()));
  if (text.font.italic()) look.emplace_back("font-style", "italic");
  if (text.anchor > 0) look.emplace_back("text-anchor", text.anchor < 1 ? "middle" : "end");
  return look;
}

QString startTag(const QString& name, const Attributes& attributes, const char* end = ">") {
  QString tag = '<' + name;
  for (const auto& [key, value] : attributes) tag += u' ' % key % u"=\"" % value % u'"';
  return tag + end;
}

QString emptyElement(const QString& name, const Attributes& attributes) {
  return startTag(name, attributes, "/>");
}

QString textElement(const TextMark& text) {
  const bool isPlain = isUpright(text.toPage);
  const QPointF anchor(text.anchor * text.width, 0);
  const QPointF place = isPlain ? text.toPage.map(anchor) : anchor;
  Attributes attributes{{"x", shortNumber(place.x())}, {"y", shortNumber(place.y())}};
  if (!isPlain) attributes.emplace_back("transform", matrixOf(text.toPage));
  if (text.keepsWidth)
    attributes.emplace_back("textLength",
                            shortNumber(text.width * (isPlain ? text.toPage.m11() : 1)));
  if (text.text != text.text.simplified()) attributes.emplace_back("xml:space", "preserve");
  return startTag("text", attributes) + escapedForMarkup(text.text) + "</text>";
}

QString imageElement(const ImageMark& image) {
  QBuffer file;
  if (image.mayBeLossy) {
    image.image.save(&file, "JPEG", 80);
  } else {
    file.setData(asPng(image.image, kUnitsPerInch));
  }
  return emptyElement("image", {{"width", QString::number(image.image.width())},
                                {"height", QString::number(image.image.height())},
                                {"transform", matrixOf(image.toPage)},
                                {"xlink:href", toDataUrl(file.data())}});
}

}  // namespace

QString escapedForMarkup(QString text) {
  // XML allows no other control characters.
  text.removeIf(
      [](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE; });
  return text.toHtmlEscaped();
}

QString viewBoxOf(const QRectF& area) {
  return pairOf(area.topLeft()) + ' ' + pairOf({area.width(), area.height()});
}

QStringList SvgWriter::groupsOf(const VectorPicture& picture) {
  QStringList paths;
  QHash<QString, int> uses;
  for (const Mark& mark : picture.marks) {
    const auto* shape = std::get_if<ShapeMark>(&mark.content);
    paths << (shape != nullptr && !shape->isCircle ? relativeData(shape->path) : QString());
    ++uses[paths.back()];
  }

  QStringList groups;
  Attributes lastLook;
  for (const auto& [mark, path] : std::views::zip(picture.marks, paths)) {
    Attributes look;
    QString element;
    if (const auto* shape = std::get_if<ShapeMark>(&mark.content)) {
      look = lookOf(*shape);
      element = shapeElement(*shape, path, uses[path] > 1 || shape->isOfFormula);
    } else if (const auto* text = std::get_if<TextMark>(&mark.content)) {
      look = lookOf(*text);
      element = textElement(*text);
    } else if (const auto* image = std::get_if<ImageMark>(&mark.content)) {
      element = imageElement(*image);
    } else {
      continue;  // A formula's outlines follow it.
    }
    if (mark.clip) look.emplace_back("clip-path", "url(#" + clipName(*mark.clip) + ')');
    if (groups.isEmpty() || look != lastLook) groups << startTag("g", look);
    groups.back() += element;
    lastLook = std::move(look);
  }
  for (QString& group : groups) group += "</g>";
  return groups;
}

QString SvgWriter::shapeElement(const ShapeMark& shape, const QString& data, bool recurs) {
  constexpr int kWorthSharing = 40;
  if (shape.isCircle) {
    const QRectF area = shape.path.boundingRect();
    return emptyElement("circle", {{"cx", shortNumber(area.center().x())},
                                   {"cy", shortNumber(area.center().y())},
                                   {"r", shortNumber(area.width() / 2)}});
  }
  const QPointF start = shape.path.elementAt(0);
  if (!recurs || data.size() < kWorthSharing)
    return emptyElement("path", {{"d", 'M' + pairOf(start) + data}});
  QString& name = shapes_[data];
  if (name.isEmpty()) {
    name = 's' + QString::number(shapes_.size());
    definitions_ += emptyElement("path", {{"id", name}, {"d", "M0 0" + data}});
  }
  return emptyElement(
      "use",
      {{"xlink:href", '#' + name}, {"x", shortNumber(start.x())}, {"y", shortNumber(start.y())}});
}

QString SvgWriter::clipName(const QPainterPath& clip) {
  const QString data = 'M' + pairOf(clip.elementAt(0)) + relativeData(clip);
  QString& name = clips_[data];
  if (name.isEmpty()) {
    name = "clip" + QString::number(clips_.size());
    definitions_ +=
        startTag("clipPath", {{"id", name}}) + emptyElement("path", {{"d", data}}) + "</clipPath>";
  }
  return name;
}

QByteArray asSvg(const VectorPicture& picture, const QString& title) {
  SvgWriter writer;
  const QStringList groups = writer.groupsOf(picture);
  const QString root = startTag("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                                        {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
                                        {"width", shortNumber(picture.size.width())},
                                        {"height", shortNumber(picture.size.height())},
                                        {"viewBox", viewBoxOf({{}, picture.size})},
                                        // The reader may not have the first of these.
                                        {"font-family", "Inter, Helvetica, Arial, sans-serif"}});
  const QStringList head{R"(<?xml version="1.0" encoding="UTF-8"?>)", root,
                         "<title>" + escapedForMarkup(title) + "</title>",
                         "<desc>Made with Triptych</desc>", writer.definitions()};
  return ((head + groups).join('\n') + "\n</svg>\n").toUtf8();
}

}  // namespace triptych::ui
