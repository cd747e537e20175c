#include "app/cli/console.h"

#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace triptych::cli {

#ifdef _WIN32

namespace {

bool isConnected(FILE* stream) {
  return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

}  // namespace

// Windows gives a program with a window no console, but it may borrow that of whoever started it.
void prepareConsole() {
  if (AttachConsole(ATTACH_PARENT_PROCESS) != 0) {
    if (!isConnected(stdin)) std::freopen("CONIN$", "r", stdin);
    for (FILE* stream : {stdout, stderr})
      if (!isConnected(stream)) std::freopen("CONOUT$", "w", stream);
    static const UINT kUsersCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(kUsersCodePage); });
  }
  for (FILE* stream : {stdin, stdout, stderr})
    if (isConnected(stream) && _isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
}

bool errorsGoNowhere() {
  return !isConnected(stderr);
}

// Windows cannot tell that without writing to the pipe.
void exitWhenOutputIsClosed() {}

#else

void prepareConsole() {}

bool errorsGoNowhere() {
  return false;
}

void exitWhenOutputIsClosed() {
  std::thread([] {
    // With no events asked for, only a broken pipe or a hang-up ends the wait.
    pollfd output{.fd = STDOUT_FILENO, .events = 0, .revents = 0};
    while (poll(&output, 1, -1) < 0) continue;
    if ((output.revents & (POLLERR | POLLHUP)) != 0) std::_Exit(EXIT_SUCCESS);
  }).detach();
}

#endif

bool errorsGoToTerminal() {
  return !errorsGoNowhere() && isatty(fileno(stderr)) != 0;
}

}  // namespace triptych::cli
