#include "ui/shell/export/formats.h"

#include "ui/kit/files.h"
#include "ui/shell/export/animation.h"
#include "ui/shell/export/figure_files.h"
#include "ui/shell/export/film.h"
#include "ui/shell/export/handout.h"
#include "ui/shell/export/lookahead.h"
#include "ui/shell/export/slide_deck.h"
#include "ui/shell/export/web/web_page.h"
#include "ui/shell/export/worksheet.h"

namespace triptych::ui {
namespace {

using enum ExportOption;

ExportFormat figureFormat(Picture::Format picture, QString name, QString extension, QString title,
                          QString description) {
  return {
      .subject = ExportSubject::Figure,
      .name = std::move(name),
      .extension = std::move(extension),
      .title = std::move(title),
      .description = std::move(description),
      .writer = [picture](const ExportRequest& request) { return makeFigure(request, picture); },
      .options = {Width},
      .picture = picture};
}

std::vector<ExportFormat> allFormats() {
  using MakeFile = ExportFormat::MakeFile;
  const auto tr = [](const char* words) { return QObject::tr(words); };
  const auto animation = ExportSubject::Animation;
  const auto lecture = ExportSubject::Lecture;
  return {
      figureFormat(Picture::Format::Pdf, "pdf", "pdf", tr("PDF"),
                   tr("A drawing for LaTeX or for print.")),
      figureFormat(Picture::Format::Svg, "svg", "svg", tr("SVG"),
                   tr("A drawing for the web, or to edit.")),
      figureFormat(Picture::Format::Png, "png", "png", tr("PNG"),
                   tr("A picture that any program can open.")),
      figureFormat(Picture::Format::Tikz, "tikz", "tex", tr("TikZ"),
                   tr("LaTeX code, whose labels take your document's font.")),
      {animation,
       "mp4",
       "mp4",
       tr("MP4 film"),
       tr("For a slide program or a video site."),
       MakeFile(makeMp4),
       {FramesPerStep, Transition}},
      {animation,
       "gif",
       "gif",
       tr("GIF film"),
       tr("It repeats, and plays in any web page."),
       MakeFile(makeGif),
       {FramesPerStep, Transition}},
      {animation,
       "pdf",
       "pdf",
       tr("PDF"),
       tr("A page for each step, for Beamer's overlays."),
       MakeFile(makeAnimationPdf),
       {FramesPerStep}},
      {animation,
       "png",
       "",
       tr("PNG files"),
       tr("A folder with a picture for each step."),
       writeFrames,
       {FramesPerStep}},
      {lecture,
       "html",
       "html",
       tr("Web page"),
       tr("One file for a course site. Readers step through its figures and answer its questions."),
       MakeFile(makeWebPage),
       {Notes},
       Answers::Shown},
      {lecture,
       "pages",
       "pdf",
       tr("Handout"),
       tr("A PDF with an A4 page for each scene."),
       MakeFile(makeHandout),
       {Notes}},
      {lecture,
       "slides",
       "pdf",
       tr("Slides"),
       tr("A wide PDF with a page for each click, to show without Triptych."),
       MakeFile(makeSlideDeck),
       {},
       Answers::Shown},
      {lecture,
       "worksheet",
       "pdf",
       tr("Worksheet"),
       tr("A PDF of the questions, several to a page, with room to write."),
       MakeFile(makeWorksheet),
       {Questions}},
      {lecture,
       "folder",
       "",
       tr("Pictures"),
       tr("A folder with a PDF, SVG, PNG or TikZ file for each scene."),
       writeFigures,
       {FigureFormat, Width}}};
}

}  // namespace

std::span<const ExportFormat> exportFormats() {
  static const std::vector<ExportFormat> kFormats = allFormats();
  return kFormats;
}

const ExportFormat* findFormat(ExportSubject subject, const QString& nameOrExtension) {
  const QString wanted = nameOrExtension.toLower();
  for (const ExportFormat& format : exportFormats())
    if (format.subject == subject && (format.name == wanted || format.extension == wanted))
      return &format;
  return nullptr;
}

QStringList exportTo(const QString& path, const ExportFormat& format, ExportRequest request) {
  // A student's copy has no answers in it, and an export must not work them out.
  if (request.lecture.isHomework) request.answers = Answers::Hidden;
  request.poseTasks();
  Lookahead lookahead(request.lecture);
  if (format.subject == ExportSubject::Lecture)
    request.pace.headStart = [&](const Scene& scene) { return lookahead.reach(scene); };
  if (const auto* fill = std::get_if<ExportFormat::FillFolder>(&format.writer))
    return (*fill)(request, path);
  writeFile(path, std::get<ExportFormat::MakeFile>(format.writer)(request));
  return {path};
}

}  // namespace triptych::ui
