#pragma once

// Guesses that steer the search: which move is best, who will win, and how long the proof will
// take. They affect only the speed of a proof, never its truth.
//
// Two small neural networks make them. Their weights are fitted by `./dev train`, to the solver's
// own searches.

#include <span>

#include "core/hex/solver/features.h"

namespace triptych::hex::solver {

/// With one hidden layer of rectified units. It views its weights: for each layer the biases, and
/// then a row for each input.
template <int kInputs, int kOutputs>
struct Perceptron {
  static constexpr int kHidden = 32;
  static constexpr int kSecondLayer = (kInputs + 1) * kHidden;
  static constexpr int kWeights = kSecondLayer + (kHidden + 1) * kOutputs;
  using Input = std::array<float, kInputs>;
  using Hidden = std::array<float, kHidden>;
  using Output = std::array<float, kOutputs>;

  Hidden hidden(const Input& input) const;
  Output output(const Hidden& units) const;

  std::span<const float> weights;
};

struct Forecast : Outlook {
  /// For each move, the chance that it is the one to try. They add up to 1.
  std::vector<float> preferences = {};
};

class Guide {
 public:
  /// Gives a move a score.
  using Chooser = Perceptron<Features::kOfMove, 1>;
  /// Gives the three numbers of a forecast, from the position and its best move.
  using Judge = Perceptron<Features::kOfPosition + Features::kOfMove + 2, 3>;
  static constexpr int kWeights = Chooser::kWeights + Judge::kWeights;

  /// With the weights that come with the program.
  Guide();
  /// They must outlive it.
  explicit Guide(std::span<const float> weights)
      : chooser{weights.first(Chooser::kWeights)}, judge{weights.subspan(Chooser::kWeights)} {}

  Forecast forecast(const Features& features) const;
  std::vector<float> preferences(const Features& features) const;
  static Judge::Input judgesInput(const Features& features, const std::vector<float>& preferences);

  Chooser chooser;
  Judge judge;
};

}  // namespace triptych::hex::solver
