#include "core/hex/solver/solver.h"

#include <algorithm>
#include <deque>

#include "core/common/parallel.h"
#include "core/hex/play/network.h"
#include "core/hex/solver/proof_search.h"

namespace triptych::hex {
namespace {

using namespace solver;

constexpr Colour colourOfSide(int side) {
  return std::array{Colour::Empty, Colour::Black, Colour::White}[side + 1];
}

// For a side that wins whatever it plays: where most of its current flows. Nothing if it has won.
std::optional<Cell> directMove(Board board, Colour winner, const std::vector<Cell>& carrier) {
  for (const Cell cell : cellsOf(board, Colour::Empty)) board[cell] = opposite(winner);
  for (const Cell cell : carrier) board[cell] = Colour::Empty;
  const Network network = solveNetwork(board, winner);
  return network.resistance > 0 ? shannonsMove(board, network, network) : std::nullopt;
}

template <class Bits>
class SolverFor : public Solver {
 public:
  SolverFor(Size size, std::size_t mostBytes)
      : geometry_(size), analyst_(geometry_), search_(geometry_, mostBytes) {}

  Insight inspect(const Position& position) override {
    const Analysis<Bits> analysis =
        analyst_.analyse(geometry_.stonesOf(position.board), sideOf(position.toMove));
    const Filled<Bits>& filled = analysis.filled;
    Insight insight{colourOfSide(analysis.winner),
                    geometry_.cellsOf(filled.dead),
                    {geometry_.cellsOf(filled.captured[0]), geometry_.cellsOf(filled.captured[1])}};
    if (analysis.winner >= 0) return insight;
    if (analysis.mustPlay.isThreatened())
      insight.mustPlay = geometry_.cellsOf(analysis.mustPlay.region());
    for (const auto& [cell, preference] : analysis.candidates)
      insight.candidates.push_back({geometry_.size.cellAt(cell), preference});
    return insight;
  }

  std::optional<Solution> solve(const Position& position, int threads,
                                const KeepGoing& keepGoing) override {
    const Stones<Bits> stones = geometry_.stonesOf(position.board);
    Result<Bits> result;
    onThreads(threads, [&](Analyst<Bits>& analyst) {
      const Result<Bits> found = search_.solve(stones, sideOf(position.toMove), analyst, [&] {
        const std::scoped_lock asking(turn_);
        return goesOn(keepGoing);
      });
      const std::scoped_lock lock(turn_);
      if (found.winner >= 0) result = found;
    });
    if (result.winner < 0) return std::nullopt;

    Solution solution{colourOfSide(result.winner), std::nullopt, geometry_.cellsOf(result.carrier)};
    if (solution.winner == position.toMove)
      solution.move = result.key >= 0
                          ? geometry_.size.cellAt(result.key)
                          : directMove(position.board, solution.winner, solution.carrier);
    return solution;
  }

  bool solveMoves(const Position& position, int threads, const MoveReport& report,
                  const KeepGoing& keepGoing) override {
    const Stones<Bits> stones = geometry_.stonesOf(position.board);
    const int mover = sideOf(position.toMove);
    const bool symmetric = geometry_.isSymmetric(stones);
    Bits open = geometry_.emptyOf(stones);
    // Each move gets a turn of some length, and those left open get longer ones. Threads share a
    // move only when there are not enough to go round.
    std::deque<std::pair<int, std::uint64_t>> turns;
    for (const int cell : each(open))
      if (!symmetric || 2 * cell < geometry_.size.cells()) turns.emplace_back(cell, 64);

    onThreads(threads, [&](Analyst<Bits>& analyst) {
      for (std::unique_lock lock(turn_); any(open) && !stopped_;) {
        auto turn = turns.front();
        turns.pop_front();
        if (!has(open, turn.first)) continue;
        turns.emplace_back(turn.first, std::min<std::uint64_t>(4 * turn.second, 1'000'000));
        Stones<Bits> after = stones;
        after[mover] |= only<Bits>(turn.first);
        lock.unlock();
        const Result<Bits> result = search_.solve(after, 1 - mover, analyst, [&] {
          const std::scoped_lock asking(turn_);
          return goesOn(keepGoing) && has(open, turn.first) && --turn.second > 0;
        });
        lock.lock();
        if (result.winner < 0) continue;
        // A refutation serves for every move outside its carrier.
        Bits settled =
            result.winner == mover ? only<Bits>(turn.first) : geometry_.all & ~result.carrier;
        if (symmetric) settled |= geometry_.turned(settled);
        for (const Cell cell : geometry_.cellsOf(settled & open))
          report(cell, result.winner == mover);
        open &= ~settled;
      }
    });
    return !any(open);
  }

  std::uint64_t nodes() const override { return search_.nodes(); }

 private:
  // With `turn_` held.
  bool goesOn(const KeepGoing& keepGoing) {
    stopped_ = stopped_ || (keepGoing && !keepGoing());
    return !stopped_;
  }

  template <class Work>
  void onThreads(int threads, const Work& work) {
    // More would only queue for the table, and each needs memory of its own.
    constexpr int kMostThreads = 64;
    threads = std::min(threads, kMostThreads);
    stopped_ = false;
    inParallel(0, threads, threads, 1, [&](std::uint64_t thread, std::uint64_t) {
      std::optional<Analyst<Bits>> own;
      try {
        work(thread == 0 ? analyst_ : own.emplace(geometry_));
      } catch (...) {
        const std::scoped_lock lock(turn_);
        stopped_ = true;
        throw;
      }
      return true;
    });
  }

  Geometry<Bits> geometry_;
  Analyst<Bits> analyst_;
  ProofSearch<Bits> search_;
  std::mutex turn_;
  bool stopped_ = false;
};

}  // namespace

std::unique_ptr<Solver> Solver::make(Size size, std::size_t mostBytes) {
  if (!isSolvable(size))
    throw InputError("the solver takes boards up to 11×11, and this one is " +
                     std::to_string(size.columns) + "×" + std::to_string(size.rows));
  if (size.cells() <= kCapacity<Narrow>)
    return std::make_unique<SolverFor<Narrow>>(size, mostBytes);
  return std::make_unique<SolverFor<Wide>>(size, mostBytes);
}

}  // namespace triptych::hex
