#include "ui/shell/export/slide_deck.h"

#include <nlohmann/json.hpp>

#include <ranges>

#include "ui/shell/export/questions.h"
#include "ui/shell/task/posing.h"

namespace triptych::ui {
namespace {

/// The clicks of one scene, in the order in which the window takes them.
class SceneClicks {
 public:
  SceneClicks(PdfFile& pdf, const ExportRequest& request, int index)
      : pdf_(pdf),
        request_(request),
        index_(index),
        givesAnswers_(request.answers == Answers::Shown),
        printed_(request.lecture[index], request.lecture.macros, Answers::Hidden, request.pace) {}

  void addAll(const Questions& questions) {
    questions.keepBack(printed_);
    const Scene& scene = printed_.scene;
    // Where nothing else is to come, ink does not wait for an answer.
    printed_.showsReveal =
        givesAnswers_ && !scene.task && !scene.view.answersHidden && scene.reveal.isEmpty();
    const int pauses = parseMarkdown(scene.text).clicks;
    for (int clicks = 0; clicks <= pauses; ++clicks) add(clicks, clicks > 0);
    if (!givesAnswers_ && (keepsSomethingBack(scene) || printed_.view.answersHidden)) return;
    scene.task ? addAnswerToTask() : addSteps();
  }

 private:
  /// `bringsWords` says whether the click has added to the text, which may then turn its page.
  void add(int clicks, bool bringsWords) {
    const auto slide = printed_.layOut(givesAnswers_);
    Slide::Progress progress{.clicks = clicks, .showsReveal = printed_.showsReveal};
    const int pages = slide->pages(progress);
    if (bringsWords) page_ = slide->newestPage(progress);
    for (progress.page = std::min(page_, pages - 1); progress.page < pages; ++progress.page) {
      pdf_.addPage(printed_.still(slide, progress));
      slide->paintCounter(pdf_.painter(), index_ + 1, request_.lecture.size());
      page_ = progress.page;
    }
  }

  void addSteps() {
    const Scene& scene = printed_.scene;
    const Steps steps = printed_.revealedSteps();
    for (const Beat beat : beatsOf(scene, steps) | std::views::drop(1)) {
      request_.pace.report(1.0 * index_ / request_.lecture.size());
      printed_.show(viewAt(scene, beat), request_.pace);
      const bool answers =
          scene.view.answersHidden && beat.step >= steps.answerStep && !printed_.showsReveal;
      printed_.showsReveal = printed_.showsReveal || answers;
      add(TextLayout::kAllClicks, answers && !scene.reveal.isEmpty());
    }
    if (!std::exchange(printed_.showsReveal, true) && keepsSomethingBack(scene))
      add(TextLayout::kAllClicks, !scene.reveal.isEmpty());
  }

  void addAnswerToTask() {
    const Scene& scene = request_.lecture[index_];
    if (!hasAnswerToTask(scene)) return;
    printed_.answer(scene, request_.pace);
    add(TextLayout::kAllClicks, false);
  }

  PdfFile& pdf_;
  const ExportRequest& request_;
  int index_;
  bool givesAnswers_;
  PrintedScene printed_;
  /// Of a text that takes several.
  int page_ = 0;
};

}  // namespace

QByteArray makeSlideDeck(const ExportRequest& request) {
  const Questions questions(request.lecture, request.answers);
  PdfFile pdf(kSlideSize, request.lecture.title);
  for (int index = 0; index < request.lecture.size(); ++index) {
    request.pace.report(1.0 * index / request.lecture.size());
    SceneClicks(pdf, request, index).addAll(questions);
  }
  return pdf.finish();
}

}  // namespace triptych::ui
