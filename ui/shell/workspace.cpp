#include "ui/shell/workspace.h"

namespace triptych::ui {

class Workspace::Edit : public QUndoCommand {
 public:
  static constexpr int kLoading = -1;

  Edit(Workspace& workspace, const Page& page, const QString& label, const Json& state, int gesture)
      : QUndoCommand(label),
        workspace_(workspace),
        pageBefore_(&page),
        pageAfter_(&page),
        before_{{page.exhibit(), workspace.stateOf(page)}},
        after_{{page.exhibit(), state}},
        gesture_(gesture) {}

  void comeFrom(const Page& page, const Follow& follow) {
    pageBefore_ = &page;
    followUndo_ = followRedo_ = follow;
  }

  void undo() override {
    workspace_.apply(*pageBefore_, before_);
    if (followUndo_) followUndo_(false);
  }
  void redo() override {
    workspace_.apply(*pageAfter_, after_);
    if (followRedo_) followRedo_(true);
  }
  int id() const override { return gesture_ == 0 ? -1 : 0; }
  bool mergeWith(const QUndoCommand* other) override {
    const auto& next = static_cast<const Edit&>(*other);
    if (next.gesture_ != gesture_) return false;
    for (const auto& [exhibit, parts] : next.after_) after_[exhibit].update(parts);
    for (const auto& [exhibit, parts] : next.before_)
      for (const auto& part : parts.items()) before_[exhibit].emplace(part.key(), part.value());
    pageAfter_ = next.pageAfter_;
    followRedo_ = next.followRedo_;
    setObsolete(after_ == before_);
    return true;
  }

 private:
  Workspace& workspace_;
  const Page* pageBefore_;
  const Page* pageAfter_;
  Parts before_;
  Parts after_;
  int gesture_;
  Follow followUndo_;
  Follow followRedo_;
};

Workspace::Workspace(const Catalogue& catalogue) : catalogue_(catalogue) {
  for (const Page* page : allPages(catalogue))
    for (const auto& part : page->initialState.items())
      parts_[page->exhibit()].emplace(part.key(), part.value());
}

Workspace::~Workspace() {
  history_.disconnect();  // It announces its own clearing, to listeners that may be gone.
}

Json Workspace::stateOf(const Page& page) const {
  Json state = Json::object();
  for (const auto& part : page.initialState.items())
    state[part.key()] = parts_.at(page.exhibit()).at(part.key());
  return state;
}

void Workspace::showPage(const Page& page) {
  PageSession& session = sessionOf(page);
  session.setState(stateOf(page));
  if (&session == current_) return;
  if (current_) current_->setShown(false);
  current_ = &session;
  {
    const QSignalBlocker quiet(this);  // Listeners hear of a page before they hear of its changes.
    current_->setShown(true);
  }
  emit pageShown();
  emit changed();
}

void Workspace::edit(const Page& page, const QString& label, const Json& state, int gesture) {
  if (state == stateOf(page)) {
    showPage(page);
  } else {
    history_.push(new Edit(*this, page, label, state, gesture));
  }
}

void Workspace::load(const Page& page, const QString& label, const Json& state, View view,
                     const Follow& follow) {
  sessionOf(page).load(state, std::move(view));
  if (state == stateOf(page)) {
    showPage(page);
    return;
  }
  auto* loading = new Edit(*this, page, label, state, Edit::kLoading);
  loading->comeFrom(current_->page(), follow);
  history_.push(loading);
}

void Workspace::reset() {
  const Page& page = current_->page();
  edit(page, tr("Reset"), page.initialState);
  current_->setView(page.initialView);
}

PageSession& Workspace::sessionOf(const Page& page) {
  std::unique_ptr<PageSession>& session = sessions_[page.id];
  if (session) return *session;
  session = std::make_unique<PageSession>(page, stateOf(page));
  connect(session.get(), &PageSession::editRequested, this,
          [this, &page](const QString& label, const Json& state, int gesture) {
            edit(page, label, state, gesture);
          });
  connect(session.get(), &PageSession::openRequested, this,
          [this, &page] { emit openRequested(page); });
  connect(session.get(), &PageSession::saveRequested, this,
          [this, &page] { emit saveRequested(page); });
  connect(session.get(), &PageSession::handedOver, this,
          [this](const std::string& id, const QString& label, const Json& state) {
            edit(pageWithId(catalogue_, id), label, state);
            current_->playback().jumpTo(0);
            current_->playback().playTo(kLastStep);
          });
  connect(session.get(), &PageSession::changed, this, [this, &page] {
    if (current_ && &current_->page() == &page) emit changed();
  });
  return *session;
}

void Workspace::apply(const Page& page, const Parts& parts) {
  for (const auto& [exhibit, values] : parts) parts_[exhibit].update(values);
  showPage(page);
  emit stateChanged();
}

}  // namespace triptych::ui
