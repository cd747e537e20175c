#pragma once

#include <gmock/gmock.h>

#include <regex>
#include <string>

namespace triptych::test {

/// GoogleTest's ContainsRegex knows neither brackets nor alternatives on Windows.
inline auto containsMatch(const std::string& pattern) {
  return testing::ResultOf(
      "a match for " + pattern,
      [expression = std::regex(pattern)](const std::string& text) {
        return std::regex_search(text, expression);
      },
      true);
}

}  // namespace triptych::test
