#include "ui/shell/lecture/director.h"

namespace triptych::ui {

Director::Director(Workspace& workspace) : document_(workspace.document()), workspace_(workspace) {
  connect(&document_, &Document::changed, this, &Director::changed);
  connect(&workspace, &Workspace::shown, this, [this] {
    const View& view = workspace_.current().view();
    if (workspace_.showsScene() && view == document_.scene()->view) noteSavedBeat();
  });
  connect(&workspace, &Workspace::changed, this, &Director::changed);
}

bool Director::isOnScene() const {
  return workspace_.showsScene() && !workspace_.showsScratch();
}

bool Director::isAnswered() const {
  return isOnScene() &&
         position() >= Beat{true, workspace_.current().playback().steps().answerStep} &&
         !workspace_.current().playback().isPlaying();
}

void Director::showScene(int index) {
  if (index < 0 || index >= document_.lecture().size()) return;
  workspace_.showScene(index);
  noteSavedBeat();
}

void Director::forward() {
  if (!workspace_.showsScene()) {
    resume();
    return;
  }
  if (!workspace_.editsScene() && isImprovising()) {
    if (goOnImprovising()) return;
    if (!keepsScratch()) {
      // The script's own question may still be open.
      restore();
      if (bookmark_ < beats().back()) return;
    }
  }
  if (workspace_.editsScene() || keepsScratch()) {
    goToNextScene();
    return;
  }
  const Beat from = position();
  const std::vector<Beat> all = beats();
  const auto next = std::ranges::upper_bound(all, from);
  if (next != all.end()) {
    show({true, from.step});
    bookmark_ = *next;
    workspace_.current().playback().playTo(next->step);
    emit changed();
  } else if (Playback& playback = workspace_.current().playback(); playback.isPlaying()) {
    playback.finish();  // A hurried click must not skip the conclusion.
  } else {
    goToNextScene();
  }
}

void Director::back() {
  if (!workspace_.showsScene() || (workspace_.showsScratch() && !keepsScratch())) {
    restore();
    return;
  }
  if (workspace_.editsScene()) {
    showScene(document_.index() - 1);
    return;
  }
  const std::vector<Beat> all = beats();
  const auto here = std::ranges::lower_bound(all, position());
  if (here != all.begin()) {
    show(*std::prev(here));
  } else if (document_.index() > 0) {
    showScene(document_.index() - 1);
    showLastBeat();
  }
}

bool Director::canGoForward() const {
  return document_.scene() != nullptr &&
         (document_.index() + 1 < document_.lecture().size() || !isOnScene() ||
          (!workspace_.editsScene() && position() < beats().back()));
}

bool Director::canGoBack() const {
  return document_.scene() != nullptr &&
         (document_.index() > 0 || !isOnScene() ||
          (!workspace_.editsScene() && position() > beats().front()));
}

void Director::resume() {
  if (document_.scene()) show(bookmark_);
}

void Director::restore() {
  if (workspace_.showsScratch()) document_.discardScratch();
  resume();
}

void Director::addScene() {
  workspace_.settle();
  document_.dropScratchUnlessHandMade();
  document_.insert(sceneOf(workspace_.current()));
}

void Director::setSceneHidesAnswer(bool hides) {
  document_.change(hides ? tr("Hide the answer") : tr("Show the answer"), [&](Scene& scene) {
    View view = scene.view;
    view.answersHidden = hides;
    scene.setView(view);
  });
  showScene(document_.index());
}

void Director::show(Beat beat) {
  workspace_.showScene(document_.index(), viewAt(*document_.scene(), beat));
  bookmark_ = beat;
  emit changed();
}

bool Director::keepsScratch() const {
  return workspace_.showsScratch() && document_.hasHandMadeScratch(document_.index());
}

void Director::goToNextScene() {
  if (document_.index() + 1 < document_.lecture().size()) {
    showScene(document_.index() + 1);
  } else {
    workspace_.current().notify(tr("That was the last scene."));
  }
}

bool Director::isImprovising() const {
  const Scene& scene = *document_.scene();
  const PageSession& live = workspace_.current();
  // On some pages the step is what the class changes.
  const int count = live.figure()->steps(live.view()).count;
  return !isOnScene() || (live.view().answersHidden && scene.view.answersHidden &&
                          live.view().stepWithin(count) != scene.view.stepWithin(count));
}

bool Director::goOnImprovising() {
  PageSession& live = workspace_.current();
  if (live.playback().isPlaying()) {
    live.playback().finish();
    return true;
  }
  Scene theirs = *document_.scene();
  theirs.view = live.view();
  const std::vector<Beat> all =
      beatsOf(theirs, live.figure()->steps(viewAt(theirs, {true, theirs.view.step})));
  if (all.size() == 1) return false;
  live.setHover(std::nullopt);
  live.changeView([](View& view) { view.answersHidden = false; });
  live.playback().playTo(all[1].step);
  return true;
}

void Director::showLastBeat() {
  const Scene& scene = *document_.scene();
  const Steps steps = revealedSteps();
  if (!workspace_.current().isComplete() && runsToTheEnd(scene, steps)) {
    show({true, kLastStep});  // The figure does not know its last step yet.
  } else if (const std::vector<Beat> all = beats(); all.size() > 1) {
    show(all.back());
  }
}

Steps Director::revealedSteps() const {
  const Scene& scene = *document_.scene();
  return workspace_.current().figure()->steps(viewAt(scene, {true, scene.view.step}));
}

std::vector<Beat> Director::beats() const {
  return beatsOf(*document_.scene(), revealedSteps());
}

Beat Director::position() const {
  PageSession& live = workspace_.current();
  return {!live.view().answersHidden, live.playback().destination()};
}

void Director::noteSavedBeat() {
  if (const Scene* scene = document_.scene())
    bookmark_ = {!scene->view.answersHidden, scene->view.step};
}

}  // namespace triptych::ui
