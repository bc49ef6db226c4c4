#pragma once

#include "core/analysis/balance/balance.h"
#include "core/formats/game_json/result_writer.h"

// Each adds members to the object that is open.

namespace hedgerow {

/// The cells of each team in play, and the contested ones.
void writeTerritoryFields(ResultWriter& out, const CompiledLevel& compiled,
                          const Territory& territory);

/// Each team's figures, and what each zone and point costs each team.
void writeBalanceFields(ResultWriter& out, const Level& level, const Balance& balance);

} // namespace hedgerow
