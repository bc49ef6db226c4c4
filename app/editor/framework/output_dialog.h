#pragma once

#include "core/base/output_files.h"

class QWidget;

namespace hedgerow {

/// Returns whether the first file of `batch` may be written. Says why if it never may, and
/// otherwise asks before it replaces a file.
[[nodiscard]] bool confirmOutput(QWidget* parent, OutputBatch batch);

struct SaveDialogOptions {
    QString title;
    QString suggestedPath; ///< A directory, or a file in one.
    QString nameFilter;
    QString extension;
    QStringList inputs; ///< Files that must not be replaced.
};

/// Asks for the path of a map, ruleset or mapping, and calls confirmOutput(). Returns an empty path
/// if the user cancels or the file may not be replaced.
[[nodiscard]] QString promptForOutputPath(QWidget* parent, const SaveDialogOptions& options);

} // namespace hedgerow
