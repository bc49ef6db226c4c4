#pragma once

#include "core/operations/arranging/clip.h"

#include <QByteArray>

namespace hedgerow {

// The clipboard format for copying between editor processes. Both functions throw UserError.

inline constexpr auto clipMimeType = "application/x-hedgerow-clip";

[[nodiscard]] QByteArray writeClip(const Clip& clip);
[[nodiscard]] Clip readClip(const QByteArray& bytes);

} // namespace hedgerow
