#include "core/hex/solver/must_play.h"

#include <algorithm>
#include <utility>

namespace triptych::hex::solver {

template <class Bits>
void MustPlay<Bits>::add(Bits threat) {
  if (std::ranges::any_of(threats_, [&](Bits known) { return isWithin(known, threat); })) return;
  hasNews_ = hasNews_ || threats_.empty() || !isWithin(region_, threat);
  std::erase_if(threats_, [&](Bits known) { return isWithin(threat, known); });
  threats_.push_back(threat);
  region_ &= threat;
}

template <class Bits>
std::optional<Bits> MustPlay<Bits>::lossProved(const Geometry<Bits>& geometry,
                                               const Stones<Bits>& stones, int opponent) {
  // With more moves than this, the test below hardly ever succeeds.
  constexpr int kFewMoves = 4;
  if (!std::exchange(hasNews_, false) || count(moves()) > kFewMoves) return std::nullopt;

  // A small carrier is a strong threat one move earlier, so large threats are left out if they can
  // be.
  std::ranges::sort(threats_, {}, [](Bits threat) { return std::pair(count(threat), threat); });
  Bits common = ~Bits{};
  Bits carrier{};
  for (std::size_t k = threats_.size(); k-- > 0;) {
    Bits without = common;
    for (std::size_t smaller = 0; smaller < k; ++smaller) without &= threats_[smaller];
    const bool isLast = k == 0 && !any(carrier);
    if (!isLast && isWithin(without, vulnerable_ | region_)) continue;
    common &= threats_[k];
    carrier |= threats_[k];
  }
  if (any(common & vulnerable_))
    carrier |= answersTo(geometry, stones, opponent, common & vulnerable_, carrier);
  if (isWithin(common, vulnerable_)) return carrier;

  Stones<Bits> generous = stones;
  generous[1 - opponent] = geometry.all & ~(stones[opponent] | carrier);
  const Filled<Bits> filled = fillIn(geometry, generous);
  const bool isLost =
      isWithin(common & geometry.emptyOf(filled.stones), filled.vulnerable[opponent]);
  return isLost ? std::optional(carrier) : std::nullopt;
}

template class MustPlay<Narrow>;
template class MustPlay<Wide>;

}  // namespace triptych::hex::solver
