#include "ui/shell/export/handout.h"

#include <nlohmann/json.hpp>

#include "ui/kit/paint/drawing.h"
#include "ui/shell/export/paper.h"
#include "ui/shell/export/questions.h"

namespace triptych::ui {
namespace {

constexpr double kMargin = Paper::kMargin;

void writeVerdict(Paper& paper, const Verdict& verdict) {
  const Style style;
  paper.write(verdict.headline, {18, style.accent(), QFont::Bold, Qt::AlignLeft}, 4);
  for (const Row& row : verdict.rows)
    paper.write(row.value.isEmpty() ? row.label : row.label + ":  " + row.value,
                {13, style.ink(), QFont::Normal, Qt::AlignLeft}, 0);
  paper.write(verdict.basis, {11, style.muted(), QFont::Normal, Qt::AlignLeft}, 14);
}

void writeTitle(Paper& paper, int number, const PrintedScene& printed) {
  const Type type{24, Style().ink(), QFont::DemiBold, Qt::AlignLeft};
  paper.write({parseMarkdownLine(QString::number(number) + ".  " + printed.scene.title.left(2000)),
               printed.sources(),
               {.type = type, .isForPrint = true},
               {paper.width(), 400}});
  paper.skip(16);
}

/// Across the whole width, each in a frame.
void drawSlides(Paper& paper, const PrintedScene& printed) {
  for (const Picture& slide : printed.slides()) {
    const double scale = paper.width() / slide.size().width();
    const QRectF area(QPointF(kMargin, paper.take(slide.size().height() * scale + 18)),
                      slide.size() * scale);
    paper.draw(slide, area.topLeft(), scale);
    drawCard(paper.painter(), area, 0, Qt::NoBrush, QPen(Style().line(), 1));
  }
}

/// Side by side, each with its caption.
void drawViews(Paper& paper, const FigurePtr& figure, const std::vector<View>& views,
               double mostHeight) {
  if (views.empty()) return;
  constexpr double kGap = 20;
  const double column = (paper.width() + kGap) / static_cast<double>(views.size()) - kGap;
  double tallest = 0;
  for (double left = kMargin; const View& view : views) {
    const Picture picture(figure, view);
    const double scale =
        std::min({1.0, column / picture.size().width(), mostHeight / picture.size().height()});
    paper.draw(picture, {left + (column - picture.size().width() * scale) / 2, paper.y()}, scale);
    const double drop = picture.size().height() * scale + 10;
    const QString caption = figure->caption(view, {}).text;
    tallest =
        std::max(tallest, drop + drawParagraph(paper.painter(), {left, paper.y() + drop, column, 0},
                                               caption, {12, Style().muted()}));
    left += column + kGap;
  }
  paper.skip(tallest + 18);
}

void ruleToTheFoot(Paper& paper) {
  constexpr double kPitch = 34;
  while (paper.roomLeft() > kPitch) paper.rule(kMargin, kMargin + paper.width(), kPitch);
}

// The last stop that the clicker goes on to, and one from the middle of the way.
std::vector<View> laterViews(const Scene& scene, const PrintedScene& printed, Answers answers) {
  if (scene.task || !printed.scene.hasFigure()) return {};
  if (answers == Answers::Hidden &&
      (printed.view.answersHidden || !scene.answer.isEmpty() || !scene.reveal.isEmpty()))
    return {};
  std::vector<Beat> beats = beatsOf(scene, printed.revealedSteps());
  std::erase_if(beats, [&](Beat beat) { return beat.step <= printed.view.step; });
  if (beats.empty()) return {};
  if (beats.size() == 1) return {viewAt(scene, beats.back())};
  return {viewAt(scene, beats[beats.size() / 2 - 1]), viewAt(scene, beats.back())};
}

void drawScene(Paper& paper, const PrintedScene& printed, const std::vector<View>& later) {
  if (printed.scene.isMoreThanAFigure()) {
    drawSlides(paper, printed);
  } else {
    drawViews(paper, printed.figure, {printed.view}, later.empty() ? 520 : 320);
  }
  drawViews(paper, printed.figure, later, 220);
}

void writeScene(Paper& paper, int index, const Questions& questions, const ExportRequest& request) {
  const Lecture& lecture = request.lecture;
  const ExportPace& pace = request.pace;
  const Scene& scene = lecture[index];
  const Answers answers = request.answers;
  const bool hidesAnswers = answers == Answers::Hidden;
  PrintedScene printed(scene, lecture.macros, answers, pace);
  questions.keepBack(printed);
  const bool isSlide = printed.scene.isMoreThanAFigure();
  const Style style;
  const auto type = [](int pixels, const QColor& colour) {
    return Type{pixels, colour, QFont::Normal, Qt::AlignLeft};
  };
  paper.startPage();
  if (isSlide) {
    paper.write(QObject::tr("Scene %1").arg(index + 1), type(13, style.muted()), 6);
  } else {
    writeTitle(paper, index + 1, printed);
  }
  const std::vector<View> later = laterViews(scene, printed, answers);
  for (const View& view : later)
    printed.figure = pace.complete(printed.figure, printed.figure->needs(view));
  drawScene(paper, printed, later);
  if (request.withNotes) paper.write(scene.notes, type(15, style.ink()), 20);

  // While answers are hidden, one scene's verdict would often be the answer to its neighbour.
  if (hidesAnswers && !scene.view.answersHidden) {
    if (!scene.reveal.isEmpty() || scene.task) ruleToTheFoot(paper);
    return;
  }
  // A question is answered where it was asked, though the steps may go on to another verdict.
  const bool staysPut = later.empty() || scene.view.answersHidden;
  const Verdict verdict = shownVerdict(*printed.figure, staysPut ? printed.view : later.back());
  // A slide has its own verdict, if it wants one, but not that of its later steps.
  if (!isSlide || (scene.shows.verdict && !staysPut)) writeVerdict(paper, verdict);
  if (!hidesAnswers && request.withNotes) paper.write(scene.answer, type(15, style.ink()), 0);
  if (printed.view.answersHidden) ruleToTheFoot(paper);
}

}  // namespace

QByteArray makeHandout(const ExportRequest& request) {
  const Lecture& lecture = request.lecture;
  const Questions questions(lecture, request.answers);
  Paper paper(lecture.title);
  for (int index = 0; index < lecture.size(); ++index) {
    request.pace.report(1.0 * index / lecture.size());
    writeScene(paper, index, questions, request);
  }
  return paper.finish();
}

}  // namespace triptych::ui
