#include <QFileInfo>
#include <QRegularExpression>

#include <set>

#include "app/cli/application.h"
#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/progress.h"
#include "app/cli/scenes.h"
#include "core/common/text.h"
#include "ui/kit/files.h"
#include "ui/shell/export/formats.h"
#include "ui/shell/export/worksheet.h"

namespace triptych::cli {
namespace {

using namespace ui;

QString textOf(const Arguments& arguments, const std::string& option) {
  return QString::fromStdString(arguments.text(option));
}

/// Empty for a folder, which is what any name is that does not end like a file's.
QString extensionOf(const QString& out) {
  static const QStringList kOthers =
      QString(
          "apng avi avif bmp csv doc docx dvi emf eps epub heic htm ico jpeg jpg json "
          "key latex m4v md mkv mov mpeg mpg odg odp ods odt pgf ppt pptx ps rtf sgf svgz "
          "tif tiff tikz triptych txt webm webp wmf xhtml xls xlsx xml xps zip")
          .split(' ');
  const QFileInfo file(out);
  const QString suffix = file.isDir() ? QString() : file.suffix().toLower();
  QStringList ours;
  for (const ExportFormat& format : exportFormats())
    if (!format.extension.isEmpty() && !ours.contains('.' + format.extension))
      ours << '.' + format.extension;
  if (kOthers.contains(suffix))
    throw InputError("cannot write " + describeFile(out) + ": Triptych does not export ." +
                     file.suffix().toStdString() + " files, only " + ours.join(", ").toStdString() +
                     " and folders");
  return ours.contains('.' + suffix) ? suffix : QString();
}

const ExportFormat& layoutNamed(const QString& name) {
  const ExportFormat* format = findFormat(ExportSubject::Lecture, name);
  if (format == nullptr || format->extension != "pdf")
    throw InputError("--layout must be pages, slides or worksheet, not " +
                     inQuotes(name.toStdString()));
  return *format;
}

const ExportFormat& formatFor(const Arguments& arguments, const QString& out) {
  const QString extension = extensionOf(out);
  const bool isOneScene = arguments.has("--page") || arguments.has("--scene");
  const auto found = [&](ExportSubject subject, const char* advice) -> const ExportFormat& {
    const auto formats = exportFormats();
    const auto format = std::ranges::find_if(formats, [&](const ExportFormat& f) {
      return f.subject == subject && f.extension == extension;
    });
    if (format == formats.end())
      throw InputError("cannot write " + describeFile(out) + ": " + advice);
    return *format;
  };
  if (arguments.has("--frames") || arguments.has("--transition")) {
    if (!isOneScene) throw InputError("an animation needs --scene K, to say which scene");
    if (arguments.has("--layout")) throw InputError("--layout does not go with an animation");
    return found(ExportSubject::Animation,
                 "an animation goes to a .gif, .mp4 or .pdf file, or to a folder");
  }
  if (arguments.has("--layout")) {
    if (extension != "pdf") throw InputError("--layout goes with a .pdf after --out");
    return layoutNamed(textOf(arguments, "--layout"));
  }
  if (isOneScene && extension != "html")
    return found(
        ExportSubject::Figure,
        "a figure's name must end in .png, .svg, .pdf or .tex; for an animation, add --frames");
  return found(ExportSubject::Lecture,
               "a whole lecture goes to a .html or .pdf file, or to a folder; for one figure, add "
               "--scene K");
}

void refuseStrayOptions(const Arguments& arguments, const ExportFormat& format,
                        const QString& out) {
  using enum ExportOption;
  for (const auto& [option, name, use] :
       {std::tuple{Notes, "--notes", "a handout or a web page of a whole lecture"},
        {Width, "--width", "figures"},
        {FramesPerStep, "--per-step", "--frames"},
        {Transition, "--transition", "a .gif or a .mp4 after --out"},
        {Questions, "--tasks", "--layout worksheet"}})
    if (arguments.has(name) && !format.accepts(option))
      throw InputError(std::string(name) + " goes with " + use);
  if (arguments.has("--tasks") && arguments.has("--scene"))
    throw InputError("--tasks and --scene both choose scenes; give only one of them");
  if (!arguments.has("--format") || format.accepts(FigureFormat)) return;
  const QString named = textOf(arguments, "--format").toLower();
  if (named != format.name && named != format.extension)
    throw InputError("--format disagrees with the name " + describeFile(out));
}

Answers chosenAnswers(const Arguments& arguments, const ExportFormat& format) {
  if (!arguments.has("--answers")) return format.usualAnswers;
  const std::string choice = arguments.text("--answers");
  if (choice != "hidden" && choice != "shown")
    throw InputError("--answers must be hidden or shown, not " + inQuotes(choice));
  return choice == "shown" ? Answers::Shown : Answers::Hidden;
}

double centimetresIn(const QString& typed) {
  static const QRegularExpression kLength(R"(^ *(\d+(?:[.,]\d+)?) *(cm|mm|in|pt) *$)",
                                          QRegularExpression::CaseInsensitiveOption);
  static const QHash<QString, double> kUnits{
      {"cm", 1}, {"mm", 0.1}, {"in", 2.54}, {"pt", 2.54 / 72.27}};
  const QRegularExpressionMatch match = kLength.match(typed);
  const double centimetres =
      match.captured(1).replace(',', '.').toDouble() * kUnits.value(match.captured(2).toLower());
  if (centimetres < kNarrowestFigure || centimetres > kWidestFigure)
    throw InputError("--width must be a length from 2cm to 100cm, in cm, mm, in or pt, not " +
                     inQuotes(typed.toStdString()));
  return centimetres;
}

std::vector<int> questionsNamed(const QString& list, const Lecture& lecture) {
  const std::vector<int> offered = questionsOf(lecture);
  std::set<int> places;
  for (const QString& item : list.split(',')) {
    const QString name = item.trimmed();
    auto place = std::ranges::find_if(
        offered, [&](int k) { return !name.isEmpty() && lecture[k].id == name; });
    if (place == offered.end()) place = std::ranges::find(offered, name.toInt() - 1);
    if (place == offered.end())
      throw InputError("--tasks: " + inQuotes(name.toStdString()) +
                       " is not the id or the number of a scene that has a task");
    places.insert(*place);
  }
  return {places.begin(), places.end()};
}

ExportRequest requestFor(const Arguments& arguments, const ExportFormat& format,
                         std::vector<std::string>& warnings) {
  ExportRequest request{.lecture = chosenScenes(arguments, "export", warnings),
                        .answers = chosenAnswers(arguments, format),
                        .withNotes = arguments.has("--notes"),
                        .isTransition = arguments.has("--transition")};
  const auto number = static_cast<int>(arguments.number("--scene", 1, kMostScenes, 1));
  if (request.isTransition && number > 1) {
    std::vector<std::string> repeated;
    request.lecture.scenes.insert(request.lecture.scenes.begin(),
                                  lectureNamed(arguments, repeated).scenes[number - 2]);
  }
  if (arguments.has("--width")) request.centimetres = centimetresIn(textOf(arguments, "--width"));
  if (arguments.has("--per-step"))
    request.framesPerStep = static_cast<int>(arguments.number("--per-step", 1, 60, 1));
  if (arguments.has("--format") && format.accepts(ExportOption::FigureFormat)) {
    const ExportFormat* figures = findFormat(ExportSubject::Figure, textOf(arguments, "--format"));
    if (figures == nullptr)
      throw InputError("the format must be png, svg, pdf or tikz, not " +
                       inQuotes(arguments.text("--format")));
    request.figureFormat = *figures->picture;
  }
  if (arguments.has("--no-legend")) request.leaveOutLegends();
  if (arguments.has("--figure-only") || format.subject == ExportSubject::Animation)
    request.leaveOutText();
  if (arguments.has("--tasks"))
    request.questions = questionsNamed(textOf(arguments, "--tasks"), request.lecture);
  for (std::string& warning : checkWords(request.lecture, number))
    warnings.push_back(std::move(warning));
  return request;
}

Answer exportFiles(const Arguments& arguments) {
  const auto application = startApplication(Screen::None);
  const QString out = arguments.path("--out");
  if (QFileInfo::exists(out) && QFileInfo(out) == QFileInfo(arguments.path("LECTURE")))
    throw InputError("--out names the lecture itself");
  const ExportFormat& format = formatFor(arguments, out);
  refuseStrayOptions(arguments, format, out);

  // Other exports have nothing on disk until they are whole, so Ctrl+C may end them at once.
  std::optional<Interruption> interruption;
  if (format.extension.isEmpty() || format.accepts(ExportOption::Transition))
    interruption.emplace();
  Progress progress("Exporting");
  std::vector<std::string> warnings;
  ExportRequest request = requestFor(arguments, format, warnings);
  request.pace.report = [&](double done) {
    Interruption::check();
    progress.show(done);
  };
  request.pace.warn = [&](const std::string& warning) { warnings.push_back(warning); };
  const QStringList paths = exportTo(out, format, std::move(request));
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
      "Write a web page, slides, a handout, a worksheet, figures or a film",
      {lectureParameter(),
       {"--page", "Instead of a lecture, this page's opening figure, such as hex/walk", "ID"},
       {"--out",
        "For a lecture, a .html, a .pdf or a folder; for a figure, a .png, .svg, .pdf or .tex",
        "PATH", Required},
       {"--layout", "Of a lecture's PDF: pages (default), slides or worksheet", "L"},
       {"--format", "Of the figures in a folder: pdf (default), svg, png or tikz", "F"},
       {"--answers",
        "hidden or shown. The default is hidden, except where an answer waits for a click", "A"},
       {"--notes", "Put the lecturer's private notes in a handout or a web page", "", Flag},
       {"--tasks", "The worksheet's scenes, by id or number, with commas between them", "LIST"},
       {"--figure-only", "Leave out the scenes' text and ink, and the scenes without a figure", "",
        Flag},
       {"--no-legend", "Leave out the key to a figure's colours", "", Flag},
       {"--width", "Fit figures to a width such as 8cm, and keep their labels legible", "W"},
       {"--scene", "Only this scene, counted from 1", "K"},
       {"--frames", "Write the steps of the page or scene to a .gif, a .mp4, a .pdf or a folder",
        "", Flag},
       {"--per-step", "Frames for each step, 1 to 60 (default: 1, or enough for a smooth film)",
        "K"},
       {"--transition", "Film the change from the scene before into this one", "", Flag}},
      exportFiles};
}

}  // namespace triptych::cli
