#include "ui/shell/lecture/lecture.h"

#include <nlohmann/json.hpp>

#include <QRegularExpression>

#include "ui/kit/text/katex.h"
#include "ui/kit/text/markdown.h"
#include "ui/shell/scene/quotations.h"

namespace triptych::ui {
namespace {

SharedJson withoutMember(const SharedJson& object, const char* key) {
  Json rest = object.json();
  rest.erase(key);
  return rest;
}

}  // namespace

void Scene::setState(const SharedJson& changed) {
  state = changed;
  unread = withoutMember(unread, "state");
}

void Scene::setView(const View& changed) {
  view = changed;
  unread = withoutMember(unread, "view");
}

Scene sceneOf(const PageSession& session) {
  return {&session.page(), session.frozenState(), session.view(), session.page().title};
}

QString Scene::plainTitle() const {
  QString written = title.left(1000);
  if (written.contains("{{")) {
    const QMap<QString, Quotation> facts =
        quotationsOf(*this, finiteDraft(*page, state.json())->analysis(), view);
    for (auto fact = facts.begin(); fact != facts.end(); ++fact)
      written.replace("{{" + fact.key() + "}}", fact->words);
  }
  return plainTextOf(parseMarkdownLine(written));
}

Scene textScene(Arrangement arrangement) {
  return {.page = &textPage(), .state = {}, .view = {}, .arrangement = arrangement};
}

Images Scene::imagesInUse() const {
  Images used = images;
  used.removeIf([this](Images::iterator image) {
    return !mentionsImage(QStringList{text, reveal, paper.text, paper.answer}.join('\n'),
                          image.key());
  });
  return used;
}

bool Lecture::hasOnlyNotes() const {
  return std::ranges::all_of(
             scenes,
             [](const auto& scene) { return scene->text.isEmpty() && scene->reveal.isEmpty(); }) &&
         std::ranges::any_of(scenes, [](const auto& scene) {
           return !scene->notes.isEmpty() || !scene->answer.isEmpty();
         });
}

std::vector<int> Lecture::tasks() const {
  std::vector<int> places;
  for (int index = 0; index < size(); ++index)
    if (scenes[index]->task) places.push_back(index);
  return places;
}

QStringList macrosDefinedDifferently(const QString& ours, const QString& theirs) {
  static const QRegularExpression kDefinition(
      R"(\\(?:(?:re)?newcommand|g?def|DeclareMathOperator)\*?\s*\{?(\\[a-zA-Z]+)\}?(.*?)(?=\\(?:(?:re)?newcommand|g?def\b|Declare)|$))",
      QRegularExpression::DotMatchesEverythingOption);
  QMap<QString, QString> meanings;
  for (const QRegularExpressionMatch& match : kDefinition.globalMatch(ours.left(kLongestMacros)))
    meanings[match.captured(1)] = match.captured(2).simplified();
  QStringList names;
  for (const QRegularExpressionMatch& match : kDefinition.globalMatch(theirs.left(kLongestMacros)))
    if (const QString meaning = match.captured(2).simplified();
        meanings.value(match.captured(1), meaning) != meaning)
      names << match.captured(1);
  return names;
}

}  // namespace triptych::ui
