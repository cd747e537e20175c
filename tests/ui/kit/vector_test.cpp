#include <gmock/gmock.h>

#include "ui/kit/paint/drawing.h"
#include "ui/kit/vector/recorder.h"
#include "ui/kit/vector/svg.h"
#include "ui/kit/vector/tex_text.h"

namespace triptych::ui {
namespace {

TEST(Recorder, ClipsOnlyWhatCrossesTheClipAndDropsWhatIsOutside) {
  const VectorPicture picture = record({100, 100}, [](QPainter& painter) {
    painter.scale(2, 2);
    painter.setClipRect(0, 0, 20, 20);
    for (const double left : {5, 15, 25}) painter.fillRect(QRectF(left, 5, 10, 10), Qt::red);
  });
  ASSERT_EQ(picture.marks.size(), 2U);
  EXPECT_EQ(picture.marks[0].clip, nullptr);
  ASSERT_NE(picture.marks[1].clip, nullptr);
  EXPECT_EQ(picture.marks[1].clip->boundingRect(), QRectF(0, 0, 40, 40));
  EXPECT_EQ(asSvg(picture, {}).count("clip-path="), 1);
}

TEST(Recorder, KeepsALabelWholeWithItsAnchor) {
  const QString words = "χ₃ ⇄ one label";
  const VectorPicture picture = record({300, 100}, [&](QPainter& painter) {
    drawLabel(painter, {250, 50}, words, {14, Qt::black, QFont::Normal, Qt::AlignRight});
  });
  ASSERT_EQ(picture.marks.size(), 1U);
  const auto& text = std::get<TextMark>(picture.marks[0].content);
  EXPECT_EQ(text.text, words);
  EXPECT_NEAR(text.toPage.map(QPointF(text.anchor * text.width, 0)).x(), 250, 0.1);
}

TEST(Svg, AShapeThatRecursIsWrittenOnce) {
  const QByteArray svg =
      asSvg(record({300, 100},
                   [](QPainter& painter) {
                     for (int k = 0; k < 5; ++k)
                       drawCard(painter, {10 + 50.3 * k, 10, 40, 40}, 8, Qt::red);
                   }),
            {});
  EXPECT_EQ(svg.count("<path"), 1);
  EXPECT_EQ(svg.count("<use"), 5);
}

TEST(TexText, FormulasBecomeMathematicsAndWordsStayWords) {
  EXPECT_EQ(asTex("a door"), "a door");
  EXPECT_EQ(asTex("when N = 5 only"), "when $N = 5$ only");
  EXPECT_EQ(asTex("2¹⁰ × χ₃"), R"($2^{10} \times  \chi _{3}$)");
  EXPECT_EQ(asTex("50% of Möbius"), R"(50\% of M\"{o}bius)");
  EXPECT_EQ(asTex("六"), std::nullopt);
}

}  // namespace
}  // namespace triptych::ui
