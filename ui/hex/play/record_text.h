#pragma once

// Records as bytes, in the encodings that they name. Failures are InputErrors.

#include <QByteArray>
#include <QString>

#include <optional>
#include <string>

#include "core/hex/records/game.h"
#include "ui/kit/page/page_files.h"

namespace triptych::ui {

struct RecordText {
  /// UTF-8.
  std::string text;
  /// Empty unless the encoding had to be assumed.
  QString warning = {};
};

/// By the byte-order mark, or else each game by the encoding that its CA names.
RecordText decodeRecord(const QByteArray& bytes);

/// What a file should hold with this game saved in it. The game at `place` is replaced, and every
/// other byte stays. Without a place, a collection gains the game at its end, and any other file is
/// replaced.
SavedFile recordWithGame(const QByteArray& present, std::optional<int> place,
                         const hex::Game& game);

}  // namespace triptych::ui
