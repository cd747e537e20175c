#include "ui/hex/play/record_opening.h"

#include <QRegularExpression>

#include "core/hex/records/record.h"
#include "core/hex/records/sgf.h"
#include "ui/hex/play/play_state.h"
#include "ui/hex/play/record_text.h"
#include "ui/kit/dialogs.h"

namespace triptych::ui {

using namespace hex;

namespace {

bool looksLikeRecord(const QString& name, const QString& start) {
  static const QRegularExpression kRecord(
      R"(\(\s*;|://|hexworld\.org|trmph\.com|\A\s*(\d+[.)]\s*)?[a-z]{1,2}\d)",
      QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression kTableOfGuesses(R"(^([\s,;"']*[1-3]){9}[\s,;"']*$)",
                                                  QRegularExpression::MultilineOption);
  return name.endsWith("sgf", Qt::CaseInsensitive) ||
         (start.contains(kRecord) && !start.contains(kTableOfGuesses));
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

  QString notice = decoded.warning;
  if (Record::formatOf(decoded.text) == Record::Format::MoveList)
    notice = QObject::tr("A move list gives no size, so it was played on the open board, %1×%2.")
                 .arg(state.game.size.columns)
                 .arg(state.game.size.rows);
  return OpenedFile{state.toJson(), notice, kLastStep};
}

}  // namespace

PageFiles recordFiles() {
  return {.noun = QObject::tr("game"),
          .filter = QObject::tr("Hex record (*.sgf *.hsgf *.txt)"),
          .claims = looksLikeRecord,
          .read = openRecord,
          .savedFilter = QObject::tr("SGF (*.sgf)"),
          .write =
              [](const Json& state) {
                return QByteArray::fromStdString(toSgf(PlayState::read(Field(state)).game));
              },
          .holdsWork =
              [](const Json& state) {
                const Game game = PlayState::read(Field(state)).game;
                return game != Game{game.size};
              }};
}

}  // namespace triptych::ui
