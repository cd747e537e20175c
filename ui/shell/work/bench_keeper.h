#pragma once

#include "ui/shell/work/bench.h"
#include "ui/shell/work/kept_file.h"

namespace triptych::ui {

/// Keeps a window's bench from one run to the next. Windows that are open together each have a
/// bench of their own, and those that no window has can be taken up again.
class BenchKeeper : public QObject {
  Q_OBJECT

 public:
  struct Other {
    QString path;
    /// When it was last used, and what hand-made work it holds.
    QString description;
  };

  BenchKeeper(Bench& bench, const Catalogue& catalogue, const QString& folder);

  /// Takes up the bench that was used last, if there is one that no window has.
  void resume();
  /// Newest first.
  std::vector<Other> others() const;
  /// This bench is kept, and joins the others. Both throw an InputError if it cannot be.
  void takeUp(const QString& path);
  void startAnother();

  /// Whether any page differs from how it opens.
  bool isUsed(const Bench::Contents& contents) const;

  KeptFile& file() { return file_; }

 signals:
  /// Something that the user should know, and need not act on at once.
  void noticed(const QString& message);

 private:
  struct Found {
    FreeFile file;
    Bench::Contents contents;
  };

  /// Those that cannot be read are left alone, and `problems` says why.
  std::vector<Found> findFree(QStringList* problems = nullptr) const;

  void putAway();

  Bench& bench_;
  const Catalogue& catalogue_;
  /// A bench that nobody has touched gets no file.
  bool needsFile_ = false;
  KeptFile file_;
};

}  // namespace triptych::ui
