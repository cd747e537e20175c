#pragma once

#include <algorithm>
#include <cstdint>
#include <future>
#include <thread>
#include <vector>

namespace triptych {

inline int availableCores() {
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

/// For work that goes on for long: one core is left to the window.
inline int spareCores() {
  return std::max(1, availableCores() - 1);
}

/// Splits [begin, end) into at most `threads` runs, each at least `grain` long, and returns the
/// results of `work(first, last)` on each, in order.
template <class Work>
auto inParallel(std::uint64_t begin, std::uint64_t end, int threads, std::uint64_t grain,
                const Work& work) {
  using Result = decltype(work(begin, end));
  const auto runs = std::clamp<std::uint64_t>((end - begin) / grain, 1, threads);
  const std::uint64_t length = (end - begin) / runs;
  std::vector<std::future<Result>> others;
  for (std::uint64_t run = 1; run < runs; ++run) {
    const std::uint64_t first = begin + run * length;
    others.push_back(
        std::async(std::launch::async, work, first, run + 1 == runs ? end : first + length));
  }
  std::vector<Result> parts;
  parts.reserve(runs);
  parts.push_back(work(begin, begin + length));
  for (auto& other : others) parts.push_back(other.get());
  return parts;
}

}  // namespace triptych
