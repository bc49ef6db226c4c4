#pragma once

#include "core/model/level.h"

namespace hedgerow {

/// Consecutive cells that get one value.
template <class Value> struct Run {
    Cell first;
    std::uint32_t count;
    Value value;
};

/// Adds a cell to a list of runs, lengthening the last run where it can.
template <class Value> void appendCell(std::vector<Run<Value>>& runs, Cell cell, Value value) {
    if (!runs.empty() && runs.back().value == value &&
        runs.back().first + runs.back().count == cell) {
        ++runs.back().count;
    } else {
        runs.push_back({cell, 1, value});
    }
}

struct LayerTile {
    LayerKey layer = LayerKey::None; ///< A tile layer.
    TileRef tile = TileRef::None;

    friend bool operator==(LayerTile, LayerTile) = default;
};

/// An object's new state, or its removal.
template <class Key, class Value> struct Change {
    Key key;
    std::optional<Value> value;
};

/// An edit: the new state of all that it touches, and so also the list of what it dirties.
/// It may change a Voronoi board's bounds, but not the kind or size of a board.
struct Patch {
    std::optional<MapSettings> settings;
    std::optional<GameDefinitions> tables;
    std::vector<Run<TerrainKey>> terrain;
    std::vector<Run<Height>> heights;
    std::vector<Change<Edge, Fence>> fences;
    std::vector<Change<LinkKey, Link>> links;
    std::vector<Change<UnitKey, Unit>> units;
    std::vector<Change<PointKey, Point>> points;
    std::vector<Change<ZoneKey, Zone>> zones;
    std::vector<Change<PenKey, Pen>> pens;
    std::vector<Change<SwitchKey, Switch>> switches;
    std::vector<Change<Cell, Properties>> cellProperties;
    std::optional<Art> art; ///< With the tiles of its layers, which `tiles` then changes.
    std::vector<Run<LayerTile>> tiles;
    std::optional<Review> review;
    std::optional<CopyOnWrite<ImportHistory>> imports;

    [[nodiscard]] bool empty() const;
    /// Appends the changes of `later`.
    void append(Patch later);
};

/// Returns the patch that undoes it, without the parts that changed nothing. An object with no
/// uid keeps that of its key, or gets a derived one (identity.h).
Patch applyPatch(Level& level, const Patch& patch);

} // namespace hedgerow
