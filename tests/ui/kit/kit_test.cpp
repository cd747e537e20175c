#include <QPainter>

#include "tests/support/input_errors.h"
#include "tests/support/window_test.h"
#include "ui/kit/page/verdict.h"
#include "ui/kit/paint/chart.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/paint/numbers.h"

namespace triptych::test {
namespace {

using namespace ui;
using testing::HasSubstr;

TEST(Field, AWrongValueIsNamedByItsPlace) {
  const Json json = Json::parse(R"({"a": {"b": [1, 4294967299, 2.5, "x"]}})");
  const std::vector<Field> items = Field(json)["a"]["b"].items(4);
  EXPECT_EQ(items[0].integer(0, 9), 1);
  EXPECT_EQ(refusal([&] { items[1].integer(0, 9); }),
            "a.b[1]: must be a whole number from 0 to 9, not 4294967299");
  EXPECT_THAT(refusal([&] { items[2].count(); }), HasSubstr("not 2.5"));
  EXPECT_THAT(refusal([&] { items[3].flag(); }), HasSubstr("not \"x\""));
  EXPECT_EQ(refusal([&] { Field{json}["a"]["c"]; }), "a: \"c\" is missing");
}

TEST(Chart, ADashedLineIsNotFilledWithThePaintersBrush) {
  const auto picture = [](const QBrush& brush) {
    QImage image(300, 200, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setBrush(brush);
    const Series peak{Series::Kind::DashedLine, Qt::red, {}, {{0, 0}, {0.5, 1}, {1, 0}}};
    paintChart(painter, image.rect(), {{}, linearAxis(0, 1, 3), linearAxis(0, 1, 3), {peak}}, {});
    return image;
  };
  EXPECT_EQ(picture(Qt::black), picture(Qt::NoBrush));
}

TEST(View, GoesToJsonAndBack) {
  const View view{
      kLastStep, {2.5, QPointF(0.25, 0.75)}, Target{"edge", 7}, true, {{"layout", "ring"}}};
  const Json json = Json::parse(toJson(view).dump());
  EXPECT_EQ(readView(Field(json), {}), view);
}

TEST(Projection, ZoomingKeepsThePointUnderThePointer) {
  const Layout layout{{0, 0, 400, 300}, {10, 10, 800, 600}};
  const Projection before(layout, {});
  const QPointF pointer(200, 450);
  const Projection after(layout, before.zoomed(2, pointer));
  EXPECT_DOUBLE_EQ(after.scale(), 4);
  EXPECT_LT(length(after.toWorld(pointer) - before.toWorld(pointer)), 1e-9);
}

TEST(Projection, TheWorldCannotBePannedAway) {
  const Layout layout{{0, 0, 400, 300}, {0, 0, 800, 600}};
  EXPECT_EQ(Projection(layout, {2, QPointF(1, 1)}).visible(), QRectF(200, 150, 200, 150));
}

TEST(Numbers, RoundingIsAlwaysMarked) {
  EXPECT_EQ(percentText(fraction(1, 4)), "25%");
  EXPECT_EQ(percentText(fraction(1, 3)), "≈ 33.33%");
  EXPECT_EQ(percentText(fraction(1, power(10, 9))), "< 0.0001%");
  EXPECT_EQ(decimalText(fraction(62, 5), 4), "= 12.4");
  const Row large = rowOf("", Fact{answer<Integer>("large"), Integer(power(10, 12) - 1)});
  EXPECT_EQ(large.value, "≈ 1 × 10¹²");
  EXPECT_EQ(large.detail, "999 999 999 999");
}

TEST(Chart, ASeriesIsPaintedWhereItsAxesSayDespiteAZeroOnALogAxis) {
  const Chart chart{"",
                    logAxis(1, 1000, 4),
                    linearAxis(0, 10, 3),
                    {{Series::Kind::Dots, Qt::red, {}, {{0, 1}, {100, 7}}}}};
  QImage image(400, 300, QImage::Format_RGB32);
  image.fill(Qt::white);
  QPainter painter(&image);
  const QRectF area(20, 10, 360, 280);
  paintChart(painter, area, chart, {});
  EXPECT_EQ(image.pixelColor(placeOf({100, 7}, chart, area, {}).toPoint()), QColor(Qt::red));
  const QPoint belowAxis = placeOf({100, 0}, chart, area, {}).toPoint() + QPoint(0, 2);
  EXPECT_EQ(image.pixelColor(belowAxis), Style().faint()) << "the tick is not under the dot";
}

}  // namespace
}  // namespace triptych::test
