#pragma once

#include "core/common/input_error.h"

namespace triptych {

/// For text that is not even a damaged example of what a reader takes.
[[noreturn]] inline void refuseUnknownFormat() {
  throw InputError(
      "this is not a format that Triptych reads here. It reads lectures (.triptych), Hex records "
      "(SGF, Little Golem, HexWorld and trmph links, and move lists such as \"a2 c3\") and hat "
      "strategies (a line of nine guesses for each player)");
}

}  // namespace triptych
