#pragma once

#include "core/model/field_types.h"

// The field descriptors of the model; see core/runtime/field.h. Every described object also has
// `properties`, and that of a kind has a `uid`: consumers handle those two without a descriptor.

namespace hedgerow {

inline constexpr NullableType<DecimalType> terrainCostType{{minStepCost, maxStepCost},
                                                           makeLabel("Field", "impassable")};
inline constexpr FieldInfo nameField{"name", makeLabel("Field", "Name"), Presence::Required};
inline constexpr FieldInfo idField{"id", makeLabel("Field", "Id"), Presence::Required};
inline constexpr FieldInfo colourField{"color", makeLabel("Field", "Colour")};

constexpr void describeFields(FieldsOf<Terrain>, auto& visit, auto&... terrain) {
    visit(nameField, NameType(), terrain.name...);
    visit({"symbol", makeLabel("Terrain", "Symbol in files"), Presence::Required}, SymbolType(),
          terrain.symbol...);
    visit({"cost", makeLabel("Terrain", "Cost"), Presence::Always}, terrainCostType,
          terrain.cost...);
    forEachField<TerrainRule>(visit, terrain...);
    visit(colourField, ColourType<Colour>(), terrain.colour...);
    visit({"art", makeLabel("Field", "Image")}, TerrainArtType(), terrain.art...);
}

constexpr void describeFields(FieldsOf<FenceType>, auto& visit, auto&... type) {
    visit(nameField, NameType(), type.name...);
    forEachField<FenceRule>(visit, type.rule...);
    visit(colourField, ColourType<Colour>(), type.colour...);
}

constexpr void describeFields(FieldsOf<Team>, auto& visit, auto&... team) {
    visit({"id", nameField.label, Presence::Required}, NameType(), team.id...);
    visit({.key = "alliance",
           .label = makeLabel("Team", "Alliance"),
           .inExport = Presence::NonDefault,
           .toolTip = makeLabel("Team", "Teams that name the same alliance are not enemies.")},
          StringType(), team.alliance...);
    visit(colourField, ColourType<Colour>(), team.colour...);
}

constexpr void describeFields(FieldsOf<Abilities>, auto& visit, auto&... abilities) {
    constexpr NullableType<IntegerType> heightLimit{{0, maxHeight},
                                                    makeLabel("Field", "unlimited")};
    forEachField<UnitTraits>(visit, abilities...);
    visit({"jump", makeLabel("Ability", "Jump")}, heightLimit, abilities.jump...);
    visit({"drop", makeLabel("Ability", "Drop")}, heightLimit, abilities.drop...);
    visit({"costs", makeLabel("Ability", "Its terrain costs")},
          ReferenceMapType<TerrainKey, Terrain, NullableType<DecimalType>>{terrainCostType,
                                                                           &Terrain::cost},
          abilities.costs...);
    visit({"crosses", makeLabel("Ability", "Crosses freely")}, ReferenceSetType<FenceTypeKey>(),
          abilities.crosses...);
}

constexpr void describeFields(FieldsOf<UnitType>, auto& visit, auto&... type) {
    visit(nameField, NameType(), type.name...);
    visit({"sprite", makeLabel("Field", "Image")}, ImagePartType(), type.sprite...);
    forEachField<Abilities>(visit, type.abilities...);
}

/// Without `from` and `to`, which are its edge.
constexpr void describeFields(FieldsOf<Fence>, auto& visit, auto&... fence) {
    visit({"type", makeLabel("Fence", "Fence type"), Presence::Required},
          ReferenceType<FenceTypeKey>(), fence.type...);
    visit({"openedBy", makeLabel("Fence", "Opened by")}, ReferenceType<SwitchKey>(),
          fence.openedBy...);
}

constexpr void describeFields(FieldsOf<Link>, auto& visit, auto&... link) {
    visit({"from", {}, Presence::Required}, CellType(), link.from...);
    visit({"to", {}, Presence::Required}, CellType(), link.to...);
    visit({"cost", makeLabel("Link", "Cost"), Presence::Always},
          DecimalType{minStepCost, maxStepCost}, link.cost...);
    visit({"oneWay", makeLabel("Link", "One way")}, BooleanType(), link.oneWay...);
    visit({"name", nameField.label}, StringType(), link.name...);
}

constexpr void describeFields(FieldsOf<Unit>, auto& visit, auto&... unit) {
    visit(idField, NameType(), unit.id...);
    visit({"team", makeLabel("Unit", "Team"), Presence::Required}, ReferenceType<TeamKey>(),
          unit.team...);
    visit({"at", {}, Presence::Required}, CellType(), unit.cell...);
    visit({"type", makeLabel("Unit", "Type")}, ReferenceType<UnitTypeKey>(), unit.type...);
    visit({"dead", makeLabel("Unit", "Dead")}, BooleanType(), unit.dead...);
    visit({"arrivalTurn", makeLabel("Unit", "Arrives in turn")}, IntegerType{1, maxArrivalTurn},
          unit.arrivalTurn...);
    forEachField<Abilities>(visit, unit.abilities...);
}

/// Without the `terrain` and `height` of its cell on a Voronoi board.
constexpr void describeFields(FieldsOf<Point>, auto& visit, auto&... point) {
    visit(idField, NameType(), point.id...);
    visit({"name", nameField.label}, StringType(), point.name...);
    visit(
        {"at", makeLabel("Point", "Position"), Presence::Required},
        PairType<Position, CoordinateType>{{}, {makeLabel("Point", "x"), makeLabel("Point", "y")}},
        point.at...);
    visit({"geo"}, PairType<GeoPoint, RealType>{{{{-180, 180, 7}, {-90, 90, 7}}}}, point.geo...);
    visit({.key = "key", .inExport = Presence::NonDefault}, StringType(), point.key...);
    visit({.key = "pinned", .label = makeLabel("Point", "Pinned"), .inExport = Presence::Never},
          BooleanType(), point.pinned...);
    visit({.key = "owner", .label = makeLabel("Point", "Owner"), .shownOn = BoardMask::Voronoi},
          ReferenceType<TeamKey>(), point.owner...);
    // The inspector has its own control, since a ghost loses all that is on its cell.
    visit({"ghost"}, BooleanType(), point.ghost...);
}

constexpr void describeFields(FieldsOf<Zone>, auto& visit, auto&... zone) {
    visit(nameField, NameType(), zone.name...);
    visit({"kind", makeLabel("Zone", "Kind")}, StringType(), zone.kind...);
    visit(colourField, ColourType<Colour>(), zone.colour...);
    visit({"cells", {}, Presence::Always}, CellSetType(), zone.cells...);
}

constexpr void describeFields(FieldsOf<Pen>, auto& visit, auto&... pen) {
    visit(nameField, NameType(), pen.name...);
    visit({"at", {}, Presence::Required}, CellType(), pen.anchor...);
}

constexpr void describeFields(FieldsOf<Switch>, auto& visit, auto&... object) {
    visit(nameField, NameType(), object.name...);
    visit({"at", {}, Presence::Required}, CellType(), object.cell...);
}

/// Without its content, whose keys depend on its `kind`.
constexpr void describeFields(FieldsOf<ArtLayer>, auto& visit, auto&... layer) {
    constexpr RealType axis{-maxArtOffset, maxArtOffset};
    constexpr PairType<ArtOffset, RealType> offset{
        {axis, axis}, {makeLabel("Layer", "Offset x"), makeLabel("Layer", "Offset y")}};
    visit(nameField, NameType(), layer.name...);
    visit({"kind", {}, Presence::Always}, EnumType<LayerKind>(), layer.kind...);
    visit({"visible"}, BooleanType(), layer.visible...);
    visit({.key = "locked", .inExport = Presence::Never}, BooleanType(), layer.locked...);
    visit({"opacity"}, RealType{0, 1}, layer.opacity...);
    visit({"offset", makeLabel("Layer", "Offset")}, offset, layer.offset...);
    visit({"parallax"}, offset, layer.parallax...);
    visit({"tint"}, ColourType<AlphaColour>(), layer.tint...);
}

} // namespace hedgerow
