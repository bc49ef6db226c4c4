#pragma once

#include "app/formats/formats.h"

class QWidget;

namespace hedgerow {

/// Asks for the file, format and options of an export of `level`. `confirm` is called when the user
/// accepts, and keeps the dialog open by returning false.
[[nodiscard]] std::optional<ExportRequest>
promptForExport(QWidget* parent, const Level& level, const ExportRequest& suggested,
                std::function<bool(QWidget* dialog, const ExportRequest&)> confirm);

} // namespace hedgerow
