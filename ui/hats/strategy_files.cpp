#include "ui/hats/strategy_files.h"

#include <QObject>

#include "core/hats/strategy_file.h"
#include "core/pages/hats/strategy_state.h"
#include "ui/kit/files.h"
#include "ui/kit/page/page_files.h"

namespace triptych::ui {
namespace {

std::optional<OpenedFile> openStrategy(const QByteArray& bytes, const Json&, QWidget*) {
  const std::string text = decodeText(bytes);
  const StrategyState state = StrategyState::fromFile(text);
  // Saving over a spreadsheet or a file with comments would destroy them.
  const bool isOurs = text == hats::formatStrategy(state.strategy());
  return OpenedFile{.state = state.toJson(), .place = isOurs ? std::optional(0) : std::nullopt};
}

SavedFile saveStrategy(const Json& state, const QByteArray&, std::optional<int>) {
  return {QByteArray::fromStdString(
      hats::formatStrategy(StrategyState::read(Field(state)).strategy()))};
}

}  // namespace

const PageFiles& strategyFiles() {
  static const PageFiles kFiles{.noun = QObject::tr("strategy"),
                                .filter = QObject::tr("Strategy (*.txt *.csv *.tsv)"),
                                .savedFilter = QObject::tr("Strategy (*.txt)"),
                                .part = "strategy",
                                .contents = {"/strategy"},
                                .claims =
                                    [](const QString& name, const QString& start) {
                                      return !name.endsWith("sgf", Qt::CaseInsensitive) &&
                                             !start.contains("(;") &&
                                             hats::looksLikeStrategy(start.toStdString());
                                    },
                                .read = openStrategy,
                                .write = saveStrategy};
  return kFiles;
}

}  // namespace triptych::ui
