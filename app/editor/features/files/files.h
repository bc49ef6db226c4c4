#pragma once

#include "app/editor/canvas/canvas_tabs.h"
#include "app/editor/framework/command_registry.h"
#include "app/editor/framework/status_reporter.h"

// Opening, saving, exporting and closing maps. Each function reports its own errors.

namespace hedgerow {

struct FileServices {
    QWidget* window;
    SessionManager& sessions;
    CanvasTabs& canvases;
    CommandRegistry& commands;
    StatusReporter& status;
    /// Opens a Tiled or LDtk file. Returns whether a map was opened.
    std::function<bool(const QString& path)> openWithMapping;
    std::function<void()> onVoronoiMapCreated;
    /// Called when merging a changed file left conflicts in the current map.
    std::function<void()> onMergeConflicts;
};

/// Returns the New Map and Open commands.
QList<QAction*> addFileCommands(const FileServices& services);
void addExportCommands(const FileServices& services);
void addCloseCommands(const FileServices& services);
/// Reloads or merges the current map when another program changes its file.
void startDiskWatcher(const FileServices& services);
/// Reloads the images and rulesets of open maps when their files change.
void startLinkedFileWatcher(const FileServices& services);

/// Switches to the map if it is already open. Returns whether the map is now current.
bool openFile(const FileServices& services, const QString& path);
/// The resource paths of the bundled maps.
[[nodiscard]] QStringList getExampleFiles();
/// Opens a copy of a bundled map, which has no file until it is saved.
void openExample(const FileServices& services, const QString& resource);

/// Returns the session of the map that was opened from `path`, or null.
[[nodiscard]] MapSession* findSession(const SessionManager& sessions, const QString& path);

/// Prompts for a path if `saveAs` is true or the map has no file. Returns whether it was saved.
bool saveWithPrompts(const FileServices& services, Document& document, bool saveAs = false);
/// Prompts to save a modified map. Returns false if the user cancels or saving fails.
bool confirmClose(const FileServices& services, MapSession& session);

/// Stores the paths of the open maps in QSettings, for reopenMaps() at the next start.
void storeOpenMaps(const FileServices& services);
void reopenMaps(const FileServices& services);

} // namespace hedgerow
