#include "app/cli/console.h"

#include <cstdio>
#include <initializer_list>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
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

}  // namespace triptych::cli
