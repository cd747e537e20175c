#include "core/hex/play/gtp_server.h"

#include <condition_variable>
#include <future>
#include <istream>
#include <mutex>
#include <ostream>
#include <queue>
#include <utility>

namespace triptych::hex {
namespace {

struct Request {
  std::string line;
  std::stop_token interrupt;
};

/// Hands requests from one thread to another. Nothing stands for the end.
class RequestQueue {
 public:
  void put(std::optional<Request> request) {
    const std::scoped_lock lock(mutex_);
    waiting_.push(std::move(request));
    arrived_.notify_one();
  }

  std::optional<Request> take() {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, [this] { return !waiting_.empty(); });
    std::optional<Request> first = std::move(waiting_.front());
    waiting_.pop();
    return first;
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::queue<std::optional<Request>> waiting_;
};

}  // namespace

void serve(GtpEngine& engine, std::istream& commands, std::ostream& replies) {
  commands.tie(nullptr);  // Or reading would flush the replies from this thread too.
  RequestQueue queue;
  std::future<void> answering = std::async(std::launch::async, [&] {
    while (const auto request = queue.take())
      replies << engine.respond(request->line, request->interrupt) << std::flush;
  });

  std::stop_source interrupt;
  for (std::string line; std::getline(commands, line);) {
    if (GtpEngine::isInterrupt(line)) std::exchange(interrupt, {}).request_stop();
    queue.put(Request{line, interrupt.get_token()});
    if (GtpEngine::isQuit(line)) break;
  }
  queue.put(std::nullopt);
  answering.get();
}

}  // namespace triptych::hex
