#include "ui/shell/export/printed_scene.h"

#include <nlohmann/json.hpp>

#include "core/common/text.h"
#include "ui/shell/scene/quotations.h"
#include "ui/shell/task/posing.h"

namespace triptych::ui {
namespace {

// Hints, a task's explanation and the wording for paper are not on the slide.
QStringList errorsOffTheSlide(const Scene& scene, const Slide& slide) {
  QString notes = scene.paper.title + "\n\n" + scene.paper.text + "\n\n" + scene.paper.answer;
  if (scene.task) {
    notes += "\n\n" + scene.reveal;
    for (const std::string& hint : scene.task->hints)
      notes += "\n\n" + QString::fromStdString(hint);
  }
  return TextLayout(parseMarkdown(notes), slide.source().sources, {.type = {}}, kSlideSize)
      .errors();
}

}  // namespace

PrintedScene::PrintedScene(const Scene& written, QString lectureMacros, Answers answers,
                           const ExportPace& pace)
    : scene(asPosed(written)), macros(std::move(lectureMacros)), figure(pace.headStart(scene)) {
  if (!figure) figure = finiteDraft(*scene.page, scene.state.json());
  show(scene.view, pace);
  if (answers == Answers::Shown) answer(written, pace);
}

void PrintedScene::answer(const Scene& written, const ExportPace& pace) {
  showsReveal = true;
  if (Scene solved = asSolved(written); solved.state != scene.state) {
    scene = std::move(solved);
    figure = finiteDraft(*scene.page, scene.state.json());
    show(scene.view, pace);
  }
  try {
    if (scene.task && scene.task->ask()) asked = pose(scene, {})->answer();
  } catch (const TooMuchWork& limit) {
    throw InputError("the answer to a task would take too long to find: " +
                     std::string(limit.what()));
  }
  show(answeredView(scene, revealedSteps()), pace);
}

void PrintedScene::show(const View& next, const ExportPace& pace) {
  view = next;
  figure = pace.complete(figure, partsFor(scene, *figure, view));
}

TextSources PrintedScene::sources() const {
  return {macros, scene.images, quotationsOf(scene, figure->analysis(), view)};
}

std::optional<TaskCard> PrintedScene::card() const {
  if (!scene.task) return std::nullopt;
  TaskCard shown = TaskCard::of(*scene.task, !scene.text.isEmpty());
  if (!showsReveal) return shown;
  shown.showAnswer(*scene.task, asked);
  shown.field.reset();
  shown.noteName = QObject::tr("Explanation");
  shown.note = scene.reveal;
  return shown;
}

Ink PrintedScene::ink() const {
  // A handout may hide more than the scene does, and then nobody knows what its ink gives away.
  return view.answersHidden && !scene.view.answersHidden ? Ink()
                                                         : inkOnShow(scene.ink, showsReveal);
}

std::shared_ptr<const Slide> PrintedScene::layOut(bool revealIsToCome) const {
  Slide::Source source(scene, macros, figure->analysis(), view, {});
  source.isForPrint = true;
  source.task = card();
  if (!showsReveal && !revealIsToCome) source.reveal.clear();
  return std::make_shared<const Slide>(std::move(source));
}

Picture PrintedScene::still(const std::shared_ptr<const Slide>& slide,
                            const Slide::Progress& progress) const {
  return {[slide, progress, shown = figure, at = view, marks = ink()](QPainter& painter) {
            slide->paintStill(painter, *shown, at, marks, progress);
          },
          {{}, kSlideSize}};
}

std::vector<Picture> PrintedScene::slides() const {
  const auto slide = layOut();
  std::vector<Picture> pages;
  for (Slide::Progress progress{.showsReveal = showsReveal}; progress.page < slide->pages(progress);
       ++progress.page)
    pages.push_back(still(slide, progress));
  return pages;
}

Picture PrintedScene::picture() const {
  if (!scene.isMoreThanAFigure()) return {figure, view, scene.shows.legend};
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
    const bool quotes =
        scene->task || (scene->title + scene->text + scene->reveal + scene->paper.title +
                        scene->paper.text + scene->paper.answer)
                           .contains("{{");
    const FigurePtr figure = quotes ? draft(*scene->page, scene->state.json())
                                    : draft(textPage(), textPage().initialState());
    const Slide slide({*scene, lecture.macros, figure->analysis(), scene->view, {}});
    const QStringList errors =
        slide.errors() + errorsOffTheSlide(*scene, slide) + errorsIn(scene->ink, lecture.macros);
    if (!errors.isEmpty()) throw InputError(clause(errors.front()));
    for (const QString& misfit : slide.misfits()) warnings.push_back(clause(misfit));
  }
  return warnings;
}

}  // namespace triptych::ui
