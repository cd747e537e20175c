#pragma once

#include <QCoreApplication>

#include "core/three_player/derivation.h"
#include "ui/kit/page/sheet_figure.h"

namespace triptych::ui {

/// A derivation over the graph of the 36 classes. Step 0 is the end of the game, and each system
/// then takes three steps: its equations, the substitutions, and the values. Its targets are
/// "state", by ordinal.
class EquationsFigure : public SheetFigure {
  Q_DECLARE_TR_FUNCTIONS(EquationsFigure)

 public:
  explicit EquationsFigure(three_player::State target) : target_(target), derivation_(target) {}

  const three_player::Derivation& derivation() const { return derivation_; }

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

  int lastStep() const { return 3 * (static_cast<int>(derivation_.systems().size()) - 1); }
  Progress progress(const View& view) const;
  bool isKnown(three_player::State state, Progress now) const;
  QString heading(int system) const;
  void paintGraph(QPainter& painter, const Frame& frame) const;
  void paintEquation(QPainter& painter, double y, three_player::State state,
                     const Frame& frame) const;

  three_player::State target_;
  three_player::Derivation derivation_;
};

}  // namespace triptych::ui
