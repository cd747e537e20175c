#include "ui/shell/export/lecture_export.h"

#include <QDir>

#include "core/common/text.h"
#include "ui/kit/files.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/lecture/beats.h"

namespace triptych::ui {

PrintedScene::PrintedScene(const Scene& scene, Answers answers, const ExportPace& pace)
    : figure(pace.complete(finiteDraft(*scene.page, scene.state))),
      view(answers == Answers::Shown
               ? answeredView(scene, figure->steps(viewAt(scene, {true, scene.view.step})))
               : scene.view) {}

QStringList exportFigures(const Lecture& lecture, const QString& folder, Picture::Format format,
                          Answers answers, const ExportPace& pace) {
  makeFolder(folder);
  QStringList paths;
  for (int index = 0; index < lecture.size(); ++index) {
    pace.report(1.0 * index / lecture.size());
    const Scene& scene = lecture[index];
    const PrintedScene printed(scene, answers, pace);
    const QString title = safeFileName(scene.title);
    paths << QDir(folder).filePath(paddedNumber(index + 1, lecture.size(), 2) +
                                   (title.isEmpty() ? "" : "-") + title + '.' +
                                   extensionOf(format));
    writeFile(paths.back(), Picture(printed.figure, printed.view).encode(format, scene.title));
  }
  return paths;
}

QStringList exportFrames(const Scene& scene, const QString& folder, int framesPerStep,
                         const ExportPace& pace) {
  PrintedScene printed(scene, Answers::Shown, pace);
  const std::int64_t wanted =
      std::int64_t{printed.figure->steps(printed.view).count} * framesPerStep + 1;
  if (wanted == 1) throw InputError("this figure has no steps to animate");
  if (wanted > kMostFrames)
    throw InputError("this animation has " + withCommas(wanted) + " frames; the limit is " +
                     withCommas(kMostFrames));

  const auto frames = static_cast<int>(wanted);
  const auto pathOf = [&](int frame) {
    return QDir(folder).filePath("frame-" + paddedNumber(frame, frames - 1, 4) + ".png");
  };
  if (QFile::exists(pathOf(frames))) {
    throw InputError(describeFile(folder) +
                     " holds a longer animation, whose last frames would be left "
                     "after these; choose another folder");
  }
  makeFolder(folder);
  QStringList paths;
  for (int frame = 0; frame < frames; ++frame) {
    pace.report(1.0 * frame / frames);
    printed.view.step = frame / framesPerStep;
    const Picture picture =
        Picture::uncropped(printed.figure, printed.view, 1.0 * frame / framesPerStep);
    paths << pathOf(frame);
    writeFile(paths.back(), picture.encode(Picture::Format::Png, {}));
  }
  return paths;
}

}  // namespace triptych::ui
