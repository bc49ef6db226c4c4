#include "app/editor/framework/location_lookup.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/model/compile/board_geometry.h"

namespace hedgerow {

namespace {

std::optional<Vec> findLocation(const CompiledLevel& compiled, const QString& input) {
    const Level& level = compiled.level();
    const BoardGeometry geometry(compiled);
    const QStringList numbers = QString(input).replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    bool isColumn = false;
    bool isRow = false;
    const Coord at{numbers.value(0).toInt(&isColumn), numbers.value(1).toInt(&isRow)};
    if (level.grid() && isColumn && isRow && level.grid()->contains(at)) {
        return geometry.getCentre(level.grid()->cellAt(at));
    }
    const std::string name = input.toStdString();
    const PointKey point = level.points.findKey([&](const Point& element) {
        return element.id == name || toText(element.name).compare(input, Qt::CaseInsensitive) == 0;
    });
    if (point != PointKey::None) {
        return toVec(level.points[point].at);
    }
    const Unit* unit = level.units.find(findKeyByName(level.units, name));
    return unit ? std::optional(geometry.getCentre(unit->cell)) : std::nullopt;
}

} // namespace

Vec resolveLocation(const CompiledLevel& compiled, const QString& input) {
    const std::optional<Vec> at = findLocation(compiled, input);
    if (!at) {
        throw UserError(EditorTr::tr("This map has no cell, point or unit \"%1\".").arg(input));
    }
    return *at;
}

} // namespace hedgerow
