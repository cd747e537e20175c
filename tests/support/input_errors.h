#pragma once

#include <string>

#include "core/common/input_error.h"

namespace triptych::test {

/// The message with which `action` refuses its input.
template <class Action>
std::string refusal(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace triptych::test
