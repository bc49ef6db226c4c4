#pragma once

#include "app/editor/framework/command_registry.h"
#include "app/editor/framework/status_reporter.h"

// Importing place lists, outlines, occupancy grids, and Tiled and LDtk maps.

class QMimeData;

namespace hedgerow {

struct ImportServices {
    QWidget* window;
    SessionManager& sessions;
    CommandRegistry& commands;
    StatusReporter& status;
    std::function<void(const QString& path)> openFile;
};

struct ImportActions {
    QAction* importPlaces = nullptr;
    QAction* pastePlaces = nullptr;
};

ImportActions addImportCommands(const ImportServices& services);
void addOccupancyImportCommand(const ImportServices& services);

[[nodiscard]] QStringList getLocalFiles(const QMimeData& data);
/// Opens the maps among `paths` and imports the other files; reports its own errors. An outline is
/// imported together with the first place list.
void openOrImport(const ImportServices& services, const QStringList& paths);
/// Imports pasted or dropped `text` as a place list; reports its own errors.
void importText(const ImportServices& services, const QString& text);

/// Prompts for the mapping of a Tiled or LDtk file, and opens each chosen level.
/// Returns whether any was opened. Throws UserError if `path` cannot be read.
bool openWithMapping(const ImportServices& services, const QString& path);

} // namespace hedgerow
