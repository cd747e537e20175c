#include <QProcess>
#include <QTemporaryDir>

#include "core/hats/decision.h"
#include "core/hats/defeats.h"
#include "core/hats/graph_search.h"
#include "core/hats/kinds.h"
#include "core/hats/strategy_file.h"
#include "tests/benchmarks/comparison.h"
#include "tests/support/hat_graphs.h"
#include "ui/kit/files.h"

namespace triptych::bench {
namespace {

using namespace hats;

Integer defeatsFromLeftToRight(const Strategy& strategy) {
  Integer trace;
  for (int start = 0; start < 9; ++start) {
    std::array<Integer, 9> ways;
    std::array<Integer, 9> next;
    ways[start] = 1;
    for (const Table& table : strategy.tables()) {
      next.fill(0);
      for (int path = 0; path < 27; ++path)
        if (table.admits(kHats[path / 9], kHats[path / 3 % 3], kHats[path % 3]))
          next[path % 9] += ways[path / 3];
      ways.swap(next);
    }
    trace += ways[start];
  }
  return trace;
}

// The whole command, on the kind of strategy whose count has the most digits.
void hatsCheckOfTheLargestCycle(benchmark::State& state) {
  const Strategy strategy = makeStrategy(Kind::Random, kMostPlayers);
  const QTemporaryDir folder;
  const QString file = folder.filePath("strategy.txt");
  ui::writeFile(file, QByteArray::fromStdString(formatStrategy(strategy)));
  QByteArray answer;
  Integer expected;
  compare(
      state,
      [&] {
        QProcess process;
        process.start(TRIPTYCH_PROGRAM, {"hats", "check", file, "--json"});
        process.waitForFinished();
        answer = process.readAll();
      },
      [&] { expected = defeatsFromLeftToRight(strategy); });
  if (!answer.contains(QByteArray::fromStdString(expected.get_str())))
    state.SkipWithError("the counts differ");
}
TRIPTYCH_COMPARISON(hatsCheckOfTheLargestCycle, 2);

// Both searches and the counts up to 100, against CaDiCaL on the single case N = 5.
void decideEveryN(benchmark::State& state) {
  compare(
      state,
      [] {
        const Decisions decisions(*Closure::search(Closure::Goal::NoDefeat),
                                  *Closure::search(Closure::Goal::OnlyAllOnes));
        benchmark::DoNotOptimize(decisions.isWinnable(5));
      },
      [] {
        GraphSearch(parseGraph("1-2-3-4-5-1", {3, 3, 3, 3, 3})).decide(1, [] { return false; });
      });
}
TRIPTYCH_COMPARISON(decideEveryN, 3);

void decideTheCheckedGraphs(benchmark::State& state) {
  std::vector<double> seconds;
  for ([[maybe_unused]] auto round : state) {
    for (const test::HatGraph& known : test::kHatGraphs) {
      GraphSearch search(parseGraph(known.edges, parseColourCounts(known.colours)));
      seconds.push_back(secondsFor([&] { search.decide(1, [] { return false; }); }));
    }
  }
  state.counters["slowest_s"] = std::ranges::max(seconds);
  state.counters["over_1_s"] =
      static_cast<double>(std::ranges::count_if(seconds, [](double taken) { return taken > 1; }));
}
BENCHMARK(decideTheCheckedGraphs)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace triptych::bench
