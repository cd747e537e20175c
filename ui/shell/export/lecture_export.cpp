#include "ui/shell/export/lecture_export.h"

#include <nlohmann/json.hpp>

#include <QDir>

#include "core/common/text.h"
#include "ui/kit/files.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/export/leftovers.h"
#include "ui/shell/lecture/beats.h"

namespace triptych::ui {
namespace {

constexpr const char* kFrameName = R"(^frame-\d+\.png$)";

QString figureName(const Lecture& lecture, int index, const QString& extension) {
  const QString title = safeFileName(lecture[index].title);
  return paddedNumber(index + 1, lecture.size(), 2) + (title.isEmpty() ? "" : "-") + title + '.' +
         extension;
}

// A PDF notes when it was made.
QByteArray withoutDate(const QByteArray& picture) {
  static const QRegularExpression kDate(R"(/CreationDate \([^)]*\))");
  return QString::fromLatin1(picture).remove(kDate).toLatin1();
}

// A scene's figure in another format may stay, unless it could show what this export hides.
bool isHarmless(const QString& path, const Lecture& lecture, Answers answers,
                const ExportPace& pace) {
  const QFileInfo file(path);
  const int index = file.baseName().section('-', 0, 0).toInt() - 1;
  if (index < 0 || index >= lecture.size() ||
      file.fileName() != figureName(lecture, index, file.suffix()))
    return false;
  const Scene& scene = lecture[index];
  if (answers == Answers::Shown || !scene.view.answersHidden) return true;
  const PrintedScene printed(scene, answers, pace);
  return withoutDate(Picture(printed.figure, printed.view).encode(formatOf(path), scene.title)) ==
         withoutDate(readBytes(path));
}

}  // namespace

PrintedScene::PrintedScene(const Scene& scene, Answers answers, const ExportPace& pace)
    : figure(pace.complete(finiteDraft(*scene.page, scene.state.json()), scene.view)),
      view(answers == Answers::Shown
               ? answeredView(scene, figure->steps(viewAt(scene, {true, scene.view.step})))
               : scene.view) {}

QStringList exportFigures(const Lecture& lecture, const QString& folder, Picture::Format format,
                          Answers answers, const ExportPace& pace) {
  QStringList names;
  for (int index = 0; index < lecture.size(); ++index)
    names << figureName(lecture, index, extensionOf(format));
  // Longer numbers are taken for years, unless this lecture needs them.
  const QRegularExpression exported(
      QString(R"(^\d{2,%1}(-.*)?\.(pdf|svg|png)$)").arg(paddedNumber(0, lecture.size(), 3).size()));
  refuseLeftovers(folder, exported, names, [&](const QString& name) {
    return isHarmless(QDir(folder).filePath(name), lecture, answers, pace);
  });
  const auto hides = [](const auto& scene) { return scene->view.answersHidden; };
  if (answers == Answers::Hidden && std::ranges::any_of(lecture.scenes, hides))
    refuseLeftovers(folder, QRegularExpression(kFrameName), {});

  makeFolder(folder);
  QStringList paths;
  for (int index = 0; index < lecture.size(); ++index) {
    pace.report(1.0 * index / lecture.size());
    const Scene& scene = lecture[index];
    const PrintedScene printed(scene, answers, pace);
    paths << QDir(folder).filePath(names[index]);
    writeFile(paths.back(), Picture(printed.figure, printed.view).encode(format, scene.title));
  }
  return paths;
}

QStringList exportFrames(const Scene& scene, const QString& folder, int framesPerStep,
                         Answers answers, const ExportPace& pace) {
  if (scene.view.answersHidden && answers == Answers::Hidden)
    throw InputError(
        "this scene hides its answer, and its steps would give that away; to write them all the "
        "same, add --answers shown");
  PrintedScene printed(scene, Answers::Shown, pace);
  const std::int64_t wanted =
      std::int64_t{printed.figure->steps(printed.view).count} * framesPerStep + 1;
  if (wanted == 1) throw InputError("this figure has no steps to animate");
  if (wanted > kMostFrames)
    throw InputError("this animation has " + withCommas(wanted) + " frames; the limit is " +
                     withCommas(kMostFrames));

  const auto frames = static_cast<int>(wanted);
  QStringList names;
  for (int frame = 0; frame < frames; ++frame)
    names << "frame-" + paddedNumber(frame, frames - 1, 4) + ".png";
  refuseLeftovers(folder, QRegularExpression(kFrameName), names);

  makeFolder(folder);
  QStringList paths;
  for (int frame = 0; frame < frames; ++frame) {
    pace.report(1.0 * frame / frames);
    printed.view.step = frame / framesPerStep;
    printed.figure = pace.complete(printed.figure, printed.view);
    const Picture picture =
        Picture::uncropped(printed.figure, printed.view, 1.0 * frame / framesPerStep);
    paths << QDir(folder).filePath(names[frame]);
    writeFile(paths.back(), picture.encode(Picture::Format::Png, {}));
  }
  return paths;
}

}  // namespace triptych::ui
