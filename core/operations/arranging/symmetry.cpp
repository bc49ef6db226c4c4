#include "core/operations/arranging/symmetry.h"

namespace hedgerow {

namespace {

bool preservesGrid(GridShape shape, const Transform& transform) {
    const GridGeometry grid(shape);
    // Two lines along each side cover the period of a hex grid, so the interior follows.
    for (const int x : {0, 1, shape.width - 2, shape.width - 1}) {
        for (const int y : {0, 1, shape.height - 2, shape.height - 1}) {
            const Vec image = transform(grid.getCentre({x, y}));
            const Coord at = grid.findCoord(image);
            if (shape.contains({x, y}) &&
                (!shape.contains(at) || Segment{image, grid.getCentre(at)}.length() > 1e-6)) {
                return false;
            }
        }
    }
    return true;
}

bool preservesLand(const Level& level, const Transform& transform) {
    const Box box = level.bounds();
    const auto preserves = [&transform](const std::set<Position>& corners) {
        return std::ranges::all_of(corners, [&](Position at) {
            return corners.contains(toPosition(transform(toVec(at))));
        });
    };
    std::set<Position> outlineCorners;
    for (const auto& polygon : level.settings.outline.getPolygons()) {
        for (const auto& ring : polygon) {
            outlineCorners.insert(ring.begin(), ring.end());
        }
    }
    return preserves({box.min, box.max, {box.min.x, box.max.y}, {box.max.x, box.min.y}}) &&
           preserves(outlineCorners);
}

} // namespace

std::vector<Transform> getSymmetryTransforms(Symmetry symmetry, const Level& level) {
    std::vector<Transform> transforms;
    switch (symmetry) {
    case Symmetry::None:
        break;
    case Symmetry::LeftRight:
        transforms = {Transform::makeMirrorX()};
        break;
    case Symmetry::TopBottom:
        transforms = {Transform::makeMirrorY()};
        break;
    case Symmetry::BothAxes:
        transforms = {Transform::makeMirrorX(), Transform::makeMirrorY(),
                      Transform::makeRotation(180)};
        break;
    case Symmetry::HalfTurn:
        transforms = {Transform::makeRotation(180)};
        break;
    case Symmetry::QuarterTurn:
        transforms = {Transform::makeRotation(90), Transform::makeRotation(180),
                      Transform::makeRotation(270)};
        break;
    }
    const Extent extent =
        level.grid() ? GridGeometry(*level.grid()).extent() : toExtent(level.bounds());
    const Vec centre = Segment{extent.min, extent.max}.getMidpoint();
    for (Transform& transform : transforms) {
        transform = transform.anchorAt(centre, centre);
    }
    return transforms;
}

bool hasSymmetry(const Level& level, Symmetry symmetry) {
    if (symmetry == Symmetry::QuarterTurn && getRotationStep(level) != 90) {
        return false;
    }
    return std::ranges::all_of(getSymmetryTransforms(symmetry, level),
                               [&level](const Transform& transform) {
                                   return level.grid() ? preservesGrid(*level.grid(), transform)
                                                       : preservesLand(level, transform);
                               });
}

TeamKey findOpponent(const GameDefinitions& tables, TeamKey team) {
    const Team* own = tables.teams.find(team);
    if (!own) {
        return team;
    }
    const auto isEnemy = [own](const Team& other) {
        return &other != own && (own->alliance.empty() || other.alliance != own->alliance);
    };
    std::vector<TeamKey> order;
    for (const auto& [key, each] : tables.teams) {
        order.push_back(key);
    }
    const auto partner =
        static_cast<std::size_t>(std::ranges::find(order, team) - order.begin()) ^ 1U;
    if (partner < order.size() && isEnemy(tables.teams[order[partner]])) {
        return order[partner];
    }
    const TeamKey enemy = tables.teams.findKey(isEnemy);
    return enemy == TeamKey::None ? team : enemy;
}

} // namespace hedgerow
