#pragma once

#include <QObject>

#include <deque>
#include <functional>
#include <memory>

namespace triptych::ui {

/// Where a change was made.
/// What the pen makes is part of the lecture, but unlike the rest it can be changed in front of a
/// class.
enum class Owner { Bench, Lecture, Scratch, Pen };

struct ChangeLabel {
  /// For `gesture`: a run of typing.
  static constexpr int kTyping = -1;
  /// For `gesture`: something slight, such as a zoom, that joins whichever change came before it.
  static constexpr int kFollowUp = -2;

  QString text;
  Owner owner;
  /// Consecutive changes with one subject and one gesture, other than 0, are undone together.
  QString subject = {};
  int gesture = 0;
};

/// Undo and redo, by snapshots that share what did not change. When the snapshots take more memory
/// than the limit, the oldest are forgotten.
class History : public QObject {
  Q_OBJECT

 public:
  static constexpr std::size_t kMostBytes = 100'000'000;

  explicit History(std::size_t mostBytes = kMostBytes) : mostBytes_(mostBytes) {}

  /// Notes a change that has been made. A Snapshot has `==` and `bytesBetween(before, after)`.
  template <class Snapshot>
  void record(ChangeLabel label, Snapshot before, Snapshot after,
              std::function<void(const Snapshot&)> restore) {
    dropRedo();
    if (const auto* last =
            joins(label) ? dynamic_cast<Between<Snapshot>*>(done_.back().get()) : nullptr) {
      label = last->label;
      before = last->before;
      dropNewest();
    }
    if (before != after)
      add(std::make_unique<Between<Snapshot>>(std::move(label), std::move(before), std::move(after),
                                              std::move(restore)));
    emit changed();
  }

  /// Null if there is nothing to undo, or to redo.
  const ChangeLabel* nextUndo() const { return done_.empty() ? nullptr : &done_.back()->label; }
  const ChangeLabel* nextRedo() const { return undone_.empty() ? nullptr : &undone_.back()->label; }
  void undo();
  void redo();
  /// The others' changes can still be undone.
  void forget(Owner owner);

  /// An upper estimate of the memory that only the history holds.
  std::size_t bytes() const { return bytes_; }

 signals:
  void changed();

 private:
  struct Change {
    explicit Change(ChangeLabel named) : label(std::move(named)) {}
    virtual ~Change() = default;
    virtual void show(bool done) const = 0;

    ChangeLabel label;
    /// What any change takes, whatever it holds.
    std::size_t bytes = 4096;
  };

  template <class Snapshot>
  struct Between : Change {
    Between(ChangeLabel named, Snapshot from, Snapshot to, std::function<void(const Snapshot&)> put)
        : Change(std::move(named)),
          before(std::move(from)),
          after(std::move(to)),
          restore(std::move(put)) {
      bytes += bytesBetween(before, after);
    }
    void show(bool done) const override { restore(done ? after : before); }

    Snapshot before;
    Snapshot after;
    std::function<void(const Snapshot&)> restore;
  };
  using Changes = std::deque<std::shared_ptr<Change>>;

  bool joins(const ChangeLabel& label) const;
  void add(std::shared_ptr<Change> change);
  void dropNewest();
  void dropRedo();
  void step(Changes& from, Changes& to, bool done);

  std::size_t mostBytes_;
  std::size_t bytes_ = 0;
  Changes done_;
  /// The next to redo is the last.
  Changes undone_;
};

}  // namespace triptych::ui
