#pragma once

#include "core/common/random.h"
#include "tests/support/window_test.h"

namespace triptych::test {

/// A window, and the seeded choices of someone who uses it at random.
class MonkeyTest : public WindowTest {
 protected:
  static int events(int usually) { return setting("TRIPTYCH_MONKEY_EVENTS", usually); }

  int below(qsizetype bound) { return random_.below(static_cast<int>(bound), drawn_++); }

  template <class Items>
  auto anyOf(const Items& items) {
    return items[below(std::ssize(items))];
  }

 private:
  static int setting(const char* name, int fallback) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : fallback;
  }

  RandomSequence random_{static_cast<Seed>(setting("TRIPTYCH_MONKEY_SEED", 1))};
  std::uint64_t drawn_ = 0;
};

}  // namespace triptych::test
