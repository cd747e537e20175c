#include <QFileInfo>

#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/cli/scenes.h"
#include "core/common/text.h"
#include "ui/kit/files.h"
#include "ui/shell/export/handout.h"
#include "ui/shell/task/posing.h"

namespace triptych::cli {
namespace {

using namespace ui;

Answers chosenAnswers(const Arguments& arguments) {
  const std::string choice = arguments.text("--answers", "hidden");
  if (choice != "hidden" && choice != "shown")
    throw InputError("--answers must be hidden or shown, not " + inQuotes(choice));
  return choice == "shown" ? Answers::Shown : Answers::Hidden;
}

void stripToFigures(Lecture& lecture) {
  std::erase_if(lecture.scenes, [](const auto& scene) { return !scene->hasFigure(); });
  if (lecture.scenes.empty()) throw InputError("there is only text here, and no figure");
  for (std::shared_ptr<const Scene>& scene : lecture.scenes) {
    auto bare = std::make_shared<Scene>(asPosed(*scene));
    bare->task.reset();
    bare->text = bare->reveal = {};
    bare->ink.clear();
    bare->arrangement = Arrangement::Beside;
    scene = std::move(bare);
  }
}

// Any other name is taken for a folder's.
void refuseOtherFormats(const QString& out) {
  static const QStringList kFormats =
      QString(
          "apng avi avif bmp csv doc docx dvi emf eps epub gif heic htm html ico jpeg jpg json "
          "key latex m4v md mkv mov mp4 mpeg mpg odg odp ods odt pgf ppt pptx ps rtf sgf svgz "
          "tif tiff tikz triptych txt webm webp wmf xhtml xls xlsx xml xps zip")
          .split(' ');
  const QFileInfo file(out);
  if (!file.isDir() && kFormats.contains(file.suffix(), Qt::CaseInsensitive))
    throw InputError("cannot write " + describeFile(out) + ": Triptych does not export ." +
                     file.suffix().toStdString() +
                     " files, only .pdf, .svg, .png, .tex and folders of those");
}

QStringList write(const Arguments& arguments, const Lecture& lecture, const ExportPace& pace) {
  const Answers answers = chosenAnswers(arguments);
  const QString out = arguments.path("--out");
  const bool oneScene = arguments.has("--page") || arguments.has("--scene");
  const bool namesFile =
      !QFileInfo(out).isDir() &&
      QStringList{"png", "svg", "pdf", "tex"}.contains(QFileInfo(out).suffix().toLower());
  const auto format = formatNamed(QString::fromStdString(arguments.text("--format", "pdf")));
  if (QFileInfo::exists(out) && QFileInfo(out) == QFileInfo(arguments.path("LECTURE")))
    throw InputError("--out names the lecture itself");
  refuseOtherFormats(out);
  if (arguments.has("--notes") && (oneScene || !namesFile))
    throw InputError("--notes goes with a handout: a whole lecture, and a .pdf after --out");

  if (arguments.has("--frames")) {
    if (!oneScene) throw InputError("--frames needs --scene K, to say which scene to animate");
    if (namesFile || arguments.text("--format", "png") != "png")
      throw InputError("--frames writes PNG files, into the folder that --out names");
    return exportFrames(lecture[0], out, static_cast<int>(arguments.number("--per-step", 1, 60, 1)),
                        answers, pace);
  }
  if (arguments.has("--per-step")) throw InputError("--per-step goes with --frames");
  if (!oneScene && !namesFile) return exportFigures(lecture, out, format, answers, pace);

  const Picture::Format named = formatOf(out);
  if (arguments.has("--format") && named != format)
    throw InputError("--format disagrees with the name " + describeFile(out));
  if (oneScene) {
    const PrintedScene printed(lecture[0], lecture.macros, answers, pace);
    writeFile(out, printed.picture().encode(named, lecture[0].plainTitle(), pace.warn));
  } else if (named == Picture::Format::Pdf) {
    writeFile(out, makeHandout(lecture, lecture.title, {answers, arguments.has("--notes")}, pace));
  } else {
    throw InputError(
        "a whole lecture goes to a folder or a .pdf handout; for one figure, add --scene K");
  }
  return {out};
}

Answer exportFiles(const Arguments& arguments) {
  const auto application = startApplication(Screen::None);
  Progress progress("Exporting");
  std::vector<std::string> warnings;
  Lecture lecture = chosenScenes(arguments, "export", warnings);
  if (arguments.has("--figure-only") || arguments.has("--frames")) stripToFigures(lecture);
  std::ranges::move(
      checkWords(lecture, static_cast<int>(arguments.number("--scene", 1, kMostScenes, 1))),
      std::back_inserter(warnings));
  const QStringList paths =
      write(arguments, lecture,
            {.report = [&](double done) { progress.show(done); },
             .warn = [&](const std::string& warning) { warnings.push_back(warning); }});
  printWarnings(warnings);

  Json files = Json::array();
  for (const QString& path : paths) files.push_back(path.toStdString());
  const std::string what = paths.size() == 1
                               ? paths.front().toStdString()
                               : withCommas(paths.size()) + " files in " + arguments.text("--out");
  return {"Wrote " + what + '\n', {{"files", files}, {"warnings", warnings}}};
}

}  // namespace

Command exportCommand() {
  using enum Parameter::Use;
  return {
      "export",
      "Write figures, a handout or an animation",
      {lectureParameter(),
       {"--page", "Instead of a lecture, this page's opening figure, such as hex/walk", "ID"},
       {"--out",
        "For a lecture, a folder or HANDOUT.pdf; for one figure, a .png, .svg, .pdf or .tex",
        "PATH", Required},
       {"--format", "Of the figures in a folder: pdf (default), svg, png or tikz", "F"},
       {"--answers", "hidden (default) keeps back what the scenes hide; shown gives the key", "A"},
       {"--notes", "Print the lecturer's private notes in the handout", "", Flag},
       {"--figure-only", "Leave out the scenes' text and ink, and the scenes without a figure", "",
        Flag},
       {"--scene", "Only this scene, counted from 1", "K"},
       {"--frames", "Write the steps of the page or scene to a folder, as numbered PNG files", "",
        Flag},
       {"--per-step", "Frames for each step, 1 (default) to 60", "K"}},
      exportFiles};
}

}  // namespace triptych::cli
