#include "core/document/omissions.h"

#include "core/base/text.h"
#include "core/model/cell_values.h"

namespace hedgerow {

namespace {

int countMatches(const auto& objects, auto predicate) {
    int count = 0;
    for (const auto& [key, object] : objects) {
        count += predicate(object) ? 1 : 0;
    }
    return count;
}

bool hasGridTerrain(const Level& level) {
    return level.grid() && (hasOtherValue(level.terrain, level.tables.terrains.firstKey()) ||
                            hasOtherValue(level.heights, Height::Ground));
}

/// Returns an empty string if `level` has nothing of `category`.
QString describeCategory(const Level& level, MapContent category) {
    const auto describe = [](auto count, auto makePhrase) {
        return count == decltype(count)() ? QString() : makePhrase(static_cast<int>(count));
    };
    const auto referenceCount =
        std::ranges::count(level.art.layers, LayerKind::Reference, &ArtLayer::kind);
    const Review& review = *level.review;
    switch (category) {
    case MapContent::GridTerrain:
        return hasGridTerrain(level) ? DocumentTr::tr("terrain and heights") : QString();
    case MapContent::Units:
        return describe(level.units.size(),
                        [](int n) { return DocumentTr::tr("%n unit(s)", nullptr, n); });
    case MapContent::DeadUnits:
        return describe(countMatches(level.units, [](const Unit& unit) { return unit.dead; }),
                        [](int n) { return DocumentTr::tr("%n dead unit(s)", nullptr, n); });
    case MapContent::UnitAttributes:
        return describe(countMatches(level.units,
                                     [](const Unit& unit) {
                                         return unit.type != UnitTypeKey::None ||
                                                unit.arrivalTurn || unit.abilities != Abilities() ||
                                                !unit.properties.empty();
                                     }),
                        [](int n) {
                            return DocumentTr::tr("the type, abilities or properties of %n unit(s)",
                                                  nullptr, n);
                        });
    case MapContent::Fences:
        return describe(level.fences.size(),
                        [](int n) { return DocumentTr::tr("%n fence(s)", nullptr, n); });
    case MapContent::Links:
        return describe(level.links.size(),
                        [](int n) { return DocumentTr::tr("%n link(s)", nullptr, n); });
    case MapContent::LinkAttributes:
        return describe(countMatches(level.links,
                                     [](const Link& link) {
                                         return !link.name.empty() || !link.properties.empty();
                                     }),
                        [](int n) {
                            return DocumentTr::tr("the name or properties of %n link(s)", nullptr,
                                                  n);
                        });
    case MapContent::Points:
        return describe(level.points.size(),
                        [](int n) { return DocumentTr::tr("%n point(s)", nullptr, n); });
    case MapContent::Zones:
        return describe(level.zones.size(),
                        [](int n) { return DocumentTr::tr("%n zone(s)", nullptr, n); });
    case MapContent::Pens:
        return describe(level.pens.size(),
                        [](int n) { return DocumentTr::tr("%n pen name(s)", nullptr, n); });
    case MapContent::Switches:
        return describe(level.switches.size(),
                        [](int n) { return DocumentTr::tr("%n switch(es)", nullptr, n); });
    case MapContent::CellProperties:
        return describe(level.cellProperties.size(), [](int n) {
            return DocumentTr::tr("the properties of %n cell(s)", nullptr, n);
        });
    case MapContent::MapProperties:
        return level.settings.properties.empty() ? QString()
                                                 : DocumentTr::tr("the map's properties");
    case MapContent::Geography:
        return level.settings.projection || !level.settings.outline.empty() ||
                       countMatches(level.points,
                                    [](const Point& point) { return point.geo.has_value(); }) > 0
                   ? DocumentTr::tr("the outline and geographic coordinates")
                   : QString();
    case MapContent::Art:
        return std::ssize(level.art.layers) > referenceCount || !level.art.tilesets.empty() ||
                       countMatches(level.tables.terrains,
                                    [](const Terrain& each) { return each.art.has_value(); }) > 0 ||
                       countMatches(level.tables.unitTypes,
                                    [](const UnitType& type) { return type.sprite.has_value(); }) >
                           0
                   ? DocumentTr::tr("the art")
                   : QString();
    case MapContent::ReferenceLayers:
        return describe(referenceCount,
                        [](int n) { return DocumentTr::tr("%n reference image(s)", nullptr, n); });
    case MapContent::CheckSettings:
        return review.checks.empty() && review.expectations.empty() && review.waivers.empty()
                   ? QString()
                   : DocumentTr::tr("check settings, expectations and waivers");
    }
    return {};
}

} // namespace

QStringList describeContent(const Level& level, std::span<const MapContent> categories) {
    QStringList phrases;
    for (const MapContent category : categories) {
        phrases << describeCategory(level, category);
    }
    phrases.removeAll(QString());
    return phrases;
}

} // namespace hedgerow
