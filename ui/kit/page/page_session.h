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
  PageSession(const Page& page, Json state);

  const Page& page() const { return page_; }
  const Json& state() const { return state_; }
  /// The state, or if it runs without end, as far as it has got.
  Json frozenState() const { return figure_->frozenState().value_or(state_); }
  /// Always a figure of the current state, though perhaps not yet complete.
  const FigurePtr& figure() const { return figure_; }
  const View& view() const { return view_; }
  const std::optional<Target>& hover() const { return hover_; }
  Playback& playback() { return playback_; }
  /// False while there are no steps, or they would give away a hidden answer.
  bool canStep() const;
  bool isComputing() const { return job_.isBusy(); }
  bool isShown() const { return shown_; }

  /// Asks the shell for a new state, as one step to undo. This is the only way input changes it.
  void edit(const QString& label, const Json& state, EditKind kind = EditKind::Change);
  /// Edits between these two calls make a single step to undo.
  void beginGesture();
  void endGesture() { gesture_ = 0; }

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

  /// For the shell.
  void setState(Json state);
  /// For the shell. Both at once and without a transition, so that no mixture of them is ever seen.
  void load(Json state, View view);
  /// For the shell. A page that is not shown neither computes nor plays.
  void setShown(bool shown);

 signals:
  void editRequested(const triptych::ui::Edit& edit, const triptych::ui::Json& state);
  /// The figure or the view.
  void changed();
  /// Another state and view have been put in, so whatever the pointer had begun is over.
  void loaded();
  void hoverChanged();
  void noticed(const QString& message);
  /// Asks the shell to let the user open one of this page's files.
  void openRequested();
  void saveRequested();
  /// Asks the shell to put this state on another page of the bench, and to play its steps.
  void handedOver(const std::string& pageId, const QString& label, const triptych::ui::Json& state);

 private:
  void adopt(FigurePtr figure);
  void compute();
  /// Tells the playback of the figure's steps and the view's step, without hearing back.
  void steerPlayback(bool glide);
  void followPlayback();

  const Page& page_;
  Json state_;
  View view_;
  FigurePtr figure_;
  std::optional<Target> hover_;
  Playback playback_;
  bool steering_ = false;
  bool shown_ = false;
  int gesture_ = 0;
  Job job_;
};

}  // namespace triptych::ui
