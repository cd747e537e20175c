#pragma once

#include <QPainter>

#include "core/hex/records/game.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

inline constexpr TargetKind<> kGameNodeTarget{"node"};

/// A game tree as rows of small stones, scrolled to the node on show.
class MoveTree {
 public:
  explicit MoveTree(const hex::Game& game);

  static double height();
  std::vector<Spot> spots(const QRectF& area, int current) const;
  void paint(QPainter& painter, const QRectF& area, const hex::Game& game, int current,
             const Frame& frame) const;

 private:
  QPointF placeOf(int node, const QRectF& area, int current) const;

  /// For each node, its depth and its row.
  std::vector<QPoint> grid_;
  int rows_ = 1;
  int depth_ = 0;
};

}  // namespace triptych::ui
