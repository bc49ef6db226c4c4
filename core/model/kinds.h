#pragma once

#include "core/model/patch.h"

#include <tuple>

// The kinds of object that have a key and a uid. Code that treats all kinds alike visits this list.
// Fences and cell properties are not in it: their location is their identity.

namespace hedgerow {

struct KindInfo {
    std::string_view key; ///< Of its list in the map file.
    std::size_t maxCount;
    Label label;         ///< Names one object, with %1 for its name.
    Label notFoundError; ///< With %1 for the name. Empty for a kind that nothing refers to.
    Presence inMap = Presence::NonDefault; ///< Whether a map file has an empty list.
};

/// Whether getName() is unique among objects of this type.
template <class Object> inline constexpr bool hasUniqueName = !std::same_as<Object, Link>;

/// A kind of object on the board.
template <class KeyType, class ObjectType> struct ObjectKindInfo : KindInfo {
    using Key = KeyType;
    using Object = ObjectType;
    SlotMap<Key, Object> Level::* objects;
    std::vector<Change<Key, Object>> Patch::* changes;

    [[nodiscard]] constexpr auto& getObjects(auto& level) const { return level.*objects; }
};

/// A kind of table entry.
template <class KeyType, class ObjectType> struct TableKindInfo : KindInfo {
    using Key = KeyType;
    using Object = ObjectType;
    SlotMap<Key, Object> GameDefinitions::* entries;

    [[nodiscard]] constexpr auto& getObjects(auto& level) const { return level.tables.*entries; }
};

constexpr TableKindInfo<TerrainKey, Terrain> getKind(TerrainKey) {
    return {{"terrains", maxTerrains, makeLabel("Kind", "terrain %1"),
             makeLabel("Kind", "there is no terrain \"%1\"")},
            &GameDefinitions::terrains};
}
constexpr TableKindInfo<FenceTypeKey, FenceType> getKind(FenceTypeKey) {
    return {{"fenceTypes", maxFenceTypes, makeLabel("Kind", "fence type %1"),
             makeLabel("Kind", "there is no fence type \"%1\"")},
            &GameDefinitions::fenceTypes};
}
constexpr TableKindInfo<TeamKey, Team> getKind(TeamKey) {
    return {{"teams", maxTeams, makeLabel("Kind", "team %1"),
             makeLabel("Kind", "there is no team \"%1\"")},
            &GameDefinitions::teams};
}
constexpr TableKindInfo<UnitTypeKey, UnitType> getKind(UnitTypeKey) {
    return {{"unitTypes", maxUnits, makeLabel("Kind", "unit type %1"),
             makeLabel("Kind", "there is no unit type \"%1\"")},
            &GameDefinitions::unitTypes};
}

constexpr ObjectKindInfo<LinkKey, Link> getKind(LinkKey) {
    return {{"links", maxLinks, makeLabel("Kind", "link %1")}, &Level::links, &Patch::links};
}
constexpr ObjectKindInfo<UnitKey, Unit> getKind(UnitKey) {
    return {{"units", maxUnits, makeLabel("Kind", "unit %1"), {}, Presence::Always},
            &Level::units,
            &Patch::units};
}
constexpr ObjectKindInfo<PointKey, Point> getKind(PointKey) {
    return {{"points", maxPoints, makeLabel("Kind", "point %1"),
             makeLabel("Kind", "there is no point \"%1\""), Presence::Always},
            &Level::points,
            &Patch::points};
}
constexpr ObjectKindInfo<ZoneKey, Zone> getKind(ZoneKey) {
    return {{"zones", maxZones, makeLabel("Kind", "zone %1")}, &Level::zones, &Patch::zones};
}
constexpr ObjectKindInfo<PenKey, Pen> getKind(PenKey) {
    return {{"pens", maxPens, makeLabel("Kind", "pen %1")}, &Level::pens, &Patch::pens};
}
constexpr ObjectKindInfo<SwitchKey, Switch> getKind(SwitchKey) {
    return {{"switches", maxSwitches, makeLabel("Kind", "switch %1"),
             makeLabel("Kind", "there is no switch \"%1\"")},
            &Level::switches,
            &Patch::switches};
}

/// Layers are a stack in Art::layers, and so are in neither list below.
constexpr KindInfo getKind(LayerKey) {
    return {"layers", maxArtLayers, makeLabel("Kind", "layer %1")};
}

/// Calls `visit(TableKindInfo)` for each table. An entry refers only to earlier tables.
constexpr void forEachTableKind(auto&& visit) {
    visit(getKind(TerrainKey()));
    visit(getKind(FenceTypeKey()));
    visit(getKind(TeamKey()));
    visit(getKind(UnitTypeKey()));
}

/// In the order of the map file.
inline constexpr std::tuple objectKinds{getKind(LinkKey()),  getKind(UnitKey()),
                                        getKind(PointKey()), getKind(ZoneKey()),
                                        getKind(PenKey()),   getKind(SwitchKey())};

/// Calls `visit(ObjectKindInfo)` for each kind.
constexpr void forEachObjectKind(auto&& visit) {
    std::apply([&visit](auto... kinds) { (visit(kinds), ...); }, objectKinds);
}

/// Visits the tables and then the objects.
constexpr void forEachKind(auto&& visit) {
    forEachTableKind(visit);
    forEachObjectKind(visit);
}

} // namespace hedgerow
