#include "core/runtime/tactics/skirmish.h"

#include "core/runtime/nearest_enemies.h"
#include "core/runtime/range_search.h"
#include "core/runtime/tactics/attack_search.h"
#include "core/runtime/tactics/cover.h"
#include "core/runtime/tactics/pursuit.h"

#include <random>
#include <set>
#include <tuple>

namespace hedgerow {

int getHitChance(const Board& board, const BoardUnit& attacker, const BoardUnit& target) {
    const CoverDefense defense = board.rules().coverDefense;
    const std::array coverPenalties{0, defense.half, defense.full};
    return std::clamp(
        attacker.accuracy -
            board.rulebook().terrainDefense[indexOf(board.tile(target.cell).terrain)] -
            coverPenalties[indexOf(getCoverAgainst(board, target.cell, attacker.cell))],
        0, 100);
}

class Skirmish::Implementation {
public:
    Implementation(Board start, std::uint64_t seed, Combat combat)
        : board(std::move(start)), turnOffset_(std::max(board.getTurn() - 1, 0)), combat_(combat),
          random_(seed) {
        for (const auto& [key, unit] : board.units()) {
            members[unit.alliance].push_back(key);
        }
        for (const auto& [key, arrival] : board.arrivals()) {
            members[arrival.unit.alliance].push_back(key);
        }
        members.erase(Alliance::None);
        for (auto& [alliance, units] : members) {
            std::ranges::sort(units);
            for (const UnitKey key : units) {
                activateSwitchesUnder(key);
            }
        }
        detectFirstAttack();
    }

    std::vector<UnitMove> playTurn() {
        ++turn;
        moved_.clear();
        for (const UnitKey key : board.advanceToTurn(turnOffset_ + turn)) {
            activateSwitchesUnder(key);
        }
        for (const auto& [alliance, units] : members) {
            pollCancellation();
            playAlliance(alliance, units);
            detectFirstAttack();
        }
        return std::exchange(moves_, {});
    }

    Board board;
    /// The living units and pending arrivals of each alliance, sorted by key.
    std::map<Alliance, std::vector<UnitKey>> members;
    int turn = 0;
    std::optional<int> firstAttackTurn;

private:
    /// The units of one alliance and movement profile that have an enemy to approach.
    struct PursuitGroup {
        const MovementProfile* movement;
        std::vector<PursuitRequest> requests;
    };

    /// Enemies do not move while an alliance acts, so one nearest-enemy query serves all its units.
    void playAlliance(Alliance alliance, std::span<const UnitKey> units) {
        NearestOptions options{.metric = board.rules().nearest, .within = {}, .side = alliance};
        std::vector<UnitKey> movers;
        for (const UnitKey key : units) {
            const BoardUnit* unit = board.units().find(key);
            if (unit && attacks_.isInContact(*unit)) {
                firstAttackTurn = firstAttackTurn.value_or(turn);
                finishMove({key, {unit->cell}});
            } else if (unit) {
                movers.push_back(key);
                options.within = std::max(options.within, unit->sight);
            }
        }
        if (movers.empty() || isDecided()) {
            return;
        }
        const NearestEnemies nearest = findNearestEnemies(board, options);
        std::vector<std::pair<Cost, UnitKey>> pursuers;
        std::vector<UnitKey> wanderers;
        for (const UnitKey key : movers) {
            if (const auto distance = nearest.distanceOf(key);
                distance && *distance <= board.units()[key].sight) {
                pursuers.emplace_back(*distance, key);
            } else {
                wanderers.push_back(key);
            }
        }
        // The units nearest to an enemy move first, which frees their cells for those behind.
        std::ranges::sort(pursuers);
        std::vector<PursuitGroup> groups;
        for (const auto& [distance, key] : pursuers) {
            const MovementProfile* movement = board.units()[key].movement.get();
            auto group = std::ranges::find(groups, movement, &PursuitGroup::movement);
            if (group == groups.end()) {
                group = groups.insert(group, PursuitGroup{movement});
            }
            const std::span<const UnitKey> enemies = nearest.enemiesOf(key);
            group->requests.push_back({key, {enemies.begin(), enemies.end()}});
        }
        for (PursuitGroup& group : groups) {
            moveGroup(group, wanderers);
        }
        for (const UnitKey key : wanderers) {
            wander(key);
        }
    }

    /// Appends to `wanderers` the units that no longer notice an enemy.
    void moveGroup(PursuitGroup& group, std::vector<UnitKey>& wanderers) {
        PursuitPlanner& planner =
            planners_.try_emplace(group.movement, board, *group.movement).first->second;
        for (PursuitRequest& request : group.requests) {
            refreshTargets(request);
        }
        planner.prepare(group.requests);
        for (PursuitRequest& request : group.requests) {
            refreshTargets(request);
            if (request.targets.empty()) {
                wanderers.push_back(request.unit);
            } else {
                approach(request.unit, planner.getPlan(request));
            }
        }
    }

    /// Drops the targets that have died. If none is left, finds the nearest enemies again.
    void refreshTargets(PursuitRequest& request) const {
        const auto isDead = [this](UnitKey key) { return !board.units().find(key); };
        if (std::erase_if(request.targets, isDead) > 0 && request.targets.empty()) {
            const NearestEnemies nearest = findNearestEnemies(
                board, {board.rules().nearest, board.units()[request.unit].sight, request.unit});
            const std::span<const UnitKey> enemies = nearest.enemiesOf(request.unit);
            request.targets.assign(enemies.begin(), enemies.end());
        }
    }

    /// Moves to the cheapest position that can hit the target, or else to the best ranked one.
    void approach(UnitKey key, const PursuitPlanner::Plan& plan) {
        const BoardUnit& unit = board.units()[key];
        const BoardUnit& target = board.units()[plan.target];
        // Attack geometry is symmetric, so the pattern is applied from the target.
        AttackPattern pattern(unit);
        pattern.size = target.size;
        const std::span<const Cell> inRange = attacks_.listInRange(target.cell, pattern, unit.size);
        const auto getRank = [&](const Reach& reach) {
            const bool canHit =
                std::ranges::binary_search(inRange, reach.cell) &&
                attacks_.hasClearShot(reach.cell, unit.size, target.cell, target.size);
            return std::tuple(!canHit, canHit ? 0 : plan.getRank(reach.cell), reach.cost);
        };
        const std::span<const Reach> destinations = ranges_.listDestinations(unit);
        const Reach* best = &destinations.front();
        auto bestRank = getRank(*best);
        for (const Reach& reach : destinations.subspan(1)) {
            if (const auto rank = getRank(reach); rank < bestRank) {
                best = &reach;
                bestRank = rank;
            }
        }
        moveTo(key, *best);
    }

    void wander(UnitKey key) {
        if (isDecided()) {
            return;
        }
        const std::span<const Reach> destinations = ranges_.listDestinations(board.units()[key]);
        const std::size_t choiceCount = destinations.size() - 1;
        moveTo(key, destinations[choiceCount == 0 ? 0 : 1 + (random_() % choiceCount)]);
    }

    /// `destination` is an entry of the last range query.
    void moveTo(UnitKey key, const Reach& destination) {
        UnitMove move{key};
        for (const Reach& reach : ranges_.getRoute(destination)) {
            move.cells.push_back(reach.cell);
            activateSwitches(reach.cell, board.units()[key].size);
        }
        if (move.cells.size() > 1) {
            board.moveUnit(key, destination.cell);
            if (!board.units()[key].attacksAfterMove) {
                moved_.insert(key);
            }
        }
        finishMove(std::move(move));
    }

    /// Attacks, if the unit may, and records `move` unless the unit did nothing.
    void finishMove(UnitMove move) {
        if (combat_ == Combat::Enabled && !moved_.contains(move.unit)) {
            move.attack = attack(move.unit);
        }
        if (move.attack || move.cells.size() > 1) {
            moves_.push_back(std::move(move));
        }
    }

    std::optional<AttackResult> attack(UnitKey attackerKey) {
        const BoardUnit& attacker = board.units()[attackerKey];
        const std::vector<UnitKey> targets = attacks_.listTargets(attacker);
        if (targets.empty()) {
            return std::nullopt;
        }
        firstAttackTurn = firstAttackTurn.value_or(turn);
        const UnitKey key = std::ranges::min(targets, {}, [this](UnitKey target) {
            return std::pair(board.units()[target].hp, target);
        });
        const BoardUnit& target = board.units()[key];
        AttackResult result{key, target.cell, getHitChance(board, attacker, target)};
        result.isHit = std::cmp_less(random_() % 100, result.hitChance);
        result.remainingHp = std::max(target.hp - (result.isHit ? attacker.damage : 0), 0);
        if (result.remainingHp > 0) {
            board.setHitPoints(key, result.remainingHp);
        } else {
            std::erase(members.at(target.alliance), key);
            board.removeUnit(key);
        }
        return result;
    }

    [[nodiscard]] bool isDecided() const {
        return combat_ == Combat::Enabled && std::ranges::count_if(members, [](const auto& entry) {
                                                 return !entry.second.empty();
                                             }) <= 1;
    }

    void activateSwitchesUnder(UnitKey key) {
        if (const BoardUnit* unit = board.units().find(key); unit && unit->isAlive()) {
            activateSwitches(unit->cell, unit->size);
        }
    }

    void activateSwitches(Cell position, int size) {
        if (!board.switches().empty() && board.activateSwitchesUnder(position, size)) {
            for (auto& [movement, planner] : planners_) {
                planner.invalidateRoutes();
            }
        }
    }

    void detectFirstAttack() {
        for (const auto& [key, unit] : board.units()) {
            if (firstAttackTurn) {
                return;
            }
            if (!moved_.contains(key) && attacks_.isInContact(unit)) {
                firstAttackTurn = turn;
            }
        }
    }

    int turnOffset_;
    Combat combat_;
    std::mt19937_64 random_;
    RangeSearch ranges_{board};
    AttackSearch attacks_{board};
    std::map<const MovementProfile*, PursuitPlanner> planners_;
    std::set<UnitKey> moved_; ///< Units that cannot attack, since they moved in this turn.
    std::vector<UnitMove> moves_;
};

Skirmish::Skirmish(Board board, std::uint64_t seed, Combat combat)
    : implementation_(std::make_unique<Implementation>(std::move(board), seed, combat)) {}

Skirmish::~Skirmish() = default;

std::vector<UnitMove> Skirmish::playTurn() {
    return implementation_->playTurn();
}

const Board& Skirmish::board() const {
    return implementation_->board;
}

int Skirmish::turn() const {
    return implementation_->turn;
}

std::optional<int> Skirmish::getFirstAttackTurn() const {
    return implementation_->firstAttackTurn;
}

std::vector<Alliance> Skirmish::listRemainingAlliances() const {
    std::vector<Alliance> alliances;
    for (const auto& [alliance, units] : implementation_->members) {
        if (!units.empty()) {
            alliances.push_back(alliance);
        }
    }
    return alliances;
}

} // namespace hedgerow
