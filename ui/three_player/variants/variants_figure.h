#pragma once

#include <QCoreApplication>
#include <QPainterPath>

#include "core/pages/three_player/variants/variant_analysis.h"
#include "core/three_player/variants.h"
#include "ui/kit/paint/chart_set.h"

namespace triptych::ui {

/// Two players, counted from 0, with the lower number first.
struct Meeting {
  int first = 0;
  int second = 0;

  /// Lectures save a selected pair under this number.
  int ordinal() const { return three_player::kMostPlayers * first + second; }
  static Meeting withOrdinal(int ordinal) {
    return {ordinal / three_player::kMostPlayers, ordinal % three_player::kMostPlayers};
  }
  bool operator==(const Meeting&) const = default;
};
static_assert(three_player::kMostPlayers == 8, "saved selections would need a migration");

inline constexpr TargetKind<Meeting> kMeetingTarget{"pair"};
inline constexpr TargetKind<> kSeatTarget{"player"};

/// Who beats whom, and what that does to the length of the game.
class VariantsFigure : public FigureOf<VariantAnalysis, ChartSheet> {
  Q_DECLARE_TR_FUNCTIONS(VariantsFigure)

 public:
  using FigureOf::FigureOf;

  /// The pair that is selected, or else the first player and the last.
  Meeting chosenPair(const View& view) const;

  Parts needs(const View&) const override {
    return {VariantAnalysis::kSolution, VariantAnalysis::kCurve, VariantAnalysis::kSimulation};
  }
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
};

}  // namespace triptych::ui
