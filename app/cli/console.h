#pragma once

// The little of the console that differs between systems.

namespace triptych::cli {

/// Makes the standard streams carry bytes unchanged, and show them on a console as UTF-8.
void prepareConsole();

/// True after a double click on Windows.
bool errorsGoNowhere();

bool errorsGoToTerminal();

/// From now on, the program ends as soon as nobody is left to read its standard output.
void exitWhenOutputIsClosed();

}  // namespace triptych::cli
