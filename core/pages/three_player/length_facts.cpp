#include "core/pages/three_player/length_facts.h"

namespace triptych {

using namespace three_player;

Facts solvedFacts(const std::optional<Moments>& exact, std::optional<double> decimal) {
  Facts facts{fact::kMean, fact::kVariance, fact::kMeanDecimal};
  if (exact) {
    facts.set(fact::kMean, exact->mean).set(fact::kVariance, exact->variance);
    decimal = toDouble(exact->mean);
  }
  if (decimal) facts.set(fact::kMeanDecimal, Estimate{*decimal}, Basis::Numerical);
  return facts;
}

Facts sampledFacts(const Histogram& lengths, Seed seed) {
  Facts facts{fact::kGames, fact::kSeed, fact::kSampledMean, fact::kStandardError};
  facts.set(fact::kGames, lengths.size()).set(fact::kSeed, seed);
  if (lengths.size() > 0)
    facts.set(fact::kSampledMean, Estimate{lengths.mean(), lengths.margin95()}, Basis::Sampled);
  if (const auto error = lengths.standardError())
    facts.set(fact::kStandardError, Estimate{*error}, Basis::Sampled);
  return facts;
}

}  // namespace triptych
