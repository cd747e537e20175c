#include "ui/shell/export/web/web_task.h"

#include <nlohmann/json.hpp>

#include "ui/shell/export/web/html_text.h"

namespace triptych::ui {
namespace {

Json keyOf(const PrintedScene& answered) {
  const Task& task = *answered.scene.task;
  const TaskCard card = *answered.card();
  const auto right =
      std::ranges::find(card.options, TaskCard::Option::Mark::Right, &TaskCard::Option::mark);
  if (right != card.options.end()) return {{"option", right - card.options.begin()}};
  if (task.goal() && !isPutAsOnPaper(answered.scene))
    return {{"says", card.feedback.toStdString()}};
  if (!answered.asked || !card.options.empty()) return nullptr;
  Json key{{"says", card.feedback.toStdString()}};
  const Wanted value = valueOf(*answered.asked);
  if (const auto* number = std::get_if<Fraction>(&value)) {
    const Fraction tolerance = toleranceOf(*answered.asked, task.ask()->within);
    key["least"] = spelling(Fraction(*number - tolerance));
    key["most"] = spelling(Fraction(*number + tolerance));
  } else {
    key["words"] = wordsFor(*answered.asked);
  }
  return key;
}

}  // namespace

std::string keyOfTask(const PrintedScene& answered) {
  return keyOf(answered).dump();
}

QString htmlOfTask(const PrintedScene& posed, bool hasAnswer, SvgWriter& svg) {
  const Scene& scene = posed.scene;
  const TextSources sources = posed.sources();
  const TaskCard card = *posed.card();
  const bool isGoal = scene.task->goal() != nullptr;
  const auto aside = [](const QString& words) {
    return tagged("p", words, attribute("class", "aside"));
  };

  QString html =
      tagged("p", card.heading + (hasAnswer ? "" : " (" + marksText(scene.task->marks) + ')'),
             attribute("class", "name"));
  if (isGoal && !isPutAsOnPaper(scene))
    html +=
        aside(QObject::tr("This task is meant for the program Triptych, in which you can change "
                          "the figure. Here you can only think it over."));
  if (!isGoal && !scene.controls.isEmpty())
    html += aside(
        QObject::tr("In the program Triptych you can experiment first. Here, just think it over."));
  html +=
      tagged("div", htmlOf(parseMarkdown(card.prompt), sources, svg), attribute("class", "prompt"));
  if (isPutAsOnPaper(scene)) html += aside(QObject::tr("Work this one out on paper."));
  for (int k = 0; const TaskCard::Option& option : card.options) {
    const QString words =
        tagged("b", QChar('A' + k++)) + tagged("span", htmlOfLine(option.text, sources, svg));
    html += hasAnswer ? tagged("button", words, attribute("class", "option"))
                      : tagged("p", words, attribute("class", "option"));
  }
  if (card.field && hasAnswer)
    html +=
        tagged("form", "<input" + attribute("aria-label", QObject::tr("Your answer")) +
                           attribute("autocomplete", "off") + attribute("maxlength", "2000") + '>' +
                           tagged("button", QObject::tr("Check"), attribute("class", "primary")));
  html += tagged("p", {}, attribute("class", "feedback") + attribute("role", "status"));
  for (int k = 0; const std::string& hint : scene.task->hints)
    html += tagged("details",
                   tagged("summary", scene.task->hints.size() > 1 ? QObject::tr("Hint %1").arg(++k)
                                                                  : QObject::tr("Hint")) +
                       htmlOf(parseMarkdown(QString::fromStdString(hint)), sources, svg));
  return hasAnswer ? html : html + aside(QObject::tr("This page does not have the answer."));
}

}  // namespace triptych::ui
