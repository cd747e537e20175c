#include "ui/shell/workspace.h"

namespace triptych::ui {
namespace {

std::string exhibitOf(const Page& page) {
  return page.id.substr(0, page.id.find('/'));
}

}  // namespace

class Workspace::Edit : public QUndoCommand {
 public:
  Edit(Workspace& workspace, const Page& page, const QString& label, Json state, int gesture)
      : QUndoCommand(label),
        workspace_(workspace),
        page_(page),
        before_(workspace.stateOf(page)),
        after_(std::move(state)),
        gesture_(gesture) {}

  void undo() override { workspace_.apply(page_, before_); }
  void redo() override { workspace_.apply(page_, after_); }
  int id() const override { return gesture_ == 0 ? -1 : 0; }

  bool mergeWith(const QUndoCommand* other) override {
    const auto& next = static_cast<const Edit&>(*other);
    if (next.gesture_ != gesture_ || &next.page_ != &page_) return false;
    after_ = next.after_;
    setObsolete(after_ == before_);
    return true;
  }

 private:
  Workspace& workspace_;
  const Page& page_;
  Json before_;
  Json after_;
  int gesture_;
};

Workspace::Workspace(const Catalogue& catalogue) : catalogue_(catalogue) {
  for (const Page* page : allPages(catalogue))
    for (const auto& part : page->initialState.items())
      parts_[exhibitOf(*page)].emplace(part.key(), part.value());
}

Workspace::~Workspace() {
  history_.disconnect();  // It announces its own clearing, to listeners that may be gone.
}

Json Workspace::stateOf(const Page& page) const {
  Json state = Json::object();
  for (const auto& part : page.initialState.items())
    state[part.key()] = parts_.at(exhibitOf(page)).at(part.key());
  return state;
}

void Workspace::showPage(const Page& page) {
  std::unique_ptr<PageSession>& session = sessions_[page.id];
  if (session) {
    session->setState(stateOf(page));
  } else {
    session = std::make_unique<PageSession>(page, stateOf(page));
    connect(session.get(), &PageSession::editRequested, this,
            [this, &page](const QString& label, const Json& state, int gesture) {
              edit(page, label, state, gesture);
            });
  }
  if (session.get() == current_) return;
  if (current_) current_->setShown(false);
  current_ = session.get();
  current_->setShown(true);
  emit pageShown();
}

void Workspace::edit(const Page& page, const QString& label, const Json& state, int gesture) {
  if (state == stateOf(page)) {
    showPage(page);
  } else {
    history_.push(new Edit(*this, page, label, state, gesture));
  }
}

void Workspace::reset() {
  const Page& page = current_->page();
  edit(page, tr("Reset"), page.initialState);
  current_->setView(page.initialView);
}

void Workspace::apply(const Page& page, const Json& state) {
  parts_[exhibitOf(page)].update(state);
  showPage(page);
  emit stateChanged();
}

}  // namespace triptych::ui
