#include "ui/shell/lecture/lecture_file.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <QDir>

#include "app/catalogue/catalogue.h"
#include "tests/support/input_errors.h"
#include "tests/support/program_test.h"
#include "ui/kit/files.h"
#include "ui/shell/export/file_names.h"
#include "ui/shell/lecture/scene_file.h"

namespace triptych::test {
namespace {

using namespace ui;
using testing::HasSubstr;

class LectureFile : public ProgramTest {
 protected:
  std::string refusalOf(const QByteArray& bytes) const {
    return refusal([&] { loadLecture(fileWith("l.triptych", bytes), catalogue()).lecture; });
  }
  static QByteArray withScene(const QByteArray& scene) {
    return R"({"format": 1, "scenes": [)" + scene + "]}";
  }
};

TEST_F(LectureFile, AnyTextAndUnknownMembersSurviveASave) {
  Lecture lecture = loadLecture(fileWith("a.triptych", R"({"format": 1, "course": [7], "scenes":
      [{"page": "hex/walk", "minutes": 3, "view": {"answer_hidden": true}}]})"),
                                catalogue())
                        .lecture;
  lecture.title = "<b>é\"\\\n\u00a0\ufffd𝔽";
  writeDocument(path("b.triptych"), lectureText(lecture));
  EXPECT_EQ(loadLecture(path("b.triptych"), catalogue()).lecture, lecture);
  const Json saved = Json::parse(readText(path("b.triptych")));
  EXPECT_EQ(saved["course"], Json::array({7}));
  EXPECT_EQ(saved["scenes"][0]["minutes"], 3);
  EXPECT_EQ(saved["scenes"][0]["view"]["answer_hidden"], true);
}

TEST_F(LectureFile, DamageIsNamed) {
  EXPECT_THAT(refusalOf(""), HasSubstr("l.triptych: it is empty"));
  EXPECT_THAT(refusalOf("{\"format\": 1,\n\"scenes\": [{\"ti"), HasSubstr("cut off at line 2"));
  EXPECT_THAT(refusalOf("{\n  format: 1}"), HasSubstr("line 2 is not valid JSON: \"format: 1}\""));
  EXPECT_THAT(refusalOf("{\"title\": \"caf\xe9 au lait\"}"), HasSubstr("not UTF-8"));
  EXPECT_THAT(refusalOf("[1]"), HasSubstr("not a lecture"));
  EXPECT_THAT(refusalOf(R"({"format": 1e999})"), HasSubstr("too large"));
  EXPECT_THAT(refusalOf(R"({"format": 3, "scenes": 0})"),
              HasSubstr("format 3, which needs a newer"));
  EXPECT_THAT(refusalOf(QByteArray(1'000'000, '[')), HasSubstr("limit of 200"));
  EXPECT_THAT(refusalOf(withScene(R"({"page": "hex/go"})")),
              HasSubstr("scene 1: page: there is no page"));
  EXPECT_THAT(
      refusalOf(withScene(
          R"({"page": "hats/diagram", "state": {"strategy": {"kind": "chi3", "players": 2}}})")),
      HasSubstr("scene 1: state.strategy.players: must be a whole number from 3 to 999, not 2"));
}

// Each value in each scene of each built-in lecture is replaced in turn by values that do not fit.
TEST_F(LectureFile, AWrongStateIsEitherRefusedOrSafeToDraw) {
  const Json strangers = Json::parse(R"([null, true, -1, 0, 4294967297, 0.5, "", "x", [], {}])");
  QImage image(80, 52, QImage::Format_RGB32);
  int refused = 0;
  std::set<std::string> tried;
  for (const QFileInfo& file : QDir(":/lectures").entryInfoList()) {
    for (const auto& scene : loadLecture(file.filePath(), catalogue()).lecture.scenes) {
      const Json good = Json::parse(lectureText({{}, {scene}}).toStdString())["scenes"][0];
      const Json places = good.flatten();
      for (const auto& place : places.items()) {
        if (!tried.insert(scene->page->id() + place.key()).second) continue;
        for (const Json& stranger : strangers) {
          Json bad = good;
          bad[Json::json_pointer(place.key())] = stranger;
          std::optional<Scene> read;
          refusal([&] { read = readScene(Field(bad), catalogue(), kLectureFormat); });
          refused += read ? 0 : 1;
          if (!read) continue;
          const FigurePtr figure = finiteDraft(*read->page, read->state.json());
          QPainter painter(&image);
          paintFigure(painter, *figure, Frame(*figure, kStandardFrame, read->view, {}));
          figure->verdict(read->view);
          figure->caption(read->view, {});
        }
      }
    }
  }
  EXPECT_GT(refused, 200);
}

TEST(FileNames, KeepOnlyLettersAndDigits) {
  EXPECT_EQ(safeFileName("../Café: 3/4 <b>$(x)\n"), "café-3-4-b-x");
  EXPECT_LE(safeFileName(QString("数").repeated(500)).toUtf8().size(), 200);
  EXPECT_EQ(paddedNumber(7, 120, 2), "007");
}

}  // namespace
}  // namespace triptych::test
