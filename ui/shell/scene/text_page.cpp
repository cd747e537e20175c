#include "ui/shell/scene/text_page.h"

#include "core/pages/model/wire_model.h"
#include "ui/kit/page/page_controls.h"

namespace triptych::ui {

namespace {

struct NoState {
  static Json toJson() { return Json::object(); }
  static NoState read(const Field&) { return {}; }
};

struct NoAnalysis : Analysis {
  explicit NoAnalysis(NoState) {}

  Facts facts(int) const override { return {}; }

  NoState state;
};

class NoFigure : public FigureOf<NoAnalysis> {
 public:
  using FigureOf::FigureOf;

  Verdict verdict(const View&) const override { return {}; }
  Caption caption(const View&, const std::optional<Target>&) const override { return {}; }
  Layout layout(QSizeF frame, const View&) const override {
    return {{{}, kStandardFrame}, {{}, frame}};
  }
  void paintWorld(QPainter&, const Frame&) const override {}
};

}  // namespace

const Page& textPage() {
  static const PageModel kModel = wireModel<NoAnalysis>({.id = ""});
  static const Page kPage = wirePage<NoFigure, PageControls>(
      {.model = &kModel, .title = QObject::tr("Lectures"), .why = {}});
  return kPage;
}

}  // namespace triptych::ui
