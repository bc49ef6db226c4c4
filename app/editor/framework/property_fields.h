#pragma once

#include "app/editor/framework/form.h"
#include "core/base/files.h"

namespace hedgerow {

void addPropertyFields(Form& form, const Properties& properties, const Editor<Properties>& edit);

} // namespace hedgerow
