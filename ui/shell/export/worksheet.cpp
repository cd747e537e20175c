#include "ui/shell/export/worksheet.h"

#include <nlohmann/json.hpp>

#include "core/common/text.h"
#include "ui/shell/export/questions.h"
#include "ui/shell/export/sheet_item.h"

namespace triptych::ui {
namespace {

using namespace sheet;

QString paragraphs(QStringList parts) {
  parts.removeAll(QString());
  return parts.join("\n\n");
}

Fraction marksOf(const Scene& scene) {
  return scene.task ? scene.task->marks : 1;
}

bool offersFigure(const Scene& scene) {
  return scene.hasFigure() && scene.paper.hasFigure;
}

QString questionIn(const PrintedScene& printed) {
  const Scene& scene = printed.scene;
  if (!scene.paper.text.isEmpty()) return scene.paper.text;
  if (scene.task) return paragraphs({scene.text, printed.card()->prompt});
  return scene.text.isEmpty() ? lineAsMarkdown(printed.figure->verdict(scene.view).question)
                              : scene.text;
}

QString answerIn(const PrintedScene& printed) {
  const Scene& scene = printed.scene;
  QString result = printed.card().value_or(TaskCard()).feedback;
  if (!scene.task && scene.view.answersHidden)
    result = printed.figure->verdict(printed.view).headline;
  const QString words = scene.paper.answer.isEmpty()
                            ? paragraphs({lineAsMarkdown(result), scene.reveal})
                            : scene.paper.answer;
  return words.isEmpty() ? words : "> " + QString(words).replace('\n', "\n> ");
}

class Worksheet {
 public:
  Worksheet(const ExportRequest& request, const std::vector<int>& places)
      : request_(request),
        isKey_(request.answers == Answers::Shown),
        asked_(askedOf(request.lecture, places)),
        questions_(asked_, request.answers),
        onScreen_(request.lecture, request.answers),
        paper_(request.lecture.title) {
    writeHead();
    for (int index = 0, number = 0; index <= places.back(); ++index) {
      request.pace.report(1.0 * index / (places.back() + 1));
      const Scene& scene = request.lecture[index];
      if (index == places[number]) {
        writeQuestion(scene, ++number);
      } else if (!scene.task && !keepsSomethingBack(scene) && scene.paper.isPrinted &&
                 !scene.paper.text.isEmpty()) {
        writePreface(scene);
      }
    }
  }

  QByteArray finish() { return paper_.finish(); }

 private:
  // On paper even a goal's figure hides what it knows, since that may answer its neighbour.
  static Scene hiding(Scene scene) {
    scene.view.answersHidden = true;
    return scene;
  }

  static Lecture askedOf(const Lecture& lecture, const std::vector<int>& places) {
    Lecture asked;
    for (const int place : places)
      asked.scenes.push_back(std::make_shared<Scene>(hiding(lecture[place])));
    return asked;
  }

  void writeHead() {
    Fraction total = 0;
    for (const auto& scene : asked_.scenes) total += marksOf(*scene);
    paper_.startPage();
    paper_.write(request_.lecture.title.simplified().left(240), typeOf(22, QFont::Bold), 2);
    const double right = kLeft + paper_.width();
    const double middle = paper_.y() + kPitch - 6;
    drawLabel(paper_.painter(), {kLeft, middle},
              isKey_ ? QObject::tr("Answers") : QObject::tr("Name:"),
              typeOf(kText, QFont::DemiBold));
    drawLabel(paper_.painter(), {right, middle}, QObject::tr("%1 in all").arg(marksText(total)),
              typeOf(kText, QFont::Normal, Qt::AlignRight));
    isKey_ ? paper_.skip(kPitch) : paper_.rule(kLeft + 48, right - 150, kPitch);
    paper_.skip(22);
  }

  PrintedScene print(const Scene& scene) const {
    PrintedScene printed(scene, request_.lecture.macros, request_.answers, request_.pace);
    if (onScreen_.relatedTo(scene)) printed.view.answersHidden = true;
    return printed;
  }

  Picture figureOf(const PrintedScene& printed) const {
    View view = printed.view;
    view.answersHidden = !isKey_;
    return {printed.figure, view, printed.scene.shows.legend};
  }

  SheetItem startItem(const PrintedScene& printed, bool isSpoilt, double left) {
    const bool hasFigure = offersFigure(printed.scene) && !isSpoilt;
    return {paper_, printed.sources(), hasFigure ? std::optional(figureOf(printed)) : std::nullopt,
            left};
  }

  /// The place of a question that the scene's figure would answer.
  std::optional<int> spoiltBy(const PrintedScene& printed, std::optional<int> ownPlace) const {
    if (!offersFigure(printed.scene)) return std::nullopt;
    return questions_.answeredBeside(printed.scene, *printed.figure, ownPlace);
  }

  void writePreface(const Scene& scene) {
    const PrintedScene printed = print(scene);
    SheetItem item = startItem(printed, spoiltBy(printed, std::nullopt).has_value(), kLeft);
    item.addText(scene.paper.text);
    item.addFigureIfBelow();
    item.print();
  }

  void writeQuestion(const Scene& scene, int number) {
    const PrintedScene printed = print(scene);
    const TaskCard card = printed.card().value_or(TaskCard());
    if (scene.task && scene.task->goal() && scene.paper.text.isEmpty())
      request_.pace.warn(
          "question " + std::to_string(number) +
          " is worded for a figure that can be changed; give its scene a wording for paper");
    const std::optional<int> spoilt = spoiltBy(printed, number - 1);
    SheetItem item = startItem(printed, spoilt.has_value(), kLeft + kIndent);
    item.addHeading(number, scene.paper.title.isEmpty() ? scene.title : scene.paper.title,
                    marksText(marksOf(scene)));
    item.addText(questionIn(printed));
    if (spoilt) item.addText('*' + figureLeftOut(*spoilt + 1) + '*');
    item.addFigureIfBelow();
    item.addOptions(card.options);
    if (isKey_) {
      item.addText(answerIn(printed));
    } else {
      item.addLines(card.options.empty() && !card.field ? 4 : 2);
      if (card.field) item.addAnswerLine();
    }
    item.print();
  }

  const ExportRequest& request_;
  bool isKey_;
  Lecture asked_;
  Questions questions_;
  /// These alone keep the words from quoting a fact.
  Questions onScreen_;
  Paper paper_;
};

}  // namespace

std::vector<int> questionsOf(const Lecture& lecture) {
  std::vector<int> places = lecture.tasks();
  if (!places.empty()) return places;
  for (int index = 0; index < lecture.size(); ++index)
    if (lecture[index].view.answersHidden || !lecture[index].reveal.isEmpty())
      places.push_back(index);
  return places;
}

QByteArray makeWorksheet(const ExportRequest& request) {
  std::vector<int> places = request.questions;
  if (places.empty()) {
    places = questionsOf(request.lecture);
    std::erase_if(places, [&](int place) { return !request.lecture[place].paper.isPrinted; });
  }
  if (places.empty()) throw InputError("this lecture has no task or question for a worksheet");
  return Worksheet(request, places).finish();
}

}  // namespace triptych::ui
