#include "app/cli/hex_records.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "core/hex/board/notation.h"
#include "ui/hex/play/record_text.h"
#include "ui/kit/files.h"

namespace triptych::cli {

using namespace hex;

Parameter recordParameter() {
  return {"RECORD", "A file, a HexWorld or trmph link, moves such as \"a2 c3\", or -", "",
          Parameter::Use::Required};
}

Parameter sizeParameter() {
  return {"--size", "The board of a move list: N, or columns and rows as CxR; up to 63", "N"};
}

Parameter gameParameter() {
  return {"--game", "Which game of a collection (default 1)", "K"};
}

Answer withRecord(const Arguments& arguments, const std::function<Answer(const Record&)>& use) {
  std::optional<Size> size;
  if (arguments.has("--size")) size = parseSize(arguments.text("--size"), kLargestRecordBoard);
  const auto read = [&](const ui::RecordText& decoded) {
    const Record record(decoded.text, size);
    if (size && record.game(0).size != *size)
      throw InputError("the record gives its own size, and --size disagrees with it");
    Answer answer = use(record);
    if (!decoded.warning.isEmpty()) answer.json["warning"] = decoded.warning.toStdString();
    if (!decoded.warning.isEmpty()) answer.text += decoded.warning.toStdString() + '\n';
    return answer;
  };

  // No move list has a slash, or ends in an extension other than one of its own words.
  static const QRegularExpression kFileName(R"([/\\]|\.(?!swap$|pass$|resign$|forfeit$)[a-z]+$)",
                                            QRegularExpression::CaseInsensitiveOption);
  const QString given = arguments.path("RECORD");
  const bool isText = Record::formatOf(given.toStdString()) == Record::Format::Link ||
                      given.contains("(;") || !given.contains(kFileName);
  if (given != "-" && isText && !QFileInfo::exists(given)) return read({given.toStdString()});
  return ui::parseBytes(given, [&](const QByteArray& bytes) {
    if (bytes.trimmed().isEmpty()) throw InputError("it is empty");
    return read(ui::decodeRecord(bytes));
  });
}

int chosenGame(const Arguments& arguments, const Record& record) {
  return static_cast<int>(arguments.number("--game", 1, record.games(), 1)) - 1;
}

std::vector<std::string> cellNames(const std::vector<Cell>& cells) {
  std::vector<std::string> all(cells.size());
  std::ranges::transform(cells, all.begin(), cellName);
  return all;
}

}  // namespace triptych::cli
