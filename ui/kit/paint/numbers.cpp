#include "ui/kit/paint/numbers.h"

#include <QStringList>

#include <cmath>

#include "core/common/text.h"

namespace triptych::ui {
namespace {

bool endsWithin(const Fraction& value, unsigned places) {
  return Fraction(value * power(10, places)).get_den() == 1;
}

}  // namespace

QString superscript(int exponent) {
  const QString raised = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  QString text = QString::number(exponent);
  for (QChar& character : text)
    character = character == '-' ? QChar(u'⁻') : raised[character.digitValue()];
  return text;
}

QString grouped(std::uint64_t number) {
  return QString::fromStdString(withCommas(number));
}

QString fractionText(const Fraction& value) {
  return QString::fromStdString(value.get_str());
}

QString decimalText(const Fraction& value, unsigned places) {
  return (endsWithin(value, places) ? "= " : "≈ ") +
         QString::fromStdString(toDecimal(value, places));
}

QString exactText(const Fraction& value, unsigned places) {
  return fractionText(value) + (value.get_den() == 1 ? "" : ' ' + decimalText(value, places));
}

QString roughText(double value) {
  const QStringList parts = QString::number(value, 'g', 2).split('e');
  return parts.size() == 1 ? parts[0] : parts[0] + " × 10" + superscript(parts[1].toInt());
}

QString chanceText(const Fraction& chance) {
  return chance.get_den() > 10 && endsWithin(chance, 4) ? percentText(chance)
                                                        : fractionText(chance);
}

QString percentText(const Fraction& chance) {
  const Fraction percent = 100 * chance;
  const Fraction margin = std::min<Fraction>(percent, 100 - percent);
  if (margin > 0 && margin < Fraction(1, 10'000)) return percent < 50 ? "< 0.0001%" : "> 99.9999%";
  const unsigned places = margin < Fraction(1, 10) ? 4 : 2;
  return (endsWithin(percent, places) ? "" : "≈ ") +
         QString::fromStdString(toDecimal(percent, places)) + '%';
}

QString inThrees(const Integer& number, QChar separator) {
  QString digits = QString::fromStdString(number.get_str());
  for (qsizetype place = digits.size() - 3; place > 0; place -= 3) digits.insert(place, separator);
  return digits;
}

bool isRounded(const Integer& number) {
  return number >= 1'000'000'000;
}

QString integerText(const Integer& number) {
  if (!isRounded(number)) return inThrees(number, ',');
  int exponent = static_cast<int>(number.get_str().size()) - 1;
  if (toDecimal(fraction(number, power(10, exponent)), 2) == "10") ++exponent;
  return "≈ " + QString::fromStdString(toDecimal(fraction(number, power(10, exponent)), 2)) +
         " × 10" + superscript(exponent);
}

QString estimateText(const Estimate& estimate) {
  const auto [value, margin] = estimate;
  if (!margin) return QString::number(value, 'f', 0);
  const int places =
      *margin > 0 ? std::max(0, 1 - static_cast<int>(std::floor(std::log10(*margin)))) : 1;
  return QString("%1 ± %2").arg(value, 0, 'f', places).arg(*margin, 0, 'f', places);
}

QString fractionTex(const Fraction& value) {
  const std::string top = value.get_num().get_str();
  return QString::fromStdString(
      value.get_den() == 1 ? top : "\\frac{" + top + "}{" + value.get_den().get_str() + '}');
}

}  // namespace triptych::ui
