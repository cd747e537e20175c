#include "ui/shell/files/lecture_files.h"

#include <QDir>

#include "ui/kit/files.h"
#include "ui/kit/widgets/dialogs.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/files/saving.h"
#include "ui/shell/lecture/lecture_file.h"

namespace triptych::ui {

bool LectureFiles::saveWhatIsOnShow(bool underNewName) {
  return (workspace_.editsScene() || document_.lecture().isHomework || settleReadersChanges()) &&
         save(underNewName);
}

bool LectureFiles::mayLeave() {
  workspace_.settle();
  if (const std::size_t copies = document_.handMadeCopies(); copies > 0) {
    const QString changed =
        copies == 1 ? tr("A figure of “%1” was changed while it was being read or presented.")
                    : tr("Figures of “%1” were changed while they were being read or presented.");
    const auto choice =
        askToChoose(&window_, tr("Unsaved changes"),
                    changed.arg(document_.name().left(200)) + ' ' +
                        tr("The lecture is about to be closed. Each changed figure can be saved in "
                           "it as a new scene. What is under Exhibits is kept either way."),
                    {tr("Save as new scenes"), tr("Discard the changes")});
    if (!choice) return false;
    if (choice == 0)
      return reportingErrors(&window_, tr("The scenes were not added."),
                             [this] { document_.addScratchAsScenes(); }) &&
             save(false);
  }
  if (!document_.isModified()) return true;
  const auto choice =
      askToChoose(&window_, tr("Unsaved changes"),
                  tr("“%1” has changes that are not saved.").arg(document_.name().left(200)),
                  {tr("Save"), tr("Discard the changes")});
  return choice && (choice == 1 || save(false));
}

bool LectureFiles::save(bool underNewName) {
  workspace_.settle();
  const FileStamp known = document_.file();
  const Lecture& lecture = document_.lecture();
  // The copy that was handed out may lie in a mail program's folder, and a whole class shares its
  // name.
  const bool isNew = known.path.isEmpty() || document_.isAsHandedOut();
  const auto askForName = [&] {
    const QString name = safeFileName(document_.name() + ' ' + lecture.student) + ".triptych";
    return askWhereToSave(&window_,
                          lecture.isHomework ? tr("Save your work") : tr("Save the lecture"),
                          isNew ? name : known.path, {lectureFilter()});
  };
  const QString path =
      confirmedPath(window_, underNewName || isNew ? askForName() : known.path, known, askForName);
  return !path.isEmpty() &&
         reportingErrors(&window_, tr("The lecture was not saved. It is still open here."), [&] {
           const QByteArray bytes = lectureText(document_.lecture());
           writeDocument(path, bytes);
           document_.markSaved(FileStamp::of(path, bytes));
           noteRecentFile(document_.file().path);
           const bool lacksName = lecture.isHomework && lecture.student.isEmpty();
           workspace_.current().notify(
               lacksName ? tr("Saved. Enter your name and save again before you hand it in.")
                         : tr("Saved to %1").arg(QDir::toNativeSeparators(path)));
         });
}

bool LectureFiles::settleReadersChanges() {
  std::vector<int> scenes = document_.scenesWithHandMadeScratch();
  if (workspace_.showsScratch() && !std::ranges::contains(scenes, document_.index()))
    scenes.insert(std::ranges::upper_bound(scenes, document_.index()), document_.index());
  if (scenes.empty()) return true;
  // A copy of a built-in lecture has nothing of the user's for the changes to replace.
  const bool isOwn = !document_.file().path.isEmpty() || document_.isModified();
  const auto choice =
      isOwn ? askToChoose(
                  &window_, tr("Save"),
                  describeScenes(scenes) + ' ' +
                      tr("Should the changed figures take the place of those in the lecture?"),
                  {tr("Save with the changes"), tr("Save it as it was written")})
            : 0;
  if (choice == 0) document_.adoptScratch(scenes);
  return choice.has_value();
}

QString LectureFiles::describeScenes(const std::vector<int>& scenes) const {
  const QString name = document_.name().left(200);
  if (scenes.size() == 1)
    return tr("Scene %1 of “%2” was changed while it was being read or presented.")
        .arg(QString::number(scenes.front() + 1), name);
  return tr("%1 scenes of “%2” were changed while they were being read or presented.")
      .arg(QString::number(scenes.size()), name);
}

}  // namespace triptych::ui
