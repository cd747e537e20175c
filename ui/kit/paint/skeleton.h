#pragma once

#include <QPainter>

#include <string>
#include <vector>

namespace triptych::ui {

/// A figure reduced to its lines and nodes, so that one picture can move into another.
struct Skeleton {
  struct Bone {
    /// The bone with the same key in the other picture is the one that it becomes.
    int key = 0;
    /// One for a node. Bones with one key have equally many.
    QPolygonF points;
    QColor colour;
    /// Of a line or of a node's rim.
    double width = 1.5;
    /// These three are a node's.
    QSizeF size = {};
    QColor fill = {};
    QString label = {};
    /// Where its first and last points lie along the spine, from 0 to 1 or beyond.
    double from = 0;
    double to = 0;
  };

  static constexpr int kSpinePoints = 49;

  /// Only pictures of one subject move into each other. Any others fade.
  std::string subject;
  /// From back to front.
  std::vector<Bone> bones = {};
  /// Empty, or a curve of `kSpinePoints` points that the bones hang on. It bends, so that a strip
  /// curls into a ring instead of folding through itself.
  QPolygonF spine = {};

  QRectF bounds() const;
  Skeleton mapped(const QTransform& transform) const;
};

/// Whether there is anything to move.
bool movesInto(const Skeleton& from, const Skeleton& to);

/// `share` of the way. A bone that is in only one of them fades.
Skeleton between(const Skeleton& from, const Skeleton& to, double share);

void paintSkeleton(QPainter& painter, const Skeleton& skeleton, const QColor& ink);

}  // namespace triptych::ui
