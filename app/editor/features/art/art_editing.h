#pragma once

#include "app/editor/features/art/art.h"
#include "app/editor/framework/linked_files.h"

// Edits shared by the art panels and commands.

namespace hedgerow {

[[nodiscard]] Editor<ArtLayer> createLayerEditor(Document& document, LayerKey key);

/// Adds `layer` above all others and makes it current.
void addArtLayer(MapSession& session, ArtLayer layer);
void addTileLayer(const ArtServices& services);
/// Prompts for the image file.
void addImageLayer(const ArtServices& services, LayerKind kind);
/// Prompts for one sheet and its tile grid, or for several images that each become a tile.
void addTilesetFromFiles(const ArtServices& services);

} // namespace hedgerow
