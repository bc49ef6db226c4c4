#include "core/formats/game_json/cell_names.h"

#include "core/base/text.h"
#include "core/formats/common/json_reader.h"
#include "core/model/compile/board_geometry.h"

namespace hedgerow {

namespace {

std::optional<Coord> coordNamed(const QString& name) {
    const QStringList parts = name.split(',');
    bool hasX = false;
    bool hasY = false;
    const Coord at{parts.value(0).toInt(&hasX), parts.value(1).toInt(&hasY)};
    return hasX && hasY && parts.size() == 2 ? std::optional(at) : std::nullopt;
}

} // namespace

CellNames::CellNames(const CompiledLevel& compiled) : compiled_(compiled) {
    for (const auto& [key, point] : compiled.level().points) {
        points_.insert(point.id, key);
    }
}

Cell CellNames::find(const QString& name) const {
    const GridShape* grid = compiled_.level().grid();
    if (const std::optional<Coord> at = grid ? coordNamed(name) : std::nullopt) {
        if (!grid->contains(*at)) {
            throw UserError(FormatTr::tr("%1 is off the board, which runs from 0,0 to %2,%3")
                                .arg(name, QString::number(grid->width - 1),
                                     QString::number(grid->height - 1)));
        }
        return grid->cellAt(*at);
    }
    const PointKey point = points_.value(name.toStdString(), PointKey::None);
    if (point == PointKey::None) {
        throw UserError(
            (grid ? FormatTr::tr("\"%1\" is neither a cell such as 3,4 nor the id of a point")
                  : FormatTr::tr("there is no point \"%1\""))
                .arg(name));
    }
    const Cell cell =
        grid ? BoardGeometry(compiled_).cellAt(toVec(compiled_.level().points[point].at))
             : cellOf(point);
    if (!compiled_.board().contains(cell)) {
        throw UserError(FormatTr::tr("point \"%1\" has no cell on the board").arg(name));
    }
    return cell;
}

std::vector<PathQuery> readPathQueries(const QByteArray& bytes, const QString& source,
                                       const CellNames& names) {
    const auto readCell = [&](JsonNode node) {
        const QString name = node.isArray() ? QString("%1,%2")
                                                  .arg(node.withSize(2).item(0).integer())
                                                  .arg(node.item(1).integer())
                                            : toText(node.text());
        try {
            return names.find(name);
        } catch (const UserError& failure) {
            node.fail(failure.message());
        }
    };
    const JsonDocument document(bytes, source);
    std::vector<PathQuery> queries;
    document.root().forEachItem([&](JsonNode query) {
        queries.push_back({readCell(query["from"]), readCell(query["to"])});
    });
    return queries;
}

} // namespace hedgerow
