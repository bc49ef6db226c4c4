#pragma once

#include "app/editor/framework/property_fields.h"
#include "core/model/kinds.h"

namespace hedgerow {

struct FieldControlOptions {
    QColor colour; ///< The colour in use, which the painter chooses if the object has none.
    /// By the key of a field: adds rows in place of its own.
    std::map<std::string_view, std::function<void()>> customRows;
};

/// Adds rows to `form` for each field of `object` that has a label and applies to the board, and
/// returns their widgets by key. A unit shows the abilities that it inherits.
template <class Object>
std::map<std::string_view, QWidget*> addFieldControls(Form& form, const Object& object,
                                                      const Editor<Object>& edit,
                                                      const FieldControlOptions& options = {});

} // namespace hedgerow
