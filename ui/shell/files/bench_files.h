#pragma once

#include <QCoreApplication>
#include <QWidget>

#include "ui/kit/page/page_files.h"
#include "ui/shell/work/workspace.h"

namespace triptych::ui {

/// Saves pages of the bench, and asks before anything is put over hand-made work that is in no
/// file. A page is saved in its own format if it has one, and otherwise as a lecture of one scene.
class BenchFiles {
  Q_DECLARE_TR_FUNCTIONS(BenchFiles)

 public:
  BenchFiles(Workspace& workspace, QWidget& window)
      : workspace_(workspace), bench_(workspace.bench()), window_(window) {}

  /// Returns whether the page is on disk. A failure is shown in a box.
  bool save(const Page& page, bool underNewName);
  /// The game or strategy of the scene on show, which does not become that file's.
  void saveCopyOfScene();

  /// Puts a state on the bench and shows it, unless the user would rather keep what is there.
  /// Returns whether it did.
  bool put(const Page& page, const QString& label, const Json& state);
  /// Only the question.
  bool mayReplace(const Page& page, const Json& state);

 private:
  /// Only a lecture holds all of a page, so `isWhole` allows no other format.
  QString askForName(const Page& page, bool isWhole) const;
  bool saveTo(const Page& page, const QString& path);
  /// Throws an InputError.
  SavedFile write(const Scene& scene, const QString& path, std::optional<int> place) const;

  Workspace& workspace_;
  Bench& bench_;
  QWidget& window_;
};

}  // namespace triptych::ui
