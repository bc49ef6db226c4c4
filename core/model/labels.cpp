#include "core/model/labels.h"

namespace hedgerow {

QString toText(Label label) {
    return QCoreApplication::translate(label.context, label.text);
}

QString formatCell(const Level& level, Cell cell) {
    if (const GridShape* grid = level.grid()) {
        const Coord at = grid->coordOf(cell);
        return QString("%1,%2").arg(at.x).arg(at.y);
    }
    const Point* point = level.points.find(toPointKey(cell));
    return point ? toText(point->id) : ModelTr::tr("the rim");
}

QString getPointLabel(const Point& point) {
    return toText(point.name.empty() ? point.id : point.name);
}

} // namespace hedgerow
