#include "app/cli/progress.h"

#include <cstdio>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace triptych::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kPause(300);

}  // namespace

Progress::Progress(std::string activity)
    : activity_(std::move(activity)),
      due_(isatty(fileno(stderr)) != 0 ? Clock::now() + kPause : Clock::time_point::max()) {}

Progress::~Progress() {
  if (shown_) std::cerr << '\r' << std::string(activity_.size() + 6, ' ') << '\r';
}

void Progress::show(double done) {
  if (Clock::now() < due_) return;
  due_ = Clock::now() + kPause;
  shown_ = true;
  std::cerr << '\r' << activity_ << ' ' << static_cast<int>(100 * done) << '%' << std::flush;
}

}  // namespace triptych::cli
