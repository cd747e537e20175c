#pragma once

#include <QObject>
#include <QUndoStack>

#include <map>
#include <memory>

#include "ui/kit/page_session.h"

namespace triptych::ui {

/// The state of every page, the page on show, and the history of edits. It has no widgets.
class Workspace : public QObject {
  Q_OBJECT

 public:
  explicit Workspace(const Catalogue& catalogue);
  ~Workspace() override;

  const Catalogue& catalogue() const { return catalogue_; }
  QUndoStack& history() { return history_; }
  /// The session of the page on show. There is none until the first `showPage`.
  PageSession& current() const { return *current_; }
  bool hasPage() const { return current_ != nullptr; }
  Json stateOf(const Page& page) const;

  void showPage(const Page& page);
  /// Gives the page a new state and shows it. Undoing it shows that page again.
  /// Consecutive edits with the same `gesture`, other than 0, are undone together.
  void edit(const Page& page, const QString& label, const Json& state, int gesture = 0);
  /// Like `edit`, with a view as well. Consecutive loads, of any pages, are undone together,
  /// back to the page that was on show. `follow` hears of each undo (false) and redo (true).
  using Follow = std::function<void(bool done)>;
  void load(const Page& page, const QString& label, const Json& state, View view,
            const Follow& follow = {});
  /// Puts the page on show back to its opening example.
  void reset();

 signals:
  void pageShown();
  void stateChanged();
  void openRequested(const triptych::ui::Page& page);
  void saveRequested(const triptych::ui::Page& page);
  /// Anything about the page on show.
  void changed();

 private:
  class Edit;

  /// Some parts of some exhibits.
  using Parts = std::map<std::string, Json>;

  PageSession& sessionOf(const Page& page);
  void apply(const Page& page, const Parts& parts);

  const Catalogue& catalogue_;
  /// For each exhibit, an object of the parts that its pages read.
  Parts parts_;
  std::map<std::string, std::unique_ptr<PageSession>> sessions_;
  PageSession* current_ = nullptr;
  QUndoStack history_;
};

}  // namespace triptych::ui
