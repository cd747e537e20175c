#include "ui/shell/export/file_names.h"

#include <QRegularExpression>

namespace triptych::ui {

QString safeFileName(const QString& text) {
  static const QRegularExpression kOther(R"([^\p{L}\p{M}\p{N}]+)");
  // Fifty characters fit a file system's 255 bytes in any alphabet.
  QString start = text.normalized(QString::NormalizationForm_C)
                      .toLower()
                      .replace(kOther, " ")
                      .trimmed()
                      .left(50);
  if (!start.isEmpty() && start.back().isHighSurrogate()) start.chop(1);
  return start.trimmed().replace(' ', '-');
}

QString paddedNumber(int number, int count, int leastDigits) {
  return QString::number(number).rightJustified(
      std::max<qsizetype>(leastDigits, QString::number(count).size()), '0');
}

}  // namespace triptych::ui
