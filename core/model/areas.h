#pragma once

#include "core/model/cell_set.h"
#include "core/model/tables.h"

// Names that a designer gives to parts of the board. They change no rule.

namespace hedgerow {

enum class ZoneKey : std::uint32_t { None };
enum class PenKey : std::uint32_t { None };

inline constexpr std::size_t maxZones = 10'000;
inline constexpr std::size_t maxPens = 1'000'000;

/// A painted set of cells. Zones may overlap, and may be empty.
struct Zone {
    std::string name;
    std::string kind; ///< What the game uses it for, such as "deployment"; may be empty.
    std::optional<Colour> colour;
    CellSet cells;
    Properties properties;
    Uid uid = Uid::None;

    friend bool operator==(const Zone&, const Zone&) = default;
};

/// The name of whichever enclosure holds a cell, so that it survives changes to the fences.
struct Pen {
    std::string name;
    Cell anchor = Cell::Outside;
    Properties properties;
    Uid uid = Uid::None;

    friend bool operator==(const Pen&, const Pen&) = default;
};

} // namespace hedgerow
