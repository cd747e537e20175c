#include <QApplication>
#include <QKeyEvent>
#include <QTemporaryDir>

#include "app/catalogue/catalogue.h"
#include "tests/benchmarks/comparison.h"
#include "tests/benchmarks/dragging.h"
#include "tests/benchmarks/window_probe.h"
#include "ui/shell/main_window.h"

namespace triptych::bench {

// Each is timed until the window is painted, against painting the whole window once.
namespace {

// The number makes each formula new to the typesetter.
QString tenFormulas(int number) {
  return QString(
             R"(Let $a_{%1}$, $\ell_- + \ell_+ = %1$, $3 \mid %1$, $\frac{%1}{5}$, $\sqrt{%1 n}$, $\binom{n}{%1}$ and $\mathbb{E}[T] > %1$.

$$f(S) = %1 + \frac{f(S_1) + f(S_2)}{2}$$
$$\sum_{k=1}^{%1} \begin{pmatrix} a & b \\ c & d \end{pmatrix}$$
$$\begin{cases} x & \text{if } x > %1 \\ 0 & \text{otherwise} \end{cases}$$)")
      .arg(number);
}

struct Hall {
  Hall(int scenes, const ui::Page& page) : window(catalogue(), kept.path()) {
    ui::Lecture lecture;
    static int made = 0;
    while (lecture.size() < scenes)
      lecture.scenes.push_back(std::make_shared<ui::Scene>(ui::Scene{.page = &page,
                                                                     .state = page.initialState(),
                                                                     .view = page.initialView,
                                                                     .title = "A title",
                                                                     .text = tenFormulas(++made)}));
    window.resize(1920, 1080);
    window.show();
    window.workspace().document().replace({.lecture = lecture, .isEditing = true});
    runEventsFor(1000);
  }

  void time(benchmark::State& state, const std::function<void()>& action) {
    double slowest = 0;
    const auto painted = [&] {
      action();
      QApplication::processEvents();
    };
    compare(
        state, [&] { slowest = std::max(slowest, secondsFor(painted)); },
        [&] { window.repaint(); });
    state.counters["slowest_ms"] = 1000 * slowest;
  }

  QTemporaryDir kept;
  ui::MainWindow window;
};

void showTenNewFormulas(benchmark::State& state) {
  Hall hall(31, ui::textPage());
  hall.window.workspace().setEditing(false);
  runEventsFor(1000);
  hall.time(state, [&] { hall.window.director().forward(); });
}
TRIPTYCH_COMPARISON(showTenNewFormulas, 30);

void typeAKeyAt1080p(benchmark::State& state) {
  Hall hall(20, ui::pageWithId(catalogue(), "hex/walk"));
  QPlainTextEdit& box = hall.window.desk().editor().sourceBox();
  const QString typed = R"(The walk has $\sum_k \frac{k}{n}$ steps, and **never** turns back. )";
  int keys = 0;
  hall.time(state, [&] {
    QKeyEvent key(QEvent::KeyPress, 0, {}, typed[keys++ % typed.size()]);
    QApplication::sendEvent(&box, &key);
  });
}
TRIPTYCH_COMPARISON(typeAKeyAt1080p, 130);

// Strokes of 100 moves each, over 360,000 cells.
void moveThePenAt1080p(benchmark::State& state) {
  Hall hall(1, ui::pageWithId(catalogue(), "hex/random"));
  hall.window.workspace().setPresenting(true);
  ui::InkLayer& ink = hall.window.desk().ink();
  ink.setTool(ui::InkTool::Pen);
  runEventsFor(1000);
  int moves = 0;
  hall.time(state, [&] {
    const int phase = moves++ % 100;
    const QPointF place =
        QRectF(ink.rect()).center() + ui::onCircle(moves / 137.0, 100 + moves / 4.0);
    sendDragEvent(ink, place, phase, 100);
  });
}
TRIPTYCH_COMPARISON(moveThePenAt1080p, 600);

}  // namespace

}  // namespace triptych::bench
