#pragma once

#include <cstdint>

namespace triptych {

using Seed = std::uint64_t;

/// SplitMix64 (Steele, Lea and Flood, 2014), read by position. Any number of the sequence costs the
/// same, so a result cannot depend on the order of the work or on the threads that share it.
/// Saved lectures hold seeds: these numbers must never change.
class RandomSequence {
 public:
  /// The seed is scrambled first, so that neighbouring seeds give unrelated sequences.
  explicit constexpr RandomSequence(Seed seed) : origin_(scramble(seed)) {}

  constexpr std::uint64_t operator[](std::uint64_t position) const {
    return scramble(origin_ + (position + 1) * 0x9e3779b97f4a7c15U);
  }

  constexpr bool coin(std::uint64_t position) const { return ((*this)[position] >> 63U) != 0; }

  /// A number from 0 to `bound` − 1. The bias is below `bound` / 2^64.
  constexpr int below(int bound, std::uint64_t position) const {
    return static_cast<int>((*this)[position] % static_cast<std::uint64_t>(bound));
  }

 private:
  static constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  std::uint64_t origin_;
};

}  // namespace triptych
