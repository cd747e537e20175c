#include "ui/hats/colourings_figure.h"

#include "ui/hats/equations.h"
#include "ui/hats/hat_drawing.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"
#include "ui/kit/paint/raster.h"

namespace triptych::ui {

using namespace hats;

namespace {

constexpr QRectF kGrid(70, 52, 420, 404);
constexpr QRectF kSide(505, 0, 295, 480);
constexpr double kBand = 15;

QString lettersRight(const Strategy& strategy, const Colouring& hats) {
  QString letters;
  for (int seat = 0; seat < strategy.players(); ++seat)
    if (strategy.isRight({seat}, hats)) letters += playerLetter({seat});
  return letters;
}

QColor shadeFor(int right, const Style& style) {
  return right == 0 ? style.bad()
                    : mix(style.surface(), style.accent(), std::min(1.0, 0.24 * right - 0.1));
}

}  // namespace

ColouringsFigure::ColouringsFigure(Strategy strategy, Colouring chosen, Beside beside)
    : strategy_(std::move(strategy)),
      chosen_(std::move(chosen)),
      deals_(strategy_),
      beside_(beside) {
  if (!deals_.right.empty())
    columns_ = static_cast<int>(power(3, (strategy_.players() + 1) / 2).get_si());
}

Verdict ColouringsFigure::verdict(const View&) const {
  if (deals_.right.empty())
    return {tr("Too many to draw"), Tone::Neutral, tr("Too many to draw"), {}, {}};
  const Facts facts = deals_.facts();
  const bool wins = facts.at(fact::kDefeats) == 0;
  Verdict verdict{
      wins ? tr("They always win") : tr("They can lose"),
      wins ? Tone::Good : Tone::Bad,
      tr("Do they always win?"),
      {rowOf(tr("Deals lost"), facts[fact::kDefeats]), rowOf(tr("Deals"), facts[fact::kDeals]),
       rowOf(tr("Mean number right"), facts[fact::kMeanRight])},
      tr("Every deal was played.")};
  for (int right = 1; right <= strategy_.players(); ++right)
    verdict.rows.push_back({tr("Deals with %1 right").arg(right),
                            grouped(std::ranges::count(deals_.right, right)), fact::kDefeats});
  return verdict;
}

Caption ColouringsFigure::caption(const View& view, const std::optional<Target>& hover) const {
  if (deals_.right.empty()) return {};
  if (view.hides(fact::kDefeats))
    return tr("Each square is one deal. Is somebody right in every one?");
  if (isLettered()) return describeEquations(strategy_, inspected(hover));
  const Colouring hats = inspected(hover);
  if (kDealTarget.in(hover) && strategy_.rightGuesses(hats) == 0) {
    QStringList ways;
    for (int seat = 0; seat < strategy_.players(); ++seat)
      ways << tr("%1 said %2").arg(nameOf(seat), hatNumber(hats[seat]));
    return tr("Nobody is right here. One change to a marked guess would save this deal: if %1.")
        .arg(ways.join(tr(", or ")));
  }
  return {tr("Each square is a deal, with the number of players who are right in it."),
          std::ranges::contains(deals_.right, 0)
              ? tr("Point at a red one to see the guesses that could save it.")
              : tr("Click a guess in a table to change it.")};
}

void ColouringsFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  if (deals_.right.empty()) {
    drawLabel(painter, kSheet.center(),
              tr("Every deal can be drawn for up to %1 players.").arg(AllDeals::kMostPlayers),
              {20, style.muted()});
    return;
  }
  paintCached(painter, frame, "colourings", 0, frame.projection.visible(), [&](QPainter& layer) {
    paintHeadings(layer, style);
    paintGrid(layer, frame);
  });
  const Colouring hats = inspected(frame.hover);
  drawCard(painter, cell(rankOf(hats)).adjusted(-1, -1, 1, 1), 2, Qt::NoBrush,
           QPen(style.ink(), 2.5));

  const double pitch = std::min(46.0, (kSide.width() - 10) / strategy_.players());
  for (int seat = 0; seat < strategy_.players(); ++seat) {
    const QPointF place(kSide.center().x() + (seat + 0.5 - strategy_.players() / 2.0) * pitch, 50);
    drawHat(painter, place, pitch * 0.96, index(hats[seat]), style);
    drawLabel(painter, place - QPointF(0, 32), nameOf(seat), {14, style.muted()});
    const bool right = strategy_.isRight({seat}, hats);
    if (frame.view.shows(fact::kRightGuesses))
      drawMark(painter, place + QPointF(0, 36), 13, right, right ? style.good() : style.faint());
  }
  if (isLettered()) {
    paintEquations(
        painter, {kSide.center().x() - 110, 130, 220, 48.0 * strategy_.players()}, 1, strategy_,
        frame.view.hides(fact::kRightGuesses) ? std::nullopt : std::optional(hats), style);
  } else {
    paintTables(painter, frame);
  }
}

std::vector<Spot> ColouringsFigure::spots(const View&) const {
  std::vector<Spot> all(deals_.right.size());
  for (int rank = 0; rank < std::ssize(all); ++rank) all[rank] = {kDealTarget(rank), cell(rank)};
  for (int guess = 0; guess < 9 * strategy_.players() && !isLettered() && !deals_.right.empty();
       ++guess) {
    const auto place = GuessPlace::withOrdinal(guess);
    all.push_back(
        {kGuessTarget(place), guessTile(tableArea(place.player.index), place.left, place.right)});
  }
  return all;
}

Colouring ColouringsFigure::inspected(const std::optional<Target>& hover) const {
  const auto rank = kDealTarget.in(hover, static_cast<int>(deals_.right.size()));
  return rank ? colouringWithRank(*rank, strategy_.players()) : chosen_;
}

QString ColouringsFigure::nameOf(int seat) const {
  return !isLettered() ? tr("P%1").arg(seat + 1) : playerLetter({seat});
}

QRectF ColouringsFigure::cell(int rank) const {
  const int rows = static_cast<int>(deals_.right.size()) / columns_;
  const QSizeF size(kGrid.width() / columns_,
                    std::min(kGrid.height() / rows, 2.6 * kGrid.width() / columns_));
  const auto [row, column] = std::div(rank, columns_);
  return {kGrid.topLeft() + QPointF(column * size.width(),
                                    row * size.height() + (strategy_.players() > 6 ? 8 : 0)),
          size};
}

void ColouringsFigure::paintGrid(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const double side = std::min(cell(0).width(), cell(0).height());
  const double gap = side * 0.04;
  const bool lettered = isLettered();
  for (int rank = 0; rank < std::ssize(deals_.right); ++rank) {
    const int right = deals_.right[rank];
    painter.fillRect(cell(rank).adjusted(gap, gap, -gap, -gap),
                     frame.view.hides(fact::kDefeats) ? style.shade() : shadeFor(right, style));
    if (frame.view.hides(fact::kDefeats) || side * frame.projection.scale() < 8 ||
        !frame.projection.visible().intersects(cell(rank)))
      continue;
    const QString text = lettered
                             ? lettersRight(strategy_, colouringWithRank(rank, strategy_.players()))
                             : QString();
    drawLabel(painter, cell(rank).center(), text.isEmpty() ? QString::number(right) : text,
              {std::min(text.size() > 2 ? 17 : 22, qRound(side * 0.7)),
               right == 0 || right > 2 ? style.surface() : style.ink(),
               right == 0 ? QFont::Bold : QFont::Normal});
  }
  // A defeat among thousands of squares must still catch the eye.
  for (int rank = 0;
       rank < std::ssize(deals_.right) && side < 12 && std::ranges::count(deals_.right, 0) < 60;
       ++rank)
    if (deals_.right[rank] == 0 && frame.view.shows(fact::kDefeats))
      drawDisc(painter, cell(rank).center(), 9, Qt::NoBrush, QPen(style.bad(), 2));
}

// The first players' hats label the rows, and the others' the columns.
void ColouringsFigure::paintHeadings(QPainter& painter, const Style& style) const {
  const int players = strategy_.players();
  const int inRows = players / 2;
  const QRectF whole = cell(0) | cell(static_cast<int>(deals_.right.size()) - 1);
  for (int seat = 0; seat < players; ++seat) {
    const bool row = seat < inRows;
    const auto count = static_cast<int>(power(3, row ? seat + 1 : seat - inRows + 1).get_si());
    const double offset = kBand * (row ? inRows - seat : players - seat);
    for (int k = 0; k < count; ++k) {
      const QRectF band =
          row ? QRectF(whole.left() - offset, whole.top() + k * whole.height() / count, kBand - 2,
                       whole.height() / count)
              : QRectF(whole.left() + k * whole.width() / count, whole.top() - offset,
                       whole.width() / count, kBand - 2);
      painter.fillRect(band.adjusted(0.4, 0.4, -0.4, -0.4), hatColour(kHats[k % 3]));
      if (count <= 27)
        drawLabel(painter, band.center(), hatNumber(kHats[k % 3]),
                  {11, Qt::white, QFont::DemiBold});
    }
    if (row)
      drawLabel(painter, {whole.left() - offset + 6, whole.bottom() + 9}, nameOf(seat),
                {10, style.muted()});
    if (!row)
      drawLabel(painter, {whole.left() - 6, whole.top() - offset + 6}, nameOf(seat),
                {12, style.muted(), QFont::Normal, Qt::AlignRight});
  }
}

QRectF ColouringsFigure::tableArea(int seat) const {
  const int columns = strategy_.players() <= 4 ? 2 : 3;
  const double pitch = kSide.width() / columns;
  const auto [row, column] = std::div(seat, columns);
  return {kSide.left() + (column + 0.22) * pitch, 108 + (row * 1.13 + 0.38) * pitch, 0.7 * pitch,
          0.7 * pitch};
}

void ColouringsFigure::paintTables(QPainter& painter, const Frame& frame) const {
  const Style& style = frame.style;
  const Colouring hats = inspected(frame.hover);
  const bool isLost = frame.view.shows(fact::kDefeats) && strategy_.rightGuesses(hats) == 0;
  for (Player player; player.index < strategy_.players(); ++player.index) {
    const QRectF table = tableArea(player.index);
    drawLabel(painter, {table.center().x(), table.top() - 0.38 * table.width()},
              tr("%1 guesses").arg(nameOf(player.index)), {13, style.ink(), QFont::DemiBold});
    drawTableHeadings(painter, table, style);
    for (int entry = 0; entry < 9; ++entry) {
      const auto place = GuessPlace::withEntry(player, entry);
      const bool isUsed = place.left == hats[strategy_.leftOf(player).index] &&
                          place.right == hats[strategy_.rightOf(player).index];
      const QRectF tile = guessTile(table, place.left, place.right);
      drawGuess(painter, tile, strategy_.table(player).guesses[entry],
                isUsed && frame.view.shows(fact::kRightGuesses), style);
      if ((isUsed && isLost) || kGuessTarget.in(frame.hover) == place)
        drawCard(painter, tile, 5, Qt::NoBrush,
                 QPen(isUsed && isLost ? style.bad() : style.ink(), 2.5));
    }
  }
  drawLabel(painter, {kSide.center().x(), kSide.bottom() - 10},
            tr("Row: the hat on her left. Column: on her right."), {13, style.muted()});
}

}  // namespace triptych::ui
