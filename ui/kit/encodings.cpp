#include "ui/kit/encodings.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

#include <map>

#include "core/common/input_error.h"
#include "core/common/text.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace triptych::ui {
namespace {

#ifdef Q_OS_WIN
// Qt knows these encodings only through ICU, which the Windows build does not have.
std::optional<UINT> codePageOf(const QByteArray& encoding) {
  static const std::map<QString, UINT> kNamed{
      {"ascii", 20127},    {"usascii", 20127},  {"shiftjis", 932}, {"sjis", 932},
      {"windows31j", 932}, {"eucjp", 20932},    {"gb2312", 936},   {"gbk", 936},
      {"gb18030", 54936},  {"big5", 950},       {"euckr", 949},    {"koi8r", 20866},
      {"koi8u", 21866},    {"macintosh", 10000}};
  static const QRegularExpression kNumbered(R"(^(windows|cp|iso8859)(\d{1,5})$)");
  constexpr UINT kBeforeIso8859 = 28590;
  if (QStringDecoder(encoding.constData()).isValid()) return std::nullopt;
  const QString name = QString::fromLatin1(encoding).toLower().remove('-').remove('_');
  if (kNamed.contains(name)) return kNamed.at(name);
  const QRegularExpressionMatch match = kNumbered.match(name);
  const UINT page =
      match.captured(2).toUInt() + (match.captured(1) == "iso8859" ? kBeforeIso8859 : 0);
  return match.hasMatch() && IsValidCodePage(page) != 0 ? std::optional(page) : std::nullopt;
}

std::optional<QString> fromCodePage(const QByteArray& bytes, UINT page) {
  std::wstring text(bytes.size(), L'\0');
  text.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(),
                                  static_cast<int>(bytes.size()), text.data(),
                                  static_cast<int>(text.size())));
  if (text.empty() && !bytes.isEmpty()) return std::nullopt;
  return QString::fromStdWString(text);
}

QByteArray toCodePage(const std::wstring& text, UINT page) {
  QByteArray bytes(4 * std::ssize(text), '\0');
  bytes.resize(WideCharToMultiByte(page, 0, text.data(), static_cast<int>(text.size()),
                                   bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}
#endif

template <class Converter>
Converter converterFor(const QByteArray& encoding) {
  Converter converter(encoding.constData(), QStringConverter::Flag::Stateless);
  if (!converter.isValid())
    throw InputError("its encoding, " + inQuotes(encoding.toStdString()) + ", is not known");
  return converter;
}

}  // namespace

std::optional<QString> decodeAs(const QByteArray& bytes, const QByteArray& encoding) {
#ifdef Q_OS_WIN
  if (const auto page = codePageOf(encoding)) return fromCodePage(bytes, *page);
#endif
  auto decoder = converterFor<QStringDecoder>(encoding);
  const QString text = decoder(bytes);
  return decoder.hasError() ? std::nullopt : std::optional(text);
}

QByteArray encodeAs(const QString& text, const QByteArray& encoding) {
#ifdef Q_OS_WIN
  if (const auto page = codePageOf(encoding)) return toCodePage(text.toStdWString(), *page);
#endif
  return converterFor<QStringEncoder>(encoding)(text);
}

}  // namespace triptych::ui
