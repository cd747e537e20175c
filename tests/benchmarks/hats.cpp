#include <QProcess>
#include <QTemporaryDir>

#include "core/hats/defeats.h"
#include "core/hats/kinds.h"
#include "core/hats/strategy_file.h"
#include "tests/benchmarks/comparison.h"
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

}  // namespace
}  // namespace triptych::bench
