#include "ui/shell/task/task_card.h"

#include <nlohmann/json.hpp>

#include <QObject>
#include <QStringList>

#include "ui/kit/paint/numbers.h"
#include "ui/kit/text/markdown.h"

namespace triptych::ui {

namespace {

QString usualPrompt(const Task& task) {
  if (task.ask())
    return QObject::tr("Find this value: %1.")
        .arg(QString::fromStdString(plainName(task.ask()->fact)));
  if (!task.goal()) return {};
  const Json goal = task.toJson()["goal"];
  if (goal == Json{{"winning", true}}) return QObject::tr("Make somebody right in every deal.");
  if (goal == Json{{"winner", "black"}}) return QObject::tr("Make Black win.");
  if (goal == Json{{"winner", "white"}}) return QObject::tr("Make White win.");
  QStringList demands;
  for (const Condition& condition : task.goal()->conditions)
    demands << QString::fromStdString(plainName(condition.fact) + ": " + condition.demand());
  return lineAsMarkdown(
      QObject::tr("Change the figure to reach this goal. %1.").arg(demands.join("; ")));
}

}  // namespace

TaskCard TaskCard::of(const Task& task, bool hasText) {
  TaskCard card{.heading = QObject::tr("Your turn"), .prompt = QString::fromStdString(task.prompt)};
  if (card.prompt.isEmpty() && !hasText) card.prompt = usualPrompt(task);
  if (task.choices()) {
    for (const std::string& option : task.choices()->options)
      card.options.push_back({QString::fromStdString(option)});
  } else if (isYesOrNo(task)) {
    card.options = {{QObject::tr("Yes")}, {QObject::tr("No")}};
  } else if (task.ask()) {
    card.field = QString();
  }
  return card;
}

void TaskCard::showAnswer(const Task& task, const std::optional<Fact>& asked) {
  heading = QObject::tr("Question and answer");
  tone = Tone::Neutral;
  feedback.clear();
  if (task.goal())
    feedback = task.goal()->isImpossible ? QObject::tr("It cannot be done.")
                                         : QObject::tr("It can be done.");
  if (task.choices() && task.choices()->correct)
    options[*task.choices()->correct].mark = Option::Mark::Right;
  if (!asked) return;
  if (const auto* truth = std::get_if<bool>(&asked->value)) {
    options[*truth ? 0 : 1].mark = Option::Mark::Right;
    return;
  }
  const auto* fraction = std::get_if<Fraction>(&asked->value);
  const bool isShort = fraction != nullptr && fractionText(*fraction).size() < 24;
  feedback = QObject::tr("The answer is %1.")
                 .arg(isShort ? exactText(*fraction, 3) : QString::fromStdString(inWords(*asked)));
}

QString TaskCard::plainText() const {
  QStringList lines{heading, plainTextOf(parseMarkdown(prompt))};
  for (const Option& option : options) lines << plainTextOf(parseMarkdownLine(option.text));
  lines << feedback << noteName << plainTextOf(parseMarkdown(note));
  lines.removeAll(QString());
  return lines.join('\n');
}

QString marksText(const Fraction& marks) {
  return marks == 1 ? QObject::tr("1 mark")
                    : QObject::tr("%1 marks").arg(QString::fromStdString(toDecimal(marks, 2)));
}

bool isYesOrNo(const Task& task) {
  return task.ask() != nullptr && task.ask()->fact.type == kTypeName<bool>;
}

}  // namespace triptych::ui
