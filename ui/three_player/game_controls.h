#pragma once

#include "core/pages/three_player/states/game_state.h"
#include "ui/kit/page/page_controls.h"

namespace triptych::ui {

/// The controls of a page whose state is a `GameState`, and whose steps are the rounds of its game.
template <class Drawing>
class GameControls : public ControlsFor<Drawing> {
 public:
  using ControlsFor<Drawing>::ControlsFor;

 protected:
  three_player::State current() const { return this->analysis().history[round()]; }

  void letWin(three_player::Player player) {
    play([&](GameState& game, int after) { game.playAfter(after, player); });
  }

  void addCoinRow() {
    const auto goesOn = [this] { return !current().isOver(); };
    this->addRow(
        {this->mainButton(
             {QObject::tr("Toss a coin"), Qt::Key_T, QObject::tr("Let a coin decide this round")},
             [this] { play([](GameState& game, int after) { game.playAfter(after); }); }, goesOn),
         this->button(
             {QObject::tr("Play it out"), Qt::Key_F, QObject::tr("Finish the game by coin")},
             [this] { play([](GameState& game, int after) { game.finishAfter(after); }); }, goesOn),
         this->button({QObject::tr("New game"), Qt::Key_N}, [this] {
           this->edit(
               QObject::tr("New game"), [](GameState& game) { game.newGame(); }, EditKind::Fresh);
         })});
  }

  void addWinnerRow() {
    using three_player::Player;
    const auto wins = [this](Player player, Qt::Key key) {
      return this->button(
          {QObject::tr("%1 wins").arg(number(player)), key,
           QObject::tr("Player %1 wins the round").arg(number(player))},
          [this, player] { letWin(player); },
          [this, player] { return !current().isOver() && current().waiting != player; });
    };
    this->addRow({wins(Player::One, Qt::Key_1), wins(Player::Two, Qt::Key_2),
                  wins(Player::Three, Qt::Key_3)});
  }

 private:
  int round() const {
    return this->view().stepWithin(static_cast<int>(this->state().winners.size()));
  }

  // Play goes on from the round on show, and the picture follows it.
  void play(const std::function<void(GameState&, int round)>& change) {
    const int from = round();
    this->edit(QObject::tr("Play"), [&](GameState& game) { change(game, from); });
    this->session().changeView([&](View& changed) {
      changed.selection.reset();
      changed.step = from;
    });
    this->session().playback().playTo(kLastStep);
  }
};

}  // namespace triptych::ui
