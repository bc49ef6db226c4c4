#pragma once

#include "app/editor/framework/form.h"
#include "core/base/files.h"

namespace hedgerow {

/// For the map's page.
void addRulesetFields(Form& form, Document& document);
/// For an entry's page: where the entry comes from, and buttons that change that.
void addSharingFields(Form& form, Document& document, EntryKey entry);

} // namespace hedgerow
