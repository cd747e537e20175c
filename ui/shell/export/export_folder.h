// An export into a folder never deletes a file, and never leaves an old export's files among its
// own: they could hold the answers that it hides.
#pragma once

#include <QRegularExpression>
#include <QStringList>
#include <QTemporaryDir>

#include <functional>
#include <optional>

namespace triptych::ui {

/// Throws an InputError if the folder has a file whose name matches `exported`, that is not among
/// the `planned` names, and that is not `harmless`.
void refuseLeftovers(const QString& folder, const QRegularExpression& exported,
                     const QStringList& planned,
                     const std::function<bool(const QString& name)>& harmless = {});

/// Its files appear together when it is finished. If it never is, the folder stays as it was.
class ExportFolder {
 public:
  explicit ExportFolder(QString path);
  ~ExportFolder();
  ExportFolder(const ExportFolder&) = delete;
  ExportFolder& operator=(const ExportFolder&) = delete;

  void add(const QString& name, const QByteArray& bytes);
  /// Returns the files' paths.
  QStringList finish();

 private:
  QString path_;
  bool isNew_;
  /// Inside the folder, so that its files need only be renamed.
  std::optional<QTemporaryDir> waiting_;
  QStringList names_;
};

}  // namespace triptych::ui
