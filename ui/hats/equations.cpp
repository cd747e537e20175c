#include "ui/hats/equations.h"

#include <QObject>

#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hats;

QString playerLetter(Player player) {
  return QChar('A' + player.index);
}

QStringList equationsOf(const Strategy& strategy) {
  QStringList equations;
  for (Player player; player.index < strategy.players() && strategy.players() <= 4;
       ++player.index) {
    const auto affine = asAffine(strategy.table(player));
    if (!affine) return {};
    const auto [ofLeft, ofRight, constant] = *affine;

    QString sum;
    for (const auto& [factor, term] : {std::pair{ofLeft, playerLetter(strategy.leftOf(player))},
                                       {ofRight, playerLetter(strategy.rightOf(player))},
                                       {constant, "1"}}) {
      if (factor == 1) sum += (sum.isEmpty() ? "" : " + ") + term;
      if (factor == 2) sum += (sum.isEmpty() ? "−" : " − ") + term;
    }
    equations << playerLetter(player) + " = " + (sum.isEmpty() ? "0" : sum);
  }
  return equations;
}

void paintEquations(QPainter& painter, const QRectF& area, int columns, const Strategy& strategy,
                    const std::optional<Colouring>& hats, const Style& style) {
  const QStringList equations = equationsOf(strategy);
  const int rows = (strategy.players() + columns - 1) / columns;
  const QSizeF cell(area.width() / columns, area.height() / rows);
  for (int seat = 0; seat < equations.size(); ++seat) {
    const auto [row, column] = std::div(seat, columns);
    const QRectF card =
        QRectF(area.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell)
            .adjusted(3, 3, -3, -3);
    const bool holds = hats && strategy.isRight({seat}, *hats);
    drawCard(painter, card, 8, holds ? style.good() : style.shade());
    const Type type{19, holds ? style.surface() : style.ink(), QFont::Medium, Qt::AlignLeft};
    drawLabel(painter, {card.left() + 10, card.center().y()}, equations[seat],
              shrunkToFit(equations[seat], type, card.width() - 38));
    if (holds) drawMark(painter, {card.right() - 15, card.center().y()}, 13, true, style.surface());
  }
}

QString describeEquations(const Strategy& strategy, const Colouring& hats) {
  const QStringList equations = equationsOf(strategy);
  QStringList values;
  QStringList holding;
  for (int seat = 0; seat < equations.size(); ++seat) {
    values << playerLetter({seat}) + " = " + QString::number(index(hats[seat]));
    if (strategy.isRight({seat}, hats))
      holding << QString(equations[seat]).replace(' ', QChar::Nbsp);
  }
  return QObject::tr("Hats 1, 2, 3 stand for 0, 1, 2, so %1. True modulo 3: %2.")
      .arg(values.join(", "), holding.isEmpty() ? QObject::tr("none") : holding.join("; "));
}

}  // namespace triptych::ui
