#include "ui/shell/work/workspace.h"

#include <nlohmann/json.hpp>

#include <QScopedValueRollback>

namespace triptych::ui {

Workspace::Workspace(const Catalogue& catalogue)
    : catalogue_(catalogue), bench_(catalogue, history_), document_(history_) {
  // What was on show is already gone, so half-typed input has nowhere to go.
  connect(&bench_, &Bench::restored, this, [this] {
    const QScopedValueRollback loading(isLoading_, true);
    showPage(bench_.page());
  });
  connect(&document_, &Document::restored, this, &Workspace::showRestoredScene);
  connect(&document_, &Document::replaced, this, [this] {
    const QScopedValueRollback loading(isLoading_, true);
    showsScene_ = false;
    document_.scene() ? showScene(document_.index()) : showPage(bench_.page());
  });
  showPage(bench_.page());
}

void Workspace::showPage(const Page& page) {
  settle();
  showsScene_ = false;
  load(page, bench_.stateOf(page), bench_.viewOf(page));
  current_->setWantsEveryPart(false);
}

void Workspace::showScene(int index, std::optional<View> view) {
  index == document_.index() ? settle() : leaveScene();
  const QScopedValueRollback loading(isLoading_, true);
  showsScene_ = true;
  document_.setIndex(index);
  const Scene& scene = *document_.scene();
  if (editsScene()) view.reset();
  load(*scene.page, (showsScratch() ? *document_.scratch() : scene.state).json(),
       view.value_or(scene.view));
}

void Workspace::setEditing(bool editing) {
  if (!document_.scene()) return;
  leaveScene();
  const QScopedValueRollback loading(isLoading_, true);
  document_.setEditing(editing);
  showScene(document_.index());
}

void Workspace::setPresenting(bool presenting) {
  const bool changesFigure = showsScene_ && document_.isEditing();
  if (changesFigure) leaveScene();
  isPresenting_ = presenting;
  if (!changesFigure) {
    emit shown();
    return;
  }
  const QScopedValueRollback loading(isLoading_, true);
  showScene(document_.index());
}

void Workspace::edit(const Edit& edit, const Json& state) {
  if (!showsScene_) {
    bench_.edit(current_->page(), edit, state);
  } else if (editsScene()) {
    const int gesture = edit.kind == EditKind::Browse ? ChangeLabel::kFollowUp : edit.gesture;
    document_.changeFigure(edit.label, gesture, [&](Scene& scene) { scene.setState(state); });
  } else {
    document_.setScratch(edit, state);
  }
  current_->setState(state);
  emit edited();
}

void Workspace::putOnBench(const Page& page, const QString& label, const Json& state) {
  settle();
  bench_.edit(page, {label, EditKind::Fresh}, state);
  showPage(page);
}

void Workspace::reset() {
  const Page& page = current_->page();
  current_->edit(tr("Reset"), page.openingState(), EditKind::Fresh);
  current_->setView(page.openingView());
}

void Workspace::commitInput() {
  if (!isLoading_ && current_) emit commitRequested();
}

void Workspace::settle() {
  commitInput();
  if (isLoading_ || !editsScene()) return;
  if (const auto frozen = current_->figure()->frozenState(current_->view()))
    edit({tr("Stop"), EditKind::Browse}, *frozen);
}

PageSession& Workspace::sessionOf(const Page& page, const Json& state) {
  std::unique_ptr<PageSession>& session = sessions_[page.id()];
  if (session) return *session;
  session = std::make_unique<PageSession>(page, state, clock_);
  const auto isOnShow = [this, &page] { return current_ != nullptr && &current_->page() == &page; };
  connect(session.get(), &PageSession::editRequested, this,
          [this, isOnShow](const Edit& asked, const Json& changedState) {
            if (isOnShow() && !isLoading_) edit(asked, changedState);
          });
  connect(session.get(), &PageSession::openRequested, this, &Workspace::openRequested);
  connect(session.get(), &PageSession::saveRequested, this, &Workspace::saveRequested);
  connect(session.get(), &PageSession::handedOver, this,
          [this](const std::string& id, const QString& label, const Json& handed) {
            emit handOverRequested(pageWithId(catalogue_, id), label, handed);
          });
  connect(session.get(), &PageSession::changed, this, [this, isOnShow] {
    if (!isOnShow() || isLoading_) return;
    followView();
    emit changed();
  });
  return *session;
}

void Workspace::load(const Page& page, const Json& state, View view) {
  const QScopedValueRollback loading(isLoading_, true);
  PageSession& session = sessionOf(page, state);
  session.load(state, std::move(view));
  if (&session != current_) {
    if (current_) current_->setShown(false);
    current_ = &session;
    current_->setShown(true);
  }
  emit shown();
  if (!showsScene_) bench_.setPage(page);
  emit changed();
}

void Workspace::leaveScene() {
  settle();
  document_.dropScratchUnlessHandMade();
}

void Workspace::showRestoredScene(bool inPlace) {
  const bool keepsView = showsScene_ && !editsScene() && inPlace;
  const QScopedValueRollback loading(isLoading_, true);
  showsScene_ = false;
  if (!document_.scene()) {
    showPage(bench_.page());
  } else {
    showScene(document_.index(), keepsView ? std::optional(current_->view()) : std::nullopt);
  }
}

void Workspace::followView() {
  if (!showsScene_) bench_.setView(current_->page(), current_->view());
  if (!editsScene()) return;
  const View& saved = document_.scene()->view;
  View view = current_->view();
  // Looking at the answer while editing does not mean that the class should.
  view.answersHidden = saved.answersHidden;
  // A step past the end is the last one, however it is written.
  const int count = current_->playback().steps().count;
  if (view.stepWithin(count) == saved.stepWithin(count)) view.step = saved.step;
  if (view == saved) return;
  document_.changeFigure(tr("Change the view"), ChangeLabel::kFollowUp,
                         [&](Scene& scene) { scene.setView(view); });
}

const ChangeLabel* Workspace::ifAllowed(const ChangeLabel* change) const {
  const Owner seen = showsScene_ ? Owner::Scratch : Owner::Bench;
  return change != nullptr && (!isPresenting_ || change->owner == seen ||
                               (showsScene_ && change->owner == Owner::Pen))
             ? change
             : nullptr;
}

}  // namespace triptych::ui
