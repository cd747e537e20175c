#include "ui/kit/page/page_figure.h"

#include <nlohmann/json.hpp>

#include "ui/kit/page/job.h"
#include "ui/kit/page/page.h"

namespace triptych::ui {

PageFigure::PageFigure(const Page& page, AnalysisPtr analysis)
    : page_(page), analysis_(std::move(analysis)), drawing_(page.draw(*analysis_)) {}

std::optional<Json> PageFigure::frozenState(const View& view) const {
  const std::any frozen = analysis_->frozenState(needs(view));
  if (!frozen.has_value()) return std::nullopt;
  return page_.model->write(frozen);
}

FigurePtr draft(const Page& page, const Json& state, const FigurePtr& previous) {
  return draftOf(page, page.model->read(Field(state)), previous);
}

FigurePtr draftOf(const Page& page, std::any state, const FigurePtr& previous) {
  return std::make_shared<PageFigure>(
      page, page.model->analyse(std::move(state), previous ? &previous->analysis() : nullptr));
}

FigurePtr finiteDraft(const Page& page, const Json& state) {
  return std::make_shared<PageFigure>(page,
                                      page.model->analyseFinite(page.model->read(Field(state))));
}

void computeOn(Job& job, const FigurePtr& figure, const Parts& wanted,
               const std::function<void(FigurePtr)>& adopt) {
  job.start([figure, adopt, wanted](const std::stop_token& stop, const Job::Report& report) {
    const Page* const page = &figure->page();
    page->model->compute(figure->analysis(), wanted, stop, [&](AnalysisPtr better) {
      report([adopt, page, better = std::move(better)] {
        adopt(std::make_shared<PageFigure>(*page, better));
      });
    });
  });
}

FigurePtr completedIn(const FigurePtr& figure, const Parts& wanted) {
  AnalysisPtr latest;
  figure->page().model->compute(figure->analysis(), wanted, {},
                                [&](AnalysisPtr better) { latest = std::move(better); });
  return latest ? std::make_shared<PageFigure>(figure->page(), latest) : figure;
}

}  // namespace triptych::ui
