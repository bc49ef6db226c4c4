#pragma once

#include "core/runtime/enclosures.h"
#include "core/runtime/game/baked_level.h"
#include "core/runtime/nearest_enemies.h"
#include "core/runtime/paths/path_search.h"
#include "core/runtime/range_search.h"

#include <filesystem>
#include <string_view>

namespace hedgerow {

struct NearestAnswer {
    std::optional<Cost> distance;
    std::vector<UnitKey> enemies; ///< All that are at that distance.
};

/// A baked level in play. One thread at a time may use it; for others, search a copy of board().
/// A unit, cell or edge that it lacks throws std::invalid_argument, and then nothing has changed.
class GameLevel {
public:
    /// Throws BadLevel. The bytes are not needed afterwards.
    explicit GameLevel(std::span<const std::byte> bytes);
    /// Throws BadLevel, also for a file that cannot be read.
    explicit GameLevel(const std::filesystem::path& file);
    GameLevel(const GameLevel&) = delete;
    GameLevel& operator=(const GameLevel&) = delete;

    /// The initial state, with names, properties and zones.
    [[nodiscard]] const BakedLevel& baked() const { return baked_; }
    /// The current state. Every search in `core/runtime` takes a Board.
    [[nodiscard]] const Board& board() const { return board_; }

    /// Also gives the cells just off a grid, which name the far side of rim fences. Outside
    /// beyond them, and on a Voronoi board.
    [[nodiscard]] Cell cellAt(Coord at) const;
    [[nodiscard]] Coord coordOf(Cell cell) const;
    // These return None or Outside for an unknown name, and take linear time.
    [[nodiscard]] Cell cellOfPoint(std::string_view id) const;
    [[nodiscard]] UnitKey unitNamed(std::string_view id) const;
    [[nodiscard]] FenceTypeKey fenceTypeNamed(std::string_view name) const;
    [[nodiscard]] SwitchKey findSwitch(std::string_view name) const;

    [[nodiscard]] const BoardUnit& unit(UnitKey key) const;
    /// Returns the initial state of a unit, which may be removed or pending.
    [[nodiscard]] const BakedUnit& factsOf(UnitKey key) const;

    /// `to` is any free position, in range or not.
    void moveUnit(UnitKey key, Cell to);
    void removeUnit(UnitKey key);
    /// Replaces what is on the edge with a fence that faces `to`.
    void addFence(Cell from, Cell to, FenceTypeKey type);
    void removeFence(Cell from, Cell to);
    /// Opens or closes the doors of a switch. moveUnit() does not turn switches on.
    void setSwitch(SwitchKey key, bool isOn);
    /// Places the arrivals that are due by `turn` and whose cells are free, and returns them.
    std::vector<UnitKey> advanceToTurn(int turn);

    /// The cells where a unit can end its move. Valid until the next call.
    [[nodiscard]] std::span<const Reach> rangeOf(UnitKey key);
    /// Without `key`, uses the default abilities and ignores all units.
    [[nodiscard]] Route path(Cell from, Cell to, UnitKey key = UnitKey::None);
    /// Uses the metric of the level's rules.
    [[nodiscard]] NearestAnswer nearestEnemies(UnitKey key, Cost within = Cost::unlimited()) const;
    /// Valid until a fence changes, when the enclosures are numbered anew.
    [[nodiscard]] const Enclosures& enclosures();

private:
    void requireCell(Cell cell) const;
    void setFence(Cell from, Cell to, EdgeFence fence);

    BakedLevel baked_;
    Board board_;
    RangeSearch ranges_{board_};
    std::optional<PathSearch> paths_;
    UnitKey pathUnit_ = UnitKey::None;
    std::optional<Enclosures> enclosures_;
};

} // namespace hedgerow
