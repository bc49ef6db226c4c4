#include "core/operations/art/layers.h"

namespace hedgerow {

namespace {

/// Calls `change(layers, iterator to the layer)` on a copy of the art.
PatchResult changeLayerStack(const Level& level, LayerKey key, auto change) {
    Art art = level.art;
    const auto layer = std::ranges::find(art.layers, key, &ArtLayer::key);
    if (layer == art.layers.end()) {
        return makeNotFoundError();
    }
    change(art.layers, layer);
    return checkPatch(level, {.art = std::move(art)});
}

} // namespace

PatchResult addLayer(const Level& level, ArtLayer layer) {
    Art art = level.art;
    layer.uid = Uid::None;
    art.addLayer(std::move(layer), level.terrain.size());
    return checkPatch(level, {.art = std::move(art)});
}

PatchResult editLayer(const Level& level, LayerKey key, const Mutator<ArtLayer>& mutate) {
    return changeLayerStack(level, key, [&](auto&, auto layer) {
        const Uid uid = layer->uid;
        mutate(*layer);
        layer->key = key;
        layer->uid = uid;
    });
}

PatchResult removeLayer(const Level& level, LayerKey key) {
    return changeLayerStack(level, key, [](auto& layers, auto layer) { layers.erase(layer); });
}

PatchResult moveLayer(const Level& level, LayerKey key, int offset) {
    if (level.art.find(key) &&
        (offset == 0 || key == (offset > 0 ? level.art.layers.back() : level.art.layers[0]).key)) {
        return Patch();
    }
    return changeLayerStack(level, key, [offset](auto& layers, auto layer) {
        const auto index = std::clamp<std::ptrdiff_t>((layer - layers.begin()) + offset, 0,
                                                      std::ssize(layers) - 1);
        ArtLayer moved = std::move(*layer);
        layers.erase(layer);
        layers.insert(layers.begin() + index, std::move(moved));
    });
}

PatchResult editArtGrid(const Level& level, const Mutator<ArtGrid>& mutate) {
    Art art = level.art;
    mutate(art.grid);
    return checkPatch(level, {.art = std::move(art)});
}

} // namespace hedgerow
