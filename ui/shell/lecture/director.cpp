#include "ui/shell/lecture/director.h"

namespace triptych::ui {

Director::Director(Document& document, Workspace& workspace)
    : document_(document), workspace_(workspace) {
  connect(&document, &Document::changed, this, [this] {
    if (document_.index() != beatScene_) noteSavedBeat();
    emit changed();
  });
  connect(&workspace, &Workspace::changed, this, [this] {
    if (awaitsLastBeat_ && workspace_.current().figure()->isComplete()) {
      awaitsLastBeat_ = false;
      if (isOnScene() && workspace_.current().view() == viewAt(*document_.scene(), beat_))
        showLastBeat();
    }
    emit changed();
  });
}

Scene Director::liveScene() const {
  const PageSession& live = workspace_.current();
  return {&live.page(), live.frozenState(), live.view(), live.page().title};
}

bool Director::isOnScene() const {
  const Scene* scene = document_.scene();
  return scene != nullptr && &workspace_.current().page() == scene->page &&
         workspace_.current().state() == scene->state;
}

bool Director::isAnswered() const {
  return isOnScene() &&
         position() >= Beat{true, workspace_.current().playback().steps().answerStep} &&
         !workspace_.current().playback().isPlaying();
}

void Director::showScene(int index) {
  if (index < 0 || index >= document_.lecture().size()) return;
  const int before = document_.index();
  document_.setIndex(index);
  noteSavedBeat();
  show(beat_, before);
}

void Director::forward() {
  if (!document_.scene()) return;
  const bool wasOnScene = isOnScene();
  if (isImprovising()) {
    if (goOnImprovising()) return;
    // The script's own question may still be open.
    restore();
    if (beat_ < beats().back()) return;
  } else if (!wasOnScene) {
    restore();
  }
  const Beat from = position();
  const std::vector<Beat> all = beats();
  const auto next = std::ranges::upper_bound(all, from);
  if (next != all.end()) {
    show({true, from.step});
    beat_ = *next;
    workspace_.current().playback().playTo(next->step);
    emit changed();
  } else if (Playback& playback = workspace_.current().playback(); playback.isPlaying()) {
    playback.finish();  // A hurried click must not skip the conclusion.
  } else if (document_.index() + 1 < document_.lecture().size()) {
    showScene(document_.index() + 1);
  } else if (wasOnScene) {
    show(from);
    workspace_.current().notify(tr("That was the last scene."));
  }
}

void Director::back() {
  if (!document_.scene()) return;
  if (!isOnScene()) {
    restore();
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
  return document_.scene() != nullptr && (document_.index() + 1 < document_.lecture().size() ||
                                          !isOnScene() || position() < beats().back());
}

bool Director::canGoBack() const {
  return document_.scene() != nullptr &&
         (document_.index() > 0 || !isOnScene() || position() > beats().front());
}

void Director::restore() {
  if (document_.scene()) show(beat_);
}

void Director::addScene() {
  document_.insert(liveScene());
  noteSavedBeat();
  emit used();
}

void Director::updateScene() {
  document_.change(tr("Update a scene"), [live = liveScene()](Scene& scene) {
    // Looking at the answer while editing does not mean that the class should.
    const bool hides = scene.view.answersHidden || live.view.answersHidden;
    std::tie(scene.page, scene.state, scene.view) = std::tie(live.page, live.state, live.view);
    scene.view.answersHidden = hides;
  });
  noteSavedBeat();
}

void Director::deleteScene() {
  if (!document_.scene()) return;
  workspace_.history().beginMacro(tr("Delete a scene"));
  document_.remove();
  showScene(document_.index());
  workspace_.history().endMacro();
}

void Director::setSceneHidesAnswer(bool hides) {
  document_.change(hides ? tr("Hide the answer") : tr("Show the answer"),
                   [&](Scene& scene) { scene.view.answersHidden = hides; });
  noteSavedBeat();
  if (isOnScene()) restore();
}

void Director::show(Beat beat, std::optional<int> cameFrom) {
  const Scene& scene = *document_.scene();
  awaitsLastBeat_ = false;
  beat_ = beat;
  workspace_.load(*scene.page, tr("Show a scene"), scene.state, viewAt(scene, beat),
                  [this, from = cameFrom.value_or(document_.index()),
                   to = document_.index()](bool done) { document_.setIndex(done ? to : from); });
  emit used();
  emit changed();
}

bool Director::isImprovising() const {
  const Scene& scene = *document_.scene();
  const PageSession& live = workspace_.current();
  if (&live.page() != scene.page) return false;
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
  const std::vector<Beat> all = beats();
  if (all.size() > 1) show(all.back());
  awaitsLastBeat_ = !workspace_.current().figure()->isComplete();
}

std::vector<Beat> Director::beats() const {
  const Scene& scene = *document_.scene();
  return beatsOf(scene,
                 workspace_.current().figure()->steps(viewAt(scene, {true, scene.view.step})));
}

Beat Director::position() const {
  PageSession& live = workspace_.current();
  const Playback& playback = live.playback();
  if (playback.isPlayingTo(beat_.step)) return beat_;
  return {!live.view().answersHidden, playback.step()};
}

void Director::noteSavedBeat() {
  beatScene_ = document_.index();
  if (const Scene* scene = document_.scene())
    beat_ = {!scene->view.answersHidden, scene->view.step};
}

}  // namespace triptych::ui
