#include "core/hex/solver/proof_search.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace triptych::hex::solver {
namespace {

// Numbers stop here, so that their sums stay finite.
constexpr float kHuge = 1e30F;

// These were tuned on positions from games on 9×9 to 11×11. None is critical.
constexpr float kWeightOfLoss = 0.7F;
constexpr float kShareByPreference = 0.7F;
// A refutation often disposes of other moves too, so the work lies between the hardest one's and
// the sum of all.
constexpr float kWeightOfHardest = 0.6F;
// A move keeps the turn until its work has grown by a twentieth, to save going back and forth.
constexpr std::uint32_t kShareOfTurn = 20;
// A line that another thread is in looks this much harder (Chaslot, Winands and van den Herik,
// 2008).
constexpr float kVirtualLoss = 8;

// A line that has taken much work without an end will probably take much more, whatever the guide
// says. Without this, one wrong guess could keep the search from a quick win for minutes.
float weariness(std::uint32_t work) {
  return std::sqrt(1 + static_cast<float>(work) / 10);
}

}  // namespace

template <class Bits>
Result<Bits> ProofSearch<Bits>::solve(const Stones<Bits>& stones, int mover, Analyst<Bits>& analyst,
                                      const KeepGoing& keepGoing) {
  const Filled<Bits> filled = fillIn(geometry_, stones);
  const Key<Bits> key{filled.stones, mover};
  Worker worker{analyst, keepGoing, std::unique_lock(mutex_)};
  Entry<Bits>& root = entryFor(key, std::nullopt, worker);
  worker.root = &root;
  search(key, root, UINT64_MAX, worker);
  Result<Bits> result = root.result;
  if (result.winner >= 0) result.carrier |= filled.captured[result.winner];
  return result;
}

template <class Bits>
Entry<Bits>& ProofSearch<Bits>::entryFor(const Key<Bits>& key,
                                         const std::optional<Hindsight>& hindsight,
                                         Worker& worker) {
  if (Entry<Bits>* const known = table_.find(key)) return *known;
  Analysis<Bits> analysis = worker.analyst.begin(key.stones, key.mover);
  Entry<Bits> entry;
  entry.mustPlay = std::move(analysis.mustPlay);
  if (analysis.winner < 0) consultProofs(key, entry);
  if (entry.isSettled()) return table_.insert(key, std::move(entry));

  analysis.lemmas = {library_.lemmasFor(key.stones, 0), library_.lemmasFor(key.stones, 1)};
  analysis.hindsight = hindsight;
  worker.lock.unlock();
  analysis.mustPlay = std::move(entry.mustPlay);
  worker.analyst.finish(analysis, key.mover);
  if (analysis.winner < 0) listChildren(key, analysis, entry);
  if (analysis.winner < 0 && watcher_) watcher_(key, analysis);
  entry.mustPlay = std::move(analysis.mustPlay);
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
  const float toWin = std::exp(forecast.workToWin) / forecast.chance();
  const float toLose = kWeightOfLoss * std::exp(forecast.workToLose) / (1 - forecast.chance());
  const bool symmetric = geometry_.isSymmetric(key.stones);
  const float best = analysis.candidates.front().preference;
  const float even = 1 / static_cast<float>(analysis.candidates.size());
  entry.outlook = forecast;
  entry.chance = forecast.chance();
  entry.children.reserve(analysis.candidates.size());
  for (const auto& [cell, preference] : analysis.candidates) {
    // A move's twin by half a turn falls with it, so it need not be looked at.
    const bool isTwin = symmetric && 2 * cell >= geometry_.size.cells();
    const Numbers numbers{toLose * std::lerp(even, preference, kShareByPreference),
                          isTwin ? kHuge : toWin * best / preference};
    entry.children.push_back({{}, numbers, preference, static_cast<std::uint8_t>(cell)});
  }
}

template <class Bits>
void ProofSearch<Bits>::search(const Key<Bits>& key, Entry<Bits>& entry, std::uint64_t until,
                               Worker& worker) {
  auto& children = entry.children;
  // A side that expects to lose does not grow weary. It must try all its moves, and finishing one
  // may save trying others.
  const auto cost = [&](const Child& child) {
    return child.numbers.loss * (entry.chance > 0.5F ? weariness(child.work) : 1) *
           (child.visitors > 0 ? kVirtualLoss : 1);
  };
  ++entry.visitors;
  for (review(key, entry);
       !entry.isSettled() && !worker.root->isSettled() && !worker.stopped && worker.nodes < until;
       review(key, entry)) {
    Child& best = *std::ranges::min_element(children, {}, cost);
    if (!std::exchange(best.isKnown, true)) best.stones = after(key, best.cell).stones;
    // Another thread may remove the child meanwhile.
    const Child chosen = best;
    const Key<Bits> next{chosen.stones, 1 - key.mover};
    const std::uint64_t before = worker.nodes;
    ++best.visitors;
    search(next, entryFor(next, Hindsight{entry.outlook, chosen.preference}, worker),
           std::min(until, before + 1 + chosen.work / kShareOfTurn), worker);
    const auto work = static_cast<std::uint32_t>(worker.nodes - before);
    entry.work += work;
    if (const auto same = std::ranges::find(children, chosen.cell, &Child::cell);
        same != children.end()) {
      --same->visitors;
      same->work = std::max(same->work, chosen.work + work);
    }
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
    const float doubt = entry.children.front().preference / child.preference;
    child.numbers = {known->numbers.win, std::min(kHuge, known->numbers.loss * doubt)};
    child.work = std::max(child.work, known->work);
    if (1 - known->chance > chance)
      std::tie(chance, entry.favourite) = std::pair(1 - known->chance, child.cell);
  }
  if (!entry.isSettled()) consultProofs(key, entry);
  if (entry.isSettled()) return;

  if (chance >= 0) entry.chance = chance;
  std::erase_if(entry.children, [moves = entry.mustPlay.moves()](const Child& child) {
    return !has(moves, child.cell);
  });
  float easiest = kHuge;
  float hardest = 0;
  float total = 0;
  for (const Child& child : entry.children) {
    easiest = std::min(easiest, child.numbers.loss);
    hardest = std::max(hardest, child.numbers.win);
    total += child.numbers.win;
  }
  entry.numbers = {easiest, std::min(kHuge, std::lerp(total, hardest, kWeightOfHardest))};
}

template <class Bits>
void ProofSearch<Bits>::consultProofs(const Key<Bits>& key, Entry<Bits>& entry) {
  for (const int side : {key.mover, 1 - key.mover}) {
    Result<Bits> smallest;
    library_.proofs(side).forEachThatApplies(
        key.stones[side], key.stones[1 - side], entry.consulted[side],
        [&](const Proof<Bits>& proof, Bits missing) {
          const Bits carrier = proof.carrier & ~key.stones[side];
          if (side != key.mover && any(missing)) {
            entry.mustPlay.add(carrier | missing);
          } else if (smallest.winner < 0 || count(carrier | missing) < count(smallest.carrier)) {
            smallest = {side, carrier | missing, any(missing) ? lowest(missing) : -1};
          }
        });
    entry.consulted[side] = library_.proofs(side).added();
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
    library_.add(result.winner, key.stones[result.winner] | move, result.carrier & ~move);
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
