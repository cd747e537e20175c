#pragma once

#include <stdexcept>

namespace triptych {

/// Something the user gave cannot be used. The message, in UTF-8, names the cause and the place.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace triptych
