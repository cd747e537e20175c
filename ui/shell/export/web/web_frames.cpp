#include "ui/shell/export/web/web_frames.h"

#include <nlohmann/json.hpp>

#include <set>
#include <utility>

#include "ui/kit/vector/recorder.h"
#include "ui/shell/export/web/html_text.h"
#include "ui/shell/export/web/web_task.h"

namespace triptych::ui {
namespace {

/// Of one scene. A longer animation leaves out steps between its stops.
constexpr int kMostFrames = 130;
constexpr int kMostStopsKept = 40;

bool hasInkOffItsFigure(const PrintedScene& printed) {
  const Frame frame(*printed.figure, kStandardFrame, printed.view, {});
  const InkSpace space{frame.projection.toFrame()};
  return std::ranges::any_of(printed.scene.ink, [&](const InkMark& mark) {
    return !mark.isOnFigure || !std::ranges::all_of(space.onSlide(mark).points, [](QPointF point) {
      return QRectF({}, kStandardFrame).contains(point);
    });
  });
}

// A figure of thousands of patches, such as a stirred picture, would take a megabyte for a few
// steps.
VectorPicture lightened(const VectorPicture& picture) {
  constexpr std::size_t kMostMarks = 2000;
  constexpr double kPixelsPerUnit = 1.5;
  if (picture.marks.size() <= kMostMarks) return picture;
  VectorPicture light{picture.size, {{}}};
  std::vector<Mark> dense;
  std::ranges::partition_copy(
      picture.marks, std::back_inserter(light.marks), std::back_inserter(dense),
      [](const Mark& mark) { return std::holds_alternative<TextMark>(mark.content); });
  const Picture patches([&](QPainter& painter) { paintMarks(painter, dense); }, {{}, picture.size});
  light.marks.front().content =
      ImageMark{patches.image(kPixelsPerUnit),
                QTransform::fromScale(1 / kPixelsPerUnit, 1 / kPixelsPerUnit), true};
  return light;
}

QString verdictHtml(const Verdict& verdict) {
  QString rows;
  for (const Row& row : verdict.rows)
    rows += tagged("span",
                   escapedForMarkup(row.label) + ' ' + tagged("b", escapedForMarkup(row.value))) +
            ' ';
  const char* tone =
      std::array{"verdict", "verdict good", "verdict bad"}[std::to_underlying(verdict.tone)];
  return tagged("p", escapedForMarkup(verdict.headline), attribute("class", tone)) +
         tagged("p", rows + escapedForMarkup(verdict.basis), attribute("class", "rows"));
}

class FrameMaker {
 public:
  FrameMaker(SvgWriter& svg, bool isWholeSlide) : svg_(svg), isWholeSlide_(isWholeSlide) {}

  WebFrame frameOf(const PrintedScene& printed) {
    const Scene& scene = printed.scene;
    if (const TextSources sources = printed.sources(); sources != sources_) {
      sources_ = sources;
      words_.title = htmlOfLine(scene.title, sources, svg_);
      words_.text = htmlOf(parseMarkdown(scene.text), sources, svg_);
    }
    WebFrame frame = words_;
    frame.step = printed.view.stepWithin(printed.figure->steps(printed.view).count);
    const bool hasFigure = scene.hasFigure() && (scene.paper.hasFigure || !isPutAsOnPaper(scene));
    if (!hasFigure && !isWholeSlide_) return frame;
    const VectorPicture picture =
        isWholeSlide_ ? printed.still(printed.layOut(), {}).vectors() : figureAlone(printed);
    frame.drawing = svg_.groupsOf(lightened(picture));
    frame.bounds = picture.bounds().adjusted(-4, -4, 4, 4);
    frame.description = QObject::tr("The slide, with the lecturer's drawing.");
    if (!scene.hasFigure()) return frame;

    frame.description = descriptionOf(printed);
    if (isWholeSlide_) return frame;
    if (scene.shows.caption)
      frame.commentary +=
          tagged("p", escapedForMarkup(printed.figure->caption(printed.view, {}).text));
    if (scene.shows.verdict && !scene.task)
      frame.commentary += verdictHtml(shownVerdict(*printed.figure, printed.view));
    return frame;
  }

 private:
  static QString descriptionOf(const PrintedScene& printed) {
    // A goal's figure hides nothing, but its caption may say what the student is to find out.
    View view = printed.view;
    view.answersHidden = view.answersHidden || !printed.showsReveal;
    const QString caption = printed.figure->caption(view, {}).text;
    return QObject::tr("Figure: %1. %2")
        .arg(printed.scene.page->title,
             caption.isEmpty() ? shownVerdict(*printed.figure, view).headline : caption);
  }

  static VectorPicture figureAlone(const PrintedScene& printed) {
    Frame frame(*printed.figure, kStandardFrame, printed.view, {});
    frame.showsLegend = printed.scene.shows.legend;
    return record(kStandardFrame.toSize(), [&](QPainter& painter) {
      paintFigure(painter, *printed.figure, frame);
      paintInk(painter, printed.ink(), {frame.projection.toFrame()}, {}, printed.macros);
    });
  }

  SvgWriter& svg_;
  bool isWholeSlide_;
  /// The words change only with the facts that they quote.
  std::optional<TextSources> sources_;
  WebFrame words_;
};

/// The steps that the reader can go to, in order.
std::vector<int> stepsToOffer(const Scene& scene, const Steps& steps, int most) {
  const std::vector<Beat> beats = beatsOf(scene, steps);
  const int first = scene.shows.stepBar ? 0 : beats.front().step;
  const int last = scene.shows.stepBar ? steps.count : beats.back().step;
  std::set<int> offered{first, beats.front().step, last};
  for (const int share : evenStops(last - first, most)) offered.insert(first + share);
  if (std::ssize(beats) <= std::min(most, kMostStopsKept))
    for (const Beat beat : beats) offered.insert(beat.step);
  return {offered.begin(), offered.end()};
}

WebVersion versionOf(const Scene& scene, const ExportRequest& request, const Questions& questions,
                     int mostFrames, FrameMaker& maker, SvgWriter& svg,
                     const std::function<void()>& report) {
  const QString& macros = request.lecture.macros;
  PrintedScene printed(scene, macros, Answers::Hidden, request.pace);
  questions.keepBack(printed);
  const bool isWithheld = request.answers == Answers::Hidden &&
                          (keepsSomethingBack(scene) || printed.view.answersHidden);
  WebVersion version;
  if (scene.task) version.task = htmlOfTask(printed, !isWithheld, svg);
  if (isPutAsOnPaper(scene)) printed.view.answersHidden = true;
  if (isWithheld || scene.task || scene.view.answersHidden || printed.ink() != scene.ink)
    version.closed = maker.frameOf(printed);
  if (isWithheld) return version;

  printed.answer(scene, request.pace);
  if (scene.task) version.key = keyOfTask(printed);
  version.reveal = htmlOf(parseMarkdown(scene.reveal), printed.sources(), svg);
  const Steps steps = printed.revealedSteps();
  const int answerStep = printed.view.stepWithin(steps.count);
  const std::vector<int> offered =
      scene.task ? std::vector{answerStep} : stepsToOffer(scene, steps, mostFrames);
  for (const int step : offered) {
    report();
    if (!scene.task) printed.show(viewAt(scene, {true, step}), request.pace);
    version.frames.push_back(maker.frameOf(printed));
  }
  const auto placeOf = [&](int step) {
    return static_cast<int>(std::ranges::lower_bound(offered, step) - offered.begin());
  };
  // The answer may fall between two of the frames, or after the last.
  version.answer = placeOf(std::min(answerStep, offered.back()));
  version.start = scene.task ? 0 : placeOf(scene.view.stepWithin(steps.count));
  const double stepsInAFrame =
      std::max(1.0, 1.0 * (offered.back() - offered.front()) / static_cast<double>(offered.size()));
  version.framesPerSecond =
      std::max(steps.perSecond / stepsInAFrame, std::min(steps.perSecond, 4.0));
  return version;
}

// So that the picture does not jump from one frame to the next.
void shareBounds(WebScene& web) {
  std::vector<WebFrame*> frames;
  for (WebVersion& version : web.versions) {
    if (version.closed) frames.push_back(&*version.closed);
    for (WebFrame& frame : version.frames) frames.push_back(&frame);
  }
  QRectF all;
  for (const WebFrame* frame : frames) all |= frame->bounds;
  for (WebFrame* frame : frames) frame->bounds = all;
}

Scene forTheWeb(Scene scene) {
  if (!isPutAsOnPaper(scene)) return scene;
  scene.text.clear();
  scene.ink.clear();
  scene.task->prompt = scene.paper.text.toStdString();
  if (!scene.paper.answer.isEmpty()) scene.reveal = scene.paper.answer;
  return scene;
}

Scene withValue(Scene scene, const Dial& dial, double value) {
  std::any state = scene.page->model->read(Field(scene.state.json()));
  dial.set(state, value);
  scene.setState(scene.page->model->write(state));
  return scene;
}

}  // namespace

WebScene webSceneOf(const ExportRequest& request, const Questions& questions, int index,
                    SvgWriter& svg) {
  const Scene scene = forTheWeb(request.lecture[index]);
  const auto report = [&] { request.pace.report(1.0 * index / request.lecture.size()); };
  WebScene web;
  if (!scene.ink.isEmpty()) {
    const PrintedScene printed(scene, request.lecture.macros, Answers::Hidden, request.pace);
    web.isWholeSlide = hasInkOffItsFigure(printed);
    web.picturesAllText = web.isWholeSlide && printed.slides().size() == 1;
  }
  FrameMaker maker(svg, web.isWholeSlide);
  const Dial* dial = scene.range && !scene.task ? scene.range->dialOn(*scene.page) : nullptr;
  if (dial == nullptr) {
    web.versions.push_back(versionOf(scene, request, questions, kMostFrames, maker, svg, report));
    if (!scene.task) shareBounds(web);
    return web;
  }

  web.controlName = dial->name;
  const std::vector<double> values = scene.range->values();
  const double saved = dial->valueIn(scene.page->model->read(Field(scene.state.json())));
  web.start = static_cast<int>(
      std::ranges::min_element(values, {}, [&](double value) { return std::abs(value - saved); }) -
      values.begin());
  for (const double value : values) {
    report();
    // The scene's own value keeps whatever was made by hand.
    const Scene changed = value == saved ? scene : withValue(scene, *dial, value);
    web.versions.push_back(versionOf(changed, request, questions,
                                     2 * kMostFrames / static_cast<int>(values.size()), maker, svg,
                                     report));
    web.versions.back().value = QString::number(value, 'g', 9);
  }
  shareBounds(web);
  return web;
}

}  // namespace triptych::ui
