#pragma once

#include "app/editor/features/files/files.h"
#include "core/document/recovery.h"

namespace hedgerow {

/// Keeps a recovery copy of each open map, and offers the copies of editors that crashed.
class Recovery {
public:
    explicit Recovery(const FileServices& services);

    void offerOrphanedCopies();

private:
    /// Returns whether the copy is now open in a tab.
    bool openCopy(RecoveryCopy copy);

    const FileServices& services_;
    RecoveryWriter writer_;
};

} // namespace hedgerow
