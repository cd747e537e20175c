#pragma once

#include <string>

#include "core/hex/play/opponent.h"

namespace triptych::hex {

/// The Go Text Protocol, as HexGui speaks it.
class GtpEngine {
 public:
  struct Settings {
    std::string version;
    /// For each `genmove`.
    double seconds = 1;
    bool swapRule = false;
    int threads = 1;
    Seed seed = 1;
  };

  explicit GtpEngine(Settings settings) : settings_(std::move(settings)) {}

  /// The whole reply to a line, with its blank line. Empty for a comment or an empty line.
  std::string respond(std::string_view line);
  bool hasQuit() const { return quit_; }

 private:
  using Words = std::vector<std::string>;

  /// Throws an InputError.
  std::string run(const std::string& command, const Words& words);
  /// The commands that have nothing to say.
  void change(const std::string& command, const Words& words);
  void setSize(const Words& words);
  void play(const Move& move);
  std::string generate(Colour colour);
  std::string solve(Colour toMove);

  Settings settings_;
  /// One line, without variations.
  Game game_;
  Opponent opponent_;
  /// It keeps its proofs until the next `boardsize`.
  std::unique_ptr<Solver> solver_;
  bool quit_ = false;
};

}  // namespace triptych::hex
