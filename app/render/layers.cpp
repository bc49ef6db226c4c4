#include "app/render/layers.h"

namespace hedgerow {

const std::vector<Layer>& getAllLayers() {
    static const std::vector<Layer> layers{
        createGroundLayer(),    createProvinceLayer(),  createThreatLayer(),
        createTerritoryLayer(), createEnclosureLayer(), createZoneLayer(),
        createSightLayer(),     createDeadEndLayer(),   createRangeLayer(),
        createAttackLayer(),    createVoronoiLayer(),   createNeighbourLayer(),
        createCentroidLayer(),  createFlowLayer(),      createFenceGroupLayer(),
        createFenceLayer(),     createLeakLayer(),      createLinkLayer(),
        createSearchLayer(),    createNearestLayer(),   createSwitchLayer(),
        createPointLayer(),     createUnitLayer(),      createCoverLayer(),
        createWhyNotLayer(),
    };
    return layers;
}

const std::vector<Overlay>& getAllOverlays() {
    static const std::vector<Overlay> overlays{
        createNearestOverlay(),    createRangeOverlay(),     createEnclosureOverlay(),
        createVoronoiOverlay(),    createAttackOverlay(),    createThreatOverlay(),
        createTerritoryOverlay(),  createZoneOverlay(),      createCoverOverlay(),
        createSightOverlay(),      createDeadEndOverlay(),   createLeakOverlay(),
        createFenceGroupOverlay(), createNeighbourOverlay(), createCentroidOverlay(),
        createFlowOverlay(),
    };
    return overlays;
}

} // namespace hedgerow
