#pragma once

#include <QCoreApplication>
#include <QPainterPath>

#include "core/three_player/variants.h"
#include "ui/kit/paint/chart_set.h"
#include "ui/three_player/variants/variant.h"

namespace triptych::ui {

/// Who beats whom, and what that does to the length of the game. Besides its charts, its targets
/// are "player", by index, and "pair", as 8 times the lower index plus the higher.
class VariantsFigure : public ChartSheet {
  Q_DECLARE_TR_FUNCTIONS(VariantsFigure)

 public:
  VariantsFigure(Variant state, const VariantsFigure* previous);

  const Variant& state() const { return state_; }
  std::uint64_t gamesPlayed() const { return run_.soFar().games(); }
  /// The pair that is selected, or else the first player and the last.
  std::pair<int, int> chosenPair(const View& view) const;

  bool isComplete() const override { return solution_ && curve_ && run_.isComplete(); }
  void compute(const std::stop_token& stop, const Publish& publish) const override;
  /// Games that would take minutes to years count as endless.
  std::optional<Json> frozenState() const override;
  Verdict verdict(const View& view) const override;
  Caption caption(const View& view, const std::optional<Target>& hover) const override;
  void paintWorld(QPainter& painter, const Frame& frame) const override;
  std::vector<PlacedChart> charts(const Frame& frame) const override;
  std::vector<Spot> spots(const View& view) const override;

 private:
  /// Two players as drawn: a line from the likelier winner, labelled with her chance.
  struct Pairing {
    QPainterPath line;
    QPointF label;
    Fraction chance;
    QColor colour;
    bool even = false;
    bool lit = false;
  };

  Pairing pairingAt(const Spot& spot, const Frame& frame) const;
  void paintPairings(QPainter& painter, const Frame& frame) const;
  QPointF seatOf(int player) const;
  QPointF labelOf(int first, int second) const;
  Chart strengthChart(const Style& style) const;

  Variant state_;
  SimulationRun run_;
  std::shared_ptr<const three_player::VariantSolution> solution_;
  std::shared_ptr<const three_player::StrengthCurve> curve_;
};

}  // namespace triptych::ui
