#pragma once

#include "core/model/compile/compiled_level.h"

#include <QByteArray>
#include <QString>

namespace hedgerow {

/// Which results the game data holds.
struct GameAnalyses {
    bool nearest = true;
    bool ranges = true;
    bool attacks = true;
    bool threats = true;
    bool enclosures = true;
    bool cells = true;
    bool balance = false;
};

/// Game data as resources/schema/game.schema.json describes it. The same level always gives the
/// same bytes.
[[nodiscard]] QByteArray writeGameJson(const CompiledLevel& compiled, GameAnalyses analyses,
                                       const QString& path = {});

} // namespace hedgerow
