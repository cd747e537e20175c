#include "ui/three_player/derivation/symmetry_figure.h"

#include "core/three_player/exact_game.h"
#include "core/three_player/state_space.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"
#include "ui/three_player/names.h"
#include "ui/three_player/state_triangle.h"

namespace triptych::ui {

using namespace three_player;

namespace {

constexpr double kSide = 240;

QPointF centreOf(int which) {
  return {which == 0 ? 200.0 : 600.0, 124};
}

QRectF imageCard(int k) {
  return {6.0 + 132 * k, 316, 126, 160};
}

QString describe(const Renaming& renaming) {
  QStringList changes;
  for (const Player player : kPlayers)
    if (renaming[index(player)] != player)
      changes << QString("%1↦%2").arg(number(player)).arg(number(renaming[index(player)]));
  return changes.isEmpty() ? SymmetryFigure::tr("no change") : changes.join(' ');
}

}  // namespace

Verdict SymmetryFigure::verdict(const View&) const {
  const Facts facts = analysis().facts(0);
  const std::optional<Renaming>& renaming = analysis().renaming;
  return {renaming ? tr("The same class") : tr("Different classes"),
          renaming ? Tone::Good : Tone::Bad,
          tr("Are they in one class?"),
          {{tr("Renaming"), renaming ? describe(*renaming) : tr("none"), fact::kSymmetric},
           rowOf(tr("f of the first"), facts[fact::kFirstMean]),
           rowOf(tr("f of the second"), facts[fact::kSecondMean])},
          tr("All six renamings were tried.")};
}

Caption SymmetryFigure::caption(const View& view, const std::optional<Target>&) const {
  const QString advice =
      tr("Click an arrow to add or remove a result, or a player to make her wait.");
  if (view.hides(fact::kSymmetric))
    return {tr("Can the players be renamed so that the first state becomes the second?"), advice};
  return {analysis().renaming
              ? tr("The two differ only in the players' names, so they have the same value.")
              : tr("No renaming turns the first into the second."),
          advice};
}

void SymmetryFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  for (const Spot& spot : spots(frame.view))
    if (spot.target == frame.hover) drawCard(painter, spot.area, 12, style.tint());
  for (int which = 0; which < 2; ++which) {
    paintStateTriangle(painter, centreOf(which), kSide, pair_[which], style);
    if (kShowBits.of(frame.view))
      drawLabel(painter, centreOf(which) + QPointF(0, 134), nameOf(pair_[which]),
                {22, style.ink(), QFont::DemiBold});
  }
  const bool symmetric = analysis().renaming.has_value();
  const QString sign = symmetric ? "~" : "≁";
  drawLabel(painter, {400, 130}, frame.view.hides(fact::kSymmetric) ? "?" : sign,
            {54, style.muted()});
  drawLabel(painter, {10, 300}, tr("The first state, with its players renamed"),
            {16, style.muted(), QFont::Normal, Qt::AlignLeft});
  for (int k = 0; k < 6; ++k) {
    const State image = renamed(pair_[0], allRenamings()[k]);
    if (frame.view.hides(fact::kSymmetric)) {
      drawCard(painter, imageCard(k), 10, style.shade());
      continue;
    }
    paintStateCard(painter, imageCard(k), image, describe(allRenamings()[k]), frame);
    if (image == pair_[1]) drawCard(painter, imageCard(k), 10, Qt::NoBrush, QPen(style.good(), 4));
  }
}

std::vector<Spot> SymmetryFigure::spots(const View& view) const {
  std::vector<Spot> all;
  for (int which = 0; which < 2; ++which) {
    const State state = pair_[which];
    const auto seat = [&](Player player) {
      return centreOf(which) + seatInTriangle(player, kSide);
    };
    const auto offer = [&](State variation, const QRectF& area) {
      all.push_back({kVariationTargets[which](variation), area});
    };
    for (const Player player : kPlayers)
      offer({state.seen, player}, centredAt(seat(player), {54, 54}));
    for (const Result result : kResults) {
      const QPointF lane = leftOf(unit(seat(result.loser) - seat(result.winner))) * 12;
      offer({static_cast<ResultSet>(state.seen ^ only(result)), state.waiting},
            centredAt(between(seat(result.winner), seat(result.loser), 0.66) + lane, {44, 44}));
    }
  }
  for (int k = 0; k < 6 && view.shows(fact::kSymmetric); ++k)
    all.push_back({kVariationTargets[1](renamed(pair_[0], allRenamings()[k])), imageCard(k)});
  return all;
}

}  // namespace triptych::ui
