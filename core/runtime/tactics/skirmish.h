#pragma once

#include "core/runtime/board.h"

namespace hedgerow {

struct AttackResult {
    UnitKey target = UnitKey::None;
    Cell targetCell = Cell::Outside;
    int hitChance = 0; ///< In percent.
    bool isHit = false;
    int remainingHp = 0; ///< Of the target. At 0 it has left the board.

    friend bool operator==(const AttackResult&, const AttackResult&) = default;
};

/// What one unit did in one turn.
struct UnitMove {
    UnitKey unit = UnitKey::None;
    std::vector<Cell> cells; ///< Both ends included; one cell if the unit only attacked.
    std::optional<AttackResult> attack;

    friend bool operator==(const UnitMove&, const UnitMove&) = default;
};

/// Whether units attack, which makes a skirmish a battle.
enum class Combat : std::uint8_t { Disabled, Enabled };

/// Plays turns on its own copy of a board. Each turn starts with the arrivals that are due, and
/// then each alliance acts once. A unit that can hit an enemy holds its position, one that notices
/// an enemy approaches the nearest, and the others wander. A seed gives the same game on every
/// machine.
class Skirmish {
public:
    /// The first turn that it plays is `board.getTurn()`, or else turn 1.
    Skirmish(Board board, std::uint64_t seed, Combat combat = Combat::Disabled);
    ~Skirmish();

    /// Returns the moves in the order in which they were made.
    std::vector<UnitMove> playTurn();

    [[nodiscard]] const Board& board() const;
    /// Returns the number of turns played.
    [[nodiscard]] int turn() const;
    /// Returns the first of those turns in which a unit could attack; 0 if one could at the start.
    [[nodiscard]] std::optional<int> getFirstAttackTurn() const;
    /// Returns the alliances that have a living unit or a pending arrival, in turn order.
    [[nodiscard]] std::vector<Alliance> listRemainingAlliances() const;

private:
    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

/// Returns the chance, from 0 to 100 percent, that an attack of `attacker` hits `target`.
[[nodiscard]] int getHitChance(const Board& board, const BoardUnit& attacker,
                               const BoardUnit& target);

} // namespace hedgerow
