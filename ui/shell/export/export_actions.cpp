#include "ui/shell/export/export_actions.h"

#include <nlohmann/json.hpp>

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QProgressDialog>

#include "ui/kit/files.h"
#include "ui/kit/paint/chart_set.h"
#include "ui/kit/widgets/dialogs.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/export/handout.h"

namespace triptych::ui {
namespace {

struct Stopped : std::exception {};

FigurePtr completeInBackground(FigurePtr figure, const Parts& wanted, QProgressDialog& dialog) {
  if (figure->has(wanted)) return figure;
  QEventLoop waiting;
  Job job;
  QString failure;
  QObject::connect(&dialog, &QProgressDialog::canceled, &waiting, &QEventLoop::quit);
  QObject::connect(&job, &Job::failed, &waiting, [&](const QString& message) {
    failure = message;
    waiting.quit();
  });
  computeOn(job, figure, wanted, [&](FigurePtr better) {
    figure = std::move(better);
    if (figure->has(wanted)) waiting.quit();
  });
  waiting.exec();
  if (!failure.isEmpty()) throw InputError(failure.toStdString());
  if (!figure->has(wanted)) throw Stopped();
  return figure;
}

QString fileNameOf(const Page& page) {
  return safeFileName(QString::fromStdString(page.id()));
}

}  // namespace

void ExportActions::exportFigure() {
  if (!hasFigure()) return;
  const Scene scene = sceneOf(workspace_.current());
  const FigurePtr shown = workspace_.current().figure();
  const QString path = askWhereToSave(
      &window_, tr("Export figure"), fileNameOf(*scene.page),
      {tr("PDF (*.pdf)"), tr("SVG (*.svg)"), tr("PNG (*.png)"), tr("TikZ for LaTeX (*.tex)")});
  run(path, [&](const ExportPace& pace) {
    const Picture picture(
        pace.complete(draft(*scene.page, scene.state.json(), shown), shown->needs(scene.view)),
        scene.view);
    writeFile(path, picture.encode(formatOf(path), scene.title, pace.warn));
  });
}

void ExportActions::copyFigure() {
  if (!hasFigure()) return;
  PageSession& session = workspace_.current();
  const Picture picture(session.figure(), session.view());
  auto* clip = new QMimeData;
  clip->setImageData(picture.image(2));
  clip->setData("image/svg+xml", picture.encode(Picture::Format::Svg, session.page().title));
  QApplication::clipboard()->setMimeData(clip);
  session.notify(tr("The figure is on the clipboard."));
}

void ExportActions::exportAnimation() {
  PageSession& session = workspace_.current();
  if (session.playback().steps().count == 0) {
    session.notify(tr("This figure has no steps to animate."));
    return;
  }
  const Scene scene = sceneOf(workspace_.current());
  if (scene.view.answersHidden &&
      !askToChoose(&window_, tr("Export"),
                   tr("The answer is hidden, and the animation would show it."),
                   {tr("Export it with the answer")}))
    return;
  const auto smooth = askToChoose(&window_, tr("Export"), tr("How many frames should a step take?"),
                                  {tr("One"), tr("Eight, for a film")});
  if (!smooth) return;
  const QString folder = askForNewFolder(fileNameOf(*scene.page) + "-frames");
  run(folder, [&](const ExportPace& pace) {
    exportFrames(scene, folder, smooth == 1 ? 8 : 1, Answers::Shown, pace);
  });
}

void ExportActions::exportChartData() {
  PageSession& session = workspace_.current();
  const std::vector<PlacedChart> charts =
      session.figure()->charts(Frame(*session.figure(), kStandardFrame, session.view(), {}));
  if (charts.empty()) {
    session.notify(tr("No chart is on show."));
    return;
  }
  const QString path = askWhereToSave(&window_, tr("Export chart data"), fileNameOf(session.page()),
                                      {tr("CSV (*.csv)")});
  run(path, [&](const ExportPace&) { writeFile(path, chartsAsCsv(charts)); });
}

void ExportActions::exportHandout(Answers answers) {
  const Document& document = workspace_.document();
  workspace_.settle();
  std::optional<int> notes = 0;
  if (std::ranges::any_of(document.lecture().scenes, [](const auto& scene) {
        return !scene->notes.isEmpty() || !scene->answer.isEmpty();
      }))
    notes = askToChoose(&window_, tr("Export"), tr("Should the lecturer's notes be printed too?"),
                        {tr("Leave them out"), tr("Print them")});
  if (!notes) return;
  const QString name =
      safeFileName(document.name()) + (answers == Answers::Shown ? "-key" : "-worksheet");
  const QString path = askWhereToSave(&window_, tr("Export handout"), name, {tr("PDF (*.pdf)")});
  run(path, [&](const ExportPace& pace) {
    checkWords(document.lecture());
    writeFile(path, makeHandout(document.lecture(), document.name(), {answers, notes == 1}, pace));
  });
}

void ExportActions::exportSceneFigures() {
  const Document& document = workspace_.document();
  workspace_.settle();
  const auto format =
      askToChoose(&window_, tr("Export"), tr("Which format should the figures have?"),
                  {"PDF", "SVG", "PNG", "TikZ"});
  if (!format) return;
  std::optional<int> shown = 0;
  if (std::ranges::any_of(document.lecture().scenes,
                          [](const auto& scene) { return keepsSomethingBack(*scene); }))
    shown = askToChoose(&window_, tr("Export"), tr("Some scenes hide their answers."),
                        {tr("Keep them hidden"), tr("Show them")});
  if (!shown) return;
  const QString folder = askForNewFolder(safeFileName(document.name()) + "-figures");
  run(folder, [&](const ExportPace& pace) {
    using enum Picture::Format;
    checkWords(document.lecture());
    exportFigures(document.lecture(), folder, std::array{Pdf, Svg, Png, Tikz}[*format],
                  shown == 1 ? Answers::Shown : Answers::Hidden, pace);
  });
}

bool ExportActions::hasFigure() {
  const bool has = &workspace_.current().page() != &textPage();
  if (!has) workspace_.current().notify(tr("This scene has no figure."));
  return has;
}

void ExportActions::run(const QString& path, const std::function<void(const ExportPace&)>& write) {
  if (path.isEmpty()) return;
  PageSession& session = workspace_.current();
  reportingErrors(&window_, tr("The export did not finish."), [&] {
    // Shown at once, since the lecture must not change under the export.
    QProgressDialog dialog(tr("Exporting…"), tr("Stop"), 0, 1000, &window_);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();
    QString remark;
    try {
      write({[&](const FigurePtr& figure, const Parts& wanted) {
               return completeInBackground(figure, wanted, dialog);
             },
             [&](double done) {
               dialog.setValue(static_cast<int>(999 * done));
               QApplication::processEvents();
               if (dialog.wasCanceled()) throw Stopped();
             },
             [&](const std::string& warning) {
               remark = tr(". Note that %1.").arg(QString::fromStdString(warning));
             }});
      session.notify(tr("Exported to %1").arg(QDir::toNativeSeparators(path)) + remark);
    } catch (const Stopped&) {
      session.notify(tr("The export was stopped."));
    }
  });
}

QString ExportActions::askForNewFolder(const QString& name) {
  const QString parent = askForFolder(&window_, tr("Where should the folder “%1” go?").arg(name));
  if (parent.isEmpty()) return {};
  QString unused = name;
  for (int copy = 2; QDir(parent).exists(unused); ++copy)
    unused = name + '-' + QString::number(copy);
  return QDir(parent).filePath(unused);
}

}  // namespace triptych::ui
