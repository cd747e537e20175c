#include <QAbstractButton>
#include <QApplication>
#include <QSlider>
#include <QTemporaryDir>

#include "app/catalogue/catalogue.h"
#include "tests/benchmarks/comparison.h"
#include "tests/benchmarks/dragging.h"
#include "tests/benchmarks/window_probe.h"
#include "ui/shell/main_window.h"

namespace triptych::bench {

// On every tab of a page, at 1080p: the frames of the transition into it, of its steps, and of
// dragging the figure or a slider. Each counter is the mean time of a frame on the slowest tab.
namespace {

double meanMilliseconds(int frames, const std::function<void(int)>& frame) {
  const double seconds = secondsFor([&] {
    for (int k = 0; k < frames; ++k) {
      frame(k);
      QApplication::processEvents();
    }
  });
  return 1000 * seconds / frames;
}

double dragAcross(ui::Canvas& canvas) {
  constexpr int kMoves = 30;
  return meanMilliseconds(kMoves, [&](int k) {
    const QPointF place(canvas.width() * (0.35 + 0.3 * k / kMoves),
                        canvas.height() * (0.4 + 0.2 * k / kMoves));
    sendDragEvent(canvas, place, k, kMoves);
  });
}

void framesAt1080p(benchmark::State& state) {
  const ui::Page& page = *allPages(catalogue())[state.range(0)];
  const QTemporaryDir kept;
  ui::MainWindow window(catalogue(), kept.path());
  ui::Clock& clock = window.workspace().clock();
  clock.detachFromRealTime();
  window.resize(1920, 1080);
  window.show();
  window.workspace().showPage(page);
  if (page.id() == "hex/surfaces")
    window.workspace().current().changeView([](ui::View& view) { view.options["rolled"] = "on"; });
  ui::PageSession& session = window.workspace().current();
  ui::Canvas& canvas = window.pageView().canvas();
  const auto rest = [&] {
    runEventsFor(50);
    while (session.isComputing()) runEventsFor(10);
    session.playback().rest();
    clock.advance(1);
    QApplication::processEvents();
  };
  const auto note = [&](const char* name, double milliseconds) {
    state.counters[name] = std::max<double>(state.counters[name], milliseconds);
  };
  const auto tick = [&](int) { clock.advance(1 / 60.0); };
  const QList<QAbstractButton*> tabs = window.pageView().tabs().findChildren<QAbstractButton*>();
  for ([[maybe_unused]] auto round : state) {
    for (qsizetype k = 1; k <= std::max<qsizetype>(tabs.size(), 1); ++k) {
      rest();
      if (!tabs.isEmpty()) {
        note("first_frame_ms", meanMilliseconds(1, [&](int) { tabs[k % tabs.size()]->click(); }));
        note("transition_ms", meanMilliseconds(23, tick));
        rest();
      }
      if (session.canStep()) {
        session.playback().togglePlay();
        note("steps_ms", meanMilliseconds(30, tick));
        rest();
      }
      for (QSlider* slider : window.pageView().panel().findChildren<QSlider*>()) {
        if (!slider->isVisible()) continue;
        slider->setSliderDown(true);
        note("slider_ms",
             meanMilliseconds(20, [slider](int) { slider->setValue(slider->value() + 1); }));
        slider->setSliderDown(false);
        rest();
      }
      canvas.zoomBy(1.3);
      rest();
      note("drag_ms", dragAcross(canvas));
      canvas.zoomToFit();
    }
    state.SetIterationTime(secondsFor([&] { window.repaint(); }));
  }
  state.SetLabel(page.id());
}
TRIPTYCH_COMPARISON(framesAt1080p, 1)
    ->DenseRange(0, static_cast<int>(allPages(catalogue()).size()) - 1);

}  // namespace

}  // namespace triptych::bench
