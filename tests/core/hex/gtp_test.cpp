#include "core/hex/play/gtp.h"

#include <gmock/gmock.h>

#include <sstream>

#include "core/hex/play/gtp_server.h"
#include "core/hex/records/record.h"
#include "tests/support/matchers.h"

namespace triptych::hex {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

std::string dialogue(const std::string& commands, GtpEngine::Settings settings = {"9", 0.02}) {
  GtpEngine engine(std::move(settings));
  std::istringstream in(commands);
  std::ostringstream out;
  serve(engine, in, out);
  return out.str();
}

TEST(Gtp, SpeaksAsHexGuiExpects) {
  GtpEngine engine({"9", 0.001});
  for (const auto& [command, reply] : std::initializer_list<std::pair<const char*, const char*>>{
           {"7 name\r", "=7 Triptych\n\n"},
           {" # nothing", ""},
           {"hexgui-analyze_commands", "= string/Solve/dfpn-solve-state %m\n\n"},
           {"boardsize 3 2", "= \n\n"},
           {"dfpn-solve-state w", "= black\n\n"},
           {"undo", "? cannot undo\n\n"},
           {"play w a1", "= \n\n"},
           {"play WHITE B1", "= \n\n"},
           {"play b a1", "? illegal move\n\n"},
           {"genmove w", "= c1\n\n"},
           {"genmove b", "= resign\n\n"},
           {"final_score", "= W+\n\n"},
           {"undo", "= \n\n"},
           {"showboard", "= \n    a b c\n 1  W W .\n  2  . . .\n\n"},
           {"fly", "? unknown command\n\n"},
           {"quit", "= \n\n"}})
    EXPECT_EQ(engine.respond(command), reply) << command;
}

TEST(Gtp, KnowsTheStandardCommandsAndTheirErrors) {
  EXPECT_EQ(dialogue("1 komi 0\n2 time_settings 60 0 0\n3 boardsize 25\n4 play b a1\n5 play w a1\n"
                     "6 na\1me\n7\ttime_left b 30 0\n8 play b t1\n9 play red a2\n10 komi\n"
                     "11 loadsgf none.sgf\n12 quit\n13 name\n"),
            "=1 \n\n=2 \n\n?3 unacceptable size\n\n=4 \n\n?5 illegal move\n\n=6 Triptych\n\n=7 \n\n"
            "?8 illegal move\n\n?9 syntax error\n\n?10 syntax error\n\n?11 cannot load file\n\n"
            "=12 \n\n");
}

TEST(Gtp, SwapsAStrongOpeningButNotAStoneThatWasSwappedAlready) {
  const GtpEngine::Settings swapping{.version = "9", .seconds = 60, .swapRule = true};
  EXPECT_THAT(dialogue("boardsize 3\nplay black b2\ngenmove white", swapping),
              EndsWith("= swap-pieces\n\n"));
  EXPECT_THAT(dialogue("boardsize 3\nclear_board\nplay white b2\ngenmove black", swapping),
              test::containsMatch("= [a-c][1-3]\n\n$"));
}

TEST(Gtp, ASwapperWhoMovesAgainHasSwappedSides) {
  const std::string swapped = "boardsize 5 5\nplay b b4\nplay w swap-pieces\n";
  EXPECT_THAT(dialogue(swapped + "genmove w\nshowboard"), test::containsMatch("4  . B"));
  EXPECT_THAT(dialogue(swapped + "play w d2\nshowboard"), HasSubstr("4  . B"));
  EXPECT_THAT(dialogue(swapped + "play w a1\nundo\nshowboard"), HasSubstr("2  . . . W"));
  EXPECT_THAT(dialogue(swapped + "play w b4\nplay b b4\nshowboard"), HasSubstr("2  . . . W"));
}

// Without the interrupts, neither search would end in a lifetime.
TEST(Gtp, AnInterruptStopsOnlyTheCommandsBeforeIt) {
  EXPECT_THAT(dialogue("boardsize 11 11\n1 dfpn-solve-state black\n# interrupt\n2 genmove b\n"
                       "# interrupt\r\nboardsize 5\n3 dfpn-solve-state black\n",
                       {"9", 1e9}),
              test::containsMatch("=1 unknown\n\n=2 [a-k][0-9]+\n\n= \n\n=3 black"));
}

TEST(Gtp, TheClockLimitsAMove) {
  EXPECT_THAT(dialogue("time_settings 1000000000 0 0\ntime_left b 0 0\n1 genmove b", {"9", 1e9}),
              test::containsMatch("=1 [a-k][0-9]+"));
}

TEST(Gtp, LoadsThePositionBeforeAMove) {
  const GtpEngine::Settings loading{.version = "9", .load = [](const std::string&) {
                                      return Record("(;SZ[2]AB[a1];W[b1];B[a2])", {}).game(0);
                                    }};
  EXPECT_THAT(dialogue("loadsgf g\nfinal_score", loading), EndsWith("= B+\n\n"));
  for (const std::string commands : {"loadsgf g 2\n", "loadsgf g\nundo\n"})
    EXPECT_THAT(dialogue(commands + "showboard", loading), EndsWith("1  B W\n  2  . .\n\n"));
}

TEST(GameClock, NeverAllowsMoreThanIsLeft) {
  GameClock suddenDeath(60, 0, 0);
  double used = 0;
  for (int empty = 121; empty > 0; empty -= 2) {
    used += suddenDeath.allowance(empty);
    suddenDeath.move(suddenDeath.allowance(empty));
  }
  EXPECT_THAT(used, testing::AllOf(testing::Gt(50), testing::Lt(60)));

  GameClock periods(0, 10, 2);
  EXPECT_DOUBLE_EQ(periods.allowance(100), 4);
  periods.move(9);
  EXPECT_DOUBLE_EQ(periods.allowance(100), 0.8);
  periods.move(0.5);
  EXPECT_DOUBLE_EQ(periods.allowance(100), 4);
}

}  // namespace
}  // namespace triptych::hex
