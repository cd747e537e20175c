#include "ui/hex/play/record_opening.h"

#include <QRegularExpression>

#include "core/hex/records/annotations.h"
#include "core/hex/records/move_list.h"
#include "core/hex/records/record.h"
#include "core/pages/hex/play/play_state.h"
#include "ui/hex/play/record_text.h"
#include "ui/kit/widgets/dialogs.h"

namespace triptych::ui {

using namespace hex;

namespace {

bool looksLikeRecord(const QString& name, const QString& start) {
  static const QRegularExpression kRecord(R"(\(\s*;|\A\W*\w+://|hexworld\.org|trmph\.com)");
  // A strategy's label, such as P1, can look like a move.
  static const QRegularExpression kTableOfGuesses(R"(([\s,;"']*[1-3]){9}[\s,;"']*$)",
                                                  QRegularExpression::MultilineOption);
  return name.endsWith("sgf", Qt::CaseInsensitive) || start.contains("(;") ||
         ((start.contains(kRecord) || startsLikeMoveList(start.toStdString())) &&
          !start.contains(kTableOfGuesses));
}

std::optional<OpenedFile> openRecord(const QByteArray& bytes, const Json& now, QWidget* parent) {
  PlayState state = PlayState::read(Field(now));
  const RecordText decoded = decodeRecord(bytes);
  const Record record(decoded.text, state.game.size);
  std::optional<int> chosen = 0;
  if (record.games() > 1) {
    QStringList summaries;
    for (int k = 0; k < record.games(); ++k)
      summaries << QString::number(k + 1) + ".  " +
                       QString::fromStdString(record.summary(k)).simplified().left(200);
    chosen = parent ? askToPick(parent, QObject::tr("Choose a game"), summaries) : std::nullopt;
  }
  if (!chosen) return std::nullopt;
  state.open(record.game(*chosen));
  state.isComputer = {false, false};
  const int first = openingNode(state.game);
  state.follow(first);

  QString notice = decoded.warning;
  const Record::Format format = Record::formatOf(decoded.text);
  if (format == Record::Format::MoveList)
    notice = QObject::tr("A move list gives no size, so it was played on the open board, %1×%2.")
                 .arg(state.game.size.columns)
                 .arg(state.game.size.rows);
  return OpenedFile{.state = state.toJson(),
                    .notice = notice,
                    .step = first == state.end
                                ? kLastStep
                                : static_cast<int>(state.game.lineTo(first).size()) - 1,
                    .place = format == Record::Format::Sgf ? chosen : std::nullopt};
}

}  // namespace

const PageFiles& recordFiles() {
  static const PageFiles kFiles{
      .noun = QObject::tr("game"),
      .filter = QObject::tr("Hex record (*.sgf *.hsgf *.txt)"),
      .savedFilter = QObject::tr("SGF (*.sgf)"),
      .part = "record",
      .contents = {"/record/columns", "/record/rows", "/record/nodes"},
      .claims = looksLikeRecord,
      .read = openRecord,
      .write = [](const Json& state, const QByteArray& present, std::optional<int> place) {
        return recordWithGame(present, place, PlayState::read(Field(state)).record());
      }};
  return kFiles;
}

}  // namespace triptych::ui
