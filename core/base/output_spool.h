#pragma once

#include "core/base/output_files.h"

#include <QTemporaryFile>

namespace hedgerow {

/// Joins batches into one, keeping their bytes in a temporary file, since the exports of a whole
/// game may not fit in memory.
class OutputSpool {
public:
    /// Takes the files, inputs and warnings of `batch`. Throws UserError.
    void append(OutputBatch batch);
    /// Returns the joined batch, whose bytes are valid while the spool exists. Call it once.
    [[nodiscard]] OutputBatch& finish();

private:
    void throwUnless(bool succeeded) const;

    QTemporaryFile file_;
    OutputBatch batch_;
    std::vector<qsizetype> sizes_;
};

} // namespace hedgerow
