#include "tests/benchmarks/comparison.h"
#include "ui/hex/walk_figure.h"
#include "ui/kit/raster.h"

namespace triptych::bench {
namespace {

// Frames from the last quarter of the walk, where the trail is longest, against the same frames
// with nothing cached.
void walkFrameAt1080p(benchmark::State& state) {
  const auto side = static_cast<int>(state.range(0));
  ui::BoardState board;
  board.resize({side, side});
  const ui::WalkFigure figure(board, nullptr);
  const double unit = 1080 / ui::kStandardFrame.height();
  QImage screen(1920, 1080, QImage::Format_RGB32);
  ui::Frame frame(figure, QSizeF(screen.size()) / unit, {}, {});
  ui::LayerCache cache;
  const auto paint = [&](ui::LayerCache* layers) {
    frame.cache = layers;
    screen.fill(Qt::white);
    QPainter painter(&screen);
    painter.scale(unit, unit);
    ui::paintFigure(painter, figure, frame);
  };
  paint(&cache);
  const int steps = figure.steps({}).count;
  int round = 0;
  compare(
      state,
      [&] {
        frame.position = steps * (1 - (round++ % 20) / 80.0);
        paint(&cache);
      },
      [&] { paint(nullptr); });
  state.counters["steps"] = steps;
}
TRIPTYCH_COMPARISON(walkFrameAt1080p, 60)->Arg(11)->Arg(25)->Arg(45)->Arg(200);

}  // namespace
}  // namespace triptych::bench
