#pragma once

#include "core/model/tables.h"

#include <QColor>

namespace hedgerow {

// The default appearance of table entries that have no art.

enum class Pattern : std::uint8_t { None, Tufts, Trees, Waves, Reeds, Peaks, Dots, Planks, Hatch };

struct TerrainStyle {
    QColor colour;
    Pattern pattern = Pattern::None;
};

/// Teams differ in shape as well as in colour.
struct TeamStyle {
    QColor colour;
    int shape = 0;
};

inline const QColor inkColour(0x26, 0x2b, 0x30);

[[nodiscard]] TerrainStyle getStyle(const Terrain& terrain);
[[nodiscard]] TeamStyle getStyle(const Team& team, TeamKey key);
[[nodiscard]] QColor getColour(const FenceType& type);
/// Returns the first grapheme of `name` in upper case, which labels a unit type's tokens.
[[nodiscard]] QString getInitial(const std::string& name);

[[nodiscard]] QColor withAlpha(QColor colour, int alpha);
/// Returns a dark colour or white, whichever contrasts more with `colour`.
[[nodiscard]] QColor getContrastColour(const QColor& colour);
/// Consecutive values of `step` give widely separated hues.
[[nodiscard]] QColor getDistinctColour(std::size_t step, float saturation, float lightness);

} // namespace hedgerow
