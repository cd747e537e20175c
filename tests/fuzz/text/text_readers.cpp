// For libFuzzer: no text may crash a reader, and whatever is accepted must be written faithfully.

#include <cstdlib>

#include "core/common/share.h"
#include "core/formula/expression.h"
#include "core/hats/strategy_file.h"
#include "core/hats/visibility_graph.h"
#include "core/hex/records/record.h"
#include "core/hex/records/sgf.h"

namespace {

using namespace triptych;

void readRecord(const std::string& text) {
  const hex::Record record(text, hex::Size{11, 11});
  const hex::Game game = record.game(record.games() - 1);
  const std::string written = toSgf(game);
  try {
    const hex::Game again = hex::Record(written, {}).game(0);
    if (toSgf(again) != written || again.finalPosition().board != game.finalPosition().board)
      std::abort();
  } catch (const InputError&) {
    std::abort();
  }
}

template <class Read>
void attempt(const Read& read) {
  try {
    read();
  } catch (const InputError& refusal) {
    if (std::string_view(refusal.what()).empty()) std::abort();
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(data, data + size);
  attempt([&] { readRecord(text); });
  attempt([&] { hats::parseStrategy(text); });
  attempt([&] { hats::parseGraph(text, {2, 3, 4}); });
  attempt([&] { Expression(text).at(0.5, 0.5, 0.5); });
  attempt([&] { parseShare(text); });
  return 0;
}
