#pragma once

#include "core/runtime/types.h"

#include <QCoreApplication>
#include <QString>

// Translation contexts, so that one English word can have a translation for each use. They are
// outside the namespace, where lupdate would file some texts under the wrong name.

/// For core/base and core/document.
struct DocumentTr {
    Q_DECLARE_TR_FUNCTIONS(DocumentTr)
};
/// For core/model and core/operations.
struct ModelTr {
    Q_DECLARE_TR_FUNCTIONS(ModelTr)
};
/// For core/analysis.
struct AnalysisTr {
    Q_DECLARE_TR_FUNCTIONS(AnalysisTr)
};
/// For core/formats and app/formats.
struct FormatTr {
    Q_DECLARE_TR_FUNCTIONS(FormatTr)
};
/// For core/validation.
struct CheckTr {
    Q_DECLARE_TR_FUNCTIONS(CheckTr)
};
/// For core/merge, and the descriptions of stored conflicts.
struct MergeTr {
    Q_DECLARE_TR_FUNCTIONS(MergeTr)
};
/// For app/render.
struct OverlayTr {
    Q_DECLARE_TR_FUNCTIONS(OverlayTr)
};
/// For app/cli.
struct CommandLineTr {
    Q_DECLARE_TR_FUNCTIONS(CommandLineTr)
};
/// For app/editor.
struct EditorTr {
    Q_DECLARE_TR_FUNCTIONS(EditorTr)
};

namespace hedgerow {

inline QString toText(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}
/// With a decimal point and no trailing zeros, as in files.
[[nodiscard]] QString toText(double number);
[[nodiscard]] QString toText(Cost cost);

} // namespace hedgerow
