#pragma once

#include <QByteArray>

namespace hedgerow::test {

/// Returns the text of game.schema.json with its definitions from `rules` on generated from the
/// field descriptors. A definition NAME includes the earlier definition NAMEExtras, if there is
/// one.
[[nodiscard]] QByteArray regenerateGameSchema(const QByteArray& schema);

} // namespace hedgerow::test
