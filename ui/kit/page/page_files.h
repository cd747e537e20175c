#pragma once

#include <nlohmann/json.hpp>

#include <QByteArray>
#include <QString>

#include <optional>
#include <string>
#include <vector>

#include "core/common/json.h"

class QWidget;

namespace triptych::ui {

struct OpenedFile {
  /// Some or all of the parts of the page's state.
  Json state;
  QString notice = {};
  int step = 0;
  /// Which of the file's items it is. Nothing if saving over the file would lose some of its text.
  std::optional<int> place = {};
};

struct SavedFile {
  QByteArray bytes;
  /// Which of the file's items was saved.
  int place = 0;
  QString notice = {};
};

/// How a page takes in a file or pasted text, and writes its own.
struct PageFiles {
  /// Such as "strategy".
  QString noun;
  /// Such as "Strategy (*.txt)".
  QString filter;
  /// For the files that `write` makes.
  QString savedFilter;
  /// The part of the state that a file fills. Pages that have this part share one file.
  std::string part;
  /// JSON pointers to the values that a file holds.
  std::vector<std::string> contents;
  /// By the name, which may be empty, and the start of the text.
  bool (*claims)(const QString& name, const QString& start) = nullptr;
  /// Throws an InputError. It may ask a question over `parent`, unless that is null, and returns
  /// nothing if that is not answered.
  std::optional<OpenedFile> (*read)(const QByteArray& bytes, const Json& state,
                                    QWidget* parent) = nullptr;
  /// What a file should hold once the state is saved in it. `present` is what it holds now, and
  /// `place` is the item to replace, if one is known. Throws an InputError.
  SavedFile (*write)(const Json& state, const QByteArray& present,
                     std::optional<int> place) = nullptr;
};

}  // namespace triptych::ui
