#pragma once

#include "core/document/document.h"
#include "core/operations/objects.h"

class QWidget;

namespace hedgerow {

/// If `patch` affects more than `expected`, lists the side effects in a dialog with the title
/// `text`. Returns false if the user cancels.
[[nodiscard]] bool confirmSideEffects(QWidget* parent, const Level& level, const QString& text,
                                      const Patch& patch, const ObjectSet& expected = {});
/// Applies `patch` as the undo step `text` if confirmSideEffects() returns true.
bool confirmAndEdit(QWidget* parent, Document& document, const QString& text,
                    const PatchResult& patch, const ObjectSet& expected = {});

/// Describes the effects of `patch` on anything but `expected`, one phrase each, such as "removes 3
/// units".
[[nodiscard]] QStringList describeSideEffects(const Level& level, const Patch& patch,
                                              const ObjectSet& expected);

} // namespace hedgerow
