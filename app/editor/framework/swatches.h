#pragma once

#include "core/model/tables.h"

#include <QIcon>

// Icons of table entries, in the style of the canvas.

namespace hedgerow {

[[nodiscard]] QIcon createSwatch(const QColor& colour);
[[nodiscard]] QIcon createSwatch(const Terrain& terrain, TerrainKey key);
[[nodiscard]] QIcon createSwatch(const FenceType& type, FenceTypeKey key);
[[nodiscard]] QIcon createSwatch(const Team& team, TeamKey key);
[[nodiscard]] QIcon createSwatch(const UnitType& type, UnitTypeKey key);

} // namespace hedgerow
