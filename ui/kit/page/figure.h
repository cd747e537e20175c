#pragma once

#include <QPainter>

#include <functional>
#include <memory>

#include "core/pages/model/analysis.h"
#include "ui/kit/page/verdict.h"
#include "ui/kit/page/view.h"
#include "ui/kit/paint/chart.h"
#include "ui/kit/paint/projection.h"
#include "ui/kit/paint/skeleton.h"
#include "ui/kit/paint/style.h"

namespace triptych::ui {

class Figure;
class LayerCache;

/// The room, in frame units, that figures are designed for. A frame is never much smaller, and a
/// larger display gets larger units, so type grows with the picture.
inline constexpr QSizeF kStandardFrame{800, 520};

/// The steps run from 0 to `count`.
struct Steps {
  int count = 0;
  double perSecond = 1;
  /// Where a clicker pauses, in order.
  std::vector<int> stops = {};
  /// Whether a view at the last step stays at the last step when the count changes.
  bool followsEnd = false;
  /// The first step that shows the answer.
  int answerStep = 0;
  /// Whether stepping would give the answer away.
  bool secret = false;
};

/// Up to `most` stops, evenly spread and ending at `count`.
std::vector<int> evenStops(int count, int most);

/// Everything that one painting of a figure depends on.
struct Frame {
  Frame(const Figure& figure, QSizeF frameSize, View shownView, Style shownStyle);

  QSizeF size;
  View view;
  Style style;
  Projection projection;
  /// The step, or between two steps during an animation.
  double position;
  std::optional<Target> hover;
  /// Whether the key to its colours is drawn.
  bool showsLegend = true;
  /// Only on screen. Without it everything is painted afresh, as vectors.
  LayerCache* cache = nullptr;
};

/// A sentence or two on what is shown, and perhaps one on what to do there, which is not printed.
struct Caption {
  Caption(QString told = {}, QString advised = {})
      : text(std::move(told)), advice(std::move(advised)) {}

  QString words(bool withAdvice) const {
    return (text.trimmed() + ' ' + (withAdvice ? advice : QString())).trimmed();
  }

  QString text;
  QString advice;
};

/// A target with its place in the world, for moving between targets by keyboard.
struct Handle {
  Target target;
  QPointF place;
};

/// The words and the picture of an analysis. It has no widgets and never changes, so the window,
/// thumbnails and export all share it.
class Figure {
 public:
  virtual ~Figure() = default;

  /// The slow parts of the analysis that this view shows. Only those are computed. They do not
  /// depend on whether the answer is hidden, so that it can be revealed at once.
  virtual Parts needs(const View&) const { return {}; }

  virtual Steps steps(const View&) const { return {}; }
  virtual Verdict verdict(const View& view) const = 0;
  /// About the current step, the selection or what is pointed at.
  virtual Caption caption(const View& view, const std::optional<Target>& hover) const = 0;

  virtual Layout layout(QSizeF frame, const View& view) const = 0;
  /// In world coordinates. For speed, leave out what is far outside the visible part.
  virtual void paintWorld(QPainter& painter, const Frame& frame) const = 0;
  /// In frame coordinates, over the world and unmoved by the camera.
  virtual void paintOverlay(QPainter&, const Frame&) const {}

  /// In world coordinates. Without one, the picture fades into the next instead of moving.
  virtual Skeleton skeleton(const Frame&) const { return {}; }
  /// Those that it paints, if any, so that their data can be exported.
  virtual std::vector<PlacedChart> charts(const Frame&) const { return {}; }

  /// What lies at a point of the frame.
  virtual std::optional<Target> hitTest(QPointF, const Frame&) const { return std::nullopt; }
  /// All targets or, if they are very many, at least `near` and those around it.
  virtual std::vector<Handle> handles(const Frame&, const std::optional<Target>& /*near*/) const {
    return {};
  }
};

/// A figure of an analysis, or of a piece of one, which must outlive it.
template <class PageAnalysis, class Base = Figure>
class FigureOf : public Base {
 public:
  using Source = PageAnalysis;

  explicit FigureOf(const Source& source) : analysis_(source) {}

  const Source& analysis() const { return analysis_; }
  const auto& state() const { return analysis_.state; }

 private:
  const Source& analysis_;
};

/// Paints the world, then the overlay, on a painter that is in frame coordinates.
void paintFigure(QPainter& painter, const Figure& figure, const Frame& frame);

/// The verdict, concealed if the view hides answers.
Verdict shownVerdict(const Figure& figure, const View& view);

}  // namespace triptych::ui
