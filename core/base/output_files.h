#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <QStringList>

#include <vector>

// The only code that writes files, and the rule for what an output may replace.

namespace hedgerow {

/// Returns whether `contents` is what Hedgerow writes in one format, in this or an earlier version.
using OutputDetector = bool (*)(QByteArrayView contents);

struct OutputFile {
    QString path;
    QByteArray bytes;
    /// Null for a format that users edit, since such a file may hold their work.
    OutputDetector isEarlierOutput = nullptr;
    /// The inputs that this is a new version of. It may replace any of them.
    QStringList originals;
};

/// Whether an output may replace a user document: a map, a ruleset, a mapping or a Tiled map.
enum class ReplaceMode : std::uint8_t {
    Never,
    Unconfirmed, ///< Not yet: the error names `--replace`.
    Confirmed,
};

/// All that one job writes.
struct OutputBatch {
    std::vector<OutputFile> files;
    QStringList inputs; ///< The files that the job reads or that its maps use.
    ReplaceMode replaceMode = ReplaceMode::Never;
    bool createsDirectories = false;
    QStringList warnings; ///< For the caller to show: what the files omit.
};

/// What the path of an output holds now.
enum class TargetState : std::uint8_t {
    Vacant,       ///< Nothing, an empty file, a pipe or a device.
    Replaceable,  ///< An earlier output of the same format, or one of the output's originals.
    UserDocument, ///< Replaceable with ReplaceMode::Confirmed.
};

/// Returns the state of each file of `batch`, whose bytes are not needed yet. Throws UserError if
/// the batch may not be written; with ErrorCode::OverwriteRefused if an output would replace an
/// input, another output, an unconfirmed user document or any other file.
std::vector<TargetState> checkOutputs(const OutputBatch& batch);

/// Calls checkOutputs(), and then writes every file or throws UserError and changes none. Each file
/// is replaced atomically, keeping its permissions and symbolic links to it. A pipe or a device is
/// written to instead.
void writeOutputs(const OutputBatch& batch);

} // namespace hedgerow
