#pragma once

#include "core/operations/operation.h"

// Operations on the stack of art layers. Those that take a key return ErrorCode::NotFound if the
// map has no such layer.

namespace hedgerow {

/// Adds `layer` on top, with a number after its name if that is taken.
[[nodiscard]] PatchResult addLayer(const Level& level, ArtLayer layer);
/// Applies `mutate` to the layer; a change of its key or uid is ignored.
[[nodiscard]] PatchResult editLayer(const Level& level, LayerKey key,
                                    const Mutator<ArtLayer>& mutate);
[[nodiscard]] PatchResult removeLayer(const Level& level, LayerKey key);
/// Moves the layer up by `offset` positions, or down if negative, as far as the stack allows.
[[nodiscard]] PatchResult moveLayer(const Level& level, LayerKey key, int offset);
[[nodiscard]] PatchResult editArtGrid(const Level& level, const Mutator<ArtGrid>& mutate);

} // namespace hedgerow
