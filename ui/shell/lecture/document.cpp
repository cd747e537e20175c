#include "ui/shell/lecture/document.h"

#include <QFileInfo>

#include "core/common/input_error.h"
#include "core/common/text.h"

namespace triptych::ui {

class Document::Edit : public QUndoCommand {
 public:
  Edit(Document& document, const QString& label, Snapshot after, bool typing)
      : QUndoCommand(label),
        document_(document),
        before_(document.now_),
        after_(std::move(after)),
        typing_(typing) {}

  void undo() override { show(before_); }
  void redo() override { show(after_); }
  int id() const override { return typing_ ? 1 : -1; }
  bool mergeWith(const QUndoCommand* other) override {
    const auto& next = static_cast<const Edit&>(*other);
    if (next.text() != text() || next.after_.index != after_.index) return false;
    after_ = next.after_;
    return true;
  }

 private:
  void show(const Snapshot& snapshot) {
    document_.now_ = snapshot;
    emit document_.changed();
  }

  Document& document_;
  Snapshot before_;
  Snapshot after_;
  bool typing_;
};

QString Document::name() const {
  if (!lecture().title.trimmed().isEmpty()) return lecture().title.simplified();
  return path_.isEmpty() ? tr("Untitled lecture") : QFileInfo(path_).completeBaseName();
}

void Document::setIndex(int index) {
  if (std::exchange(now_.index, index) != index) emit changed();
}

void Document::replace(Lecture lecture, const QString& path, bool saved) {
  history_.clear();
  saved_ = saved ? std::optional(lecture) : std::nullopt;
  now_ = {std::move(lecture)};
  path_ = path;
  emit changed();
  emit replaced();
}

void Document::markSaved(const QString& path) {
  saved_ = now_.lecture;
  path_ = path;
  emit changed();
}

void Document::insert(Scene scene) {
  if (lecture().scenes.size() == kMostScenes)
    throw InputError("a lecture has at most " + withCommas(kMostScenes) + " scenes");
  Snapshot next{lecture(), std::min(index() + 1, lecture().size())};
  next.lecture.scenes.insert(next.lecture.scenes.begin() + next.index,
                             std::make_shared<Scene>(std::move(scene)));
  commit(tr("Add a scene"), std::move(next));
}

void Document::remove() {
  if (!scene()) return;
  Snapshot next{lecture(), std::max(0, std::min(index(), lecture().size() - 2))};
  next.lecture.scenes.erase(next.lecture.scenes.begin() + index());
  commit(tr("Delete a scene"), std::move(next));
}

void Document::move(int from, int to) {
  if (!scene() || to < 0 || to >= lecture().size()) return;
  Snapshot next{lecture(), to};
  auto& scenes = next.lecture.scenes;
  scenes.erase(scenes.begin() + from);
  scenes.insert(scenes.begin() + to, lecture().scenes[from]);
  commit(tr("Move a scene"), std::move(next));
}

void Document::change(const QString& label, const std::function<void(Scene&)>& change,
                      bool typing) {
  if (!scene()) return;
  auto altered = std::make_shared<Scene>(*scene());
  change(*altered);
  Snapshot next = now_;
  next.lecture.scenes[index()] = std::move(altered);
  commit(label, std::move(next), typing);
}

void Document::setTitle(const QString& title) {
  Snapshot next = now_;
  next.lecture.title = title;
  commit(tr("Name the lecture"), std::move(next), true);
}

void Document::commit(const QString& label, Snapshot next, bool typing) {
  if (next.lecture != lecture()) history_.push(new Edit(*this, label, std::move(next), typing));
}

}  // namespace triptych::ui
