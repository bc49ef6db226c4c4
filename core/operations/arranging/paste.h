#pragma once

#include "core/operations/arranging/clip.h"

namespace hedgerow {

enum class PasteMode : std::uint8_t {
    Copy,
    Move, ///< Objects keep their keys, which must be free in the target.
};

/// The unvalidated core of pasteClip() and moveClip().
[[nodiscard]] Placement buildPlacement(const Clip& clip, const CompiledLevel& target,
                                       const Transform& transform, PasteMode mode);

} // namespace hedgerow
