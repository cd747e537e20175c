#include "ui/kit/vector/tikz.h"

#include <QHash>
#include <QPainter>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "ui/kit/vector/tex_text.h"

namespace triptych::ui {
namespace {

/// Nodes are set at this size and scaled, since Computer Modern comes in only a few sizes.
constexpr double kNodePoints = 10;
/// A page can hold two such figures within TeX's usual memory.
constexpr int kMostPoints = 20'000;
constexpr int kMostImageBytes = 300'000;
/// TeX's lengths end at 16,384 points.
constexpr double kFarthest = 8000;

QString placeOf(QPointF point) {
  return '(' + shortNumber(point.x()) + ',' + shortNumber(point.y()) + ')';
}

QString lengthOf(double units) {
  return shortNumber(units * kPointsPerUnit) + "bp";
}

/// The steps after the first point. They are relative if there is no `start`.
QString trace(const QPainterPath& path, std::optional<QPointF> start) {
  const auto place = [&](QPointF point, QPointF base, const char* relative) {
    return start ? placeOf(*start + point) : relative + placeOf(point - base);
  };
  QString tex;
  for (int count = 0; const auto& [kind, from, to, first, second] : stepsOf(path)) {
    tex += ++count % 6 == 0 ? "\n    " : " ";
    tex += std::array{"", "-- ", ".. controls ", "-- cycle"}[static_cast<int>(kind)];
    if (kind == PathStep::Kind::Curve)
      tex += place(first, from, "+") + " and " + place(second, to, "+") + " .. ";
    if (kind != PathStep::Kind::Close) tex += place(to, from, "++");
  }
  return tex;
}

QString trace(const QPainterPath& path) {
  return placeOf(path.elementAt(0)) + trace(path, path.elementAt(0));
}

/// Its relative steps, if it is in one piece and has enough of them to deserve a name.
QString shareableTrace(const ShapeMark& shape) {
  const std::vector<PathStep> steps = stepsOf(shape.path);
  const bool isOnePiece = std::ranges::count(steps, PathStep::Kind::Move, &PathStep::kind) == 0;
  return isOnePiece && steps.size() > 3 && !shape.isCircle ? trace(shape.path, std::nullopt)
                                                           : QString();
}

/// The nearest of the colours that the web has names for.
QString nameOf(const QColor& colour) {
  static const QStringList kNames =
      QColor::colorNames().filter(QRegularExpression("^(?!transparent)"));
  return *std::ranges::min_element(kNames, {}, [&](const QString& name) {
    const QColor named(name);
    return std::hypot(named.red() - colour.red(), named.green() - colour.green(),
                      named.blue() - colour.blue());
  });
}

bool isLabel(const Mark& mark) {
  return std::holds_alternative<TextMark>(mark.content) ||
         std::holds_alternative<FormulaMark>(mark.content);
}

/// How many marks from the back must become an image, so that TeX can hold the rest.
std::size_t denseCount(std::span<const Mark> marks) {
  constexpr int kPointsInAMark = 4;
  constexpr int kPointsInALabel = 20;
  const QRectF reach(-kFarthest, -kFarthest, 2 * kFarthest, 2 * kFarthest);
  int points = 0;
  for (std::size_t count = marks.size(); count > 0; --count) {
    const Mark& mark = marks[count - 1];
    const auto* shape = std::get_if<ShapeMark>(&mark.content);
    if (shape != nullptr && shape->isOfFormula) continue;
    points += shape != nullptr ? kPointsInAMark + shape->path.elementCount() : kPointsInALabel;
    const bool isTooFar =
        shape != nullptr && !reach.contains(shape->path.controlPointRect().adjusted(-1, -1, 1, 1));
    if (points > kMostPoints || isTooFar || std::holds_alternative<ImageMark>(mark.content))
      return count;
  }
  return 0;
}

/// As an inline image of PDF, so that the figure stays one file.
QString imageOf(const VectorPicture& dense) {
  QImage image;
  QByteArray packed;
  for (double pixelsPerUnit = 2; packed.isEmpty() || packed.size() > kMostImageBytes;
       pixelsPerUnit *= 0.75) {
    image = QImage((dense.size * pixelsPerUnit).toSize().expandedTo({1, 1}), QImage::Format_RGB888);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(pixelsPerUnit, pixelsPerUnit);
    paintMarks(painter, dense.marks);
    painter.end();
    QByteArray rows;
    for (int y = 0; y < image.height(); ++y)
      rows.append(reinterpret_cast<const char*>(image.constScanLine(y)), 3 * image.width());
    // Qt puts four bytes of length before zlib's stream.
    packed = qCompress(rows).mid(4);
  }
  const QString width = shortNumber(dense.size.width() * kPointsPerUnit);
  const QString height = shortNumber(dense.size.height() * kPointsPerUnit);
  QString tex = QString(
                    "% This part is too dense for TeX to draw, so it is an image.\n"
                    "\\node[anchor=north west] at (0,0) {\\csname pgfsys@invoke\\endcsname{\n"
                    "q %1 0 0 %2 0 -%2 cm BI /W %3 /H %4 /CS /RGB /BPC 8 /F [/AHx /Fl] ID\n")
                    .arg(width, height)
                    .arg(image.width())
                    .arg(image.height());
  for (qsizetype start = 0; start < packed.size(); start += 60)
    tex += packed.mid(start, 60).toHex() + "%\n";
  return tex + "\\string> EI Q}};\n";
}

class TikzWriter {
 public:
  explicit TikzWriter(std::span<const Mark> marks) {
    for (const Mark& mark : marks)
      if (const auto* shape = std::get_if<ShapeMark>(&mark.content))
        ++uses_[shareableTrace(*shape)];
    for (const Mark& mark : marks) {
      clipTo(mark.clip.get());
      std::visit([this](const auto& content) { write(content); }, mark.content);
    }
    clipTo(nullptr);
  }

  QString definitions() const { return colours_ + styles_; }
  const QString& body() const { return body_; }

 private:
  void clipTo(const QPainterPath* clip) {
    if (clip == clip_) return;
    if (clip_ != nullptr) body_ += "\\end{scope}\n";
    if (clip != nullptr) body_ += "\\begin{scope}\n\\clip " + trace(*clip) + ";\n";
    clip_ = clip;
  }

  QString colourName(const QColor& colour) {
    if (colour.name() == "#ffffff") return "white";
    QString& name = colourNames_[colour.name()];
    if (!name.isEmpty()) return name;
    name = "tri-" + nameOf(colour);
    if (const int namesakes = ++namesakes_[name]; namesakes > 1) name += QString::number(namesakes);
    colours_ += "\\definecolor{" + name + "}{HTML}{" + colour.name().mid(1).toUpper() + "}\n";
    return name;
  }

  QStringList colouring(const QString& part, const QColor& colour) {
    QStringList options{part + '=' + colourName(colour)};
    if (colour.alpha() < 255) options << part + " opacity=" + shortNumber(colour.alphaF());
    return options;
  }

  QString styleName(const QString& kind, const QString& options) {
    QString& name = styleNames_[options];
    if (!name.isEmpty()) return name;
    name = kind + ' ' + QString::number(++namesakes_[kind]);
    styles_ += "\\tikzset{" + name + "/.style={" + options + "}}\n";
    return name;
  }

  QStringList strokeOf(const QPen& pen) {
    if (pen.style() == Qt::NoPen) return {};
    QStringList options = colouring("draw", pen.color()) << "line width=" + lengthOf(pen.widthF());
    if (pen.capStyle() != Qt::FlatCap)
      options << (pen.capStyle() == Qt::RoundCap ? "line cap=round" : "line cap=rect");
    if (pen.joinStyle() == Qt::RoundJoin) options << "line join=round";
    if (pen.joinStyle() == Qt::BevelJoin) options << "line join=bevel";
    QStringList dashes;
    for (const double dash : pen.dashPattern())
      dashes << (dashes.size() % 2 == 0 ? "on " : "off ") + lengthOf(dash * pen.widthF());
    if (!dashes.isEmpty()) options << "dash pattern=" + dashes.join(' ');
    return options;
  }

  void write(const ShapeMark& shape) {
    if (shape.isOfFormula) return;
    QStringList options = strokeOf(shape.pen);
    if (shape.fill.isValid()) options << colouring("fill", shape.fill);
    if (shape.fill.isValid() && shape.path.fillRule() == Qt::OddEvenFill)
      options << "even odd rule";
    body_ += "\\path[" + styleName("look", options.join(", ")) + "] ";
    if (shape.isCircle) {
      const QRectF area = shape.path.boundingRect();
      body_ += placeOf(area.center()) + " circle[radius=" + lengthOf(area.width() / 2) + ']';
    } else if (const QString steps = shareableTrace(shape); !steps.isEmpty() && uses_[steps] > 1) {
      body_ += placeOf(shape.path.elementAt(0)) + " [" +
               styleName("shape", "insert path={" + steps + '}') + ']';
    } else {
      body_ += trace(shape.path);
    }
    body_ += ";\n";
  }

  void write(const TextMark& text) {
    const std::optional<QString> tex = asTex(text.text);
    if (!tex) {
      if (const QPainterPath outline = text.outline(); !outline.isEmpty())
        write(ShapeMark{outline, text.colour});
      return;
    }
    if (tex->trimmed().isEmpty()) return;
    QString font;
    if (text.font.weight() >= QFont::DemiBold) font += "\\bfseries\\boldmath";
    if (text.font.italic()) font += "\\itshape";
    if (text.font.families().contains("monospace")) font += "\\ttfamily";
    QStringList options = colouring("text", text.colour);
    if (!font.isEmpty()) options << "font=" + font;
    if (text.anchor != 0.5) options << (text.anchor == 0 ? "anchor=base west" : "anchor=base east");
    const double em = text.font.pixelSize();
    const QString words = text.keepsWidth
                              ? "\\resizebox{" + shortNumber(text.width / em * kNodePoints) +
                                    "bp}{\\height}{" + *tex + '}'
                              : *tex;
    writeNode(words, options, QTransform(em, 0, 0, em, text.anchor * text.width, 0) * text.toPage);
  }

  void write(const FormulaMark& formula) {
    writeNode("$\\displaystyle " + formula.tex + '$', colouring("text", formula.colour),
              QTransform::fromTranslate(formula.width / 2, 0) * formula.toPage);
  }

  // These are all in the dense part.
  void write(const ImageMark&) {}

  /// `toPage` leads from ems, about the node's anchor.
  void writeNode(const QString& tex, QStringList options, const QTransform& toPage) {
    options << "scale=" + shortNumber(scaleOf(toPage) * kPointsPerUnit / kNodePoints);
    if (const QString degrees =
            shortNumber(std::atan2(-toPage.m12(), toPage.m11()) * 180 / std::numbers::pi);
        degrees != "0")
      options << "rotate=" + degrees;
    body_ += "\\node[" + styleName("label", options.join(", ")) + "] at " +
             placeOf(toPage.map(QPointF())) + " {" + tex + "};\n";
  }

  QString colours_;
  QString styles_;
  QString body_;
  QHash<QString, QString> colourNames_;
  QHash<QString, QString> styleNames_;
  QHash<QString, int> namesakes_;
  QHash<QString, int> uses_;
  const QPainterPath* clip_ = nullptr;
};

}  // namespace

Tikz asTikz(const VectorPicture& picture) {
  constexpr int kMostLabels = 1000;
  const std::span<const Mark> marks = picture.marks;
  const std::size_t denseMarks = denseCount(marks);
  const bool keepsLabels = std::ranges::count_if(marks, isLabel) <= kMostLabels;
  VectorPicture dense{picture.size, {}};
  std::vector<Mark> drawn;
  for (std::size_t k = 0; k < marks.size(); ++k) {
    const auto* shape = std::get_if<ShapeMark>(&marks[k].content);
    const bool isLettering = isLabel(marks[k]) || (shape != nullptr && shape->isOfFormula);
    (k >= denseMarks || (isLettering && keepsLabels) ? drawn : dense.marks).push_back(marks[k]);
  }

  const TikzWriter writer(drawn);
  const QString corner = placeOf({picture.size.width(), picture.size.height()});
  const QString tex = QString(kTikzSignature) +
                      " It needs \\usepackage{tikz,amsmath,amssymb}.\n"
                      "\\begin{tikzpicture}[x=" +
                      lengthOf(1) + ", y=-" + lengthOf(1) +
                      ", every node/.style={anchor=base, inner sep=0, outer sep=0},\n"
                      "    node font=\\fontsize{" +
                      shortNumber(kNodePoints) + "}{12}\\selectfont]\n" + writer.definitions() +
                      "\\useasboundingbox (0,0) rectangle " + corner + ";\n" +
                      (denseMarks > 0 ? imageOf(dense) : QString()) + writer.body() +
                      "\\end{tikzpicture}%\n";
  return {tex.toUtf8(), denseMarks > 0};
}

}  // namespace triptych::ui
