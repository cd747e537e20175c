#include "ui/hex/small_boards/census_figure.h"

#include "ui/hex/board_geometry.h"
#include "ui/hex/census_words.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr QRectF kOwn(4, 36, 392, 280);
constexpr QRectF kReflected(404, 36, 392, 280);
constexpr int kInGallery = 8;

}  // namespace

Verdict CensusFigure::verdict(const View&) const {
  Verdict verdict{tr("Working…"),
                  Tone::Neutral,
                  tr("Is any a draw?"),
                  censusRows(census_, tr("All %1×%1 boards")),
                  tr("Every colouring was searched for each colour's chain."),
                  true};
  if (!census_.isComplete()) return verdict;
  const Facts facts = census_.facts();
  const bool isClean = facts.at(fact::kBoth) + facts.at(fact::kNeither) == 0;
  verdict.headline = isClean ? tr("Always one winner") : tr("Not always one");
  if (isClean) verdict.tone = Tone::Good;
  return verdict;
}

Caption CensusFigure::caption(const View& view, const std::optional<Target>&) const {
  if (view.hides(fact::kNeither))
    return {tr("Is there a full board on which neither colour has a chain?"),
            tr("Click cells to try.")};
  return tr(
      "Reflect a board in its long diagonal and swap the colours, and the other player has won. So "
      "each wins exactly half of them.");
}

void CensusFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const int number = frame.view.stepWithin(lastNumber());
  const auto pointed = cellIn(frame.hover, {census_.side, census_.side});
  drawLabel(painter, {kOwn.center().x(), 18}, tr("Colouring %1").arg(grouped(number)),
            {19, style.ink(), QFont::DemiBold});
  drawLabel(painter, {kReflected.center().x(), 18},
            tr("Its reflection, number %1").arg(grouped(partnerOf(number))), {19, style.muted()});
  paintColouring(painter, frame, number, kOwn, pointed);
  paintColouring(painter, frame, partnerOf(number), kReflected,
                 pointed ? std::optional(mirrored(*pointed)) : std::nullopt);
  for (const Spot& spot : spots(frame.view)) {
    const auto listed = kColouringTarget.in(spot.target);
    if (!listed) continue;
    if (listed == number || spot.target == frame.hover)
      drawCard(painter, spot.area, 8, style.tint());
    paintColouring(painter, frame, *listed, spot.area.adjusted(2, 2, -2, -26), std::nullopt);
  }
}

std::vector<Spot> CensusFigure::spots(const View& view) const {
  std::vector<Spot> all = PlacedBoard({census_.side, census_.side}, kOwn).spots();
  const int first = view.stepWithin(lastNumber()) / kInGallery * kInGallery;
  for (int k = 0; k < kInGallery && first + k <= lastNumber(); ++k)
    all.push_back({kColouringTarget(first + k), QRectF(4 + 99 * k, 378, 98, 96)});
  return all;
}

void CensusFigure::paintColouring(QPainter& painter, const Frame& frame, int number,
                                  const QRectF& area, std::optional<Cell> lit) const {
  const Board board = colouringWithNumber(census_.side, number);
  const bool large = area.width() > 200;
  QStringList winners;
  PlacedBoard(board.size(), area).paint(painter, frame.style, [&](BoardPainter& paint) {
    paint.cells([&](Cell cell) { return cellColour(board, cell, frame.style); });
    if (large) paint.coordinates();
    if (lit) paint.outline(*lit, pointerColour());
    for (const Colour colour : {Colour::Black, Colour::White}) {
      const Chain chain = frame.view.hides(fact::kNeither) ? Chain() : shortestChain(board, colour);
      paint.chain(chain, colour, chainColour(), false);
      if (!chain.empty()) winners << playerName(colour);
    }
  });
  const QString winner = winners.join(", ");
  drawLabel(painter, {area.center().x(), area.bottom() + (large ? 20 : 11)},
            large && !winner.isEmpty() ? tr("%1 wins").arg(winner) : winner,
            {large ? 21 : 15, frame.style.ink(), large ? QFont::DemiBold : QFont::Normal});
}

}  // namespace triptych::ui
