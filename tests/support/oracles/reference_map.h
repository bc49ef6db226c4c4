#pragma once

#include "core/model/level.h"

/// Brute-force results, computed from a level's data with none of the product's logic.
namespace hedgerow::oracle {

/// The cells of a level and their adjacency.
class ReferenceMap {
public:
    explicit ReferenceMap(const Level& level);

    [[nodiscard]] const Level& level() const { return level_; }
    /// Each cell with what lies across its edges, off the board too.
    [[nodiscard]] const std::map<Cell, std::set<Cell>>& cells() const { return cells_; }
    [[nodiscard]] bool has(Cell cell) const { return cells_.contains(cell); }

    [[nodiscard]] const Terrain& terrainAt(Cell cell) const {
        return level_.tables.terrains[level_.terrain[indexOf(cell)]];
    }
    [[nodiscard]] const Fence* fenceBetween(Cell a, Cell b) const {
        return level_.fences.find(Edge::between(a, b));
    }
    [[nodiscard]] Abilities getAbilities(const Unit& unit) const {
        return level_.tables.resolveAbilities(unit.abilities, unit.type);
    }
    /// Returns the cells that `unit` would cover at `position`; none if some are off the board.
    [[nodiscard]] std::vector<Cell> getFootprint(const Unit& unit, Cell position) const;
    [[nodiscard]] const Unit* unitAt(Cell cell) const;
    [[nodiscard]] bool areEnemies(const Unit& a, const Unit& b) const;
    /// Between centres or points, in square thousandths.
    [[nodiscard]] std::int64_t squaredDistance(Cell a, Cell b) const;

private:
    void addGridCells(const GridShape& shape);
    void addVoronoiCells();

    const Level& level_;
    std::map<Cell, std::set<Cell>> cells_;
    std::map<Cell, const Unit*> units_;
};

} // namespace hedgerow::oracle
