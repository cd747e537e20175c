#include "tests/benchmarks/window_probe.h"

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QWindow>

#include <ctime>
#include <fstream>
#include <iostream>

#include "app/catalogue/catalogue.h"
#include "ui/shell/main_window.h"

namespace triptych::bench {
namespace {

// getrusage would count the peak of the process that started this one.
int peakMegabytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") continue;
  int kilobytes = 0;
  status >> kilobytes;
  return kilobytes / 1024;
}

// Prints a line once it is painted, and then its idle share of a core and its peak memory.
void probe(QWidget& window, const std::function<void()>& useIt) {
  window.show();
  while (!window.windowHandle()->isExposed()) QApplication::processEvents();
  window.repaint();
  std::cout << "up\n" << std::flush;
  useIt();
  runEventsFor(300);
  const std::clock_t start = std::clock();
  runEventsFor(1000);
  const double idlePercent = 100.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;

  std::cout << idlePercent << ' ' << peakMegabytes() << '\n';
}

struct StartUp {
  double seconds;
  double idlePercent;
  double megabytes;
};

StartUp measure(const char* which) {
  QElapsedTimer clock;
  clock.start();
  QProcess process;
  process.start(QApplication::applicationFilePath(), {"--probe", which});
  process.waitForReadyRead();
  const double seconds = static_cast<double>(clock.nsecsElapsed()) * 1e-9;
  process.waitForFinished();
  const QList<QByteArray> words = process.readAll().simplified().split(' ');
  return {seconds, words.value(1).toDouble(), words.value(2).toDouble()};
}

void windowStartUp(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) {
    const StartUp bare = measure("bare");
    const StartUp ours = measure("triptych");
    state.SetIterationTime(ours.seconds);
    state.counters["times_a_bare_qt_window"] = ours.seconds / bare.seconds;
    state.counters["idle_cpu_percent"] = ours.idlePercent;
    state.counters["peak_MB_after_every_page"] = ours.megabytes;
  }
}
BENCHMARK(windowStartUp)->UseManualTime()->Iterations(3)->Unit(benchmark::kMillisecond);

}  // namespace

void runEventsFor(int milliseconds) {
  QEventLoop loop;
  QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
  loop.exec();
}

std::optional<int> runProbeIfAsked() {
  const QStringList arguments = QApplication::arguments();
  if (arguments.value(1) != "--probe") return std::nullopt;
  if (arguments.value(2) == "bare") {
    QLabel label("bare");
    label.resize(1280, 720);
    probe(label, [] {});
    return 0;
  }
  const QTemporaryDir kept;
  ui::MainWindow window(catalogue(), kept.path());
  probe(window, [&] {
    for (const ui::Page* page : ui::allPages(catalogue())) {
      window.workspace().showPage(*page);
      while (window.workspace().current().isComputing()) runEventsFor(10);
      runEventsFor(50);
    }
  });
  return 0;
}

}  // namespace triptych::bench
