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

void useUtf8Console() {
#ifdef _WIN32
  SetConsoleOutputCP(CP_UTF8);
  for (FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
#endif
}

bool errorsGoToTerminal() {
  return isatty(fileno(stderr)) != 0;
}

void exitWhenOutputIsClosed() {
#ifndef _WIN32
  std::thread([] {
    // With no events asked for, only a broken pipe or a hang-up ends the wait.
    pollfd output{.fd = STDOUT_FILENO, .events = 0, .revents = 0};
    while (poll(&output, 1, -1) < 0) continue;
    if ((output.revents & (POLLERR | POLLHUP)) != 0) std::_Exit(EXIT_SUCCESS);
  }).detach();
#endif
}

}  // namespace triptych::cli
