#pragma once

#include "app/editor/framework/command_registry.h"

// Dialogs about the application itself. `window` is their parent.

namespace hedgerow {

void addPreferencesCommand(QWidget* window, CommandRegistry& commands);
void addShortcutsCommand(QWidget* window, CommandRegistry& commands);
void addCommandSearch(QWidget* window, CommandRegistry& commands);
void addAboutCommand(QWidget* window, CommandRegistry& commands);

} // namespace hedgerow
