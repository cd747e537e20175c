#pragma once

#include <QCoreApplication>

#include "core/hats/paths.h"
#include "core/pages/hats/diagram/diagram_analysis.h"
#include "ui/hats/diagram/diagram_painter.h"
#include "ui/hats/diagram/diagram_view.h"
#include "ui/hats/strategy_words.h"
#include "ui/kit/page/figure.h"

namespace triptych::ui {

/// 3∗C_N for a strategy. Step k shows its k-th defeat or, when a path is being followed, the path's
/// first k edges.
class DiagramFigure : public FigureOf<DiagramAnalysis> {
  Q_DECLARE_TR_FUNCTIONS(DiagramFigure)

 public:
  explicit DiagramFigure(const DiagramAnalysis& source);

  const hats::Strategy& strategy() const { return checked_.strategy; }
  /// Whose table the panel shows.
  hats::Player chosenPlayer(const View& view) const;
  bool hasEquations() const { return hasEquations_; }
  bool showsEquations(const View& view) const { return hasEquations_ && kShowEquations.of(view); }

  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  void paintOverlay(QPainter& painter, const Frame& frame) const override;
  Skeleton skeleton(const Frame& frame) const override;
  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override;
  std::vector<Handle> handles(const Frame& frame, const std::optional<Target>& near) const override;

 private:
  std::unique_ptr<DiagramGeometry> geometry(const View& view) const {
    return makeGeometry(checked_.layers, view, !pinned_);
  }
  /// Where the pinned diagram's origin lies in the world.
  QPointF pinnedOffset(const View& view) const;
  int defeatsListed() const;
  std::optional<hats::Colouring> shownDefeat(const View& view) const;
  /// From the chosen edge, or else from the first of a colour on show.
  std::optional<hats::ColourPath> followedPath(const View& view) const;

  std::optional<GuessPlace> guessAt(const std::optional<Target>& target) const {
    return seated(kGuessTarget, target, strategy().players());
  }
  std::optional<hats::Edge> edgeAt(const std::optional<Target>& target) const {
    return seated(kEdgeTarget, target, strategy().players());
  }
  Caption describe(const hats::ColourPath& path, const View& view) const;
  Caption describeLayout(const View& view) const;
  void paintPinned(QPainter& painter, const Frame& frame) const;
  /// Returns the hats to be shown on it.
  DrawnPath paintFocus(DiagramPainter& diagram, const Frame& frame) const;

  const CheckedStrategy& checked_;
  const std::optional<CheckedStrategy>& pinned_;
  bool hasEquations_;
};

}  // namespace triptych::ui
