#pragma once

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <optional>

#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

/// The open lecture, its file and its current scene. Every change to it can be undone.
class Document : public QObject {
  Q_OBJECT

 public:
  explicit Document(QUndoStack& history) : history_(history) {}

  const Lecture& lecture() const { return now_.lecture; }
  /// Empty until it is saved, unless it was opened from a file of the user's.
  const QString& path() const { return path_; }
  /// Its title, or else its file's name.
  QString name() const;
  bool isModified() const { return now_.lecture != saved_; }

  /// Meaningless while there are no scenes.
  int index() const { return now_.index; }
  /// Null while there are no scenes.
  const Scene* scene() const { return lecture().scenes.empty() ? nullptr : &lecture()[index()]; }
  void setIndex(int index);

  /// Starts afresh, with nothing to undo. A recovered lecture is not `saved`.
  void replace(Lecture lecture, const QString& path, bool saved = true);
  void markSaved(const QString& path);

  /// After the current scene. Throws an InputError if the lecture is full.
  void insert(Scene scene);
  void remove();
  void move(int from, int to);
  void moveBy(int places) { move(index(), index() + places); }
  /// Changes the current scene. Consecutive `typing` under one label is undone together.
  void change(const QString& label, const std::function<void(Scene&)>& change, bool typing = false);
  void setTitle(const QString& title);

 signals:
  void changed();
  void replaced();

 private:
  struct Snapshot {
    Lecture lecture;
    int index = 0;
  };
  class Edit;

  void commit(const QString& label, Snapshot next, bool typing = false);

  QUndoStack& history_;
  Snapshot now_;
  std::optional<Lecture> saved_ = Lecture();
  QString path_;
};

}  // namespace triptych::ui
