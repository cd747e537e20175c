#pragma once

#include <QCoreApplication>

#include "core/pages/three_player/derivation/derivation_analysis.h"
#include "core/three_player/derivation.h"
#include "ui/kit/page/sheet_figure.h"
#include "ui/three_player/graph_geometry.h"

namespace triptych::ui {

/// A derivation over the graph of the classes. Step 0 is the end of the game, and each system
/// then takes three steps: its equations, the substitutions, and the values.
class EquationsFigure : public FigureOf<DerivationAnalysis, SheetFigure> {
  Q_DECLARE_TR_FUNCTIONS(EquationsFigure)

 public:
  using FigureOf::FigureOf;

  Steps steps(const View& view) const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  Layout layout(QSizeF frame, const View& view) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  enum class Stage { Equations, Substituted, Solved };
  struct Progress {
    int system;
    Stage stage;
  };

  const three_player::Derivation& derivation() const { return analysis().derivation; }
  int lastStep() const { return 3 * (static_cast<int>(derivation().systems().size()) - 1); }
  GraphGeometry geometry() const;
  Progress progress(const View& view) const;
  bool isKnown(three_player::State state, Progress now) const;
  QString heading(int system) const;
  void paintGraph(QPainter& painter, const Frame& frame) const;
  void paintEquation(QPainter& painter, double y, three_player::State state,
                     const Frame& frame) const;
};

}  // namespace triptych::ui
