#include "ui/shell/export/export_actions.h"

#include <nlohmann/json.hpp>

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>
#include <QProgressDialog>

#include "ui/kit/files.h"
#include "ui/kit/paint/chart_set.h"
#include "ui/kit/widgets/dialogs.h"
#include "ui/shell/export/export_dialog.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/export/film.h"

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

// The files of one lecture, and a worksheet and its key, must not be offered the same name.
QString suffixFor(const ExportFormat& format, Answers answers) {
  if (format.subject != ExportSubject::Lecture) return format.extension.isEmpty() ? "-frames" : "";
  const bool isKey = answers == Answers::Shown && format.usualAnswers == Answers::Hidden;
  return (format.extension == "html" ? QString() : '-' + safeFileName(format.title)) +
         (isKey ? "-key" : "");
}

}  // namespace

void ExportActions::exportFigure() {
  if (!hasFigure()) return;
  offer(*findFormat(ExportSubject::Figure, "pdf"), requestForWhatIsOnShow(),
        fileNameOf(workspace_.current().page()));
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
  if (!hasFigure()) return;
  PageSession& session = workspace_.current();
  const Document& document = workspace_.document();
  std::shared_ptr<const Scene> before;
  if (workspace_.showsScene() && document.index() > 0 &&
      document.lecture()[document.index() - 1].hasFigure())
    before = document.lecture().scenes[document.index() - 1];
  if (session.playback().steps().count == 0 && !before) {
    session.notify(tr("This figure has no steps to animate."));
    return;
  }
  offer(*findFormat(ExportSubject::Animation, "mp4"), requestForWhatIsOnShow(),
        fileNameOf(session.page()), before);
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

void ExportActions::exportLecture(const ExportFormat& format) {
  workspace_.settle();
  const Document& document = workspace_.document();
  ExportRequest request{.lecture = document.lecture()};
  if (request.lecture.title.isEmpty()) request.lecture.title = document.name();
  offer(format, std::move(request), safeFileName(document.name()));
}

ExportRequest ExportActions::requestForWhatIsOnShow() {
  PageSession& session = workspace_.current();
  const auto carriedOver = [onShow = session.figure()](const Scene& scene) {
    return &onShow->page() == scene.page ? draft(*scene.page, scene.state.json(), onShow) : nullptr;
  };
  return {.lecture = {.title = {}, .scenes = {std::make_shared<Scene>(sceneOf(session))}},
          .pace = {.headStart = carriedOver}};
}

void ExportActions::offer(const ExportFormat& first, ExportRequest start, const QString& name,
                          std::shared_ptr<const Scene> sceneBefore) {
  ExportDialog dialog(&window_, first, std::move(start), std::move(sceneBefore));
  if (dialog.exec() != QDialog::Accepted) return;
  const ExportFormat& format = dialog.format();
  ExportRequest request;
  // What cannot work is said before a name is asked for.
  if (!reportingErrors(&window_, tr("The export cannot be made."), [&] {
        request = dialog.request();
        if (format.accepts(ExportOption::Transition)) findFfmpeg();
        checkWords(request.lecture);
      }))
    return;
  if (format.subject == ExportSubject::Animation && !request.isTransition &&
      request.lecture[0].view.answersHidden) {
    if (!askToChoose(&window_, tr("Export"),
                     tr("The answer is hidden, and the animation would show it."),
                     {tr("Export it with the answer")}))
      return;
    request.answers = Answers::Shown;
  }
  const QString suggestion = name + suffixFor(format, request.answers);
  const QString path = format.extension.isEmpty()
                           ? askForNewFolder(suggestion)
                           : askWhereToSave(&window_, dialog.windowTitle(), suggestion,
                                            {format.title + " (*." + format.extension + ')'});
  run(path, [&](ExportPace pace) {
    pace.headStart = request.pace.headStart;
    request.pace = std::move(pace);
    exportTo(path, format, request);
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
    QProgressDialog dialog(tr("Exporting %1…").arg(QFileInfo(path).fileName()), tr("Stop"), 0, 1000,
                           &window_);
    dialog.findChild<QLabel*>()->setTextFormat(Qt::PlainText);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();
    std::vector<std::string> warnings;
    try {
      write({[&](const FigurePtr& figure, const Parts& wanted) {
               return completeInBackground(figure, wanted, dialog);
             },
             [&](double done) {
               dialog.setValue(static_cast<int>(999 * done));
               QApplication::processEvents();
               if (dialog.wasCanceled()) throw Stopped();
             },
             [&](const std::string& warning) { warnings.push_back(warning); }});
      QString notice = tr("Exported to %1").arg(QDir::toNativeSeparators(path));
      if (!warnings.empty())
        notice += tr(". Note that %1.").arg(QString::fromStdString(warnings.front()));
      if (warnings.size() > 1)
        notice += tr(" There are %1 more such remarks.").arg(warnings.size() - 1);
      session.notify(notice);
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
