#include "core/three_player/state.h"

#include "core/common/input_error.h"
#include "core/common/text.h"

namespace triptych::three_player {

std::string toText(State state) {
  std::string text;
  for (const Result result : kResults) text += state.has(result) ? '1' : '0';
  text += '|';
  for (const Player player : state.ring()) text += static_cast<char>('0' + number(player));
  return text;
}

State parseState(std::string_view text) {
  std::string tidy(text);
  std::erase(tidy, ' ');
  if (tidy.size() == 9 && tidy[7] > tidy[8]) std::swap(tidy[7], tidy[8]);
  for (int ordinal = 0; ordinal < kStates; ++ordinal)
    if (toText(State::withOrdinal(ordinal)) == tidy) return State::withOrdinal(ordinal);
  throw InputError(inQuotes(text) +
                   " is not a state: write six 0s and 1s, a bar, and the two different players in "
                   "the ring, such as 100000|13");
}

}  // namespace triptych::three_player
