#include "ui/shell/export/lookahead.h"

#include <nlohmann/json.hpp>

namespace triptych::ui {
namespace {

// More would only take memory.
constexpr int kScenesAhead = 24;

}  // namespace

Lookahead::Lookahead(const Lecture& lecture) : lecture_(lecture) {
  thread_.setMaxThreadCount(1);
}

Lookahead::~Lookahead() {
  for (auto& [index, work] : work_) work.stop.request_stop();
}

FigurePtr Lookahead::reach(const Scene& scene) {
  int index = reached_;
  while (index < lecture_.size() &&
         (lecture_[index].page != scene.page || lecture_[index].state != scene.state))
    ++index;
  if (index == lecture_.size()) return nullptr;
  reached_ = index;
  // What is not finished by now is left to the export, which can report on it and be stopped.
  for (auto& [place, work] : work_)
    if (place <= index) work.stop.request_stop();
  work_.erase(work_.begin(), work_.lower_bound(index));
  begun_ = std::max(begun_, index);
  while (begun_ < std::min(index + kScenesAhead, lecture_.size() - 1)) begin(++begun_);

  const auto work = work_.find(index);
  if (work == work_.end() ||
      work->second.result.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return nullptr;
  return std::make_shared<PageFigure>(*scene.page, work->second.result.get());
}

void Lookahead::begin(int index) {
  const Scene& scene = lecture_[index];
  const PageModel* const model = scene.page->model;
  const AnalysisPtr start = model->analyseFinite(model->read(Field(scene.state.json())));
  const Parts wanted = start->missingOf(PageFigure(*scene.page, start).needs(scene.view));
  Work& work = work_[index];
  const auto compute = std::make_shared<std::packaged_task<AnalysisPtr()>>(
      [model, start, wanted, stop = work.stop.get_token()] {
        AnalysisPtr latest = start;
        if (stop.stop_requested()) return latest;
        model->compute(*start, wanted, stop,
                       [&](AnalysisPtr better) { latest = std::move(better); });
        // An export must not depend on where a part happened to be cut short.
        return latest->missingOf(wanted).empty() ? latest : start;
      });
  work.result = compute->get_future().share();
  thread_.start([compute] { (*compute)(); });
}

}  // namespace triptych::ui
