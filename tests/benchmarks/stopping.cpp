#include <benchmark/benchmark.h>

#include <QApplication>
#include <QTemporaryDir>

#include "app/catalogue/catalogue.h"
#include "tests/benchmarks/comparison.h"
#include "tests/benchmarks/window_probe.h"
#include "ui/shell/lecture/lecture_file.h"
#include "ui/shell/main_window.h"

namespace triptych::bench {
namespace {

// Until the window is gone and its threads have ended.
double secondsToClose(const ui::Lecture& lecture, int afterMilliseconds) {
  const QTemporaryDir kept;
  auto window = std::make_unique<ui::MainWindow>(catalogue(), kept.path());
  window->show();
  window->director().document().replace({lecture});
  runEventsFor(afterMilliseconds);
  return secondsFor([&] { window.reset(); });
}

// Closes a window early and late in each kind of job, against closing one that is idle.
void stopEveryJob(benchmark::State& state) {
  const ui::Lecture heavy =
      ui::loadLecture(TRIPTYCH_SOURCE "/tests/data/heavy.triptych", catalogue()).lecture;
  for ([[maybe_unused]] auto round : state) {
    double slowest = 0;
    for (const auto& scene : heavy.scenes) {
      ui::Lecture one;
      one.scenes = {scene};
      for (const int delay : {20, 150, 600, 2500}) {
        const double seconds = secondsToClose(one, delay);
        if (seconds > slowest) state.SetLabel(scene->title.toStdString());
        slowest = std::max(slowest, seconds);
      }
    }
    state.SetIterationTime(slowest);
    state.counters["speed_up"] = secondsToClose({}, 150) / slowest;
  }
}
TRIPTYCH_COMPARISON(stopEveryJob, 1);

}  // namespace
}  // namespace triptych::bench
