#pragma once

#include <QCoreApplication>

#include "core/hex/walk/sperner.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

inline constexpr Switch kShowCorridors = offByDefault("corridors");

/// As a page's state, with the one part "triangle".
struct SpernerState {
  static constexpr int kLargest = 24;

  Seed seed = 9;
  hex::SpernerTriangle triangle{8, seed};

  Json toJson() const;
  static SpernerState read(const Field& state);
};

/// Step k is the walk after k edges. Its targets are "cell", by their places among the vertices.
class SpernerFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(SpernerFigure)

 public:
  explicit SpernerFigure(SpernerState state)
      : state_(std::move(state)), walk_(state_.triangle.walk()) {}

  const SpernerState& state() const { return state_; }

  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View&) const override {
    return {kSheet.adjusted(120, 0, -120, 16), {{}, frame}};
  }
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  double pitch() const { return 470.0 / (state_.triangle.side() + 0.6); }
  /// Of the middle of some vertices.
  QPointF middleOf(std::initializer_list<hex::Cell> vertices) const;
  void paintRoom(QPainter& painter, const hex::SpernerTriangle::Room& room,
                 const Frame& frame) const;
  static void paintKey(QPainter& painter, const Frame& frame);
  void paintWalk(QPainter& painter, const Frame& frame) const;

  SpernerState state_;
  hex::Walk walk_;
};

}  // namespace triptych::ui
