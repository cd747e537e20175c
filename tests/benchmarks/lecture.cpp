#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <QApplication>
#include <QDir>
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
