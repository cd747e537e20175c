#pragma once

#include "core/hex/walk/walk_analysis.h"
#include "core/pages/hex/fact_names.h"

namespace triptych {

/// "black" or "white". Nothing for `Empty`.
std::optional<Word> colourWord(hex::Colour colour);
/// "top-right" or "bottom-left". Nothing while the walk waits.
std::optional<Word> exitWord(const hex::Walk& walk);

/// Its size, and how many cells have each colour.
Facts boardFacts(const hex::Board& board);

/// Unknown if `analysis` is null.
Facts walkFacts(const hex::WalkAnalysis* analysis);

}  // namespace triptych
