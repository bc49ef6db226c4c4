#pragma once

#include "app/render/drawing.h"
#include "core/document/picture_options.h"

#include <QImage>
#include <QStringList>

namespace hedgerow {

[[nodiscard]] QStringList getOverlayNames();

/// Needs a QGuiApplication, for fonts; the offscreen platform will do.
[[nodiscard]] QImage renderPicture(const CompiledLevel& compiled, const PictureOptions& options);
/// As renderPicture(), with vector shapes and text. The ground of a square board is an embedded
/// image.
[[nodiscard]] QByteArray renderSvg(const CompiledLevel& compiled, const PictureOptions& options);

} // namespace hedgerow
