#include "ui/shell/work/history.h"

namespace triptych::ui {

void History::undo() {
  step(done_, undone_, false);
}

void History::redo() {
  step(undone_, done_, true);
}

void History::forget(Owner owner) {
  bytes_ = 0;
  for (Changes* changes : {&done_, &undone_}) {
    std::erase_if(*changes, [owner](const auto& change) { return change->label.owner == owner; });
    for (const auto& change : *changes) bytes_ += change->bytes;
  }
  emit changed();
}

bool History::joins(const ChangeLabel& label) const {
  const ChangeLabel* last = nextUndo();
  return last != nullptr && last->owner == label.owner && last->subject == label.subject &&
         label.gesture != 0 &&
         (label.gesture == last->gesture || label.gesture == ChangeLabel::kFollowUp);
}

void History::add(std::shared_ptr<Change> change) {
  bytes_ += change->bytes;
  done_.push_back(std::move(change));
  // The newest change can always be undone.
  for (; bytes_ > mostBytes_ && done_.size() > 1; done_.pop_front()) bytes_ -= done_.front()->bytes;
}

void History::dropNewest() {
  bytes_ -= done_.back()->bytes;
  done_.pop_back();
}

void History::dropRedo() {
  for (const auto& change : undone_) bytes_ -= change->bytes;
  undone_.clear();
}

void History::step(Changes& from, Changes& to, bool done) {
  if (from.empty()) return;
  const std::shared_ptr<Change> change = from.back();
  from.pop_back();
  to.push_back(change);
  change->show(done);
  emit changed();
}

}  // namespace triptych::ui
