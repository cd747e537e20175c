#include "app/cli/command_line.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"

int main(int argc, char** argv) {
  using namespace triptych::cli;
  prepareConsole();
  Command program = windowCommand();
  program.subcommands = {hatsCommands(), hexCommands(),   threePlayerCommands(), exportCommand(),
                         factsCommand(), assignCommand(), markCommand()};
  return runCommandLine(program, argc, argv);
}
