#include "core/hex/solver/guide.h"

#include <Eigen/Core>

#include <cmath>
#include <numeric>

namespace triptych::hex::solver {
namespace {

constexpr std::array<float, Guide::kWeights> kFittedWeights{
#include "core/hex/solver/guide_weights.inc"
};

template <std::size_t kIn, std::size_t kOut>
std::array<float, kOut> layer(const float* weights, const std::array<float, kIn>& input) {
  using Column = Eigen::Matrix<float, kOut, 1>;
  Column sum = Eigen::Map<const Column>(weights);
  for (std::size_t k = 0; k < kIn; ++k)
    sum += input[k] * Eigen::Map<const Column>(weights + (k + 1) * kOut);
  std::array<float, kOut> result{};
  Eigen::Map<Column>(result.data()) = sum;
  return result;
}

}  // namespace

template <int kInputs, int kOutputs>
auto Perceptron<kInputs, kOutputs>::hidden(const Input& input) const -> Hidden {
  Hidden units = layer<kInputs, kHidden>(weights.data(), input);
  for (float& unit : units) unit = std::max(unit, 0.0F);
  return units;
}

template <int kInputs, int kOutputs>
auto Perceptron<kInputs, kOutputs>::output(const Hidden& units) const -> Output {
  return layer<kHidden, kOutputs>(weights.data() + kSecondLayer, units);
}

template struct Perceptron<Features::kOfMove, 1>;
template struct Perceptron<Features::kOfPosition + Features::kOfMove + 2, 3>;

Guide::Guide() : Guide(kFittedWeights) {}

Forecast Guide::forecast(const Features& features) const {
  std::vector<float> preferred = preferences(features);
  const auto [odds, toWin, toLose] = judge.output(judge.hidden(judgesInput(features, preferred)));
  return {{std::clamp(odds, -7.0F, 7.0F), std::clamp(toWin, 0.0F, 20.0F),
           std::clamp(toLose, 0.0F, 20.0F)},
          std::move(preferred)};
}

std::vector<float> Guide::preferences(const Features& features) const {
  std::vector<float> all(features.moves.size());
  std::ranges::transform(features.moves, all.begin(),
                         [&](const auto& move) { return chooser.output(chooser.hidden(move))[0]; });
  const float best = std::ranges::max(all);
  for (float& score : all) score = std::exp(std::max(score - best, -20.0F));
  const float total = std::accumulate(all.begin(), all.end(), 0.0F);
  for (float& score : all) score /= total;
  return all;
}

Guide::Judge::Input Guide::judgesInput(const Features& features,
                                       const std::vector<float>& preferences) {
  const auto best = std::ranges::max_element(preferences);
  Judge::Input input{
      *best, std::inner_product(preferences.begin(), preferences.end(), preferences.begin(), 0.0F)};
  std::ranges::copy(features.position, input.begin() + 2);
  std::ranges::copy(features.moves[best - preferences.begin()], input.end() - Features::kOfMove);
  return input;
}

}  // namespace triptych::hex::solver
