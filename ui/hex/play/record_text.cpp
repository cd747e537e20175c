#include "ui/hex/play/record_text.h"

#include <QObject>
#include <QRegularExpression>
#include <QStringDecoder>

#include <set>

#include "core/common/formats.h"
#include "core/common/text.h"
#include "core/hex/records/record.h"
#include "core/hex/records/sgf.h"
#include "ui/kit/encodings.h"
#include "ui/kit/files.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr const char* kUtf8 = "UTF-8";
constexpr const char* kLatin1 = "ISO-8859-1";

/// A run of a file's bytes in one encoding.
struct Section {
  QByteArray bytes;
  QByteArray encoding;
  /// True for Latin-1 that no CA names.
  bool isAssumed = false;
};

bool isAscii(const QByteArray& bytes) {
  return std::ranges::all_of(bytes, [](char c) { return static_cast<unsigned char>(c) < 0x80; });
}

// With one name for each encoding, so that "utf8" is "UTF-8".
QByteArray standardName(const QByteArray& name) {
  const QByteArray standard = QStringDecoder(name.constData()).name();
  return standard.isEmpty() ? name : standard;
}

// A comment can hold text that looks like a CA, so these are only candidates.
std::set<QByteArray> encodingsNamedIn(const QByteArray& bytes) {
  static const QRegularExpression kCharset(R"([;\]]\s*CA\s*\[\s*([^\]\\\s]+)\s*\])");
  std::set<QByteArray> names;
  for (const QRegularExpressionMatch& match : kCharset.globalMatch(QString::fromLatin1(bytes)))
    names.insert(standardName(match.captured(1).toLatin1()));
  return names;
}

// SGF's default is Latin-1, though most programs that name nothing write UTF-8.
Section withoutName(const QByteArray& bytes) {
  if (decodeAs(bytes, kUtf8)) return {bytes, kUtf8};
  // In Shift JIS, GBK and Big5 a backslash can be the second half of a character.
  static const QRegularExpression kDoubtful(R"([\x80-\xff]\\[\]\\])");
  if (QString::fromLatin1(bytes).contains(kDoubtful))
    throw InputError(
        "it is not UTF-8 and does not name its encoding, and its moves depend on which that is; "
        "save it as UTF-8, or name the encoding after its first \"(;\", as in CA[Shift_JIS]");
  return {bytes, kLatin1, true};
}

// Brackets are looked for in the bytes, before any are decoded.
std::vector<Section> gameByGame(const QByteArray& bytes) {
  const std::string_view raw(bytes.constData(), bytes.size());
  std::vector<Section> sections;
  for (std::size_t offset = 0; offset < raw.size();) {
    const auto begin = static_cast<qsizetype>(offset);
    const std::vector<SgfNode> tree = readSgfTree(raw, offset);
    const QByteArray game = bytes.mid(begin, static_cast<qsizetype>(offset) - begin);
    const QByteArray name =
        tree.empty() ? "" : QByteArray::fromStdString(propertyText(tree[0].properties, "CA"));
    sections.push_back(name.trimmed().isEmpty() || isAscii(game)
                           ? withoutName(game)
                           : Section{game, standardName(name.trimmed())});
  }
  return sections;
}

std::vector<Section> sectionsOf(const QByteArray& bytes) {
  if (isBinary(bytes)) refuseUnknownFormat();
  if (const auto marked = QStringConverter::encodingForData(bytes))
    return {{bytes, QStringConverter::nameForEncoding(*marked)}};
  if (isAscii(bytes)) return {{bytes, kUtf8}};  // Then it reads the same in whatever is named.
  const std::set<QByteArray> names = encodingsNamedIn(bytes);
  if (names.empty()) return {withoutName(bytes)};
  if (names.size() == 1 && decodeAs(bytes, *names.begin())) return {{bytes, *names.begin()}};
  return gameByGame(bytes);
}

std::string textOf(const Section& section) {
  const auto text = decodeAs(section.bytes, section.encoding);
  // A decoder may pass a first byte that it does not know as a control, and the second would then
  // escape a bracket.
  static const QRegularExpression kStrayHalf(R"([\x80-\x9f]\\[\]\\])");
  if (!text || (!section.encoding.startsWith("UTF") && text->contains(kStrayHalf)))
    throw InputError("it has text that is not valid " + section.encoding.toStdString() +
                     ", the encoding that it names");
  return text->toStdString();
}

QByteArray encoded(const std::string& text, const QByteArray& encoding) {
  const QString wide = QString::fromStdString(text);
  QByteArray bytes = encodeAs(wide, encoding);
  if (decodeAs(bytes, encoding) != wide)
    throw InputError("the game has characters that " + encoding.toStdString() +
                     ", the file's encoding, cannot hold; save it under another name");
  return bytes;
}

// The game at `place` is replaced or, one past the last, the game is added.
QByteArray spliced(const Section& section, int place, const Game& game) {
  const std::string text = textOf(section);
  const Record record(text, {});
  // A byte-order mark overrules CA, and no reader expects UTF-16 to be named there.
  const bool isNamed = !section.isAssumed && (section.encoding == kUtf8 ||
                                              !QStringConverter::encodingForData(section.bytes));
  std::string sgf = toSgf(game, isNamed ? section.encoding.toStdString() : "");
  sgf.pop_back();  // The line break after a game belongs to the file.
  if (place == record.games())
    return section.bytes +
           encoded((text.ends_with('\n') ? "" : "\n") + sgf + '\n', section.encoding);

  // Counted from the end, since a byte-order mark is not in the text.
  const auto offsetOf = [&](std::size_t inText) {
    return section.bytes.size() - encoded(text.substr(inText), section.encoding).size();
  };
  const auto [begin, end] = record.extent(place);
  return section.bytes.left(offsetOf(begin)) + encoded(sgf, section.encoding) +
         section.bytes.mid(offsetOf(end));
}

int gamesIn(const QByteArray& bytes) {
  try {
    const std::string text = decodeRecord(bytes).text;
    return Record::formatOf(text) == Record::Format::Sgf ? Record(text, {}).games() : 0;
  } catch (const InputError&) {
    return 0;
  }
}

}  // namespace

RecordText decodeRecord(const QByteArray& bytes) {
  RecordText record;
  for (const Section& section : sectionsOf(bytes)) {
    record.text += textOf(section);
    if (section.isAssumed)
      record.warning = QObject::tr(
          "The record is not UTF-8 and names no encoding, so it was read as Latin-1, SGF's "
          "default. Check its names and comments.");
  }
  return record;
}

SavedFile recordWithGame(const QByteArray& present, std::optional<int> place, const Game& game) {
  const int games = gamesIn(present);
  if (games == 0 || (games == 1 && !place)) return {QByteArray::fromStdString(toSgf(game))};

  SavedFile saved{.bytes = {}, .place = place.value_or(games)};
  std::vector<Section> sections = sectionsOf(present);
  // Several sections have a game each, and perhaps a last one that has none.
  const int section = sections.size() == 1 ? 0 : std::min(saved.place, games - 1);
  sections[section].bytes = spliced(sections[section], saved.place - section, game);
  for (const Section& each : sections) saved.bytes += each.bytes;

  const int gamesNow = std::max(games, saved.place + 1);
  const Record again(decodeRecord(saved.bytes).text, {});
  if (again.games() != gamesNow || toSgf(again.game(saved.place)) != toSgf(game))
    throw InputError("the game would not be read back from this file; save it under another name");
  if (gamesNow > 1)
    saved.notice = QObject::tr("It is game %1 of %2 there. The others are as they were.")
                       .arg(saved.place + 1)
                       .arg(gamesNow);
  return saved;
}

}  // namespace triptych::ui
