#include "ui/kit/vector/svg.h"

#include <QBuffer>
#include <QHash>
#include <QXmlStreamWriter>

namespace triptych::ui {
namespace {

using Attributes = QList<std::pair<QString, QString>>;

// XML allows no control characters.
QString forXml(QString text) {
  text.removeIf([](QChar c) { return c.unicode() < 0x20 || c.unicode() >= 0xFFFE; });
  return text;
}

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

class SvgWriter {
 public:
  SvgWriter(QXmlStreamWriter& xml, std::span<const Mark> marks) : xml_(xml) {
    for (const Mark& mark : marks)
      if (const auto* shape = std::get_if<ShapeMark>(&mark.content))
        ++uses_[relativeData(shape->path)];
    for (const Mark& mark : marks) {
      clip_ = mark.clip.get();
      std::visit([this](const auto& content) { write(content); }, mark.content);
    }
    group({});
  }

 private:
  void element(const QString& name, const Attributes& attributes) {
    xml_.writeStartElement(name);
    for (const auto& [key, value] : attributes) xml_.writeAttribute(key, value);
  }

  void emptyElement(const QString& name, const Attributes& attributes) {
    element(name, attributes);
    xml_.writeEndElement();
  }

  /// Marks that follow each other and look alike share a group.
  void group(Attributes look) {
    const bool isClipped = clip_ != nullptr && !look.isEmpty();
    const bool isNewClip = isClipped && !clips_.contains(clip_);
    if (isNewClip) clips_.insert(clip_, "clip" + QString::number(clips_.size()));
    if (isClipped) look.emplace_back("clip-path", "url(#" + clips_[clip_] + ')');
    if (look == look_) return;
    if (!look_.isEmpty()) xml_.writeEndElement();
    xml_.writeCharacters("\n");
    if (isNewClip) {
      element("clipPath", {{"id", clips_[clip_]}});
      emptyElement("path", {{"d", 'M' + pairOf(clip_->elementAt(0)) + relativeData(*clip_)}});
      xml_.writeEndElement();
    }
    look_ = std::move(look);
    if (!look_.isEmpty()) element("g", look_);
  }

  void write(const ShapeMark& shape) {
    constexpr int kWorthSharing = 40;
    group(lookOf(shape));
    const QPointF start = shape.path.elementAt(0);
    if (shape.isCircle) {
      const QRectF area = shape.path.boundingRect();
      emptyElement("circle", {{"cx", shortNumber(area.center().x())},
                              {"cy", shortNumber(area.center().y())},
                              {"r", shortNumber(area.width() / 2)}});
    } else if (const QString data = relativeData(shape.path);
               uses_[data] < 2 || data.size() < kWorthSharing) {
      emptyElement("path", {{"d", 'M' + pairOf(start) + data}});
    } else {
      emptyElement("use", {{"xlink:href", '#' + define(data)},
                           {"x", shortNumber(start.x())},
                           {"y", shortNumber(start.y())}});
    }
  }

  QString define(const QString& data) {
    if (shapes_.contains(data)) return shapes_[data];
    const QString name = 's' + QString::number(shapes_.size());
    element("defs", {});
    emptyElement("path", {{"id", name}, {"d", "M0 0" + data}});
    xml_.writeEndElement();
    return shapes_[data] = name;
  }

  void write(const TextMark& text) {
    group(lookOf(text));
    const QPointF anchor(text.anchor * text.width, 0);
    const QPointF place = isUpright(text.toPage) ? text.toPage.map(anchor) : anchor;
    element("text", {{"x", shortNumber(place.x())}, {"y", shortNumber(place.y())}});
    if (!isUpright(text.toPage)) xml_.writeAttribute("transform", matrixOf(text.toPage));
    if (text.keepsWidth)
      xml_.writeAttribute(
          "textLength", shortNumber(text.width * (isUpright(text.toPage) ? text.toPage.m11() : 1)));
    if (text.text != text.text.simplified()) xml_.writeAttribute("xml:space", "preserve");
    xml_.writeCharacters(forXml(text.text));
    xml_.writeEndElement();
  }

  // Its outlines follow it.
  void write(const FormulaMark&) {}

  void write(const ImageMark& image) {
    group({{"stroke", "none"}});
    QBuffer png;
    image.image.save(&png, "PNG");
    emptyElement("image", {{"width", QString::number(image.image.width())},
                           {"height", QString::number(image.image.height())},
                           {"transform", matrixOf(image.toPage)},
                           {"xlink:href", "data:image/png;base64," + png.data().toBase64()}});
  }

  QXmlStreamWriter& xml_;
  /// These two are by a path's relative data.
  QHash<QString, int> uses_;
  QHash<QString, QString> shapes_;
  QHash<const QPainterPath*, QString> clips_;
  const QPainterPath* clip_ = nullptr;
  Attributes look_;
};

}  // namespace

QByteArray asSvg(const VectorPicture& picture, const QString& title) {
  QByteArray bytes;
  QXmlStreamWriter xml(&bytes);
  xml.writeStartDocument();
  xml.writeStartElement("svg");
  xml.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
  xml.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
  xml.writeAttribute("width", shortNumber(picture.size.width()));
  xml.writeAttribute("height", shortNumber(picture.size.height()));
  xml.writeAttribute("viewBox", "0 0 " + pairOf({picture.size.width(), picture.size.height()}));
  // The reader may not have the first of these.
  xml.writeAttribute("font-family", "Inter, Helvetica, Arial, sans-serif");
  xml.writeTextElement("title", forXml(title));
  xml.writeTextElement("desc", "Made with Triptych");
  const SvgWriter marks(xml, picture.marks);
  xml.writeEndDocument();
  return bytes;
}

}  // namespace triptych::ui
