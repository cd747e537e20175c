#include "ui/kit/page/page_session.h"

#include <QScopedValueRollback>

namespace triptych::ui {

PageSession::PageSession(const Page& page, Json state)
    : page_(page),
      state_(std::move(state)),
      view_(page.initialView),
      figure_(page.draft(state_, nullptr)) {
  steerPlayback(false);
  connect(&playback_, &Playback::changed, this, &PageSession::followPlayback);
  connect(&job_, &Job::failed, this, &PageSession::noticed);
}

bool PageSession::canStep() const {
  const Steps& steps = playback_.steps();
  return steps.count > 0 && !(steps.secret && view_.answersHidden);
}

void PageSession::edit(const QString& label, const Json& state, EditKind kind) {
  if (state != state_) emit editRequested({label, kind, gesture_}, state);
}

void PageSession::beginGesture() {
  static int gestures = 0;
  gesture_ = ++gestures;
}

void PageSession::setView(View view) {
  if (view == view_) return;
  const bool jumps = view.step != view_.step || view.answersHidden != view_.answersHidden;
  view_ = std::move(view);
  if (jumps) {
    const QScopedValueRollback quiet(steering_, true);
    playback_.jumpTo(view_.step);
  }
  steerPlayback(false);
  emit changed();
}

void PageSession::setHover(std::optional<Target> target) {
  if (target == hover_) return;
  hover_ = std::move(target);
  emit hoverChanged();
}

void PageSession::setState(Json state) {
  if (state == state_) return;
  FigurePtr figure = page_.draft(state, figure_);
  state_ = std::move(state);
  adopt(std::move(figure));
  compute();
}

void PageSession::load(Json state, View view) {
  const bool isNew = state != state_;
  if (isNew) figure_ = page_.draft(state, figure_);
  state_ = std::move(state);
  view_ = std::move(view);
  endGesture();
  emit loaded();
  setHover(std::nullopt);  // A resting pointer would hold the caption on what is no longer news.
  {
    const QScopedValueRollback quiet(steering_, true);
    playback_.jumpTo(view_.step);
  }
  steerPlayback(false);
  emit changed();
  if (isNew) compute();
}

void PageSession::setShown(bool shown) {
  shown_ = shown;
  if (!shown) playback_.jumpTo(playback_.step());
  setHover(std::nullopt);
  compute();
  emit changed();
}

void PageSession::adopt(FigurePtr figure) {
  figure_ = std::move(figure);
  steerPlayback(shown_);
  emit changed();
}

void PageSession::compute() {
  job_.cancel();
  if (!shown_ || figure_->isComplete()) return;
  computeOn(job_, figure_, [this](FigurePtr better) { adopt(std::move(better)); });
}

void PageSession::steerPlayback(bool glide) {
  const QScopedValueRollback quiet(steering_, true);
  playback_.setSteps(figure_->steps(view_));
  const Steps& steps = playback_.steps();
  // An unfinished figure may yet reach the step that a scene asks for.
  if (figure_->isComplete() && view_.step >= steps.count)
    view_.step = steps.followsEnd ? kLastStep : steps.count;
  if (playback_.step() == view_.stepWithin(steps.count)) return;
  if (glide) {
    playback_.glideTo(view_.step);
  } else {
    playback_.jumpTo(view_.step);
  }
}

void PageSession::followPlayback() {
  const Steps& steps = playback_.steps();
  if (steering_ || playback_.step() == view_.stepWithin(steps.count)) return;
  view_.step = steps.followsEnd && playback_.step() == steps.count ? kLastStep : playback_.step();
  emit changed();
}

}  // namespace triptych::ui
