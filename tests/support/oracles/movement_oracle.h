#pragma once

#include "tests/support/oracles/reference_map.h"

namespace hedgerow::oracle {

/// Thousandths by cell.
using CostField = std::map<Cell, std::int64_t>;

enum class Blocking : std::uint8_t { Enemies, Nobody };

/// The least cost of every cell that the unit could ever reach.
[[nodiscard]] CostField findCheapestCosts(const ReferenceMap& map, const Unit& unit,
                                          Blocking blocking);
/// What each single legal step from a cell costs.
[[nodiscard]] CostField listSteps(const ReferenceMap& map, const Unit& unit, Blocking blocking,
                                  Cell from);
/// Returns the cells that the enemies of `mover` control.
[[nodiscard]] std::set<Cell> findControlledCells(const ReferenceMap& map, const Unit& mover);
[[nodiscard]] CostField findRange(const ReferenceMap& map, const Unit& unit);
/// The fewest steps from edge to edge, through anything, at 1 each.
[[nodiscard]] CostField findRingCosts(const ReferenceMap& map, Cell start);

} // namespace hedgerow::oracle
