#pragma once

#include <QObject>

#include "ui/kit/page/job.h"
#include "ui/kit/page/page.h"
#include "ui/kit/page/playback.h"

namespace triptych::ui {

enum class EditKind {
  Change,
  /// Something new takes the place of what was there, so it no longer belongs to that one's file.
  Fresh,
  /// Only moving about in what is there, such as to another line of a game. It is not undone.
  Browse,
};

struct Edit {
  QString label;
  EditKind kind = EditKind::Change;
  /// 0, or the same for all the edits of one gesture, which are undone together.
  int gesture = 0;
};

/// A page in use: its state, its view, and the best figure so far. The canvas, the step bar and the
/// controls all talk to it and never to each other.
class PageSession : public QObject {
  Q_OBJECT

 public:
  PageSession(const Page& page, Json state, Clock& clock);

  const Page& page() const { return page_; }
  const Json& state() const { return *state_; }
  /// The state, or if it runs without end, as far as it has got.
  Json frozenState() const;
  /// Grows with each change of state.
  std::uint64_t revision() const { return revision_; }
  /// Always a figure of the current state, though perhaps not yet complete.
  const FigurePtr& figure() const { return figure_; }
  const View& view() const { return view_; }
  const std::optional<Target>& hover() const { return hover_; }
  Clock& clock() const { return clock_; }
  Playback& playback() { return playback_; }
  /// False while there are no steps, or they would give away a hidden answer.
  bool canStep() const;
  /// Whether all that the view shows has been computed.
  bool isComplete() const { return figure_->isComplete(view_); }
  bool isComputing() const { return job_.isBusy(); }
  bool isShown() const { return shown_; }

  /// Asks the shell for a new state, as one step to undo. This is the only way input changes it.
  void edit(const QString& label, const Json& state, EditKind kind = EditKind::Change);
  /// The same with the page's own type of state, which then need not be read back from its JSON.
  void editTyped(const QString& label, const std::any& state, EditKind kind = EditKind::Change);
  /// Asks the shell to put a state of another page on the bench, and to play its steps.
  void handOver(const PageModel& model, const QString& label, const std::any& state);
  /// Edits between these two calls make a single step to undo.
  void beginGesture();
  void endGesture() { gesture_ = 0; }
  bool isInGesture() const { return gesture_ != 0; }

  void setView(View view);
  template <class Change>
  void changeView(const Change& change) {
    View view = view_;
    change(view);
    setView(std::move(view));
  }
  void select(const std::optional<Target>& target) {
    changeView([&](View& view) { view.selection = target; });
  }
  /// What a click does: it selects the target, or lets go of it if it was selected.
  void toggleSelection(const std::optional<Target>& target) {
    select(target == view_.selection ? std::nullopt : target);
  }
  void setHover(std::optional<Target> target);
  void notify(const QString& message) { emit noticed(message); }

  /// The same with an error's message, made into a sentence.
  void notifyOf(const InputError& error);

  /// For the shell.
  void setState(const Json& state);
  /// For the shell. Both at once and without a transition, so that no mixture of them is ever seen.
  void load(const Json& state, View view);
  /// For the shell. A page that is not shown neither computes nor plays.
  void setShown(bool shown);
  /// For the shell. A scene's text may quote facts that the figure does not show.
  void setWantsEveryPart(bool wanted);

 signals:
  void editRequested(const triptych::ui::Edit& edit, const triptych::Json& state);
  /// The figure or the view.
  void changed();
  /// Another state and view have been put in, so whatever the pointer had begun is over.
  void loaded();
  void hoverChanged();
  void noticed(const QString& message);
  /// Asks the shell to let the user open one of this page's files.
  void openRequested();
  void saveRequested();
  void handedOver(const std::string& pageId, const QString& label, const triptych::Json& state);

 private:
  struct Proposal {
    const Json* json;
    const std::any* typed;
  };

  void adopt(FigurePtr figure);
  Parts wantedParts() const;
  void compute();
  /// Computes anew only if the view now shows other parts.
  void announceView();
  void refreshSteps(Playback::Transition transition);
  /// Returns false if that is the state already.
  bool takeState(const Json& state);

  const Page& page_;
  Clock& clock_;
  std::shared_ptr<const Json> state_;
  std::uint64_t revision_ = 0;
  /// The edit that the shell is being asked for.
  std::optional<Proposal> proposal_;
  View view_;
  FigurePtr figure_;
  std::optional<Target> hover_;
  Playback playback_;

  bool shown_ = false;
  bool wantsEveryPart_ = false;
  int gesture_ = 0;
  /// What the job was started for.
  Parts needs_;
  Job job_;
};

}  // namespace triptych::ui
