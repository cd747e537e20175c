#pragma once

#include <QCoreApplication>

#include "ui/hats/diagram_painter.h"
#include "ui/hats/strategy_facts.h"
#include "ui/hats/strategy_state.h"

namespace triptych::ui {

enum class DiagramShape { Strip, Ring };
inline constexpr Option<DiagramShape, 2> kDiagramShape{"layout", {"strip", "ring"}};

/// 3∗C_N for a strategy. Step k shows its k-th defeat. Its targets are "edge" and "guess", by their
/// ordinals, and "player", by seat.
class DiagramFigure : public Figure {
  Q_DECLARE_TR_FUNCTIONS(DiagramFigure)

 public:
  explicit DiagramFigure(StrategyState state);

  const StrategyState& state() const { return state_; }
  const hats::Strategy& strategy() const { return facts_.strategy; }
  /// Whose table the panel shows.
  hats::Player chosenPlayer(const View& view) const;

  Steps steps(const View& view) const override;
  Verdict verdict(const View&) const override { return facts_.verdict(); }
  QString caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  void paintOverlay(QPainter& painter, const Frame& frame) const override;
  std::optional<Target> hitTest(QPointF point, const Frame& frame) const override;
  std::vector<Handle> handles(const Frame& frame, const std::optional<Target>& near) const override;

 private:
  std::unique_ptr<DiagramGeometry> geometry(const View& view) const;
  int defeatsListed() const;
  std::optional<hats::Colouring> shownDefeat(const View& view) const;
  std::optional<hats::Edge> edgeAt(const std::optional<Target>& target) const;
  std::optional<GuessPlace> guessAt(const std::optional<Target>& target) const;
  QString describe(hats::Edge edge) const;
  void paintContinuations(DiagramPainter& diagram, hats::Edge edge) const;

  StrategyState state_;
  StrategyFacts facts_;
};

}  // namespace triptych::ui
