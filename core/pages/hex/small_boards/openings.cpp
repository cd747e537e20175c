#include "core/pages/hex/small_boards/openings.h"

#include "core/hex/play/perfect_play.h"
#include "core/pages/hex/board_facts.h"

namespace triptych {

using namespace hex;

Openings::Openings(OpeningsState state, const Openings* previous)
    : asked_(state),
      game_(std::move(state)),
      proved_{game_.position()},
      map_(previous ? previous->map_ : nullptr) {
  if (previous && previous->isComplete() && previous->asked_ == asked_) {
    *this = *previous;
  } else {
    startOn(game_.position());
  }
}

// Even a finished game can be swapped, if it took one move.
bool Openings::awaitsReply() const {
  return proved_.position.toMove == Colour::White && (winner() == Colour::Empty || maySwap());
}

Facts Openings::facts() const {
  return Facts()
      .set(fact::kSide, game_.side)
      .set(fact::kLastMove,
           game_.moves.empty() ? std::nullopt : std::optional(moveName(game_.moves.back())))
      .set(fact::kWinner, colourWord(winner()))
      .include(proved_.facts());
}

void Openings::run(const Reporter& reporter) {
  if (awaitsReply()) {
    const auto reply = perfectMove(game_.position(), maySwap(), reporter.stop);
    if (!reply) return;
    game_.moves.push_back(*reply);
    startOn(game_.position());
    reporter.publish();
  }
  if (isComplete()) return;
  proved_.run(UINT64_MAX, reporter);
  if (game_.moves.empty()) map_ = std::make_shared<RunningSolution>(proved_);
}

OpeningsState Openings::after(Cell cell) const {
  if (awaitsReply()) throw InputError("White is still thinking");
  if (winner() != Colour::Empty) throw InputError("the game is over");
  const Move move{Move::Kind::Stone, Colour::Black, cell};
  game_.position().apply({0, move});
  OpeningsState next = game_;
  next.moves.push_back(move);
  return next;
}

void Openings::startOn(const Position& position) {
  proved_ = map_ && map_->position == position ? *map_ : RunningSolution{position};
  proved_.isOver = proved_.isOver || winner() != Colour::Empty;
}

}  // namespace triptych
