#pragma once

#include "app/editor/features/inspector/inspector.h"
#include "app/editor/framework/field_controls.h"

namespace hedgerow {

/// The content of the Rules panel.
void addMapPage(Form& form, Document& document);

} // namespace hedgerow
