#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <QApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include "app/catalogue/catalogue.h"
#include "tests/benchmarks/comparison.h"
#include "ui/kit/files.h"
#include "ui/shell/lecture/lecture_file.h"
#include "ui/shell/main_window.h"

namespace triptych::bench {
namespace {

ui::Lecture allBuiltInScenes() {
  ui::Lecture all;
  for (const QFileInfo& file : QDir(":/lectures").entryInfoList())
    std::ranges::copy(ui::loadLecture(file.filePath(), catalogue()).lecture.scenes,
                      std::back_inserter(all.scenes));
  return all;
}

// From the click to the painted window, each page's first showing included, against a mere repaint.
void sceneChangeAt1080p(benchmark::State& state) {
  const QTemporaryDir kept;
  ui::MainWindow window(catalogue(), kept.path());
  window.resize(1920, 1080);
  window.show();
  ui::Document& document = window.director().document();
  document.replace({allBuiltInScenes()});
  QApplication::processEvents();
  int index = 0;
  double slowest = 0;
  const auto change = [&] {
    window.director().showScene(index++ % document.lecture().size());
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    window.repaint();
  };
  compare(
      state, [&] { slowest = std::max(slowest, secondsFor(change)); }, [&] { window.repaint(); });
  state.counters["slowest_ms"] = 1000 * slowest;
}
TRIPTYCH_COMPARISON(sceneChangeAt1080p, 100);

// The whole command for each course, against `facts` on one scene, which is little more than
// starting.
void exportEachCourse(benchmark::State& state) {
  static const std::array<QStringList, 8> kFormats{{{"--out", "x.html"},
                                                    {"--out", "x.pdf", "--layout", "slides"},
                                                    {"--out", "x.pdf"},
                                                    {"--out", "x.pdf", "--layout", "worksheet"},
                                                    {"--out", "x", "--format", "pdf"},
                                                    {"--out", "x", "--format", "svg"},
                                                    {"--out", "x", "--format", "png"},
                                                    {"--out", "x", "--format", "tikz"}}};
  const QStringList& format = kFormats[state.range(0)];
  const auto run = [&](const QStringList& arguments) {
    const QTemporaryDir folder;
    QProcess program;
    program.setWorkingDirectory(folder.path());
    program.start(TRIPTYCH_PROGRAM, arguments);
    if (!program.waitForFinished(-1) || program.exitCode() != 0)
      state.SkipWithError("the program failed");
  };
  const std::array courses{"hats-lecture", "hex-lecture", "three-player-lecture"};
  double slowest = 0;
  int round = 0;
  compare(
      state,
      [&] {
        slowest = std::max(
            slowest, secondsFor([&] { run(QStringList{"export", courses[round++]} + format); }));
      },
      [&] { run({"facts", "tour", "--scene", "1"}); });
  state.counters["slowest_ms"] = 1000 * slowest;
  state.SetLabel(format.join(' ').toStdString());
}
TRIPTYCH_COMPARISON(exportEachCourse, 3)->DenseRange(0, 7);

// Until the first scene is painted, against only parsing the JSON.
void openFiveHundredScenes(benchmark::State& state) {
  ui::Lecture lecture = allBuiltInScenes();
  for (int k = 0; lecture.size() < 500; ++k) lecture.scenes.push_back(lecture.scenes[k]);
  const QTemporaryDir folder;
  const QString path = folder.filePath("long.triptych");
  ui::writeDocument(path, ui::lectureText(lecture));
  ui::MainWindow window(catalogue(), folder.path());
  window.show();
  compare(
      state,
      [&] {
        window.files().open(path);
        QApplication::processEvents();
        window.repaint();
      },
      [&] { benchmark::DoNotOptimize(Json::parse(ui::readText(path))); });
}
TRIPTYCH_COMPARISON(openFiveHundredScenes, 3);

}  // namespace
}  // namespace triptych::bench
