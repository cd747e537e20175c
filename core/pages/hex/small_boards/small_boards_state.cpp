#include "core/pages/hex/small_boards/small_boards_state.h"

#include <nlohmann/json.hpp>

#include "core/hex/board/notation.h"
#include "core/hex/census/census.h"

namespace triptych {

using namespace hex;

namespace {

OpeningsState readOpenings(const Field& part) {
  OpeningsState state{part["side"].integer(1, kLargestSolvedHere), part["swap_rule"].flag()};
  const Size size{state.side, state.side};
  Position position{Board(size)};
  for (const Field& item : part["moves"].items(size.cells() + 1)) {
    item.parsed([&](const std::string& text) {
      const Move move = parseMove(text, position.toMove, size);
      const bool swaps =
          move.kind == Move::Kind::SwapPieces && state.swapRule && state.moves.size() == 1;
      if (move.kind != Move::Kind::Stone && !swaps)
        throw InputError("this move cannot be made here");
      position.apply({0, move});
      state.moves.push_back(move);
    });
  }
  return state;
}

}  // namespace

Position OpeningsState::position() const {
  Position reached{Board({side, side})};
  for (const Move& move : moves) reached.apply({0, move});
  return reached;
}

Json SmallBoardsState::toJson() const {
  Json moves = Json::array();
  for (const Move& move : openings.moves) moves.push_back(moveName(move));
  return {
      {"census", {{"side", side}}},
      {"openings", {{"side", openings.side}, {"swap_rule", openings.swapRule}, {"moves", moves}}},
      {"stealing",
       {{"side", stealing.side},
        {"spare", stealing.spare ? Json(cellName(*stealing.spare)) : Json()}}}};
}

SmallBoardsState SmallBoardsState::read(const Field& state) {
  const int side = state["stealing"]["side"].integer(1, kLargestSolvedHere);
  std::optional<Cell> spare;
  if (const auto chosen = state["stealing"].find("spare"))
    spare = chosen->parsed([&](const std::string& text) { return parseCell(text, {side, side}); });
  return {state["census"]["side"].integer(1, largestCensus(Surface::Hex)),
          readOpenings(state["openings"]),
          {side, spare}};
}

}  // namespace triptych
