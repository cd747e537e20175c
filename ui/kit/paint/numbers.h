#pragma once

#include <QString>

#include "core/common/exact.h"
#include "core/pages/model/facts.h"

// Numbers as the window shows them.
namespace triptych::ui {

QString superscript(int exponent);

/// With commas between the thousands.
QString grouped(std::uint64_t number);

/// Such as "62/5".
QString fractionText(const Fraction& value);

/// Such as "= 12.4", or "≈ 8.667" when the decimals do not end there.
QString decimalText(const Fraction& value, unsigned places);

/// Such as "62/5 = 12.4", or only "6".
QString exactText(const Fraction& value, unsigned places);

/// To two figures, such as "0.023" or "2.4 × 10⁻⁷".
QString roughText(double value);

/// Exactly, in the shorter of the spellings "2/3" and "67%".
QString chanceText(const Fraction& chance);
/// A chance, which reads 0% or 100% only if it is exactly that.
QString percentText(const Fraction& chance);

QString inThrees(const Integer& number, QChar separator);
/// In full, or rounded if it is long.
QString integerText(const Integer& number);
bool isRounded(const Integer& number);

/// Such as "12.43 ± 0.34", with as many decimals as the interval deserves.
QString estimateText(const Estimate& estimate);

/// As TeX, stacked unless it is a whole number.
QString fractionTex(const Fraction& value);

}  // namespace triptych::ui
