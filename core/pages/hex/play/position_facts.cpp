#include "core/pages/hex/play/position_facts.h"

#include <cmath>

#include "core/hex/board/notation.h"
#include "core/hex/records/annotations.h"
#include "core/pages/hex/board_facts.h"

namespace triptych {

using namespace hex;

namespace {

std::optional<Estimate> resistanceOf(const Network& network) {
  return std::isinf(network.resistance) ? std::nullopt
                                        : std::optional(Estimate{network.resistance});
}

// The stones keep their numbers as they are mirrored, but a lone stone becomes the swapper's move.
Grid<int> numbersAfterSwap(const Grid<int>& numbers, int step) {
  Grid<int> after(numbers.size());
  for (int index = 0; index < numbers.size().cells(); ++index) {
    const Cell cell = numbers.size().cellAt(index);
    after[mirrored(cell)] = step == 2 && numbers[cell] == 1 ? step : numbers[cell];
  }
  return after;
}

}  // namespace

Facts positionFacts(const Game& game, int node) {
  const auto [board, toMove] = game.positionAt(node);
  const Move& last = game.nodes[node].move;
  const Colour winner = winnerOf(board);
  const auto result = resultAt(game, node);
  Facts facts =
      boardFacts(board).include({fact::kToMove, fact::kLastMove, fact::kWinner, fact::kChainLength,
                                 fact::kGaveUp, fact::kRecordedWinner});
  facts.set(fact::kToMove, colourWord(toMove));
  if (last.kind != Move::Kind::None) facts.set(fact::kLastMove, moveName(last));
  if (winner != Colour::Empty) {
    facts.set(fact::kWinner, colourWord(winner))
        .set(fact::kChainLength, shortestChain(board, winner).size());
  } else if (const Colour left = game.winnerAt(node); left != Colour::Empty) {
    facts.set(fact::kGaveUp, colourWord(opposite(left)));
  }
  if (result) facts.set(fact::kRecordedWinner, colourWord(result->winner), Basis::Quoted);
  return facts;
}

Networks::Networks(const Board& board)
    : black(solveNetwork(board, Colour::Black)),
      white(solveNetwork(board, Colour::White)),
      strongestCurrent(winnerOf(board) == Colour::Empty ? shannonsMove(board, black, white)
                                                        : std::nullopt) {}

Facts Networks::facts() const {
  return Facts()
      .set(fact::kBlackResistance, resistanceOf(black), Basis::Numerical)
      .set(fact::kWhiteResistance, resistanceOf(white), Basis::Numerical)
      .set(fact::kStrongestCurrent,
           strongestCurrent ? std::optional(cellName(*strongestCurrent)) : std::nullopt,
           Basis::Numerical);
}

MoveNumbers::MoveNumbers(const Game& game, const std::vector<int>& line, int step)
    : numbers(game.size) {
  for (int made = 0; made <= step; ++made) {
    const Node& node = game.nodes[line[made]];
    for (const auto& [cell, colour] : node.setup) numbers[cell] = 0;
    if (node.move.kind == Move::Kind::Stone) {
      newest = node.move.cell;
      numbers[*newest] = made;
    } else if (node.move.kind == Move::Kind::SwapPieces) {
      if (newest) newest = mirrored(*newest);
      numbers = numbersAfterSwap(numbers, made);
    }
  }
  if (newest && numbers[*newest] == 0) newest.reset();
}

}  // namespace triptych
