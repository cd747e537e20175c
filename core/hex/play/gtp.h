#pragma once

#include <map>
#include <stop_token>
#include <string>

#include "core/hex/play/game_clock.h"
#include "core/hex/play/opponent.h"

namespace triptych::hex {

/// The Go Text Protocol, as HexGui speaks it.
class GtpEngine {
 public:
  struct Settings {
    std::string version;
    /// The most for each `genmove`. Without it the game's clock decides, or else it takes a second.
    std::optional<double> seconds = {};
    bool swapRule = false;
    int threads = 1;
    Seed seed = 1;
    /// The first game of a file, for `loadsgf`. Throws an InputError.
    std::function<Game(const std::string& path)> load = {};
  };

  explicit GtpEngine(Settings settings) : settings_(std::move(settings)) {}

  /// The whole reply to a line, with its blank line. Empty for a comment or an empty line.
  /// Once `interrupt` is set, a search answers with what it has.
  std::string respond(std::string_view line, const std::stop_token& interrupt = {});

  /// Whether the line is what HexGui's Stop button sends.
  static bool isInterrupt(std::string_view line);
  static bool isQuit(std::string_view line);

 private:
  struct Call {
    std::vector<std::string> arguments;
    std::stop_token interrupt;
  };
  struct Handler {
    std::size_t fewestArguments;
    /// Throws an InputError, whose message is the protocol's.
    std::string (*run)(GtpEngine& engine, const Call& call);
  };
  static const std::map<std::string, Handler>& handlers();

  std::string setSize(const Call& call);
  std::string play(const Call& call);
  std::string undo();
  std::string generate(const Call& call);
  std::string solve(const Call& call);
  std::string setTime(const Call& call);
  std::string setTimeLeft(const Call& call);
  std::string load(const Call& call);

  void startGame(Size size);
  /// Throws an InputError, and changes nothing, if the move cannot be made.
  void makeMove(const Move& move);
  /// Benzene's scripts say swap-pieces for a swap of sides. It shows when the swapper moves again.
  void settleSwap(Colour nextMover);
  /// For when the move that showed it is not made after all.
  void unsettleSwap();
  Board board() const { return game_.finalPosition().board; }

  Settings settings_;
  /// One line, without variations.
  Game game_;
  /// The line's length up to a swap that was taken as one of sides.
  std::optional<std::size_t> settledSwap_;
  Opponent opponent_;
  /// It keeps its proofs until the next `boardsize`.
  std::unique_ptr<Solver> solver_;
  /// As a game begins. Nothing if there is no time limit.
  std::optional<GameClock> fullClock_;
  std::map<Colour, GameClock> clocks_;
};

}  // namespace triptych::hex
