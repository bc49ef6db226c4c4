#pragma once

#include "core/formats/game_json/result_writer.h"

namespace hedgerow {

// Each writes an array, the same for the command line and for exports.

/// For each living unit, or just one, the cells that it can attack without moving.
void writeAttacks(ResultWriter& out, const CompiledLevel& compiled, UnitKey only = UnitKey::None);
/// For each team with a living unit, or just one, the cells that its enemies threaten.
void writeThreats(ResultWriter& out, const CompiledLevel& compiled, TeamKey only = TeamKey::None);

} // namespace hedgerow
