#pragma once

#include "ui/kit/page/paned_figure.h"

namespace triptych::ui {

class Job;
struct Page;
class PageFigure;
using FigurePtr = std::shared_ptr<const PageFigure>;

/// A page's figure together with the analysis that it draws.
class PageFigure final : public PanedFigure {
 public:
  PageFigure(const Page& page, AnalysisPtr analysis);

  const Page& page() const { return page_; }
  const Analysis& analysis() const { return *analysis_; }
  /// It has the page's own type.
  const Figure& drawing() const { return *drawing_; }

  /// Whether all that the view shows has been computed.
  bool isComplete(const View& view) const { return has(needs(view)); }
  bool has(const Parts& parts) const { return analysis_->missingOf(parts).empty(); }
  /// If the state runs without end: a finite state that gives this very figure.
  std::optional<Json> frozenState(const View& view) const;

 protected:
  const Figure& pane(const View&) const override { return *drawing_; }

 private:
  const Page& page_;
  AnalysisPtr analysis_;
  std::unique_ptr<const Figure> drawing_;
};

/// The figure of a valid state, before its slow parts are computed. `previous` is the page's last
/// figure or null, so that work can be carried over.
FigurePtr draft(const Page& page, const Json& state, const FigurePtr& previous = nullptr);
/// The same from the page's own type of state.
FigurePtr draftOf(const Page& page, std::any state, const FigurePtr& previous = nullptr);
/// Like `draft`, but a state that runs without end is frozen first.
FigurePtr finiteDraft(const Page& page, const Json& state);

/// Computes the parts as the job's work, and hands better figures to `adopt` on the GUI
/// thread.
void computeOn(Job& job, const FigurePtr& figure, const Parts& wanted,
               const std::function<void(FigurePtr)>& adopt);
/// The same on this thread. Returns the last figure.
FigurePtr completedIn(const FigurePtr& figure, const Parts& wanted);
/// The same for what the view shows.
inline FigurePtr completed(const FigurePtr& figure, const View& view) {
  return completedIn(figure, figure->needs(view));
}

}  // namespace triptych::ui
