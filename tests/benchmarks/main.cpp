#include <benchmark/benchmark.h>

#include <QApplication>
#include <QTemporaryDir>

#include <clocale>

#include "tests/benchmarks/window_probe.h"

int main(int argc, char** argv) {
  const QTemporaryDir home;
  for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
    qputenv(name, home.path().toLocal8Bit());
  if (qEnvironmentVariableIsEmpty("DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
  const QApplication application(argc, argv);
  QApplication::setOrganizationName("triptych-benchmarks");
  std::setlocale(LC_NUMERIC, "C");
  if (const auto status = triptych::bench::runProbeIfAsked()) return *status;

  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
