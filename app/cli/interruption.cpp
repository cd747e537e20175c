#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>
#include <stdexcept>

namespace triptych::cli {
namespace {

std::atomic<int> received = 0;

void note(int signal) {
  received = signal;
  std::signal(signal, SIG_DFL);
}

void handleWith(void (*handler)(int)) {
  for (const int signal : {SIGINT, SIGTERM})
    // A shell has its background jobs ignore Ctrl+C, and that must hold.
    if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
}

}  // namespace

Interruption::Interruption() {
  handleWith(note);
}

Interruption::~Interruption() {
  handleWith(SIG_DFL);
  if (received != 0) std::raise(received);
}

void Interruption::check() {
  if (received != 0) throw std::runtime_error("interrupted");
}

}  // namespace triptych::cli
