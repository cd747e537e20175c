#include "core/pages/hex/play/match.h"

#include <gmock/gmock.h>

#include "core/hex/board/notation.h"
#include "core/hex/records/move_list.h"
#include "tests/support/input_errors.h"

namespace triptych::test {

namespace {

using namespace hex;
using enum Move::Kind;
using testing::HasSubstr;

/// Takes the first empty cell.
class Plodder : public HexPlayer {
 public:
  explicit Plodder(bool isComputer) : isComputer_(isComputer) {}

  bool movesUnasked() const override { return isComputer_; }
  std::optional<Thought> consider(const Turn& turn, const std::stop_token&,
                                  const ThoughtReport&) const override {
    return Thought{
        {Stone, turn.position.toMove, cellsOf(turn.position.board, Colour::Empty).front()}};
  }

 private:
  bool isComputer_;
};

/// On 3×3, with a person as Black and the computer as White.
Match matchAfter(const char* moves, Match::Watching watching = {}) {
  PlayState state;
  state.open(readMoveList(moves, {3, 3}));
  return {state, state.end,
          [](const PlayState& now, Colour colour) {
            return std::make_unique<Plodder>(now.computerPlays(colour));
          },
          watching};
}

std::string lineOf(const Match& match) {
  std::string names;
  for (const int node : match.state().game.lineTo(match.node()))
    if (node > 0)
      names += (names.empty() ? "" : " ") + moveName(match.state().game.nodes[node].move);
  return names;
}

TEST(Match, APersonsMoveIsAnsweredAndThenItWaits) {
  Match match = matchAfter("b2 c3");
  match.play(Stone, {0, 0});
  ASSERT_TRUE(match.awaitsMove());
  match.accept(*match.think());
  EXPECT_EQ(lineOf(match), "b2 c3 a1 b1");
  EXPECT_FALSE(match.awaitsMove());
}

TEST(Match, TwoComputersPlayUntilOneHasWon) {
  Match match = matchAfter("b2 c3");
  match.setComputers({true, true});
  while (match.awaitsMove()) match.accept(*match.think());
  EXPECT_EQ(lineOf(match), "b2 c3 a1 b1 c1 a2 c2 a3 b3");
  EXPECT_THAT(refusal([&] { match.play(Resign); }), HasSubstr("the game is over"));
}

TEST(Match, TakingBackReturnsToThePersonsTurnAndNobodyMoves) {
  Match match = matchAfter("b2 c3 a1 b1");
  match.takeBack();
  EXPECT_EQ(lineOf(match), "b2 c3");
  EXPECT_EQ(match.state().game.nodes.size(), 3U);
  EXPECT_FALSE(match.awaitsMove());
}

TEST(Match, ItIsThePersonWhoResignsEvenOnTheComputersTurn) {
  Match match = matchAfter("b2");
  match.play(Resign);
  EXPECT_EQ(match.state().game.winnerAt(match.node()), Colour::White);
}

TEST(Match, AHintIsThoughtOfButNotPlayed) {
  Match match = matchAfter("b2", {.hints = true});
  match.play(Stone, {0, 0});
  EXPECT_EQ(match.state().thinksAt, match.node());
  EXPECT_FALSE(match.awaitsMove());
  match.askForMove();
  EXPECT_TRUE(match.awaitsMove());
}

TEST(Match, ASwapNeedsTheRule) {
  EXPECT_THAT(refusal([] { matchAfter("b2").play(parseTypedMove("Swap", {3, 3}).kind); }),
              HasSubstr("needs the swap rule"));
}

}  // namespace

}  // namespace triptych::test
