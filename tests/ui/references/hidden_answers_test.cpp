#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QPaintEngine>
#include <QRegularExpression>

#include <set>

#include "tests/ui/references/views.h"
#include "ui/kit/paint/chart_set.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::test {

namespace {

using namespace ui;

/// A surface that keeps only the words that are drawn on it.
class Transcript : public QPaintDevice, private QPaintEngine {
 public:
  Transcript() : QPaintEngine(AllFeatures) {}

  QPaintEngine* paintEngine() const override { return const_cast<Transcript*>(this); }

  QStringList lines;

 protected:
  int metric(PaintDeviceMetric metric) const override {
    if (metric == PdmDevicePixelRatio) return 1;
    if (metric == PdmDevicePixelRatioScaled) return static_cast<int>(devicePixelRatioFScale());
    return metric == PdmWidth || metric == PdmHeight ? 800 : 96;
  }

 private:
  bool begin(QPaintDevice*) override { return true; }
  bool end() override { return true; }
  Type type() const override { return User; }
  void updateState(const QPaintEngineState&) override {}
  void drawPath(const QPainterPath&) override {}
  void drawPolygon(const QPointF*, int, PolygonDrawMode) override {}
  void drawPolygon(const QPoint*, int, PolygonDrawMode) override {}
  void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
  void drawTextItem(const QPointF&, const QTextItem& item) override { lines << item.text(); }
};

// All that can be read in the figure, its caption and its verdict, with the pointer at some of its
// targets.
QString everythingSaid(const Figure& figure, const View& view) {
  Frame frame(figure, kStandardFrame, view, {});
  std::vector<std::optional<Target>> hovers{std::nullopt};
  const std::vector<Handle> handles = figure.handles(frame, {});
  for (std::size_t k = 0; k < handles.size(); k += 1 + handles.size() / 4)
    hovers.emplace_back(handles[k].target);

  Transcript drawn;
  QPainter painter(&drawn);
  for (const std::optional<Target>& hover : hovers) {
    frame.hover = hover;
    paintFigure(painter, figure, frame);
    const auto [text, advice] = figure.caption(view, hover);
    drawn.lines << text << advice;
  }
  const Verdict verdict = shownVerdict(figure, view);
  drawn.lines << verdict.headline << verdict.basis;
  for (const Row& row : verdict.rows) drawn.lines << row.value << row.detail;
  return drawn.lines.join('\n');
}

/// The ways in which a page might write a value. Those that a label or a coordinate could equal by
/// chance are left out.
struct Spellings {
  static constexpr int kLargestLabel = 100;

  QStringList operator()(std::monostate) const { return {}; }
  QStringList operator()(bool) const { return {}; }
  QStringList operator()(Count count) const { return (*this)(integer(count)); }
  QStringList operator()(const Integer& number) const {
    return number > kLargestLabel ? QStringList{integerText(number)} : QStringList();
  }
  QStringList operator()(const Fraction& value) const {
    if (value.get_den() == 1) return (*this)(Integer(value));
    QStringList all = (*this)(Estimate{toDouble(value)});
    all << fractionText(value);
    if (value < 1) all << percentText(value);
    return all;
  }
  QStringList operator()(const Estimate& estimate) const {
    return {QString::number(estimate.value, 'f', 2), QString::number(estimate.value, 'f', 3),
            QString::number(estimate.value, 'f', 4)};
  }
  QStringList operator()(const Word& word) const {
    const QString text = QString::fromStdString(word).replace('-', ' ');
    if (word != "black" && word != "white")
      return text.contains(QRegularExpression("[ 0-9]")) ? QStringList{text} : QStringList();
    return {text + " wins", text + " won", text + " has won", text + " can force", text + " has a"};
  }
};

// The answers as the facts give them, and the sentences that announce them when they are on show.
QStringList secretsOf(const PageFigure& figure, const View& shown) {
  const Facts facts = figure.analysis().facts(shown.step);
  QStringList secrets;
  QStringList given;
  for (const Fact& fact : facts.all())
    (fact.role == Role::Answer ? secrets : given) << std::visit(Spellings(), fact.value);
  if (const Verdict verdict = figure.verdict(shown); verdict.headline != verdict.question)
    secrets << verdict.headline;
  secrets.removeIf([&](const QString& secret) { return given.contains(secret); });
  return secrets;
}

std::vector<std::string> foundIn(const QString& said, const QStringList& secrets) {
  std::vector<std::string> found;
  for (const QString& secret : secrets) {
    // "Black wins" is no secret in a question about it.
    const QRegularExpression stated(
        R"((?<![\w.,/]|that ))" + QRegularExpression::escape(secret) + R"((?![\w/?]|[.,]\d))",
        secret.front().isLower() ? QRegularExpression::CaseInsensitiveOption
                                 : QRegularExpression::NoPatternOption);
    if (said.contains(stated)) found.push_back(secret.toStdString());
  }
  return found;
}

class HiddenAnswers : public testing::TestWithParam<std::string> {};

TEST_P(HiddenAnswers, AreNeitherDrawnNorCaptionedInAnyPane) {
  std::map<std::string, FigurePtr> figures;
  int noticedOnShow = 0;
  for (const Scene& scene : referenceViews()) {
    if (scene.page->id() != GetParam()) continue;
    for (const int step : std::set{0, scene.view.step, kLastStep}) {
      View view = scene.view;
      view.step = step;
      FigurePtr& figure = figures[scene.state.text()];
      figure = completed(figure ? figure : finiteDraft(*scene.page, scene.state.json()), view);
      view.answersHidden = false;
      QStringList secrets = secretsOf(*figure, view);
      // A derivation keeps what its earlier steps have solved, and the states that are compared are
      // among those.
      if (GetParam() == "three-player/derivation" && !view.options.contains("pane"))
        secrets.removeAll("36/5");
      if (noticedOnShow == 0)
        noticedOnShow = static_cast<int>(foundIn(everythingSaid(*figure, view), secrets).size());
      view.answersHidden = true;
      EXPECT_THAT(foundIn(everythingSaid(*figure, view), secrets), testing::IsEmpty())
          << scene.title.toStdString() << ", step " << step;
    }
  }
  // A game that is played by hand has no answer to hide.
  if (GetParam() == "three-player/game") return;
  EXPECT_GT(noticedOnShow, 0) << "the search finds nothing even when the answers are on show";
}

INSTANTIATE_TEST_SUITE_P(EveryPage, HiddenAnswers, testing::ValuesIn(referencePageIds()));

TEST(Transcript, HearsLabelsAndTheTextOfCharts) {
  for (const Scene& scene : referenceViews()) {
    if (scene.title != "three-player-states") continue;
    Transcript drawn;
    QPainter painter(&drawn);
    const FigurePtr figure = draft(*scene.page, scene.state.json());
    paintFigure(painter, *figure, Frame(*figure, kStandardFrame, scene.view, {}));
    EXPECT_TRUE(drawn.lines.contains("62/5"));
    EXPECT_TRUE(drawn.lines.contains("Mean so far; dashed: 62/5"));
    return;
  }
  FAIL() << "there is no such view";
}

}  // namespace

}  // namespace triptych::test
