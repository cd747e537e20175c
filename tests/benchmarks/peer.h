#pragma once

#include <QProcess>

#include <memory>

namespace triptych::bench {

/// Another Hex program, spoken to by the Go Text Protocol. Failures throw a `std::runtime_error`.
class Peer {
 public:
  /// Starts the command line in TRIPTYCH_PEER.
  Peer();
  Peer(const Peer&) = delete;
  Peer& operator=(const Peer&) = delete;
  ~Peer();

  /// An empty board, and then the commands in TRIPTYCH_PEER_SETUP, which semicolons separate.
  void startGame(int side);
  QString ask(const QString& command);
  /// The same, but its CPU time is added to `seconds`.
  QString askTimed(const QString& command);

  double seconds = 0;

 private:
  double cpuSeconds() const;

  QProcess process_;
};

}  // namespace triptych::bench
