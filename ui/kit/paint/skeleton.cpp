#include "ui/kit/paint/skeleton.h"

#include <cmath>
#include <map>
#include <numbers>

#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

namespace {

using Bone = Skeleton::Bone;
constexpr double kTurn = 2 * std::numbers::pi;

QPointF turned(QPointF vector, double angle) {
  return QTransform().rotateRadians(angle).map(vector);
}

/// A curve as the lengths and the directions of its pieces. An empty one leaves points as they are.
class Spine {
 public:
  explicit Spine(QPolygonF points) : points_(std::move(points)) {
    for (qsizetype k = 1; k < points_.size(); ++k) {
      const QPointF piece = points_[k] - points_[k - 1];
      const double angle = std::atan2(piece.y(), piece.x());
      angles_.push_back(k == 1 ? angle
                               : angles_.back() + std::remainder(angle - angles_.back(), kTurn));
    }
  }

  // Blending lengths and angles, and not points, keeps the curve from shrinking on the way
  // (Sederberg and others, 1993).
  Spine towards(const Spine& other, double share) const {
    if (angles_.empty()) return *this;
    const std::size_t middle = angles_.size() / 2;
    const double gap = other.angles_[middle] - angles_[middle];
    const double wholeTurns = gap - std::remainder(gap, kTurn);
    QPolygonF points{QList<QPointF>{{}}};
    for (int k = 0; k < std::ssize(angles_); ++k)
      points << points.back() + turned({std::lerp(lengthOf(k), other.lengthOf(k), share), 0},
                                       std::lerp(angles_[k], other.angles_[k] - wholeTurns, share));
    points.translate(between(centre(), other.centre(), share) - Spine(points).centre());
    return Spine(points);
  }

  QPointF offsetOf(QPointF point, double along) const {
    return turned(point - placeAt(along), -angleAt(along));
  }
  QPointF pointAt(QPointF offset, double along) const {
    return placeAt(along) + turned(offset, angleAt(along));
  }

 private:
  double lengthOf(int piece) const { return length(points_[piece + 1] - points_[piece]); }

  QPointF centre() const {
    QPointF sum;
    for (const QPointF point : points_) sum += point;
    return sum / static_cast<double>(points_.size());
  }

  QPointF placeAt(double along) const {
    if (angles_.empty()) return {};
    const double place = along * static_cast<double>(angles_.size());
    const int piece = std::clamp(static_cast<int>(place), 0, static_cast<int>(angles_.size()) - 1);
    return between(points_[piece], points_[piece + 1], place - piece);
  }

  double angleAt(double along) const {
    if (angles_.empty()) return 0;
    const int last = static_cast<int>(angles_.size()) - 1;
    const double place = std::clamp(along * (last + 1) - 0.5, 0.0, 1.0 * last);
    const int piece = static_cast<int>(place);
    return std::lerp(angles_[piece], angles_[std::min(piece + 1, last)], place - piece);
  }

  QPolygonF points_;
  std::vector<double> angles_;
};

double alongOf(const Bone& bone, qsizetype point) {
  return std::lerp(bone.from, bone.to,
                   static_cast<double>(point) /
                       static_cast<double>(std::max<qsizetype>(1, bone.points.size() - 1)));
}

QColor blended(const QColor& from, const QColor& to, double share, double opacity) {
  QColor colour = mix(from, to, share);
  colour.setAlphaF(static_cast<float>(opacity * std::lerp(from.alphaF(), to.alphaF(), share)));
  return colour;
}

}  // namespace

QRectF Skeleton::bounds() const {
  QRectF all;
  for (const Bone& bone : bones)
    if (bone.points.size() == 1) all |= centredAt(bone.points.front(), bone.size);
  return all;
}

Skeleton Skeleton::mapped(const QTransform& transform) const {
  Skeleton moved{subject, bones, transform.map(spine)};
  for (Bone& bone : moved.bones) {
    bone.points = transform.map(bone.points);
    bone.width *= transform.m11();
    bone.size *= transform.m11();
  }
  return moved;
}

bool movesInto(const Skeleton& from, const Skeleton& to) {
  if (from.subject.empty() || from.subject != to.subject) return false;
  std::map<int, QPointF> places;
  for (const Bone& bone : from.bones) places[bone.key] = bone.points.front();
  return std::ranges::any_of(to.bones, [&](const Bone& bone) {
    return places.contains(bone.key) && length(places[bone.key] - bone.points.front()) > 2;
  });
}

Skeleton between(const Skeleton& from, const Skeleton& to, double share) {
  const Spine first(from.spine);
  const Spine last(to.spine);
  const Spine now = first.towards(last, share);
  Skeleton blend{to.subject};
  const auto add = [&](const Bone& a, const Spine& ofA, const Bone& b, const Spine& ofB,
                       double opacity) {
    Bone bone{.key = b.key,
              .points = {},
              .colour = blended(a.colour, b.colour, share, opacity),
              .width = std::lerp(a.width, b.width, share),
              .size = a.size + (b.size - a.size) * share,
              .fill = blended(a.fill, b.fill, share, opacity),
              .label = share < 0.5 ? a.label : b.label};
    for (qsizetype k = 0; k < b.points.size(); ++k)
      bone.points << now.pointAt(between(ofA.offsetOf(a.points[k], alongOf(a, k)),
                                         ofB.offsetOf(b.points[k], alongOf(b, k)), share),
                                 std::lerp(alongOf(a, k), alongOf(b, k), share));
    blend.bones.push_back(std::move(bone));
  };
  std::map<int, const Bone*> old;
  for (const Bone& bone : from.bones) old[bone.key] = &bone;
  for (const Bone& bone : to.bones) {
    const auto partner = old.extract(bone.key);
    partner ? add(*partner.mapped(), first, bone, last, 1)
            : add(bone, last, bone, last, share * share);
  }
  for (const auto& [key, bone] : old) add(*bone, first, *bone, first, (1 - share) * (1 - share));
  std::ranges::stable_partition(blend.bones,
                                [](const Bone& bone) { return bone.points.size() > 1; });
  return blend;
}

void paintSkeleton(QPainter& painter, const Skeleton& skeleton, const QColor& ink) {
  painter.setRenderHint(QPainter::Antialiasing);
  for (const Bone& bone : skeleton.bones) {
    if (bone.points.size() > 1) {
      // Short straight pieces are several times faster than one stroked curve.
      painter.setPen(QPen(bone.colour, bone.width, Qt::SolidLine, Qt::FlatCap));
      for (qsizetype k = 1; k < bone.points.size(); ++k)
        painter.drawLine(bone.points[k - 1], bone.points[k]);
      continue;
    }
    const double radius =
        bone.size.height() * (bone.size.width() > 1.2 * bone.size.height() ? 0.2 : 0.5);
    drawCard(painter, centredAt(bone.points.front(), bone.size), radius, bone.fill,
             QPen(bone.colour, bone.width));
    QColor colour = ink;
    colour.setAlpha(bone.fill.alpha());
    if (!bone.label.isEmpty())
      drawLabel(painter, bone.points.front(), bone.label,
                {std::max(1, qRound(0.52 * bone.size.height())), colour, QFont::DemiBold});
  }
}

}  // namespace triptych::ui
