#pragma once

#include "app/cli/command.h"

namespace hedgerow {

/// Runs the command that `argv` names. Prints any error, and returns the exit status.
[[nodiscard]] ExitStatus runProgram(const std::vector<Command>& commands, int argc, char** argv);

} // namespace hedgerow
