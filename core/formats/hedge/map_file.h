#pragma once

#include "core/model/level.h"

#include <QByteArray>
#include <QString>

namespace hedgerow {

/// Reads the bytes of a `.hedge` file. Throws UserError, with a location in `source`.
/// Paths in it, such as that of its ruleset, are relative to the directory of `source`.
[[nodiscard]] Level readMap(const QByteArray& bytes, const QString& source);

/// The same level always gives the same bytes. Throws UserError if they could not be read back.
/// Paths in it are relative to the directory of `path`, which is where it will be saved.
[[nodiscard]] QByteArray writeMap(const Level& level, const QString& path = {});

/// For a file that holds terrain, heights and tiles in another form.
[[nodiscard]] QByteArray writeMapWithoutRows(const Level& level, const QString& path);

/// The tables of a map that has that ruleset and nothing of its own. Throws UserError.
[[nodiscard]] GameDefinitions readRuleset(const QString& path);
/// The bytes of a `.hedgerules` file with all of these tables.
[[nodiscard]] QByteArray writeRuleset(GameDefinitions tables, const QString& path);

} // namespace hedgerow
