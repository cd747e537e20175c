#include "ui/kit/text/math_layout.h"

#include <QPainterPathStroker>

#include <algorithm>
#include <array>

#include "ui/kit/text/svg_path.h"

namespace triptych::ui {

namespace {

/// What an element takes from those around it.
struct Inherited {
  double size = 1;
  TexFace face = {};
  QColor colour = {};
  /// Where a narrow row stands in a vertical list: 0 at the left, and 1 at the right.
  double alignment = 0;
};

struct FaceRule {
  std::string_view name;
  /// Null, or nothing, to leave that as it is.
  const char* family;
  std::optional<bool> isBold = {};
  std::optional<bool> isItalic = {};
};

constexpr auto kFaceRules = std::to_array<FaceRule>({{"textbf", nullptr, true},
                                                     {"textit", nullptr, {}, true},
                                                     {"textrm", "Main"},
                                                     {"textsf", "SansSerif"},
                                                     {"texttt", "Typewriter"},
                                                     {"mathnormal", "Math", {}, true},
                                                     {"mathit", "Main", {}, true},
                                                     {"mathrm", nullptr, {}, false},
                                                     {"mathbf", "Main", true},
                                                     {"boldsymbol", "Math", true, true},
                                                     {"amsrm", "AMS"},
                                                     {"mathbb", "AMS"},
                                                     {"textbb", "AMS"},
                                                     {"mathcal", "Caligraphic"},
                                                     {"mathfrak", "Fraktur"},
                                                     {"textfrak", "Fraktur"},
                                                     {"mathtt", "Typewriter"},
                                                     {"mathscr", "Script"},
                                                     {"textscr", "Script"},
                                                     {"mathsf", "SansSerif"},
                                                     {"mathboldsf", "SansSerif", true},
                                                     {"textboldsf", "SansSerif", true},
                                                     {"mathitsf", "SansSerif", {}, true},
                                                     {"textitsf", "SansSerif", {}, true},
                                                     {"mainrm", "Main", {}, false},
                                                     {"small-op", "Size1"},
                                                     {"large-op", "Size2"},
                                                     {"delim-size1", "Size1"},
                                                     {"delim-size4", "Size4"}});

constexpr auto kAlignments =
    std::to_array<std::pair<std::string_view, double>>({{"msupsub", 0},
                                                        {"svg-align", 0},
                                                        {"col-align-l", 0},
                                                        {"col-align-r", 1},
                                                        {"col-align-c", 0.5},
                                                        {"mfrac", 0.5},
                                                        {"op-limits", 0.5},
                                                        {"accent", 0.5},
                                                        {"x-arrow", 0.5},
                                                        {"mover", 0.5},
                                                        {"munder", 0.5}});

/// Room at the left and at the right, in ems.
struct Spacing {
  std::string_view name;
  double left;
  double right;
};

constexpr auto kSpacings = std::to_array<Spacing>({{"root", 5 / 18.0, -10 / 18.0},
                                                   {"nulldelimiter", 0.12, 0},
                                                   {"x-arrow-pad", 0.5, 0.5},
                                                   {"cd-arrow-pad", 5 / 18.0, 10 / 18.0},
                                                   {"boxpad", 0.3, 0.3},
                                                   {"cancel-pad", 0.2, 0.2},
                                                   {"cancel-lap", -0.2, -0.2},
                                                   {"anglpad", 0.039, 0.039}});

/// The part of a stretched arrow or brace that each of its pictures fills.
constexpr auto kStretches = std::to_array<Spacing>({{"halfarrow-left", 0, 0.502},
                                                    {"halfarrow-right", 0.498, 1},
                                                    {"brace-left", 0, 0.251},
                                                    {"brace-center", 0.25, 0.75},
                                                    {"brace-right", 0.749, 1}});

QString valueOf(const TexNode::Properties& properties, std::string_view key) {
  const auto found = properties.find(key);
  return found == properties.end() ? QString() : QString::fromStdString(found->second);
}

double lengthOf(const TexNode& node, std::string_view key, const Inherited& in) {
  return valueOf(node.style, key).remove("em").toDouble() * in.size;
}

// From \tiny to \Huge, as the classes size1 to size11 name them.
double sizeNamed(const TexNode& node, const std::string& prefix) {
  constexpr std::array kSizes{0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.2, 1.44, 1.728, 2.074, 2.488};
  for (std::size_t k = 0; k < kSizes.size(); ++k)
    if (node.is(prefix + std::to_string(k + 1))) return kSizes[k];
  return 1;
}

Inherited inheritedBy(const TexNode& node, Inherited in) {
  for (const FaceRule& rule : kFaceRules) {
    if (!node.is(rule.name)) continue;
    in.face = {rule.family ? rule.family : in.face.family, rule.isBold.value_or(in.face.isBold),
               rule.isItalic.value_or(in.face.isItalic)};
  }
  for (const auto& [name, family] :
       {std::pair{"size1", "Size1"}, {"size2", "Size2"}, {"size3", "Size3"}, {"size4", "Size4"}})
    if (node.is("delimsizing") && node.is(name)) in.face = {family};
  if (node.is("sizing") || node.is("fontsize-ensurer"))
    in.size *= sizeNamed(node, "size") / sizeNamed(node, "reset-size");
  for (const auto& [name, alignment] : kAlignments)
    if (node.is(name)) in.alignment = alignment;
  if (const QColor colour(valueOf(node.style, "color")); colour.isValid()) in.colour = colour;
  return in;
}

bool isPicture(const TexNode& node) {
  return node.attributes.contains("width") && node.attributes.contains("height");
}

// The diagonal of \cancel, whose ends are given in per cent.
QPainterPath strokeAcross(const TexNode& line, const QRectF& area, double size) {
  const auto share = [&](const char* key) {
    return valueOf(line.attributes, key).remove('%').toDouble() / 100;
  };
  QPainterPath path(area.topLeft() +
                    QPointF(share("x1") * area.width(), share("y1") * area.height()));
  path.lineTo(area.topLeft() + QPointF(share("x2") * area.width(), share("y2") * area.height()));
  // Stroked at a larger size, where Qt's tolerances are fine enough.
  const QPen pen(Qt::black, 46 * size, Qt::SolidLine, Qt::FlatCap);
  return QTransform::fromScale(1e-3, 1e-3)
      .map(QPainterPathStroker(pen).createStroke(QTransform::fromScale(1e3, 1e3).map(path)));
}

// Arrows and roots are drawn 400 em long, and "slice" cuts them to the length that is needed.
QPainterPath fitted(QPainterPath outline, const TexNode& picture, const QRectF& area) {
  const QStringList box = valueOf(picture.attributes, "viewBox").split(' ');
  const QString fit = valueOf(picture.attributes, "preserveAspectRatio");
  const QSizeF natural(box.value(2).toDouble(), box.value(3).toDouble());
  if (natural.isEmpty() || area.isEmpty()) return {};
  double across = area.width() / natural.width();
  double down = area.height() / natural.height();
  if (fit != "none")
    across = down = fit.endsWith("slice") ? std::max(across, down) : std::min(across, down);
  const double spare = area.width() - across * natural.width();
  double left = fit.startsWith("xMin") ? 0 : spare / 2;
  if (fit.startsWith("xMax")) left = spare;
  const QTransform place(across, 0, 0, down, area.left() + left, area.top());
  if (fit.endsWith("slice")) {
    QPainterPath window;
    window.addRect(place.inverted().mapRect(area));
    outline = outline.intersected(window);
  }
  return place.map(outline);
}

void addPictures(MathBox& box, const TexNode& holder, const QRectF& area, const Inherited& in) {
  for (const TexNode& child : holder.children) {
    if (!isPicture(child)) {
      const auto* const part =
          std::ranges::find_if(kStretches, [&](const Spacing& one) { return child.is(one.name); });
      if (part != kStretches.end())
        addPictures(
            box, child,
            area.adjusted(part->left * area.width(), 0, (part->right - 1) * area.width(), 0), in);
      continue;
    }
    for (const TexNode& shape : child.children)
      box.shapes.push_back({shape.path.empty() ? strokeAcross(shape, area, in.size)
                                               : fitted(parseSvgPath(shape.path), child, area),
                            in.colour});
  }
}

// Dashes run along its longer side.
void addLine(MathBox& box, const QRectF& area, bool isDashed, const QColor& colour) {
  const bool isLevel = area.width() > area.height();
  const double length = std::max(area.width(), area.height());
  const int pieces = isDashed ? 2 * static_cast<int>(std::min(length, 100.0) * 2.5) + 1 : 1;
  for (int k = 0; k < pieces; k += 2) {
    const double from = length * k / pieces;
    box.addRule(isLevel ? QRectF(area.left() + from, area.top(), length / pieces, area.height())
                        : QRectF(area.left(), area.top() + from, area.width(), length / pieces),
                colour);
  }
}

void addFrame(MathBox& box, const TexNode& node, const QRectF& area, const Inherited& in) {
  if (const QColor fill(valueOf(node.style, "backgroundColor")); fill.isValid())
    box.addRule(area, fill);
  if (!node.is("fbox") && !node.is("fcolorbox") && !node.is("angl")) return;
  const double line = std::max(lengthOf(node, "borderWidth", in), 0.04 * in.size);
  const QColor own(valueOf(node.style, "borderColor"));
  const QColor colour = own.isValid() ? own : in.colour;
  box.addRule({area.left(), area.top(), area.width(), line}, colour);
  box.addRule({area.right() - line, area.top(), line, area.height()}, colour);
  if (node.is("angl")) return;
  box.addRule({area.left(), area.bottom() - line, area.width(), line}, colour);
  box.addRule({area.left(), area.top(), line, area.height()}, colour);
}

bool holdsPicture(const TexNode& node) {
  return std::ranges::any_of(node.children, isPicture);
}

// Whether it takes the width of the vertical list that it is in.
bool stretches(const TexNode& node) {
  return node.is("stretchy") || node.style.contains("borderBottomWidth") ||
         (holdsPicture(node) && !node.style.contains("width"));
}

MathBox stretched(const TexNode& node, double width, const Inherited& outer) {
  const Inherited in = inheritedBy(node, outer);
  const double height = lengthOf(node, "height", in);
  const double line = node.is("sout") ? 0.08 * in.size : lengthOf(node, "borderBottomWidth", in);
  MathBox box{.width = width};
  addLine(box, {0, -line, width, line}, node.is("hdashline"), in.colour);
  addFrame(box, node, {0, -height, width, height}, in);
  addPictures(box, node, {0, -height, width, height}, in);
  return box;
}

MathBox layOut(const TexNode& node, const Inherited& outer);

// Each row is a strut and an element. KaTeX has worked out their heights, but not their widths.
MathBox verticalList(const TexNode& list, const Inherited& in) {
  struct Row {
    const TexNode& element;
    Inherited in;
    double baseline;
    double left;
    double right;
    MathBox box = {};
  };
  std::vector<Row> rows;
  MathBox whole;
  for (const TexNode& wrapper : list.children) {
    if (wrapper.children.size() != 2) continue;
    Row& row = rows.emplace_back(
        Row{wrapper.children[1], inheritedBy(wrapper, in),
            lengthOf(wrapper, "top", in) + lengthOf(wrapper.children[0], "height", in),
            lengthOf(wrapper, "marginLeft", in), lengthOf(wrapper, "marginRight", in)});
    row.box = stretches(row.element) ? MathBox{.width = lengthOf(row.element, "minWidth", in)}
                                     : layOut(row.element, row.in);
    whole.width = std::max(whole.width, row.left + row.box.width + row.right);
  }
  for (Row& row : rows) {
    const double room = whole.width - row.left - row.right;
    if (stretches(row.element)) row.box = stretched(row.element, room, row.in);
    const QPointF place(row.left + (room - row.box.width) * row.in.alignment, row.baseline);
    whole.add(std::move(row.box), place);
  }
  return whole;
}

MathBox contentOf(const TexNode& node, const Inherited& in) {
  if (node.is("vlist")) return verticalList(node, in);
  if (holdsPicture(node)) return stretched(node, lengthOf(node, "width", in), in);
  MathBox box;
  if (node.is("rule")) {
    box.width = lengthOf(node, "borderRightWidth", in);
    const double height = lengthOf(node, "borderTopWidth", in);
    box.addRule({0, -height, box.width, height}, in.colour);
  } else if (node.is("vertical-separator")) {
    const double width = lengthOf(node, "borderRightWidth", in);
    const double height = lengthOf(node, "height", in);
    addLine(box, {-width / 2, -height - lengthOf(node, "verticalAlign", in), width, height},
            valueOf(node.style, "borderRightStyle") == "dashed", in.colour);
  } else if (!node.text.isEmpty() && node.text != QChar(0x200B)) {
    box = MathBox::of(node.text, in.face, in.size, in.colour);
    box.width += std::max(0.0, node.italicCorrection) * in.size;
  }
  for (const TexNode& child : node.children) box.append(layOut(child, in));
  if (node.style.contains("width")) box.width = lengthOf(node, "width", in);
  return box;
}

MathBox layOut(const TexNode& node, const Inherited& outer) {
  const Inherited in = inheritedBy(node, outer);
  MathBox content = contentOf(node, in);
  double left = lengthOf(node, "marginLeft", in) + lengthOf(node, "paddingLeft", in);
  double right = lengthOf(node, "marginRight", in);
  for (const Spacing& spacing : kSpacings) {
    if (!node.is(spacing.name)) continue;
    left += spacing.left * in.size;
    right += spacing.right * in.size;
  }
  // These take no room, and stand to one side of their place or across it.
  if (node.is("llap")) left -= content.width;
  if (node.is("clap")) left -= content.width / 2;
  const bool overlaps = node.is("llap") || node.is("rlap") || node.is("clap") ||
                        (node.is("accent-body") && !node.is("accent-full"));

  MathBox box{.width = overlaps ? 0 : left + content.width + right};
  box.add(std::move(content), {left + lengthOf(node, "left", in),
                               lengthOf(node, "top", in) - lengthOf(node, "bottom", in)});
  return box;
}

}  // namespace

MathLines layOutMath(const TexNode& tree) {
  const TexNode* html = &tree;
  while (!html->is("katex-html") && !html->children.empty()) html = &html->children.back();
  MathLines lines(1);
  for (const TexNode& piece : html->children) {
    if (piece.is("newline")) {
      lines.emplace_back();
      continue;
    }
    MathBox box = layOut(piece, {});
    box.height = piece.height;
    box.depth = piece.depth;
    if (piece.is("tag") && box.width > 0) lines.back().push_back({.width = 2});
    lines.back().push_back(std::move(box));
  }
  return lines;
}

}  // namespace triptych::ui
