#pragma once

#include "core/runtime/types.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hedgerow {

// The check settings and the unresolved merge conflicts of a map. None of it is exported.

enum class CheckKind : std::uint8_t {
    MergeConflict,
    FailedExpectation,
    MissingImage,
    BadGround,
    StuckUnit,
    NoEnemyInReach,
    UnreachedPoint,
    OneWayTrap,
    LeakyPen,
    ClosePoints,
    SmallCell,
    CutOffProvince,
    UnfairStarts,
    OutOfPlay,
    LockedDoor,
    OversizedUnit,
    BlockedArrival,
};

enum class Severity : std::uint8_t { Off, Warning, Error };

/// An empty field leaves the check's default.
struct CheckSetting {
    std::optional<Severity> severity;
    std::optional<Cost> limit; ///< A distance or a number of turns, for a check that has one.

    friend bool operator==(const CheckSetting&, const CheckSetting&) = default;
};

enum class ExpectationKind : std::uint8_t {
    Reaches,
    CannotReach,
    Enclosed,
    Penned,
    FirstContact,
    NotAttacked,
    NoDeadEnd,
    Wins
};

inline constexpr int maxExpectedTurns = 1'000'000;

/// Inclusive bounds, from 0 to 100.
struct PercentRange {
    int min = 0;
    int max = 100;

    friend bool operator==(PercentRange, PercentRange) = default;
};

/// A condition that a map must keep. It outlasts its unit, team and cell, and then fails.
struct Expectation {
    ExpectationKind kind = ExpectationKind::Reaches;
    std::string unit;          ///< An id.
    Cell cell = Cell::Outside; ///< Outside once it has been removed.
    std::optional<int> turns;  ///< Nothing for any number, or for the default length of a battle.
    std::string team;          ///< An id. For NotAttacked, empty if it is about `unit`.
    PercentRange winPercent;
    bool enemiesBlock = false;

    [[nodiscard]] bool isAboutReach() const {
        return kind == ExpectationKind::Reaches || kind == ExpectationKind::CannotReach;
    }
    [[nodiscard]] bool hasCell() const {
        return isAboutReach() || kind == ExpectationKind::Enclosed ||
               kind == ExpectationKind::NoDeadEnd;
    }
    [[nodiscard]] bool hasTeam() const {
        return kind == ExpectationKind::Wins ||
               (kind == ExpectationKind::NotAttacked && !team.empty());
    }
    [[nodiscard]] bool hasUnit() const {
        return kind != ExpectationKind::Enclosed && kind != ExpectationKind::FirstContact &&
               !hasTeam();
    }
    [[nodiscard]] bool requiresTurns() const {
        return kind == ExpectationKind::FirstContact || kind == ExpectationKind::NotAttacked;
    }
    [[nodiscard]] bool hasTurns() const {
        return isAboutReach() || requiresTurns() || kind == ExpectationKind::Wins;
    }

    friend bool operator==(const Expectation&, const Expectation&) = default;
};

/// Accepts the findings of a check that are about a subject and include a cell. Either may be
/// left out.
struct Waiver {
    CheckKind check = CheckKind::FailedExpectation;
    std::string subject; ///< Such as the id of a unit.
    Cell cell = Cell::Outside;
    std::string reason;

    friend bool operator==(const Waiver&, const Waiver&) = default;
};

/// Two versions of one part of the map file. All but `section` are JSON; `null` is no such part.
struct ConflictPart {
    std::string section;
    std::string key;
    std::string ours;
    std::string theirs;

    friend bool operator==(const ConflictPart&, const ConflictPart&) = default;
};

/// Parts that must all come from one side. Until it is resolved, the map holds ours.
using Conflict = std::vector<ConflictPart>;

struct Review {
    std::map<CheckKind, CheckSetting> checks;
    std::vector<Expectation> expectations;
    std::vector<Waiver> waivers;
    std::vector<Conflict> conflicts;

    /// Moves every cell to `getNewCell(cell)`, which is Outside for one that is gone. Conflicts
    /// cannot follow.
    void moveCells(auto getNewCell) {
        for (Expectation& expectation : expectations) {
            if (expectation.cell != Cell::Outside) {
                expectation.cell = getNewCell(expectation.cell);
            }
        }
        std::vector<Waiver> kept;
        for (Waiver& waiver : waivers) {
            if (waiver.cell == Cell::Outside) {
                kept.push_back(std::move(waiver));
            } else if (const Cell moved = getNewCell(waiver.cell); moved != Cell::Outside) {
                kept.emplace_back(std::move(waiver)).cell = moved;
            }
        }
        waivers = std::move(kept);
    }

    /// Replaces the id of each team that is referred to with `getNewName(id)`.
    void renameTeams(auto getNewName) {
        for (Expectation& expectation : expectations) {
            expectation.team = getNewName(expectation.team);
        }
    }
    /// Replaces the name of each switch that is referred to with `getNewName(name)`.
    void renameSwitches(auto getNewName) {
        for (Waiver& waiver : waivers) {
            if (waiver.check == CheckKind::LockedDoor) {
                waiver.subject = getNewName(waiver.subject);
            }
        }
    }

    friend bool operator==(const Review&, const Review&) = default;
};

} // namespace hedgerow
