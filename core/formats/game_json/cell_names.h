#pragma once

#include "core/model/compile/compiled_level.h"

#include <QHash>
#include <QString>

namespace hedgerow {

/// Finds the cells that users name. The level must outlive it.
class CellNames {
public:
    explicit CellNames(const CompiledLevel& compiled);

    /// `3,4` on a grid, or on any board a point's id. Throws UserError with the reason alone.
    [[nodiscard]] Cell find(const QString& name) const;

private:
    const CompiledLevel& compiled_;
    QHash<std::string_view, PointKey> points_;
};

struct PathQuery {
    Cell from;
    Cell to;
};

/// Reads a JSON list of objects with `from` and `to`. Throws UserError, saying where.
[[nodiscard]] std::vector<PathQuery> readPathQueries(const QByteArray& bytes, const QString& source,
                                                     const CellNames& names);

} // namespace hedgerow
