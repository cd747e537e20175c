#include "ui/kit/vector/legibility.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace triptych::ui {
namespace {

constexpr double kWantedPoints = 8;
/// Of Inter, in ems.
constexpr double kCapHeight = 0.73;

double sizeOf(const TextMark& text) {
  return text.font.pixelSize() * scaleOf(text.toPage);
}

struct Label {
  TextMark* text;
  Mark* mark;
  /// By how much it would grow if it had the room.
  double wish;

  /// About its anchor and the middle of its capitals.
  QTransform grown(double factor) const {
    const QPointF fixed(text->anchor * text->width, -kCapHeight / 2 * text->font.pixelSize());
    return QTransform(factor, 0, 0, factor, fixed.x() * (1 - factor), fixed.y() * (1 - factor)) *
           text->toPage;
  }

  /// With `air` all round it, in ems of its size before it grew.
  QRectF box(double factor, double air = 0) const {
    const double height = kCapHeight * text->font.pixelSize();
    const double margin = air * sizeOf(*text);
    return grown(factor)
        .mapRect(QRectF(0, -height, text->width, height))
        .adjusted(-margin, -margin, margin, margin);
  }

  auto look() const {
    return std::tuple(qRound(10 * sizeOf(*text)), text->font.weight(), text->colour.rgb(),
                      text->anchor);
  }
};

// A label stays inside the filled shapes that held it, and clear of whatever it was clear of.
bool hasRoom(const Label& label, double factor, std::span<const Label> labels,
             std::span<const Mark> marks) {
  const QRectF before = label.box(1);
  const QRectF after = label.box(factor, 0.15);
  const auto meets = [&](const Label& other) {
    return after.intersects(other.box(std::min(factor, other.wish), 0.15)) &&
           !before.intersects(other.box(1));
  };
  const auto crosses = [&](const Mark& mark) {
    if (std::holds_alternative<TextMark>(mark.content) ||
        !label.box(factor, 0.05).intersects(mark.bounds))
      return false;
    const auto* shape = std::get_if<ShapeMark>(&mark.content);
    if (shape == nullptr || !shape->fill.isValid()) return !before.intersects(mark.bounds);
    if (!shape->path.intersects(before)) return shape->path.intersects(label.box(factor));
    // The backdrop is no obstacle, since the page grows with its labels.
    return &mark != &marks.front() && shape->path.contains(before) &&
           !shape->path.contains(label.box(factor));
  };
  return std::ranges::none_of(labels, meets) && std::ranges::none_of(marks, crosses);
}

}  // namespace

VectorPicture fittedToWidth(VectorPicture picture, double width) {
  // So many labels have no room anyway, and would take long to try.
  constexpr std::size_t kMostLabels = 1000;
  const double wanted = kWantedPoints / kPointsPerUnit * picture.size.width() / width;
  std::vector<Label> labels;
  for (Mark& mark : picture.marks)
    if (auto* text = std::get_if<TextMark>(&mark.content))
      labels.push_back(
          {text, &mark, text->keepsWidth ? 1 : std::clamp(wanted / sizeOf(*text), 1.0, 3.0)});
  if (labels.size() > kMostLabels) labels.clear();

  // A page that grew much for one long label would make all the others smaller.
  const double spare = 0.03 * picture.size.width();
  const QRectF reach = QRectF({}, picture.size).adjusted(-spare, -spare, spare, spare);
  std::map<decltype(labels.front().look()), double> factors;
  for (const Label& label : labels) {
    double& factor = factors.try_emplace(label.look(), label.wish).first->second;
    factor = std::min(factor, label.wish);
    while (factor > 1 &&
           !(reach.contains(label.box(factor)) && hasRoom(label, factor, labels, picture.marks)))
      factor = std::max(1.0, factor / 1.04);
  }
  QRectF page({}, picture.size);
  for (const Label& label : labels) {
    const double factor = factors[label.look()];
    if (!label.mark->clip) page |= label.mark->bounds = label.box(factor, 0.25 * factor);
    label.text->toPage = label.grown(factor);
  }
  return picture.framed(page, width / page.width());
}

double smallestLabelOf(const VectorPicture& picture) {
  double smallest = HUGE_VAL;
  for (const Mark& mark : picture.marks)
    if (const auto* text = std::get_if<TextMark>(&mark.content))
      smallest = std::min(smallest, sizeOf(*text) * kPointsPerUnit);
  return smallest;
}

}  // namespace triptych::ui
