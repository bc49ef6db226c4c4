#pragma once

#include "app/editor/features/files/files.h"

namespace hedgerow {

/// Calls syncWithDisk() with a prompt, and reports what it did. Returns false if the user postpones
/// the decision, so that the document may not be saved yet.
bool syncWithPrompt(const FileServices& services, Document& document);

} // namespace hedgerow
