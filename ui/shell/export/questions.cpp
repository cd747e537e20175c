#include "ui/shell/export/questions.h"

#include <nlohmann/json.hpp>

namespace triptych::ui {
namespace {

Subjects subjectsOf(const Scene& scene) {
  if (!scene.hasFigure()) return {};
  return scene.page->subjectsOf ? scene.page->subjectsOf(scene.state.json(), scene.view)
                                : Subjects{scene.page->id()};
}

bool showsWorking(const Scene& scene, const Steps& steps) {
  return !steps.secret && steps.answerStep > 0 && scene.view.stepWithin(steps.count) > 0;
}

}  // namespace

Questions::Questions(const Lecture& lecture, Answers answers) : lecture_(lecture) {
  for (int index = 0; index < lecture.size() && answers == Answers::Hidden; ++index) {
    if (!lecture[index].view.answersHidden) continue;
    asking_.push_back(index);
    for (const std::string& subject : subjectsOf(lecture[index])) firstOn_.emplace(subject, index);
  }
}

std::optional<int> Questions::relatedTo(const Scene& scene) const {
  for (const std::string& subject : subjectsOf(scene))
    if (firstOn_.contains(subject)) return firstOn_.at(subject);
  return std::nullopt;
}

std::optional<int> Questions::answeredOnTheWay(const Scene& scene, const Figure& figure) const {
  const Steps steps = figure.steps(viewAt(scene, {true, scene.view.step}));
  const int shown = scene.view.stepWithin(steps.count);
  if (!showsWorking(scene, steps)) return std::nullopt;
  if (steps.answerStep == steps.count && !scene.view.answersHidden) return relatedTo(scene);
  for (const int index : asking_) {
    const Scene& asked = lecture_[index];
    if (asked.page == scene.page && asked.view.options == scene.view.options &&
        shown > asked.view.stepWithin(steps.count) &&
        shown >= figure.steps(viewAt(asked, {true, asked.view.step})).answerStep)
      return index;
  }
  return std::nullopt;
}

std::optional<int> Questions::answeredBeside(const Scene& scene, const Figure& figure,
                                             std::optional<int> ownPlace) const {
  const Steps steps = figure.steps(viewAt(scene, {true, scene.view.step}));
  if (!showsWorking(scene, steps) || steps.answerStep != steps.count)
    return answeredOnTheWay(scene, figure);
  const Subjects subjects = subjectsOf(scene);
  const auto other = std::ranges::find_if(asking_, [&](int place) {
    return place != ownPlace &&
           std::ranges::any_of(subjectsOf(lecture_[place]), [&](const std::string& subject) {
             return std::ranges::contains(subjects, subject);
           });
  });
  return other == asking_.end() ? std::nullopt : std::optional(*other);
}

void Questions::keepBack(PrintedScene& printed) const {
  Scene& scene = printed.scene;
  if (relatedTo(scene)) printed.view.answersHidden = true;
  if (const auto asked = answeredOnTheWay(scene, *printed.figure)) {
    scene.page = &textPage();
    scene.ink.clear();
    scene.text += "\n\n*" + figureLeftOut(*asked + 1) + '*';
  }
}

QString figureLeftOut(int number) {
  return QObject::tr("This figure is left out, because it would answer number %1.").arg(number);
}

}  // namespace triptych::ui
