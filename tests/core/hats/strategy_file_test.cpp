#include "core/hats/strategy_file.h"

#include <gmock/gmock.h>

#include "core/hats/kinds.h"
#include "tests/support/input_errors.h"

namespace triptych::hats {
namespace {

using testing::HasSubstr;

std::string refusalOf(const std::string& text) {
  return test::refusal([&] { parseStrategy(text); });
}

TEST(StrategyFile, WhatIsWrittenIsReadBack) {
  const Strategy strategy = makeStrategy(Kind::Random, 25, 9);
  EXPECT_EQ(parseStrategy(formatStrategy(strategy)), strategy);
}

TEST(StrategyFile, FilesAsPeopleSaveThemGiveTheSameStrategy) {
  for (const char* text : {
           "232331211\n211232331\n121223133",
           "232 331 211\r\n\r\n211 232 331 # middle\r\n121\t223\t133\r\n",
           "2.0,3.0,2.0,3.0,3.0,1.0,2.0,1.0,1.00\n211232331\n121223133",
           "232331211\r211232331\r121223133\r",
           R"(Équipe 1
"a";"b"
;;
"2";"3";2;3;3;1;2;1;1
211,232,331,
121223133
,,)",
           "232331211\n211232331\n“121\u00a0223133”",
       })
    EXPECT_EQ(parseStrategy(text), makeStrategy(Kind::Chi3, 3)) << text;
}

TEST(StrategyFile, ErrorsGiveTheLineAndTheCause) {
  EXPECT_THAT(refusalOf("# a\r\n111111111\r\n111141111"), HasSubstr("line 3: \"4\" is not a hat"));
  EXPECT_THAT(refusalOf("11111111"), HasSubstr("line 1: a table has 9 guesses, not 8"));
  EXPECT_THAT(refusalOf("111111111\nTotal"), HasSubstr("line 2"));
  EXPECT_THAT(refusalOf("111111111\n111111111"), HasSubstr("players, not 2"));
  EXPECT_THAT(refusalOf(""), HasSubstr("no tables"));
}

TEST(StrategyFile, AMarkedFirstTableIsNotSkippedAsATitle) {
  EXPECT_THAT(refusalOf("•111111111\n111111111\n111111111\n111111111"), HasSubstr("line 1"));
  const std::string three = "\n111111111\n111111111\n111111111";
  for (const char* row : {"n/a,1,2,3,1,2,3,1,2", "n/a 3 2 3 3 1 2 1 1", "x,x,2,3,3,1,2,1,1",
                          "l32331211", "Ann 2 3 2 3 3 1 2 1 4"})
    EXPECT_THAT(refusalOf(row + three), HasSubstr("line 1: this line is nearly a table"));
  for (const char* row : {"#REF!,1,2,3,1,2,3,1,2", ",#N/A,#N/A"})
    EXPECT_THAT(refusalOf("111111111\n" + (row + three)), HasSubstr("line 2: a cell holds"));
  for (const std::string skipped :
       {"player,11,12,13,21,22,23,31,32,33", "Week 2, 2023-11-12 13:21", "#1,1,2,3,1,2,3,1,2"})
    EXPECT_EQ(parseStrategy(skipped + three).players(), 3);
}

TEST(StrategyFile, ALineWithNineGuessesIsNeverATitle) {
  for (const std::string first : {"chi3,2,3,2,3,3,1,2,1,1", "P1 232331211", "Éva: 232|331|211",
                                  "first 232331211 (twisted)", "left,1,1,1,2,2,2,3,3,3"})
    EXPECT_THAT(refusalOf(first + "\n,211232331\n,211232331\n,121223133"),
                HasSubstr("line 1: this line has nine guesses and a label"));
}

TEST(StrategyFile, OtherTextIsRefusedWithTheFormatsThatAreRead) {
  for (const char* text : {"%PDF-1.4\n1 0 obj", "game=/lud/Hex.lud\nMove=[Move:mover=1,to=12]"})
    EXPECT_THAT(refusalOf(text), HasSubstr("not a format that Triptych reads"));
}

TEST(StrategyFile, OnePlayerPastTheLimitIsRefused) {
  const std::string full = formatStrategy(makeStrategy(Kind::Chi3, kMostPlayers));
  EXPECT_EQ(parseStrategy(full).players(), kMostPlayers);
  EXPECT_THAT(refusalOf(full + "111111111"), HasSubstr("at most 100,000"));
}

}  // namespace
}  // namespace triptych::hats
