#include <QFile>
#include <QImage>
#include <QStringEncoder>
#include <QXmlStreamReader>

#include "app/catalogue/catalogue.h"
#include "tests/support/matchers.h"
#include "tests/support/program_test.h"
#include "ui/kit/files.h"

namespace triptych::test {
namespace {

using testing::HasSubstr;

using Commands = ProgramTest;

TEST_F(Commands, ACollectionIsShownByGameAndConvertedWhole) {
  const QString file = fileWith("two games.hsgf", "(;SZ[5];W[ab])\r\n(;SZ[7];W[cc];B[swap])");
  answer({"hex", "convert", file, "--out", path("out.sgf")});
  const Json second = answer({"hex", "show", path("out.sgf"), "--game", "2"});
  EXPECT_EQ(second["white"], Json::array({"c3"}));
  EXPECT_EQ(second, answer({"hex", "show", file, "--game", "2"}));
  EXPECT_EQ(answer({"hex", "show", "https://hexworld.org/board/#6x5,a1"})["rows"], 5);
  EXPECT_THAT(complaint({"hex", "show", file, "--game", "3"}), HasSubstr("from 1 to 2"));
  EXPECT_THAT(complaint({"hex", "convert", file, "--game", "2", "--out", file}),
              HasSubstr("the record itself"));
  EXPECT_THAT(complaint({"hex", "show", fileWith("cut.sgf", ""), "--size", "5"}),
              HasSubstr("empty"));
  EXPECT_THAT(complaint({"hex", "shwo", "a1"}), HasSubstr("show, convert"));
  EXPECT_THAT(complaint({"hex", "show", "a1", "b2"}), HasSubstr("quotes"));
  EXPECT_EQ(run({"hex", "gtp"}, "boardsize 1\ngenmove b\nquit\nname\n").out,
            "= \n\n= a1\n\n= \n\n");
}

TEST_F(Commands, HexIsSolvedOrSaidToBeUnknown) {
  const Json won = answer({"hex", "solve", "a1", "--size", "3", "--threads", "1"});
  EXPECT_EQ(won["winner"], "white");
  EXPECT_EQ(won["move"], "b2");
  EXPECT_EQ(answer({"hex", "solve", "b2", "--size", "3"})["move"], nullptr);
  EXPECT_EQ(answer({"hex", "solve", "a1", "--size", "11", "--seconds", "0.01"})["winner"], nullptr);
  EXPECT_EQ(answer({"hex", "openings", "4"})["winning"], Json::array({"d1", "c2", "b3", "a4"}));
  EXPECT_THAT(complaint({"hex", "solve", "a1", "--size", "12"}), HasSubstr("up to 11×11"));
  EXPECT_THAT(complaint({"hex", "openings", "12"}), HasSubstr("from 1 to 11"));
}

TEST_F(Commands, AReviewProvesWhichMovesThrewAwayAWin) {
  const Json review = answer({"hex", "review", "a1 c3 b2", "--size", "3"});
  EXPECT_EQ(review["mistakes"], Json::array({1, 2}));
  EXPECT_EQ(review["moves"][0]["chance"], 0);
  EXPECT_EQ(review["moves"][1],
            Json::parse(R"({"move": "c3", "chance": 1, "proved": true, "best": "b2"})"));
  const Json large = answer({"hex", "review", "a1", "--size", "13", "--seconds", "0.01"});
  EXPECT_EQ(large["moves"][0]["proved"], false);
  EXPECT_EQ(large["mistakes"], Json::array());
  EXPECT_THAT(complaint({"hex", "review", "a1", "--size", "20"}), HasSubstr("up to 19×19"));
}

TEST_F(Commands, AReviewJudgesOnlyStonesThatArePlayedInTurn) {
  for (const char* game : {"(;GM[11]SZ[3];B[a1];W[swap-pieces])", "(;GM[11]SZ[3];B[b2];B[resign])",
                           "(;GM[11]SZ[3];B[b2];W[resign];B[resign])"})
    EXPECT_EQ(answer({"hex", "review", game})["mistakes"], Json::array()) << game;
  const Json resigned = answer({"hex", "review", "g7 resign", "--size", "13", "--seconds", "0.01"});
  EXPECT_EQ(resigned["moves"][1]["proved"], false);
}

TEST_F(Commands, HexHasACensusFixedPointsAndRandomBoards) {
  EXPECT_EQ(
      answer({"hex", "census", "3", "--board", "torus"}),
      Json::parse(R"({"colourings": 512, "black": 166, "white": 166, "both": 180, "neither": 0})"));
  EXPECT_NEAR(answer({"hex", "fixed-point", "--fx", "cos(x)", "--fy", "-y+1"})["x"].get<double>(),
              0.739, 0.002);
  EXPECT_EQ(answer({"hex", "random", "--size", "9", "--p", "1", "--boards", "3"})["mean_chain"], 9);
  EXPECT_THAT(complaint({"hex", "census", "5", "--board", "torus"}), HasSubstr("from 1 to 4"));
  EXPECT_THAT(complaint({"hex", "fixed-point", "--fx", "2x", "--fy", "y"}), HasSubstr("--clamp"));
  EXPECT_THAT(complaint({"hex", "random", "--size", "9", "--p", "1.5"}),
              HasSubstr("--p: a chance lies between"));
}

TEST_F(Commands, TheRulesOfTheThreePlayerGameCanBeChanged) {
  EXPECT_EQ(answer({"three-player", "solve", "--odds", "1:2=2/3", "1:3=75%", "--odds",
                    "2:3=0,6"})["mean"],
            "8713/504");
  EXPECT_EQ(answer({"three-player", "solve", "--state", "100000|13"})["mean"], "57/5");
  EXPECT_EQ(answer({"three-player", "simulate", "--state", "111111|13", "--games", "5"})["mean"],
            0);
  EXPECT_EQ(answer({"three-player", "solve", "--players", "5"}).size(), 1U);
  EXPECT_THAT(complaint({"three-player", "solve", "--players", "5", "--odds", "1:2=0.6"}),
              HasSubstr("at most 4"));
  EXPECT_THAT(complaint({"three-player", "simulate", "--players", "9"}), HasSubstr("from 3 to 8"));
}

TEST_F(Commands, HatsDecideCountsUpToAHundred) {
  EXPECT_EQ(
      answer({"hats", "decide", "4"}),
      Json::parse(R"({"players": 4, "winnable": true, "fewest_defeats": 0, "strategies": "720"})"));
  EXPECT_EQ(answer({"hats", "decide", "101"}),
            Json::parse(
                R"({"players": 101, "winnable": false, "fewest_defeats": 2, "strategies": null})"));
}

TEST_F(Commands, HatsGraphSaysWhatItGluedAndWhatItQuotes) {
  const Json row = answer({"hats", "graph", "--edges", "1-2-3", "--colours", "2,4,2"});
  EXPECT_EQ(row["glued_from"].size(), 2);
  EXPECT_EQ(row["quoted"], nullptr);
  const Json seven =
      answer({"hats", "graph", "--edges", "1-2-3-4-5-6-7-1", "--colours", "3,3,3,3,3,3,3"});
  EXPECT_EQ(seven["verdict"], "lose");
  EXPECT_EQ(seven["quoted"], "Szczechla, 2014");
}

TEST_F(Commands, HatsGraphGivesAStrategyOrSaysThatTimeRanOut) {
  const Json won = answer({"hats", "graph", "--edges", "1>2 2>3 3>1", "--colours", "2,2,2"});
  EXPECT_EQ(won["verdict"], "win");
  EXPECT_EQ(won["value"], 1);
  EXPECT_EQ(won["strategy"][0]["sees"], Json::array({3}));
  EXPECT_EQ(won["strategy"][0]["guesses"].size(), 2U);
  EXPECT_EQ(answer({"hats", "graph", "--edges", "1-2-3-4-5-6-7-8-1 1>5", "--colours",
                    "3,3,3,3,3,3,3,3", "--seconds", "0.001"})["verdict"],
            "unknown");
  EXPECT_THAT(
      complaint({"hats", "graph", "--edges", "1-2", "--colours", "2,2", "--seconds", "nan"}),
      HasSubstr("--seconds"));
}

TEST_F(Commands, HelpAndVersionSucceed) {
  EXPECT_THAT(run({"--help"}).out, HasSubstr("three-player"));
  EXPECT_THAT(run({"hats", "check", "--help"}).out, HasSubstr("standard input"));
  const Outcome version = run({"--version"});
  EXPECT_EQ(version.status, 0);
  EXPECT_EQ(version.out, "triptych " TRIPTYCH_VERSION "\n");
}

TEST_F(Commands, APrintedStrategyCanBeChecked) {
  const auto file = QByteArray::fromStdString(run({"hats", "strategy", "4", "--kind", "chi3"}).out);
  EXPECT_EQ(answer({"hats", "check", "-"}, file), Json::parse(R"({
    "players": 4, "winning": false, "defeats": "3", "example": [1, 3, 2, 1], "balanced": true,
    "characteristic": 3, "layers": ["YBRRYBBRY", "YBRRYBBRY", "YBRRYBBRY", "RYBBRYYBR"]})"));
}

TEST_F(Commands, AWinnerHasNoExample) {
  const auto file = QByteArray::fromStdString(run({"hats", "strategy", "012"}).out);
  const Json checked = answer({"hats", "check", "-"}, file);
  EXPECT_EQ(checked["players"], 12);
  EXPECT_EQ(checked["winning"], true);
  EXPECT_EQ(checked["example"], nullptr);
}

TEST_F(Commands, EncodingsAndNamesDoNotChangeAStrategy) {
  const QString text = "Stratégie\r\n232331211\r\n211232331\r\n121223133\r\n";
  for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
    const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
    EXPECT_EQ(answer({"hats", "check", fileWith("équipe 1.csv", bytes)})["defeats"], "0");
  }
}

TEST_F(Commands, HexShowGivesTheWinnerAndTheExit) {
  EXPECT_EQ(answer({"hex", "show", "b1 a1 a2 b2", "--size", "2"}), Json::parse(R"({
    "columns": 2, "rows": 2, "black": ["b1", "a2"], "white": ["a1", "b2"], "to_move": "black",
    "winner": "black", "chain": ["b1", "a2"], "walk_exit": "bottom-left", "games": 1,
    "recorded_winner": null})"));
  const Json open = answer({"hex", "show", "1.a4 2.swap", "--size", "5x5"});
  EXPECT_EQ(open["white"], Json::array({"d1"}));
  EXPECT_EQ(open["winner"], nullptr);
  EXPECT_EQ(open["walk_exit"], nullptr);
}

TEST_F(Commands, TheThreePlayerGameIsSolvedAndSimulated) {
  EXPECT_EQ(answer({"three-player", "solve"}),
            Json::parse(R"({"mean": "62/5", "variance": "754/25", "mean_decimal": 12.4})"));
  const QStringList simulate{"three-player", "simulate", "--games",  "400000",
                             "--seed",       "5",        "--threads"};
  const Json alone = answer(simulate + QStringList{"1"});
  EXPECT_EQ(alone, answer(simulate + QStringList{"5"}));
  EXPECT_NEAR(alone["mean"].get<double>(), 12.4, 4 * alone["standard_error"].get<double>());
}

TEST_F(Commands, EveryPageExportsInEveryFormat) {
  for (const ui::Page* page : ui::allPages(catalogue())) {
    SCOPED_TRACE(page->id());
    for (const char* name : {"f.png", "f.svg", "f.PDF"})
      answer({"export", "--page", page->id().c_str(), "--out", path(name)});
    EXPECT_GT(QImage(path("f.png")).width(), 600);

    const std::string svg = ui::readText(path("f.svg"));
    // Only a board whose cells are too small to draw one by one is an image.
    const bool isHugeBoard = page->id() == "hex/random";
    EXPECT_EQ(svg.contains("<image"), isHugeBoard);
    const bool hasLabels = !isHugeBoard && page->id() != "hex/surfaces";
    EXPECT_EQ(svg.contains("<text"), hasLabels);
    EXPECT_GT(svg.size(), 2000U);
    QXmlStreamReader xml(QByteArray::fromStdString(svg));
    while (!xml.atEnd()) xml.readNext();
    EXPECT_FALSE(xml.hasError());

    EXPECT_THAT(runProcess("pdfinfo", {path("f.PDF")}).out, containsMatch("Pages: +1\n"));
    EXPECT_EQ(runProcess("pdfimages", {"-list", path("f.PDF")}).out.contains("image"), isHugeBoard);
  }
}

TEST_F(Commands, BadInputIsNamed) {
  EXPECT_THAT(complaint({"hats", "strategy", "2"}), HasSubstr("from 3 to 100,000, not \"2\""));
  EXPECT_THAT(complaint({"hats", "strategy", "5", "--seed", "-1"}), HasSubstr("--seed"));
  EXPECT_THAT(complaint({"hats", "check", fileWith("s.txt", "111111111\n111141111\n")}),
              HasSubstr("s.txt: line 2: \"4\" is not a hat colour"));
  EXPECT_THAT(complaint({"hats", "check", path("gone.txt")}),
              containsMatch("gone.txt: (No such file|File not found)"));
  EXPECT_THAT(complaint({"hats", "check", path("")}), HasSubstr("is a folder"));
  EXPECT_THAT(complaint({"hats"}), HasSubstr("strategy, check"));
  EXPECT_THAT(complaint({"hex", "show", "a1 z9", "--size", "5"}),
              HasSubstr("\"z9\" is off the board"));
  EXPECT_THAT(complaint({"hex", "show", "a1"}), HasSubstr("--size"));
  EXPECT_THAT(complaint({"hex", "show", "gone.txt", "--size", "5"}),
              containsMatch("No such file|File not found"));
  EXPECT_THAT(complaint({"three-player", "simulate", "--games", "0"}), HasSubstr("--games"));
  EXPECT_THAT(complaint({"export", "--page", "hex", "--out", path("f.svg")}),
              HasSubstr("hex/walk"));
  EXPECT_THAT(complaint({"export", "--page", "hex/walk", "--out", path("f.gif")}),
              HasSubstr(".svg"));
  EXPECT_THAT(complaint({"export", "--page", "hex/walk", "--out", path("no/f.svg")}),
              HasSubstr("cannot write"));
#ifdef Q_OS_LINUX
  EXPECT_THAT(complaint({}), HasSubstr("no display"));
#endif
}

TEST_F(Commands, AFileOverTheLimitIsRefused) {
  QFile huge(fileWith("huge.txt", {}));
  ASSERT_TRUE(huge.resize(ui::kLargestFile + 1));
  EXPECT_THAT(complaint({"hats", "check", huge.fileName()}), HasSubstr("64 MiB"));
}

TEST_F(Commands, OnePastALimitIsRefusedWithTheLimit) {
  for (const auto& [command, limit] : std::initializer_list<std::pair<const char*, const char*>>{
           {"hats decide 100001", "100,000"},
           {"hats graph --edges 1-2 --colours 1000,2001", "2,000,000"},
           {"hex show a1 --size 64", "63"},
           {"hex solve a1 --size 12", "11×11"},
           {"hex openings 12", "11"},
           {"hex random --size 2001", "2,000"},
           {"hex fixed-point --fx x --fy y --size 1000001", "1,000,000"},
           {"hex census 6", "to 5"},
           {"hex census 5 --board torus", "to 4"},
           {"three-player solve --players 6", "to 5"},
           {"three-player solve --players 5 --odds 1:2=2/3", "at most 4"},
           {"three-player simulate --players 9", "to 8"}})
    EXPECT_THAT(complaint(QString(command).split(' ')), HasSubstr(limit));
}

}  // namespace
}  // namespace triptych::test
