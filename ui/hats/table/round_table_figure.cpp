#include "ui/hats/table/round_table_figure.h"

#include "ui/hats/equations.h"
#include "ui/hats/hat_drawing.h"
#include "ui/kit/drawing.h"

namespace triptych::ui {

using namespace hats;

namespace {

constexpr double kSideWidth = 200;

}  // namespace

Steps RoundTableFigure::steps(const View&) const {
  const int players = strategy_.players();
  return {players, std::max(1.2, players / 12.0), evenStops(players, 6), true, players, true};
}

Verdict RoundTableFigure::verdict(const View& view) const {
  const int made = guessesMade(view);
  QStringList right;
  for (int seat = 0; seat < made; ++seat)
    if (strategy_.guess({seat}, hats_) == hats_[seat]) right << tr("P%1").arg(seat + 1);
  Verdict verdict{tr("Who will be right?"),
                  Tone::Neutral,
                  tr("Who will be right?"),
                  {{tr("Guesses made"), tr("%1 of %2").arg(made).arg(strategy_.players()), false},
                   {tr("Right"), right.isEmpty() || right.size() > 4 ? QString::number(right.size())
                                                                     : right.join(", ")}},
                  {}};
  if (made < strategy_.players()) return verdict;
  verdict.headline = right.isEmpty() ? tr("The Wizard wins") : tr("The team wins");
  verdict.tone = right.isEmpty() ? Tone::Bad : Tone::Good;
  verdict.basis = tr("Exact, for these hats.");
  return verdict;
}

QString RoundTableFigure::caption(const View& view, const std::optional<Target>& hover) const {
  const Player player = inspected(view, hover);
  const bool chosen = indexOf(view.selection, "player", strategy_.players()).has_value();
  const int made = guessesMade(view);
  if (!chosen && !hover && made == 0)
    return tr(
        "Each player sees only her two neighbours. All guess at once, and one right guess wins for "
        "the team.");
  if (!chosen && !hover && made == strategy_.players()) {
    if (!equationsOf(strategy_).isEmpty()) return describeEquations(strategy_, hats_);
    return strategy_.rightGuesses(hats_) == 0
               ? tr("Every guess is wrong: these hats defeat the strategy.")
               : tr("Be the Wizard: click hats to change them, and try to make every guess wrong.");
  }
  const Player left = strategy_.leftOf(player);
  const Player right = strategy_.rightOf(player);
  return tr("P%1 sees hat %2 on P%3 and hat %4 on P%5. Row %2, column %4 of her table tells her to "
            "say %6.")
      .arg(player.number())
      .arg(hatNumber(hats_[left.index]))
      .arg(left.number())
      .arg(hatNumber(hats_[right.index]))
      .arg(right.number())
      .arg(view.answersHidden ? tr("what?") : hatNumber(strategy_.guess(player, hats_)))
      .replace("?.", "?");
}

Layout RoundTableFigure::layout(QSizeF frame, const View&) const {
  const QRectF world = centredAt({0, -8}, {2 * radius() + 100, 2 * radius() + 120});
  return {world,
          {0, 0, frame.width() - kSideWidth, frame.height()},
          strategy_.players() <= 36 ? world : QRectF(-380, world.top(), 760, 560)};
}

void RoundTableFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  drawDisc(painter, {}, radius() - 56, style.pick(0xF0E6D2, 0x38342C),
           QPen(style.pick(0xD9C9A6, 0x524B3C), 3));

  const Player viewer = inspected(frame.view, frame.hover);
  const auto chosen = indexOf(frame.view.selection, "player", strategy_.players());
  const QRectF visible = frame.projection.visible().adjusted(-120, -120, 120, 120);
  const int made = guessesMade(frame.view);
  for (const Player seen : {strategy_.leftOf(viewer), strategy_.rightOf(viewer)}) {
    const QLineF sight(seatPlace(viewer), seatPlace(seen));
    const QPointF along = unit(sight.p2() - sight.p1()) * std::min(48.0, sight.length() * 0.36);
    const double bulge =
        sight.length() * (seen == strategy_.rightOf(viewer) ? 1 : -1) * 0.5 / strategy_.players();
    if (chosen || frame.hover || (made > 0 && made < strategy_.players()))
      drawArrow(painter, bowed(sight.p1() + along * 1.1, sight.p2() - along * 1.1, bulge),
                roundPen(style.accent(), 3), 13);
  }
  for (Player player; player.index < strategy_.players(); ++player.index) {
    const QPointF place = seatPlace(player);
    if (!visible.contains(place)) continue;
    if (frame.projection.scale() < 0.15) {
      drawDisc(painter, place, 40, hatColour(hats_[player.index]));
      continue;
    }
    // Through the eyes of the chosen player, only two hats have a colour.
    const bool seen = !chosen || strategy_.leftOf(player).index == *chosen ||
                      strategy_.rightOf(player).index == *chosen;
    drawPlayer(painter, place, tr("P%1").arg(player.number()),
               seen ? std::optional(index(hats_[player.index])) : std::nullopt, player == viewer,
               style);
    if (player.index < made && !chosen) paintGuess(painter, player, style);
  }
}

void RoundTableFigure::paintOverlay(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const Player player = inspected(frame.view, frame.hover);
  const double equations = 38.0 * static_cast<double>(equationsOf(strategy_).size());
  const QPointF corner(frame.size.width() - kSideWidth + 10,
                       std::max(0.0, (frame.size.height() - 230 - equations) / 2));
  const QRectF table(corner + QPointF(46, 86), QSizeF(132, 132));
  const Hat left = hats_[strategy_.leftOf(player).index];
  const Hat right = hats_[strategy_.rightOf(player).index];

  drawLabel(painter, corner + QPointF(92, 12), tr("Table of P%1").arg(player.number()),
            {18, style.ink(), QFont::DemiBold});
  drawLabel(painter, {table.center().x(), table.top() - 42},
            tr("hat of P%1").arg(strategy_.rightOf(player).number()), {14, style.muted()});
  painter.save();
  painter.translate(table.left() - 44, table.center().y());
  painter.rotate(-90);
  drawLabel(painter, {}, tr("hat of P%1").arg(strategy_.leftOf(player).number()),
            {14, style.muted()});
  painter.restore();
  for (const Hat row : kHats) {
    drawHat(painter, {table.left() - 18, guessTile(table, row, row).center().y()}, 28, index(row),
            style);
    drawHat(painter, {guessTile(table, row, row).center().x(), table.top() - 17}, 28, index(row),
            style);
    for (const Hat column : kHats)
      drawGuess(painter, guessTile(table, row, column), strategy_.table(player).guess(row, column),
                row == left && column == right && !frame.view.answersHidden, style);
  }
  const bool revealed = guessesMade(frame.view) == strategy_.players();
  paintEquations(painter, {corner.x() - 4, table.bottom() + 12, 188, equations}, 1, strategy_,
                 revealed ? std::optional(hats_) : std::nullopt, style);
}

std::vector<Spot> RoundTableFigure::spots(const View&) const {
  std::vector<Spot> all;
  for (int seat = 0; seat < strategy_.players(); ++seat) {
    all.push_back({{"hat", seat}, hatArea(seatPlace({seat}))});
    all.push_back({{"player", seat}, bodyArea(seatPlace({seat}))});
  }
  return all;
}

double RoundTableFigure::radius() const {
  return std::max(200.0, 20.0 * strategy_.players());
}

QPointF RoundTableFigure::seatPlace(Player player, double inset) const {
  return onCircle(1.0 * player.index / strategy_.players(), radius() - inset);
}

int RoundTableFigure::guessesMade(const View& view) const {
  return view.answersHidden ? 0 : view.stepWithin(strategy_.players());
}

Player RoundTableFigure::inspected(const View& view, const std::optional<Target>& hover) const {
  const int players = strategy_.players();
  for (const auto seat : {indexOf(view.selection, "player", players),
                          indexOf(hover, "player", players), indexOf(hover, "hat", players)})
    if (seat) return {*seat};
  return {std::max(0, guessesMade(view) - 1)};
}

void RoundTableFigure::paintGuess(QPainter& painter, Player player, const Style& style) const {
  const Hat guess = strategy_.guess(player, hats_);
  drawSaying(painter, seatPlace(player, 104), index(guess), guess == hats_[player.index], style);
}

}  // namespace triptych::ui
