// The solver and the opponent beside another program: one thread each, by CPU time, without
// start-up.

#include <benchmark/benchmark.h>

#include <cmath>
#include <ctime>
#include <map>

#include "core/common/statistics.h"
#include "core/hex/board/chains.h"
#include "core/hex/board/notation.h"
#include "core/hex/play/gtp.h"
#include "core/hex/records/move_list.h"
#include "tests/benchmarks/peer.h"
#include "ui/kit/files.h"

namespace triptych::bench {
namespace {

using namespace hex;

struct Contest {
  benchmark::State& state;
  Peer peer = {};
  double ourSeconds = 0;

  template <class Work>
  auto timed(const Work& work) {
    const std::clock_t start = std::clock();
    auto result = work();
    ourSeconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    return result;
  }
};

void hold(benchmark::State& state, const std::function<void(Contest&)>& run) {
  for ([[maybe_unused]] auto round : state) {
    try {
      Contest contest{state};
      run(contest);
      state.SetIterationTime(contest.ourSeconds);
      state.counters["peer_seconds"] = contest.peer.seconds;
      state.counters["peer_over_ours"] = contest.peer.seconds / contest.ourSeconds;
    } catch (const std::runtime_error& error) {
      state.SkipWithError(error.what());
      break;
    }
  }
}

QString nameOf(Colour colour) {
  return QString::fromStdString(std::string(colourName(colour)));
}

QString playCommand(Colour colour, Cell cell) {
  return "play " + nameOf(colour) + ' ' + QString::fromStdString(cellName(cell));
}

void expectVerdict(Peer& peer, Colour toMove, Colour winner, const std::string& position) {
  if (peer.askTimed("dfpn-solve-state " + nameOf(toMove)) != nameOf(winner))
    throw std::runtime_error("the verdicts differ after \"" + position + '"');
}

void solveWithBoth(Contest& contest, int side, const std::string& moves) {
  const Game game = readMoveList(moves, {side, side});
  const Position position = game.finalPosition();
  contest.peer.startGame(side);
  for (const Colour colour : {Colour::Black, Colour::White})
    for (const Cell cell : cellsOf(position.board, colour))
      contest.peer.ask(playCommand(colour, cell));
  const Colour winner =
      contest.timed([&] { return Solver::make(game.size)->solve(position)->winner; });
  expectVerdict(contest.peer, position.toMove, winner, moves);
}

struct Times {
  double ours = 0;
  double peers = 0;

  double ratio() const { return peers / ours; }
};

// The interval is for the ratio of the totals, by drawing the positions again with replacement.
void report(benchmark::State& state, const std::vector<Times>& times) {
  constexpr int kDraws = 2000;
  const RandomSequence random(1);
  std::vector<double> ratios;
  for (std::uint64_t draw = 0; ratios.size() < kDraws;) {
    Times total;
    for (std::size_t k = 0; k < times.size(); ++k) {
      const Times& drawn = times[random[draw++] % times.size()];
      total = {total.ours + drawn.ours, total.peers + drawn.peers};
    }
    ratios.push_back(total.ratio());
  }
  std::ranges::sort(ratios);
  const auto slower = std::ranges::count_if(times, [](Times t) { return t.ratio() < 1; });
  state.counters.insert({{"positions", static_cast<double>(times.size())},
                         {"slower", static_cast<double>(slower)},
                         {"worst_ratio", std::ranges::min(times, {}, &Times::ratio).ratio()},
                         {"ratio_low", ratios[kDraws / 40]},
                         {"ratio_high", ratios[kDraws - 1 - kDraws / 40]}});
}

// Each line of the file has a size and a move list, with a tab after each. Other lines are skipped.
void peerSolvesPositions(benchmark::State& state) {
  hold(state, [](Contest& contest) {
    const QString path = qEnvironmentVariable("TRIPTYCH_POSITIONS");
    if (path.isEmpty()) throw std::runtime_error("set TRIPTYCH_POSITIONS to a file of positions");
    std::vector<Times> times;
    for (const QString& line : QString::fromStdString(ui::readText(path)).split('\n')) {
      const int side = line.section('\t', 0, 0).toInt();
      if (side == 0) continue;
      const Times before{contest.ourSeconds, contest.peer.seconds};
      solveWithBoth(contest, side, line.section('\t', 1, 1).toStdString());
      times.push_back({contest.ourSeconds - before.ours, contest.peer.seconds - before.peers});
    }
    if (times.empty()) throw std::runtime_error("the file has no positions");
    report(contest.state, times);
  });
}

void peerSolvesEmptyEight(benchmark::State& state) {
  hold(state, [](Contest& contest) { solveWithBoth(contest, 8, ""); });
}

void peerSolvesOpeningsOfSeven(benchmark::State& state) {
  hold(state, [](Contest& contest) {
    std::map<Cell, bool> verdicts;
    contest.timed([&] {
      return Solver::make({7, 7})->solveMoves({Board({7, 7})}, 1,
                                              [&](Cell cell, bool wins) { verdicts[cell] = wins; });
    });
    contest.peer.startGame(7);
    for (const auto& [cell, wins] : verdicts) {
      contest.peer.ask(playCommand(Colour::Black, cell));
      expectVerdict(contest.peer, Colour::White, wins ? Colour::Black : Colour::White,
                    cellName(cell));
      contest.peer.ask("undo");
    }
  });
}

// Returns whether we won. The peer may resign, and we never do.
bool playOneGame(Contest& contest, int side, Cell opening, Colour ours, Seed seed) {
  GtpEngine engine(
      {"", qEnvironmentVariable("TRIPTYCH_SECONDS", "0.25").toDouble(), false, 1, seed});
  const auto tell = [&](const QString& command) {
    return QString::fromStdString(engine.respond(command.toStdString())).mid(1).trimmed();
  };
  tell(QString("boardsize %1").arg(side));
  contest.peer.startGame(side);
  Position position{Board({side, side})};
  for (Cell cell = opening;;) {
    const Colour mover = position.toMove;
    const bool isFirst = cell == opening;
    position.apply({0, {Move::Kind::Stone, mover, cell}});
    if (winnerOf(position.board) != Colour::Empty) return mover == ours;
    if (isFirst || mover == ours) contest.peer.ask(playCommand(mover, cell));
    if (isFirst || mover != ours) tell(playCommand(mover, cell));
    const QString request = "genmove " + nameOf(position.toMove);
    const QString reply = position.toMove == ours ? contest.timed([&] { return tell(request); })
                                                  : contest.peer.askTimed(request);
    ++contest.state.counters[position.toMove == ours ? "our_moves" : "peer_moves"].value;
    if (reply == "resign") return true;
    cell = parseCell(reply.toStdString(), {side, side});
  }
}

// Each opening is played with both colours. They are spread over half the board, since the other
// half is the same game turned round.
void peerPlaysAMatch(benchmark::State& state) {
  hold(state, [](Contest& contest) {
    const auto side = static_cast<int>(contest.state.range(0));
    const int games = qEnvironmentVariable("TRIPTYCH_GAMES", "100").toInt();
    const Size size{side, side};
    int wins = 0;
    for (int game = 0; game < games; ++game) {
      const Cell opening = size.cellAt(game / 2 * 7 % ((size.cells() + 1) / 2));
      wins +=
          playOneGame(contest, side, opening, game % 2 == 0 ? Colour::Black : Colour::White, game)
              ? 1
              : 0;
    }
    const auto [low, high] = shareInterval95(wins, games);
    contest.state.counters.insert(
        {{"games", games}, {"wins", wins}, {"share_low", low}, {"share_high", high}});
  });
}

BENCHMARK(peerSolvesPositions)->UseManualTime()->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(peerSolvesEmptyEight)->UseManualTime()->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(peerSolvesOpeningsOfSeven)->UseManualTime()->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(peerPlaysAMatch)
    ->Arg(9)
    ->Arg(11)
    ->Arg(13)
    ->UseManualTime()
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace triptych::bench
