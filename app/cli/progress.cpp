#include "app/cli/progress.h"

#include <iostream>

#include "app/cli/console.h"

namespace triptych::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kPause(300);

}  // namespace

Progress::Progress(std::string activity)
    : activity_(std::move(activity)),
      due_(errorsGoToTerminal() ? Clock::now() + kPause : Clock::time_point::max()) {}

Progress::~Progress() {
  if (widest_ > 0) std::cerr << '\r' << std::string(widest_, ' ') << '\r';
}

void Progress::show(double done, const std::string& detail) {
  if (Clock::now() >= due_) show(std::to_string(static_cast<int>(100 * done)) + "% " + detail);
}

void Progress::show(const std::string& detail) {
  if (Clock::now() < due_) return;
  due_ = Clock::now() + kPause;
  std::string line = activity_ + ' ' + detail;
  widest_ = std::max(widest_, line.size());
  line.resize(widest_, ' ');
  std::cerr << '\r' << line << std::flush;
}

}  // namespace triptych::cli
