#pragma once

#include "core/geometry/cell_diagram.h"
#include "core/geometry/land/coast.h"

#include <map>

namespace hedgerow {

/// The fields of a point that affect the geometry of cells.
struct Seed {
    Position at;
    bool ghost = false;

    friend bool operator==(Seed, Seed) = default;
};

/// The Voronoi partition of the bounds or, with a coast, of each land among its own seeds. Supports
/// incremental updates of single seeds.
class Partition {
public:
    /// `seeds` is indexed by cell. `coast` is null if the whole board is land.
    Partition(std::span<const std::optional<Seed>> seeds, Box bounds,
              std::shared_ptr<const Coast> coast);

    [[nodiscard]] const CellDiagram& getDiagram() const { return clipped_ ? *clipped_ : convex_; }
    [[nodiscard]] const std::shared_ptr<const Coast>& getCoast() const { return coast_; }
    [[nodiscard]] std::optional<Seed> findSeed(Cell cell) const {
        return indexOf(cell) < seeds_.size() && seeds_[indexOf(cell)].isPresent
                   ? std::optional(Seed{seeds_[indexOf(cell)].at, seeds_[indexOf(cell)].ghost})
                   : std::nullopt;
    }

    [[nodiscard]] Partition cloneForEditing() const;
    /// Adds, moves or removes a seed, and appends the affected cells to `changed`. Returns false if
    /// the update is not local; the partition is then invalid and must be rebuilt.
    [[nodiscard]] bool setSeed(Cell cell, std::optional<Seed> seed, std::vector<Cell>& changed);

private:
    struct SeedState {
        Position at;
        std::uint32_t land = 0;
        bool isPresent = false;
        bool ghost = false;
        bool isOnLand = false;
        bool hasOwnArea = false; ///< Excludes seedless lands that were assigned to it.
    };
    /// The nearest seed to a land that contains none.
    struct LandOwner {
        double distance = std::numeric_limits<double>::infinity();
        Cell cell = Cell::Outside;

        friend auto operator<=>(const LandOwner&, const LandOwner&) = default;
    };

    explicit Partition(CellDiagram convex) : convex_(std::move(convex)) {}
    [[nodiscard]] const SeedState& getState(Cell cell) const { return seeds_[indexOf(cell)]; }
    [[nodiscard]] std::vector<Cell> getAllCells() const;
    void addSeed(Cell cell, Seed seed);
    /// Sets each of `targets` to its convex cell in the diagram of `neighbours`, which must be a
    /// superset. Both must be sorted.
    void computeConvexCells(std::span<const Cell> targets, std::span<const Cell> neighbours);

    // In partition_repair.cpp.
    bool removeSeed(Cell cell, std::vector<Cell>& changed);
    bool insertSeed(Cell cell, Seed seed, std::vector<Cell>& changed);
    [[nodiscard]] Cell findNearestSeed(Position at, std::uint32_t land, Cell hint) const;
    [[nodiscard]] std::vector<Cell> findAffectedCells(Position at, Cell nearest) const;
    void recomputeCells(std::vector<Cell> cells, Cell excluded, std::vector<Cell>& changed);

    // In partition_clipping.cpp.
    void clip(std::vector<Cell>& changed, Cell moved);
    [[nodiscard]] CellShape clipOwnCell(Cell cell) const;
    [[nodiscard]] CellShape clipLandToBounds(std::uint32_t land) const;
    [[nodiscard]] LandOwner findNearestOwner(std::uint32_t land, std::span<const Cell> cells,
                                             LandOwner best) const;

    std::vector<SeedState> seeds_;
    std::size_t outOfBoundsCount_ = 0;
    CellDiagram convex_;
    std::shared_ptr<const Coast> coast_;
    std::optional<CellDiagram> clipped_;
    std::vector<std::size_t> seedCountByLand_;
    std::map<std::uint32_t, LandOwner> landOwners_; ///< By land, for those with no seed.
};

} // namespace hedgerow
