#pragma once

#include "app/render/drawing.h"

namespace hedgerow {

/// In z-order, the lowest first.
[[nodiscard]] const std::vector<Layer>& getAllLayers();
/// In the order of their number keys.
[[nodiscard]] const std::vector<Overlay>& getAllOverlays();

// These are defined in the subdirectories.
Layer createGroundLayer();
Layer createProvinceLayer();
Layer createFenceLayer();
Layer createLinkLayer();
Layer createPointLayer();
Layer createSwitchLayer();
Layer createUnitLayer();
Layer createNearestLayer();
Layer createSearchLayer();
Layer createRangeLayer();
Layer createWhyNotLayer();
Layer createAttackLayer();
Layer createThreatLayer();
Layer createCoverLayer();
Layer createSightLayer();
Layer createDeadEndLayer();
Layer createEnclosureLayer();
Layer createVoronoiLayer();
Layer createNeighbourLayer();
Layer createCentroidLayer();
Layer createFlowLayer();
Layer createZoneLayer();
Layer createTerritoryLayer();
Layer createLeakLayer();
Layer createFenceGroupLayer();
Overlay createNearestOverlay();
Overlay createRangeOverlay();
Overlay createEnclosureOverlay();
Overlay createVoronoiOverlay();
Overlay createNeighbourOverlay();
Overlay createCentroidOverlay();
Overlay createFlowOverlay();
Overlay createZoneOverlay();
Overlay createTerritoryOverlay();
Overlay createLeakOverlay();
Overlay createFenceGroupOverlay();
Overlay createAttackOverlay();
Overlay createThreatOverlay();
Overlay createCoverOverlay();
Overlay createSightOverlay();
Overlay createDeadEndOverlay();

} // namespace hedgerow
