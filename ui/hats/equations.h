#pragma once

// The algebraic strategies, whose guesses are sums modulo 3 of the hats A, B, C, D.

#include <QPainter>
#include <QStringList>

#include "core/hats/strategy.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

QString playerLetter(hats::Player player);

/// Each player's guess, such as "A = D + B", read from her table. Empty unless there are at most
/// four players and all their tables are of that form.
QStringList equationsOf(const hats::Strategy& strategy);

/// In a grid of this many columns, with those that hold for these hats lit and ticked.
void paintEquations(QPainter& painter, const QRectF& area, int columns,
                    const hats::Strategy& strategy, const std::optional<hats::Colouring>& hats,
                    const Style& style);

/// Says which hold, as a sentence.
QString describeEquations(const hats::Strategy& strategy, const hats::Colouring& hats);

}  // namespace triptych::ui
