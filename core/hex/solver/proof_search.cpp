#include "core/hex/solver/proof_search.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

namespace triptych::hex::solver {
namespace {

constexpr float kInfinite = std::numeric_limits<float>::infinity();
// Numbers stop here, so that a limit can always be set above them.
constexpr float kHuge = 1e30F;

// These were tuned on random positions of 7×7 to 9×9. None is critical.
constexpr float kTrustInWork = 0.8F;
constexpr float kTrustInPreference = 0.75F;
constexpr float kWeightOfLoss = 0.7F;
constexpr float kPatience = 1.06F;
constexpr float kPullOfReply = 4;
constexpr float kCostOfCompany = 8;

}  // namespace

template <class Bits>
Result<Bits> ProofSearch<Bits>::solve(const Stones<Bits>& stones, int mover, Analyst<Bits>& analyst,
                                      const KeepGoing& keepGoing) {
  const Filled<Bits> filled = fillIn(geometry_, stones);
  const Key<Bits> key{filled.stones, mover};
  Worker worker{analyst, keepGoing, std::unique_lock(mutex_)};
  worker.root = &entryFor(key, worker);
  search(key, {kInfinite, kInfinite}, worker);
  Result<Bits> result = worker.root->result;
  if (result.winner >= 0) result.carrier |= filled.captured[result.winner];
  return result;
}

template <class Bits>
Entry<Bits>& ProofSearch<Bits>::entryFor(const Key<Bits>& key, Worker& worker) {
  if (Entry<Bits>* const known = table_.find(key)) return *known;
  Analysis<Bits> analysis = worker.analyst.begin(key.stones, key.mover);
  Entry<Bits> entry;
  entry.mustPlay = std::move(analysis.mustPlay);
  if (analysis.winner < 0) consultProofs(key, entry);
  if (entry.isSettled()) return table_.insert(key, std::move(entry));

  worker.lock.unlock();
  analysis.mustPlay = std::move(entry.mustPlay);
  worker.analyst.finish(analysis, key.mover);
  entry.mustPlay = std::move(analysis.mustPlay);
  if (analysis.winner < 0) listChildren(key, analysis, entry);
  ++nodes_;
  ++worker.nodes;
  worker.stopped = !worker.keepGoing();
  worker.lock.lock();

  if (analysis.winner >= 0)
    settle(key, entry, {analysis.winner, analysis.carrier, analysis.key}, true);
  return table_.insert(key, std::move(entry));
}

// The forecast of the work to refute all the moves is shared out among them. The forecast of the
// work to win belongs to the favourite, and the others look harder.
template <class Bits>
void ProofSearch<Bits>::listChildren(const Key<Bits>& key, const Analysis<Bits>& analysis,
                                     Entry<Bits>& entry) const {
  const Forecast& forecast = analysis.forecast;
  const float toWin = std::exp(kTrustInWork * forecast.workToWin) / forecast.chance;
  const float toLose = kWeightOfLoss * std::exp(forecast.workToLose) / (1 - forecast.chance);
  const bool symmetric = geometry_.isSymmetric(key.stones);
  const float best = analysis.candidates.front().preference;
  const float share = toLose / static_cast<float>(analysis.candidates.size());
  entry.chance = forecast.chance;
  entry.children.reserve(analysis.candidates.size());
  for (const auto& [cell, preference] : analysis.candidates) {
    // A move's twin by half a turn falls with it, so it need not be looked at.
    const bool isTwin = symmetric && 2 * cell >= geometry_.size.cells();
    const float doubt = std::pow(best / preference, kTrustInPreference);
    entry.children.push_back(
        {{}, {share, isTwin ? kHuge : toWin * doubt}, static_cast<std::uint8_t>(cell)});
  }
}

template <class Bits>
void ProofSearch<Bits>::search(const Key<Bits>& key, Numbers limits, Worker& worker) {
  Entry<Bits>& entry = entryFor(key, worker);
  auto& children = entry.children;
  const auto cost = [](const Child& child) {
    return child.numbers.loss * (child.visitors > 0 ? kCostOfCompany : 1);
  };
  ++entry.visitors;
  for (review(key, entry); !entry.isSettled() && !worker.root->isSettled() && !worker.stopped &&
                           entry.numbers.win < limits.win && entry.numbers.loss < limits.loss;
       review(key, entry)) {
    Child& best = *std::ranges::min_element(children, {}, cost);
    float second = kInfinite;
    for (const Child& child : children)
      if (&child != &best) second = std::min(second, cost(child));
    if (!std::exchange(best.isKnown, true)) best.stones = after(key, best.cell).stones;

    // It keeps the turn until it is somewhat worse than the next, to save going back and forth.
    const Numbers allowed{
        std::max(limits.loss - entry.numbers.loss + best.numbers.win, best.numbers.win * 1.001F),
        std::max(std::min(limits.win, kPatience * second), best.numbers.loss * 1.001F)};
    const std::uint8_t cell = best.cell;
    const std::uint64_t before = worker.nodes;
    ++best.visitors;
    search({best.stones, 1 - key.mover}, allowed, worker);
    if (const auto same = std::ranges::find(children, cell, &Child::cell); same != children.end())
      --same->visitors;
    entry.work += static_cast<std::uint32_t>(worker.nodes - before);
  }
  --entry.visitors;
}

template <class Bits>
void ProofSearch<Bits>::review(const Key<Bits>& key, Entry<Bits>& entry) {
  float chance = -1;
  for (std::size_t k = 0; k < entry.children.size(); ++k) {
    Child& child = entry.children[k];

    const Entry<Bits>* const known =
        child.isKnown ? table_.find({child.stones, 1 - key.mover}) : nullptr;
    if (known == nullptr) continue;
    if (known->isSettled()) {
      learnFrom(key, entry, child.cell, *known);
      continue;
    }
    child.numbers = known->numbers;
    if (1 - known->chance > chance)
      std::tie(chance, entry.favourite) = std::pair(1 - known->chance, child.cell);
  }
  if (!entry.isSettled()) consultProofs(key, entry);
  if (entry.isSettled()) return;

  if (chance >= 0) entry.chance = chance;
  std::erase_if(entry.children, [moves = entry.mustPlay.moves()](const Child& child) {
    return !has(moves, child.cell);
  });
  entry.numbers = {kHuge, 0};
  for (const Child& child : entry.children)
    entry.numbers = {std::min(entry.numbers.win, child.numbers.loss),
                     std::min(kHuge, entry.numbers.loss + child.numbers.win)};
}

template <class Bits>
void ProofSearch<Bits>::consultProofs(const Key<Bits>& key, Entry<Bits>& entry) {
  for (const int side : {key.mover, 1 - key.mover}) {
    Result<Bits> smallest;
    proofs_[side].forEachThatApplies(
        key.stones[side], key.stones[1 - side], entry.consulted[side],
        [&](Bits carrier, Bits missing) {
          if (side != key.mover && any(missing)) {
            entry.mustPlay.add(carrier | missing);
          } else if (smallest.winner < 0 || count(carrier | missing) < count(smallest.carrier)) {
            smallest = {side, carrier | missing, any(missing) ? lowest(missing) : -1};
          }
        });
    entry.consulted[side] = proofs_[side].added();
    if (smallest.winner >= 0) {
      settle(key, entry, smallest, false);
      return;
    }
  }
  settleIfLost(key, entry);
}

// Cells that the winner has captured after the move have to be in the carrier here, where they are
// empty.
template <class Bits>
void ProofSearch<Bits>::learnFrom(const Key<Bits>& key, Entry<Bits>& entry, int cell,
                                  const Entry<Bits>& settled) {
  const int winner = settled.result.winner;
  const Bits carrier = settled.result.carrier | after(key, cell).captured[winner];
  if (winner == key.mover) {
    settle(key, entry, {winner, carrier | only<Bits>(cell), cell}, true);
    return;
  }
  entry.mustPlay.add(carrier);
  if (geometry_.isSymmetric(key.stones)) entry.mustPlay.add(geometry_.turned(carrier));
  if (settled.work > entry.longestRefutation)
    std::tie(entry.longestRefutation, entry.toughest) = std::pair(settled.work, cell);
  // The opponent's winning reply is a likely move for the mover too.
  for (Child& child : entry.children)
    if (child.cell == settled.result.key) child.numbers.loss /= kPullOfReply;
}

template <class Bits>
void ProofSearch<Bits>::settleIfLost(const Key<Bits>& key, Entry<Bits>& entry) {
  if (const auto carrier = entry.mustPlay.lossProved(geometry_, key.stones, 1 - key.mover))
    settle(key, entry, {1 - key.mover, *carrier}, true);
}

template <class Bits>
void ProofSearch<Bits>::settle(const Key<Bits>& key, Entry<Bits>& entry, Result<Bits> result,
                               bool isNewProof) {
  if (isNewProof) {
    const Bits move = result.key >= 0 ? only<Bits>(result.key) : Bits{};
    const Bits stones = key.stones[result.winner] | move;
    const Bits carrier = result.carrier & ~move;
    proofs_[result.winner].add({neededStones(geometry_, stones, carrier, result.winner), carrier});
  }
  entry.result = result;
  entry.children = std::vector<Child>();
  entry.mustPlay = {};
}

template <class Bits>
Filled<Bits> ProofSearch<Bits>::after(const Key<Bits>& key, int cell) const {
  Stones<Bits> stones = key.stones;
  stones[key.mover] |= only<Bits>(cell);
  return fillIn(geometry_, stones);
}

template class ProofSearch<Narrow>;
template class ProofSearch<Wide>;

}  // namespace triptych::hex::solver
