#pragma once

#include <iosfwd>

#include "core/hex/play/gtp.h"

namespace triptych::hex {

/// Answers each command in order, until `quit` or the end of the input. It goes on reading while
/// the engine thinks, so that an interrupt stops the commands that have no answer yet.
void serve(GtpEngine& engine, std::istream& commands, std::ostream& replies);

}  // namespace triptych::hex
