#include "core/hats/decision.h"

#include <mutex>
#include <stdexcept>

#include "core/hats/defeats.h"
#include "core/hats/kinds.h"

namespace triptych::hats {
namespace {

std::mutex knownMutex;
std::shared_ptr<const Decisions> known;

}  // namespace

std::shared_ptr<const Decisions> Decisions::get(const std::stop_token& stop) {
  if (auto found = ifKnown()) return found;
  auto winning = Closure::search(Closure::Goal::NoDefeat, stop);
  if (!winning) return nullptr;
  auto nearlyWinning = Closure::search(Closure::Goal::OnlyAllOnes, stop);
  if (!nearlyWinning) return nullptr;
  auto found = std::make_shared<const Decisions>(std::move(*winning), std::move(*nearlyWinning));
  const std::scoped_lock lock(knownMutex);
  return known = found;
}

std::shared_ptr<const Decisions> Decisions::ifKnown() {
  const std::scoped_lock lock(knownMutex);
  return known;
}

Decisions::Decisions(Closure winning, Closure nearlyWinning)
    : winning_(std::move(winning)),
      nearlyWinning_(std::move(nearlyWinning)),
      counts_(winning_.countStrategies(kMostPlayersCounted)) {}

int Decisions::fewestDefeats(int players) const {
  if (isWinnable(players)) return 0;
  if (nearlyWinning_.isPossible(players)) return 1;
  if (countDefeats(makeStrategy(Kind::Best, players)) != 2)
    throw std::logic_error("no strategy with two defeats is known for this many players");
  return 2;
}

std::optional<Integer> Decisions::winningStrategies(int players) const {
  return players <= kMostPlayersCounted ? std::optional(counts_[players]) : std::nullopt;
}

}  // namespace triptych::hats
