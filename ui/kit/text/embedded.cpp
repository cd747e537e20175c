#include "ui/kit/text/embedded.h"

#include <QRegularExpression>

#include <optional>

namespace triptych::ui {

namespace {

using enum Embedded::Kind;

QChar at(const QString& text, qsizetype place) {
  return place >= 0 && place < text.size() ? text[place] : QChar(' ');
}

// The next dollar sign of the paragraph, before any code. One outside braces is preferred, for
// \text{$x$}.
qsizetype closingDollar(const QString& text, qsizetype from) {
  qsizetype first = -1;
  int depth = 0;
  for (qsizetype k = from; k < text.size() && !(text[k] == '\n' && at(text, k + 1) == '\n'); ++k) {
    if (text[k] == '`' && depth <= 0) break;
    if (text[k] == '{') ++depth;
    if (text[k] == '}') --depth;
    if (text[k] == '$' && depth <= 0) return k;
    if (text[k] == '$' && first < 0) first = k;
    if (text[k] == '\\') ++k;
  }
  return first;
}

std::optional<Embedded> inlineMathAt(const QString& text, qsizetype open) {
  const qsizetype close = closingDollar(text, open + 1);
  if (close < 0) return std::nullopt;
  // What begins with a number or a space may lie between two prices.
  static const QRegularExpression kTex(R"([\\^_=])");
  const bool isSpaced = text[open + 1].isSpace();
  const QChar after = at(text, isSpaced && at(text, close + 1) == ' ' ? close + 2 : close + 1);
  const bool mayBePrices =
      (isSpaced || text[open + 1].isDigit()) && !text.mid(open, close - open).contains(kTex);
  if (mayBePrices && (isSpaced != text[close - 1].isSpace() || after.isDigit()))
    return std::nullopt;
  return Embedded{InlineMath, text.mid(open + 1, close - open - 1),
                  text.mid(open, close - open + 1)};
}

QRegularExpressionMatch matchAt(const QRegularExpression& pattern, const QString& text,
                                qsizetype place) {
  return pattern.match(text, place, QRegularExpression::NormalMatch,
                       QRegularExpression::AnchorAtOffsetMatchOption);
}

std::optional<Embedded> embeddedAt(const QString& text, qsizetype place) {
  static const QRegularExpression kFact(R"(\{\{ *(\w+) *\}\})");
  static const QRegularExpression kDisplayed(R"(\$\$((?:\\.|[^\\])+?)\$\$)",
                                             QRegularExpression::DotMatchesEverythingOption);
  static const QRegularExpression kEnvironment(R"(\\begin\{(\w+\*?)\}.*?\\end\{\1\})",
                                               QRegularExpression::DotMatchesEverythingOption);
  static const QRegularExpression kBracketed(
      R"(\\\(((?:\\[^)]|[^\\])+?)\\\)|\\\[((?:\\[^\]]|[^\\])+?)\\\])");
  const QStringView rest = QStringView(text).mid(place);
  if (rest.startsWith(u"{{")) {
    if (const auto match = matchAt(kFact, text, place); match.hasMatch())
      return Embedded{Fact, match.captured(1), match.captured()};
  } else if (rest.startsWith(u"$$")) {
    if (const auto match = matchAt(kDisplayed, text, place); match.hasMatch())
      return Embedded{DisplayedMath, match.captured(1), match.captured()};
  } else if (rest.startsWith(u"\\begin{")) {
    if (const auto match = matchAt(kEnvironment, text, place); match.hasMatch())
      return Embedded{DisplayedMath, match.captured(), match.captured()};
  } else if (rest.startsWith('\\')) {
    if (const auto match = matchAt(kBracketed, text, place); match.hasMatch())
      return Embedded{rest[1] == '(' ? InlineMath : DisplayedMath,
                      match.captured(match.lastCapturedIndex()), match.captured()};
  } else if (rest.startsWith('$')) {
    return inlineMathAt(text, place);
  }
  return std::nullopt;
}

// How much can be passed over at once: an escaped character, a piece of code, or one character.
qsizetype plainLengthAt(const QString& text, qsizetype place) {
  if (text[place] == '\\') return 2;
  if (text[place] != '`') return 1;
  qsizetype run = 1;
  while (at(text, place + run) == '`') ++run;
  const qsizetype close = text.indexOf(text.mid(place, run), place + run);
  return close < 0 ? run : close + run - place;
}

}  // namespace

Extracted extractEmbedded(QString text) {
  static const QRegularExpression kQuoted(R"(\n *(> ?)+)");
  text.replace("\r\n", "\n").remove(kEmbeddedBegins).remove(kEmbeddedEnds);
  // Markdown would take LaTeX's opening quotation marks for code.
  static const QRegularExpression kDoubleQuotes(R"((?<![`\\])``([^`]+?)''(?!['`]))");
  static const QRegularExpression kSingleQuotes(R"((?<!\S)`([^`'\n]+)'(?!\w)(?![^`\n]*(?<!\s)`))");
  text.replace(kDoubleQuotes, "“\\1”").replace(kSingleQuotes, "‘\\1’");
  Extracted extracted;
  for (qsizetype place = 0; place < text.size();) {
    std::optional<Embedded> found = embeddedAt(text, place);
    const qsizetype length = found ? found->source.size() : plainLengthAt(text, place);
    if (found) {
      // The lines of a formula inside a theorem begin with the theorem's marks.
      const qsizetype lineStart = text.lastIndexOf('\n', place) + 1;
      if (QStringView(text).mid(lineStart).trimmed().startsWith('>'))
        found->content.replace(kQuoted, "\n");
      extracted.text +=
          kEmbeddedBegins + QString::number(extracted.embedded.size()) + kEmbeddedEnds;
      extracted.embedded.push_back(std::move(*found));
    } else {
      extracted.text += QStringView(text).mid(place, length);
    }
    place += length;
  }
  return extracted;
}

}  // namespace triptych::ui
