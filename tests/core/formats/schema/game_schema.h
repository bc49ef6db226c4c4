#pragma once

#include <QJsonObject>

namespace hedgerow::test {

/// How game data breaks resources/schema/game.schema.json; empty if it does not.
[[nodiscard]] QString getSchemaErrors(const QJsonObject& game);

} // namespace hedgerow::test
