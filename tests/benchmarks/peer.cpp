#include "tests/benchmarks/peer.h"

#include <ctime>
#include <stdexcept>

namespace triptych::bench {

Peer::Peer() {
  const QString command = qEnvironmentVariable("TRIPTYCH_PEER");
  if (command.isEmpty())
    throw std::runtime_error("set TRIPTYCH_PEER to a GTP program's command line");
  process_.setStandardErrorFile(QProcess::nullDevice());
  process_.startCommand(command);
  if (!process_.waitForStarted())
    throw std::runtime_error("the peer did not start: " + process_.errorString().toStdString());
}

Peer::~Peer() {
  process_.kill();
  process_.waitForFinished();
}

void Peer::startGame(int side) {
  ask(QString("boardsize %1 %1").arg(side));
  ask("clear_board");
  for (const QString& command :
       qEnvironmentVariable("TRIPTYCH_PEER_SETUP").split(';', Qt::SkipEmptyParts))
    ask(command);
}

QString Peer::ask(const QString& command) {
  process_.write(command.toUtf8() + '\n');
  QByteArray reply;
  while (!reply.endsWith("\n\n")) {
    if (!process_.waitForReadyRead(-1))
      throw std::runtime_error("the peer ended during: " + command.toStdString());
    reply += process_.readAll().replace('\r', "");
  }
  if (!reply.startsWith('='))
    throw std::runtime_error("the peer refused " + command.toStdString() + ": " +
                             reply.toStdString());
  return QString::fromUtf8(reply.mid(1)).trimmed().toLower();
}

QString Peer::askTimed(const QString& command) {
  const double before = cpuSeconds();
  QString reply = ask(command);
  seconds += cpuSeconds() - before;
  return reply;
}

double Peer::cpuSeconds() const {
#ifdef __linux__
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(static_cast<pid_t>(process_.processId()), &clock) == 0 &&
      clock_gettime(clock, &time) == 0)
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
#endif
  throw std::runtime_error("this system does not tell another program's CPU time");
}

}  // namespace triptych::bench
