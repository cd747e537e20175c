#include <gmock/gmock.h>

#include "core/hex/board/notation.h"
#include "core/hex/records/annotations.h"
#include "core/hex/records/move_list.h"
#include "core/hex/records/record.h"
#include "core/hex/records/sgf.h"
#include "tests/support/input_errors.h"

namespace triptych::hex {
namespace {

using testing::HasSubstr;

Game gameOf(const std::string& text, int index = 0) {
  return Record(text, Size{5, 5}).game(index);
}

// Black's stones, White's, and whose turn it is.
std::string ending(const std::string& text) {
  const Position position = gameOf(text).finalPosition();
  std::string summary;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (const Cell cell : cellsOf(position.board, colour)) summary += cellName(cell) + ' ';
    summary += "/ ";
  }
  return summary + std::string(colourName(position.toMove));
}

TEST(Sgf, TheNextMoveDecidesWhatASwapSwaps) {
  EXPECT_EQ(ending("(;GM[11];B[a2];W[swap-pieces];B[c3])"), "c3 / b1 / white");
  EXPECT_EQ(ending("(;GM[11];B[a2];W[swap-pieces];C[hm];W[c3])"), "a2 / c3 / black");
  EXPECT_EQ(ending("(;B[a2];W[SWAP];B[c3])"), "c3 / b1 / white");
  EXPECT_EQ(ending("(;B[a2];W[swap])"), "a2 / / white");
  EXPECT_EQ(ending("(;B[a2];W[swap-pieces])"), "/ b1 / black");
}

TEST(Sgf, ASwapMayComeAtAnyNode) {
  EXPECT_EQ(ending("(;GM[11]SZ[5];B[a1];W[b2];B[c3];W[swap-sides];W[e5])"),
            "a1 c3 / b2 e5 / black");
  EXPECT_EQ(ending("(;GM[11]SZ[5];B[a2];W[b1];B[c4];W[swap-pieces];B[e5])"),
            "a2 e5 / b1 d3 / white");
  EXPECT_THAT(test::refusal([] { hexWorldLink(gameOf("(;B[a1];W[b1];B[swap-sides])"), 3, 3); }),
              HasSubstr("a link cannot hold"));
}

TEST(Sgf, OldHexGuiMeantSidesWhenItWrotePieces) {
  const auto by = [](const std::string& program) {
    return "(;AP[" + program + "]GM[11]SZ[5];B[b1];W[swap-pieces])";
  };
  EXPECT_EQ(ending(by("HexGui:0.9.GIT")), "b1 / / white");
  EXPECT_EQ(ending(by("HexGui:0.2")), "b1 / / white");
  EXPECT_EQ(ending(by("HexGui:0.10.GIT")), "/ a2 / black");

  Game game = gameOf("(;AP[HexGui:0.9]GM[11]SZ[5];B[b1])");
  game.play(1, {Move::Kind::SwapPieces, Colour::White});
  EXPECT_EQ(ending(toSgf(game)), "/ a2 / black");
}

TEST(Sgf, ATurnThatIsHandedOverSaysNothingAboutTheSwap) {
  EXPECT_EQ(ending("(;GM[11];B[a2];W[swap-pieces];PL[W];W[c3])"), "/ b1 c3 / black");
}

TEST(Annotations, ASwapOfSidesTakesTheNamesAndTheResultWithIt) {
  Game game = gameOf("(;GM[11]PB[Alpha]PW[Beta]RE[B+T];B[a1];W[swap-sides];W[a2])");
  EXPECT_EQ(playerAt(game, 1, Colour::White), "Beta");
  EXPECT_EQ(playerAt(game, 3, Colour::White), "Alpha");
  EXPECT_EQ(resultAt(game, 3), (Result{Colour::White, Result::Cause::Time}));
  EXPECT_EQ(resultAt(game, 2), std::nullopt);
  detachResult(game);
  EXPECT_EQ(resultAt(gameOf(toSgf(game)), 3), std::nullopt);
  EXPECT_THAT(toSgf(game), HasSubstr("RE[B+T]"));
  EXPECT_EQ(resultAt(gameOf("(;GM[11]RE[Blunders all round])"), 0), std::nullopt);
}

TEST(Annotations, MarksAndTheOpeningPositionAreRead) {
  using enum Mark::Kind;
  const Game game = gameOf("(;GM[11]SZ[5];B[a1]IP[]LB[b4:A\\:1][z9:off]CR[c3]TR[a5:b5];W[b2])");
  EXPECT_THAT(marksAt(game, 1),
              testing::ElementsAre(Mark{Label, {1, 3}, "A:1"}, Mark{Circle, {2, 2}},
                                   Mark{Triangle, {0, 4}}, Mark{Triangle, {1, 4}}));
  EXPECT_EQ(openingNode(game), 1);
  EXPECT_EQ(openingNode(gameOf("(;B[a1];W[b2])")), 2);
}

TEST(Links, AnOblongBoardIsMirroredByTheSwapAndTheUsualSizeIsEleven) {
  const std::string link = "https://hexworld.org/board/#5x3c1,b1:sc4";
  EXPECT_EQ(gameOf(link).size, (Size{3, 5}));
  EXPECT_EQ(ending(link), "c4 / a2 / white");
  EXPECT_EQ(ending("hexworld.org/board/#5x3,e1:s"), "/ a5 / black");
  EXPECT_EQ(gameOf("hexworld.org/board/#5X3,a1").size, (Size{5, 3}));
  for (const char* bare : {"hexworld.org/board/#,k11", "hexworld.org/board/#r9c1,k11"})
    EXPECT_EQ(gameOf(bare).size, (Size{11, 11}));
}

TEST(Sgf, LooseFilesReadAsTheyAreMeant) {
  EXPECT_EQ(ending("Subject: my game (won)\r\n( ;W[A1]\r\n;W[b1];b[c1] )\r\n\x1a"),
            "c1 / a1 b1 / white");
  EXPECT_EQ(ending("(;SZ[4:3]AddBlack[a1:b1][d3]AW[c2]PL[W](;AE[a1];W[pass])(;W[a2]))"),
            "b1 d3 / c2 / black");
  EXPECT_EQ(gameOf("(;C[a\\]b\\\\c\\\r\nd\r\ne])").nodes[0].comment, "a]b\\cd\ne");
}

TEST(LittleGolem, OnlyTheMoveTagsAreFlipped) {
  const std::string text =
      "(;FF[4]PB[x;]]PW[[y]]SZ[5]RE[B]SO[http://"
      "www.littlegolem.com];W[ab];B[swap];W[cd];B[resign])";
  EXPECT_EQ(ending(text), "c4 / b1 / white");
  EXPECT_EQ(propertyText(gameOf(text).nodes[0].properties, "PB"), "x;]");
  EXPECT_EQ(propertyText(gameOf(text).nodes[0].properties, "PW"), "[y]");
  EXPECT_EQ(gameOf(toSgf(gameOf(text))), gameOf(text));
}

TEST(Links, HaveTheirOwnWordsForSpecialMoves) {
  EXPECT_EQ(ending("https://hexworld.org/board/#5r9c1,a2:sc3,d4:rb\n"), "c3 / b1 d4 / black");
  EXPECT_EQ(ending("<https://hexworld.org/board/#28x3c1%2Cab2%3ASc3:p>"), "ab2 / c3 / white");
  EXPECT_EQ(ending("hexworld.org/board/#7"), "/ / black");
  EXPECT_EQ(ending("http://www.trmph.com/hex/board#5,a2a2c3"), "a2 / c3 / black");
  EXPECT_EQ(hexWorldLink(gameOf("(;SZ[6:5];W[a1];B[b2];W[resign])"), 3, 1),
            "https://hexworld.org/board/#6x5c1,:pa1,b2:rw");
}

TEST(Records, MistakesAreNamedWithTheirPlace) {
  for (const auto& [text, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"(;B[a1]\n  ;W[a1])", "line 2, column 3: the cell a1 is already black"},
           {"(;SZ[3](;B[a1])(;B[d1]))", "column 17: \"d1\" is off the board"},
           {"(;B[a1];W[b", "cut off"},
           {"(;B[a1](;W[b1])", "cut off"},
           {"(;B[a1])(", "cut off"},
           {"(;GM[1];B[dd])", "another game"},
           {"(;SZ[19];B[dd])", "record of Go"},
           {"(;B[a1]);W[b1])", "outside the brackets"},
           {"(;B[a1](;W[b1]);W[c1])", "follows a variation"},
           {"(;B[a1]W[b1])", "two moves"},
           {"(;SZ[64])", "1 to 63"},
           {"(;SZ[4:3];B[a2];W[swap-pieces])", "not square"},
           {"(;B[a2];W[swap](;W[b1])(;B[c1]))", "disagree"},
           {"(;B[a1])(;B[zz9])", "game 2, line 1"},
           {"https://example.org/#5,a1", "only HexWorld and trmph"},
           {"http://www.trmph.com/havannah/board#5,a1b2", "another game"},
           {"hexworld.org/#5a1b2", "no comma"},
           {"game=/lud/Hex.lud\nMove=[Move:mover=1,to=12]", "not a format that Triptych reads"},
           {"Dear all, here is my game", "not a format that Triptych reads"},
           {"hexworld.org/#5,a1:x", "move 2"}})
    EXPECT_THAT(test::refusal([text = text] {
                  const Record record(text, {});
                  record.game(record.games() - 1);
                }),
                HasSubstr(message))
        << text;
}

TEST(Sgf, VariationsMayNestUpToTheLimit) {
  const auto nested = [](std::size_t depth) {
    std::string text;
    for (std::size_t k = 0; k <= depth; ++k) text += "(;";
    return text + std::string(depth + 1, ')');
  };
  EXPECT_EQ(gameOf(nested(10'000)).nodes.size(), 10'001U);
  EXPECT_THAT(test::refusal([&] { gameOf(nested(10'001)); }), HasSubstr("limit of 10,000"));
}

// Nodes are added in the order in which SGF lists them.
Game randomGame(Seed seed) {
  const RandomSequence random(seed);
  std::uint64_t drawn = 0;
  const auto below = [&](std::size_t bound) {
    return random.below(static_cast<int>(bound), drawn++);
  };
  const auto text = [&] {
    std::string made;
    while (below(6) > 0)
      made += std::array{"]", "\\", "[", "(;", ")", "\n", "é", ":", " ", "B[a1]"}[below(10)];
    return made;
  };
  Game game{{1 + below(30), 1 + below(30)}};
  game.nodes[0].properties = {{"PB", {escaped(text())}}, {"PW", {escaped(text())}}};
  for (int count = below(40); count > 0; --count) {
    const std::vector<int> line = game.lineTo(static_cast<int>(game.nodes.size()) - 1);
    Node node{below(4) == 0 ? line[below(line.size())] : line.back()};
    const std::vector<Cell> empty = cellsOf(game.positionAt(node.parent).board, Colour::Empty);
    const auto colour = static_cast<Colour>(1 + below(2));
    if (empty.empty() || below(9) == 0) {
      node.move = {below(2) == 0 ? Move::Kind::Pass : Move::Kind::Resign, colour};
    } else if (below(9) == 0) {
      node.setup = {{game.size.cellAt(below(game.size.cells())), static_cast<Colour>(below(3))}};
      node.toMove = colour;
    } else {
      node.move = {Move::Kind::Stone, colour, empty[below(empty.size())]};
    }
    node.comment = text();
    if (below(4) == 0) node.properties = {{"XY", {escaped(text()), "a\\:b"}}};
    game.nodes.push_back(node);
  }
  return game;
}

TEST(Sgf, RandomTreesSurviveARoundTrip) {
  for (Seed seed = 0; seed < 500; ++seed)
    EXPECT_EQ(gameOf(toSgf(randomGame(seed))), randomGame(seed)) << toSgf(randomGame(seed));
}

}  // namespace
}  // namespace triptych::hex
