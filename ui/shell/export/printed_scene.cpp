#include "ui/shell/export/lecture_export.h"

#include <nlohmann/json.hpp>

#include <QDir>

#include "core/common/text.h"
#include "ui/kit/files.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/export/leftovers.h"
#include "ui/shell/lecture/beats.h"
#include "ui/shell/scene/quotations.h"
#include "ui/shell/scene/slide.h"
#include "ui/shell/task/posing.h"

namespace triptych::ui {
namespace {

constexpr const char* kFrameName = R"(^frame-\d+\.png$)";

QString figureName(const Lecture& lecture, int index, const QString& extension) {
  const QString title = safeFileName(lecture[index].plainTitle());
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
  if (answers == Answers::Shown || !keepsSomethingBack(scene)) return true;
  const PrintedScene printed(scene, lecture.macros, answers, pace);
  return withoutDate(printed.picture().encode(formatOf(path), scene.plainTitle())) ==
         withoutDate(readBytes(path));
}

// Hints and the explanation are not on the card until they are asked for.
QStringList errorsInNotesOfTask(const Scene& scene, const Slide& slide) {
  if (!scene.task) return {};
  QString notes = scene.reveal;
  for (const std::string& hint : scene.task->hints) notes += "\n\n" + QString::fromStdString(hint);
  return TextLayout(parseMarkdown(notes), slide.source().sources, {.type = {}}, kSlideSize)
      .errors();
}

}  // namespace

PrintedScene::PrintedScene(const Scene& printed, QString lectureMacros, Answers answers,
                           const ExportPace& pace)
    : scene(answers == Answers::Shown ? asSolved(printed) : asPosed(printed)),
      macros(std::move(lectureMacros)),
      showsReveal(answers == Answers::Shown),
      figure(finiteDraft(*scene.page, scene.state.json())),
      view(scene.view) {
  figure = pace.complete(figure, partsFor(scene, *figure, view));
  if (answers == Answers::Hidden) return;
  try {
    if (scene.task && scene.task->ask()) asked = pose(scene, {})->answer();
  } catch (const TooMuchWork& limit) {
    throw InputError("the answer to a task would take too long to find: " +
                     std::string(limit.what()));
  }
  view = answeredView(scene, figure->steps(viewAt(scene, {true, scene.view.step})));
  figure = pace.complete(figure, partsFor(scene, *figure, view));
}

std::vector<Picture> PrintedScene::slides() const {
  Slide::Source source(scene, macros, figure->analysis(), view, {});
  source.isForPrint = true;
  // Even the room that it takes would say something of the answer.
  if (!showsReveal) source.reveal.clear();
  if (showsReveal && source.task) {
    source.task->showAnswer(*scene.task, asked);
    source.task->field.reset();
    source.task->noteName = QObject::tr("Explanation");
    source.task->note = scene.reveal;
  }
  const auto slide = std::make_shared<const Slide>(std::move(source));
  // A worksheet may hide more than the scene does, and then nobody knows what its ink gives away.
  const Ink shownInk =
      view.answersHidden && !scene.view.answersHidden ? Ink() : inkOnShow(scene.ink, showsReveal);
  std::vector<Picture> pages;
  for (Slide::Progress progress{.showsReveal = showsReveal}; progress.page < slide->pages(progress);
       ++progress.page)
    pages.emplace_back(
        [slide, progress, shown = figure, at = view, ink = shownInk](QPainter& painter) {
          slide->paintStill(painter, *shown, at, ink, progress);
        },
        QRect({}, kSlideSize.toSize()));
  return pages;
}

Picture PrintedScene::picture() const {
  if (!scene.isMoreThanAFigure()) return {figure, view};
  std::vector<Picture> pages = slides();
  const QRect all(0, 0, qRound(kSlideSize.width()),
                  qRound(kSlideSize.height()) * static_cast<int>(pages.size()));
  return {[pages = std::move(pages)](QPainter& painter) {
            for (const Picture& page : pages) {
              page.paint(painter);
              painter.translate(0, kSlideSize.height());
            }
          },
          all};
}

std::vector<std::string> checkWords(const Lecture& lecture, int first) {
  std::vector<std::string> warnings;
  for (int number = first; const auto& scene : lecture.scenes) {
    const std::string place =
        "scene " + std::to_string(number++) +
        (scene->title.isEmpty() ? "" : ", " + inQuotes(scene->plainTitle().toStdString())) + ": ";
    const auto clause = [&](const QString& sentence) {
      return place +
             (sentence.left(1).toLower() + sentence.mid(1)).chopped(1).simplified().toStdString();
    };
    // Most scenes quote no fact, and need no analysis for this.
    const bool quotes = scene->task || (scene->title + scene->text + scene->reveal).contains("{{");
    const FigurePtr figure = quotes ? draft(*scene->page, scene->state.json())
                                    : draft(textPage(), textPage().initialState());
    const Slide slide({*scene, lecture.macros, figure->analysis(), scene->view, {}});
    const QStringList errors =
        slide.errors() + errorsInNotesOfTask(*scene, slide) + errorsIn(scene->ink, lecture.macros);
    if (!errors.isEmpty()) throw InputError(clause(errors.front()));
    for (const QString& misfit : slide.misfits()) warnings.push_back(clause(misfit));
  }
  return warnings;
}

QStringList exportFigures(const Lecture& lecture, const QString& folder, Picture::Format format,
                          Answers answers, const ExportPace& pace) {
  QStringList names;
  for (int index = 0; index < lecture.size(); ++index)
    names << figureName(lecture, index, extensionOf(format));
  // Longer numbers are taken for years, unless this lecture needs them.
  const QRegularExpression exported(QString(R"(^\d{2,%1}(-.*)?\.(pdf|svg|png|tex)$)")
                                        .arg(paddedNumber(0, lecture.size(), 3).size()));
  refuseLeftovers(folder, exported, names, [&](const QString& name) {
    return isHarmless(QDir(folder).filePath(name), lecture, answers, pace);
  });
  const auto hides = [](const auto& scene) { return keepsSomethingBack(*scene); };
  if (answers == Answers::Hidden && std::ranges::any_of(lecture.scenes, hides))
    refuseLeftovers(folder, QRegularExpression(kFrameName), {});

  makeFolder(folder);
  QStringList paths;
  for (int index = 0; index < lecture.size(); ++index) {
    pace.report(1.0 * index / lecture.size());
    const Scene& scene = lecture[index];
    const PrintedScene printed(scene, lecture.macros, answers, pace);
    paths << QDir(folder).filePath(names[index]);
    writeFile(paths.back(), printed.picture().encode(format, scene.plainTitle(), pace.warn));
  }
  return paths;
}

QStringList exportFrames(const Scene& scene, const QString& folder, int framesPerStep,
                         Answers answers, const ExportPace& pace) {
  if (scene.view.answersHidden && answers == Answers::Hidden)
    throw InputError(
        "this scene hides its answer, and its steps would give that away; to write them all the "
        "same, add --answers shown");
  PrintedScene printed(scene, {}, Answers::Shown, pace);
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
    printed.figure = pace.complete(printed.figure, printed.figure->needs(printed.view));
    const Picture picture =
        Picture::uncropped(printed.figure, printed.view, 1.0 * frame / framesPerStep);
    paths << QDir(folder).filePath(names[frame]);
    writeFile(paths.back(), picture.encode(Picture::Format::Png, {}));
  }
  return paths;
}

}  // namespace triptych::ui
