#pragma once

#include <optional>
#include <vector>

#include "core/pages/model/task/task.h"
#include "ui/kit/page/verdict.h"

namespace triptych::ui {

/// All that a task's card says at one moment.
struct TaskCard {
  enum class Action { Check, Hint, StartAgain, Impossible, ShowAnswer };
  static constexpr int kActions = 5;

  struct Option {
    enum class Mark { None, Picked, Right, Wrong };

    /// Markdown.
    QString text;
    Mark mark = Mark::None;
    /// How many in the room chose it. Nothing unless there is a room.
    std::optional<int> hands = {};
    bool operator==(const Option&) const = default;
  };

  struct Button {
    Action action;
    QString label;
    bool operator==(const Button&) const = default;
  };

  /// The task as it is first put. `hasText` says whether its scene has words of its own.
  static TaskCard of(const Task& task, bool hasText);
  /// Marks the right option, and says the answer. `asked` is the fact, if the task asks for one.
  void showAnswer(const Task& task, const std::optional<Fact>& asked);
  /// The words, for a screen reader.
  QString plainText() const;
  bool operator==(const TaskCard&) const = default;

  QString heading;
  QString marks = {};
  /// Markdown.
  QString prompt = {};
  std::vector<Option> options = {};
  /// What stands in the field for a typed answer, if there is one.
  std::optional<QString> field = {};
  QString feedback = {};
  Tone tone = Tone::Neutral;
  /// Whether feedback has its room before it comes, so that nothing moves under the pointer.
  bool expectsFeedback = false;
  /// A hint or the answer, in Markdown, under its name.
  QString noteName = {};
  QString note = {};
  std::vector<Button> buttons = {};
  bool isSolved = false;
};

/// Such as "2 marks".
QString marksText(const Fraction& marks);

/// A question that is answered by yes or no has those two as its options.
bool isYesOrNo(const Task& task);

}  // namespace triptych::ui
