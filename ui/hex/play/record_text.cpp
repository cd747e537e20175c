#include "ui/hex/play/record_text.h"

#include <QObject>
#include <QRegularExpression>
#include <QStringDecoder>

#include "core/common/input_error.h"
#include "core/common/text.h"

namespace triptych::ui {
namespace {

QString namedEncoding(const QByteArray& bytes) {
  static const QRegularExpression kCharset(R"([;\]]\s*CA\s*\[\s*([^\]\s]+)\s*\])");
  const bool isAscii =
      std::ranges::all_of(bytes, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
  QString name;
  if (isAscii) return name;  // Then it reads the same in whatever is named.
  const QString text = QString::fromLatin1(bytes);
  for (const QRegularExpressionMatch& match : kCharset.globalMatch(text)) {
    if (!name.isEmpty() && name.compare(match.captured(1), Qt::CaseInsensitive) != 0)
      throw InputError("its games name different encodings, " + inQuotes(name.toStdString()) +
                       " and " + inQuotes(match.captured(1).toStdString()));
    name = match.captured(1);
  }
  return name;
}

}  // namespace

RecordText decodeRecord(const QByteArray& bytes) {
  const auto marked = QStringConverter::encodingForData(bytes);
  const QString named = marked ? QStringConverter::nameForEncoding(*marked) : namedEncoding(bytes);
  QStringDecoder decoder(named.isEmpty() ? "UTF-8" : qPrintable(named),
                         QStringConverter::Flag::Stateless);
  if (!decoder.isValid())
    throw InputError("its encoding, " + inQuotes(named.toStdString()) + ", is not known");
  const QString text = decoder(bytes);
  if (!decoder.hasError()) return {text.toStdString()};
  if (!named.isEmpty())
    throw InputError("it has text that is not valid " + named.toStdString() +
                     ", the encoding that it names");
  return {QString::fromLatin1(bytes).toStdString(),
          QObject::tr("The record is not UTF-8 and names no encoding, so it was read as Latin-1, "
                      "SGF's default. Check its names and comments.")};
}

}  // namespace triptych::ui
