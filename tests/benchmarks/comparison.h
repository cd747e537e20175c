#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

namespace triptych::bench {

template <class Work>
double secondsFor(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Times our routine and its plain baseline in turn, so that both meet the same noise. The time
/// reported is ours; `speed_up` is the ratio.
template <class Ours, class Plain>
void compare(benchmark::State& state, const Ours& ours, const Plain& plain) {
  double ourTotal = 0;
  double plainTotal = 0;
  for ([[maybe_unused]] auto round : state) {
    const double seconds = secondsFor(ours);
    state.SetIterationTime(seconds);
    ourTotal += seconds;
    plainTotal += secondsFor(plain);
  }
  state.counters["speed_up"] = plainTotal / ourTotal;
}

}  // namespace triptych::bench

#define TRIPTYCH_COMPARISON(function, rounds) \
  BENCHMARK(function)->UseManualTime()->Iterations(rounds)->Unit(benchmark::kMillisecond)
