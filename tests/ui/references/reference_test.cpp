// Each view is compared with a picture and a text that were looked at and accepted. What differs is
// left in the build's folder "references", where `./dev references` shows it and can accept it.

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QDir>
#include <QPainter>

#include <set>
#include <span>

#include "tests/support/program_test.h"
#include "tests/ui/references/views.h"
#include "ui/kit/files.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::test {
namespace {

using namespace ui;

constexpr const char* kAccepted = TRIPTYCH_SOURCE "/tests/data/references/";
constexpr const char* kChanged = TRIPTYCH_BUILD "/references/";

View withAnswersHidden(View view) {
  view.answersHidden = true;
  return view;
}

constexpr int kLevel = 17;

// With 16 levels a channel and, if they fit in one, a palette. That keeps the file small.
QImage coarsened(QImage image) {
  const auto rounded = [](int channel) { return (channel + kLevel / 2) / kLevel * kLevel; };
  std::set<QRgb> colours;
  for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4)) {
    pixel = qRgb(rounded(qRed(pixel)), rounded(qGreen(pixel)), rounded(qBlue(pixel)));
    colours.insert(pixel);
  }
  if (colours.size() > 256) return image;
  return image.convertToFormat(QImage::Format_Indexed8,
                               QList<QRgb>(colours.begin(), colours.end()));
}

// Light, dark and with answers hidden, side by side. Half the size evens out how fonts are
// smoothed.
QImage pictureOf(const Figure& figure, const View& view) {
  const QSize frame = kStandardFrame.toSize();
  QImage image(3 * frame.width(), frame.height(), QImage::Format_RGB32);
  QPainter painter(&image);
  for (const auto& [shown, style] : {std::pair{view, Style{}},
                                     {view, Style{.dark = true}},
                                     {withAnswersHidden(view), Style{}}}) {
    painter.setClipRect(QRect({}, frame));
    painter.fillRect(QRect({}, frame), style.surface());
    paintFigure(painter, figure, Frame(figure, kStandardFrame, shown, style));
    painter.translate(frame.width(), 0);
  }
  painter.end();
  return coarsened(image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

QString wordsOf(const Figure& figure, const View& view) {
  const Verdict verdict = shownVerdict(figure, view);
  const auto [text, advice] = figure.caption(view, {});
  QStringList lines{"Headline: " + verdict.headline};
  for (const Row& row : verdict.rows)
    lines << "  " + row.label + ": " + row.value + ' ' + row.detail;
  lines << "Basis: " + verdict.basis << "Caption: " + text << "Advice: " + advice
        << "Steps: " + QString::number(figure.steps(view).count);
  QString all;
  for (const QString& line : lines) all += line.trimmed() + '\n';
  return all;
}

struct Comparison {
  /// Rounding may change a few pixels visibly, and the edges of shapes faintly.
  static constexpr int kFaintChange = kLevel;
  static constexpr int kMostVisible = 2;
  static constexpr int kMostInAll = 500;

  Comparison(const QImage& accepted, const QImage& now) : marked(now.size(), QImage::Format_RGB32) {
    for (int y = 0; y < now.height(); ++y) {
      for (int x = 0; x < now.width(); ++x) {
        const int change =
            accepted.valid(x, y) ? distance(accepted.pixel(x, y), now.pixel(x, y)) : 255;
        differing += change > 0 ? 1 : 0;
        visible += change > kFaintChange ? 1 : 0;
        marked.setPixelColor(x, y,
                             change > 0 ? Qt::red : mix(now.pixelColor(x, y), Qt::white, 0.8));
      }
    }
  }
  static int distance(QRgb a, QRgb b) {
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)),
                     std::abs(qBlue(a) - qBlue(b))});
  }
  bool matches() const { return visible <= kMostVisible && differing <= kMostInAll; }

  int differing = 0;
  int visible = 0;
  /// The new picture, pale, with the differences in red.
  QImage marked;
};

/// Only then are letters smoothed as they are in the references.
constexpr bool kIsReferenceSystem = !kIsWindows && QT_VERSION_MAJOR == 6 && QT_VERSION_MINOR == 4;

/// For other systems. It compares patches, and so sees shapes and colours but not single letters.
bool looksAlike(const QImage& accepted, const QImage& now) {
  constexpr int kPatch = 8;
  constexpr int kMostChange = 48;
  const auto patches = [](const QImage& image) {
    return image.convertToFormat(QImage::Format_RGB32)
        .scaled(image.size() / kPatch, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  };
  if (accepted.size() != now.size()) return false;
  const QImage a = patches(accepted);
  const QImage b = patches(now);
  for (int y = 0; y < a.height(); ++y)
    for (int x = 0; x < a.width(); ++x)
      if (Comparison::distance(a.pixel(x, y), b.pixel(x, y)) > kMostChange) return false;
  return true;
}

QImage stacked(const std::vector<QImage>& rows) {
  const QSize size = rows.back().size();
  QImage image(size.width(), size.height() * static_cast<int>(rows.size()), QImage::Format_RGB32);
  image.fill(Qt::gray);
  QPainter painter(&image);
  for (int top = 0; const QImage& row : rows)
    painter.drawImage(0, std::exchange(top, top + size.height()), row);
  return image;
}

void expectPicture(const QString& name, const QImage& now) {
  const QString file = name + ".png";
  const QImage accepted(kAccepted + file);
  const Comparison comparison(accepted, now);
  if (kIsReferenceSystem ? comparison.matches() : looksAlike(accepted, now)) return;
  makeFolder(kChanged + QString("differences"));
  now.save(kChanged + file, "PNG", 0);
  stacked({accepted, now, comparison.marked}).save(kChanged + ("differences/" + file));
  ADD_FAILURE() << file.toStdString() << " differs in " << comparison.differing
                << " pixels; run ./dev references";
}

void expectWords(const QString& name, const QString& now) {
  const QString file = name + ".txt";
  const std::string accepted = QFile::exists(kAccepted + file) ? readText(kAccepted + file) : "";
  EXPECT_EQ(now.toStdString(), accepted) << "in " << file.toStdString() << "; run ./dev references";
  if (now.toStdString() == accepted) return;
  makeFolder(kChanged);
  writeFile(kChanged + file, now.toUtf8());
}

/// By page, so that a page's views share their slow figures.
class References : public testing::TestWithParam<std::string> {};

TEST_P(References, EveryViewLooksAndReadsAsItWasAccepted) {
  std::map<std::string, FigurePtr> figures;
  for (const Scene& scene : referenceViews()) {
    if (scene.page->id() != GetParam()) continue;
    FigurePtr& figure = figures[scene.state.text()];
    figure = completed(figure ? figure : finiteDraft(*scene.page, scene.state.json()), scene.view);
    expectPicture(scene.title, pictureOf(*figure, scene.view));
    expectWords(scene.title, wordsOf(*figure, scene.view) + "\nWith the answer hidden\n" +
                                 wordsOf(*figure, withAnswersHidden(scene.view)));
  }
  EXPECT_FALSE(figures.empty());
}

INSTANTIATE_TEST_SUITE_P(EveryPage, References, testing::ValuesIn(referencePageIds()));

TEST(ReferenceFiles, AreThoseOfTheViewsAndNoOthers) {
  QStringList expected;
  for (const Scene& scene : referenceViews())
    expected << scene.title + ".png" << scene.title + ".txt";
  expected.sort();
  EXPECT_EQ(QDir(kAccepted).entryList(QDir::Files, QDir::Name).join(' ').toStdString(),
            expected.join(' ').toStdString());
}

/// A figure that shows one number in the smallest type that pages use.
class SmallNumber : public Figure {
 public:
  explicit SmallNumber(QString text) : text_(std::move(text)) {}

  Verdict verdict(const View&) const override { return {}; }
  Caption caption(const View&, const std::optional<Target>&) const override { return {}; }
  Layout layout(QSizeF frame, const View&) const override { return {{{}, frame}, {{}, frame}}; }
  void paintWorld(QPainter& painter, const Frame& frame) const override {
    drawLabel(painter, {400, 260}, text_, {11, frame.style.muted()});
  }

 private:
  QString text_;
};

TEST(ReferenceComparison, NoticesOneWrongDigitInSmallType) {
  const QImage right = pictureOf(SmallNumber("62/5"), {});
  EXPECT_TRUE(Comparison(right, right).matches());
  EXPECT_FALSE(Comparison(right, pictureOf(SmallNumber("63/5"), {})).matches());
}

TEST(ReferenceComparison, NoticesAMissingStoneOnAnySystem) {
  QImage blank(400, 260, QImage::Format_RGB32);
  blank.fill(Qt::white);
  QImage withStone = blank;
  QPainter(&withStone).fillRect(20, 20, 10, 10, Qt::black);
  EXPECT_TRUE(looksAlike(withStone, withStone));
  EXPECT_FALSE(looksAlike(withStone, blank));
}

TEST(ReferenceComparison, NoticesAPaleAreaThatIsMissing) {
  QImage blank(400, 260, QImage::Format_RGB32);
  blank.fill(Style().surface());
  QImage shaded = blank;
  QPainter(&shaded).fillRect(0, 0, 30, 30, Style().shade());
  EXPECT_FALSE(Comparison(coarsened(shaded), coarsened(blank)).matches());
}

}  // namespace
}  // namespace triptych::test
