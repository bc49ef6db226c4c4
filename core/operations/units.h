#pragma once

#include "core/operations/operation.h"

namespace hedgerow {

/// Puts a unit on each of `cells`, named after `type` as in `archer-2`, or `unit-2` with no type. A
/// unit that is there already gets `team` and `type`, and keeps its other fields. A large unit has
/// its top-left cell there; a cell where its footprint is not free is skipped.
[[nodiscard]] PatchResult placeUnits(const CompiledLevel& compiled, const CellSet& cells,
                                     TeamKey team, UnitTypeKey type);

/// Moves the units to their destinations simultaneously, so that they may swap cells.
/// Returns ErrorCode::CellOccupied if two units would share a cell, and ErrorCode::NotFound for an
/// unknown key.
[[nodiscard]] PatchResult moveUnits(const CompiledLevel& compiled,
                                    std::span<const std::pair<UnitKey, Cell>> destinations);
[[nodiscard]] PatchResult moveUnit(const CompiledLevel& compiled, UnitKey unit, Cell destination);

/// Gives the units their positions and hit points on `board`, a later state of the board of
/// `compiled`. Units that have arrived lose their arrival turn, and those that have left are
/// removed.
[[nodiscard]] PatchResult copyUnitsFromBoard(const CompiledLevel& compiled, const Board& board);

} // namespace hedgerow
