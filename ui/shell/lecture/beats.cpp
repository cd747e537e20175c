#include "ui/shell/lecture/beats.h"

namespace triptych::ui {

std::vector<Beat> beatsOf(const Scene& scene, const Steps& steps) {
  const int saved = scene.view.stepWithin(steps.count);
  std::vector<Beat> beats{{!scene.view.answersHidden, saved}};

  // Where the answer lies some steps ahead, the first of them does the revealing.
  if (scene.view.answersHidden && (!scene.playsSteps || saved >= steps.answerStep))
    beats.push_back({true, std::max(saved, steps.answerStep)});
  for (const int stop : scene.stops.empty() ? steps.stops : scene.stops) {
    const Beat beat{true, std::min(stop, steps.count)};
    if (scene.playsSteps && beat.step > saved && beat > beats.back()) beats.push_back(beat);
  }
  if (!beats.back().revealed) beats.push_back({true, std::max(saved, steps.answerStep)});
  return beats;
}

bool runsToTheEnd(const Scene& scene, const Steps& steps) {
  return steps.followsEnd && scene.stops.empty() &&
         (scene.playsSteps || (scene.view.answersHidden && steps.answerStep == steps.count));
}

View viewAt(const Scene& scene, Beat beat) {
  View view = scene.view;
  view.answersHidden = !beat.revealed;
  view.step = beat.step;
  return view;
}

View answeredView(const Scene& scene, const Steps& steps) {
  const bool goesOn = scene.view.answersHidden || scene.playsSteps;
  return viewAt(scene, {true, std::max(scene.view.step, goesOn ? steps.answerStep : 0)});
}

}  // namespace triptych::ui
