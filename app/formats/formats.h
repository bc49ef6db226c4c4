#pragma once

#include "app/render/picture.h"
#include "core/base/files.h"
#include "core/document/export.h"
#include "core/document/map_io.h"

namespace hedgerow {

/// Registers the export formats that paint: pictures, and Tiled maps with their ground sheets.
/// Further calls do nothing.
void registerPaintingFormats();

} // namespace hedgerow
