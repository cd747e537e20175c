#include "ui/kit/page/job.h"

#include <semaphore>

#include "core/pages/model/shared_work.h"
#include "tests/support/window_test.h"

namespace triptych::test {
namespace {

using ui::Job;

TEST(Job, ReplacedWorkIsNeitherAwaitedNorHeard) {
  std::binary_semaphore gate(0);
  std::vector<int> heard;
  Job job;
  job.start([&](const std::stop_token&, const Job::Report& report) {
    gate.acquire();  // Deaf to its stop token: a start that joined would never return.
    report([&] { heard.push_back(1); });
  });
  job.start([&](const std::stop_token&, const Job::Report& report) {
    report([&] { heard.push_back(2); });
  });
  gate.release();
  ASSERT_TRUE(eventually([&] { return !job.isBusy(); }));
  EXPECT_THAT(heard, testing::ElementsAre(2));
}

TEST(Job, AFloodOfReportsLeavesOnlyTheNewest) {
  std::binary_semaphore done(0);
  std::vector<int> heard;
  Job job;
  job.start([&](const std::stop_token&, const Job::Report& report) {
    for (int k = 1; k <= 1000; ++k) report([&, k] { heard.push_back(k); });
    done.release();
  });
  done.acquire();
  ASSERT_TRUE(eventually([&] { return !job.isBusy(); }));
  EXPECT_THAT(heard, testing::ElementsAre(1000));
}

TEST(Job, AnExceptionBecomesAMessage) {
  QString message;
  Job job;
  QObject::connect(&job, &Job::failed, [&](const QString& text) { message = text; });
  job.start(
      [](const std::stop_token&, const Job::Report&) { throw std::runtime_error("no room"); });
  ASSERT_TRUE(eventually([&] { return !job.isBusy(); }));
  EXPECT_EQ(message, "no room");
}

TEST(SharedWork, IsHeldByOneAtATimeAndAWaitCanBeStopped) {
  SharedWork<int> work(0);
  auto mine = work.takeTurn();
  std::jthread stopped([&](const std::stop_token& stop) { EXPECT_FALSE(work.takeTurn(stop)); });
  stopped.request_stop();
  stopped.join();
  std::jthread next([&] { *work.takeTurn() *= 10; });
  *mine = 7;
  mine.reset();
  next.join();
  EXPECT_EQ(*work.takeTurn(), 70);
}

}  // namespace
}  // namespace triptych::test
