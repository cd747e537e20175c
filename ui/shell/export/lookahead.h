#pragma once

#include <QThreadPool>

#include <future>
#include <map>
#include <stop_token>

#include "ui/kit/page/page_figure.h"
#include "ui/shell/lecture/lecture.h"

namespace triptych::ui {

/// Computes the slow parts of a lecture's next scenes on another thread, while an export draws.
class Lookahead {
 public:
  explicit Lookahead(const Lecture& lecture);
  ~Lookahead();
  Lookahead(const Lookahead&) = delete;
  Lookahead& operator=(const Lookahead&) = delete;

  /// Moves on to this scene, and gives its figure if that is ready. It never waits.
  FigurePtr reach(const Scene& scene);

 private:
  struct Work {
    std::stop_source stop;
    std::shared_future<AnalysisPtr> result;
  };

  void begin(int index);

  const Lecture& lecture_;
  int reached_ = 0;
  int begun_ = 0;
  std::map<int, Work> work_;
  QThreadPool thread_;
};

}  // namespace triptych::ui
