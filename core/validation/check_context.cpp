#include "core/validation/check_context.h"
#include "core/base/executor.h"

namespace hedgerow {

std::optional<Cost> CheckContext::getLimit(CheckKind check) const {
    const auto setting = level.review->checks.find(check);
    return setting == level.review->checks.end() ? std::nullopt : setting->second.limit;
}

const SwitchTurns& SharedSearches::getSwitchTurns() {
    return switchTurns_.get([this] { return findSwitchTurns(board_, listLivingUnits(board_)); });
}

const Board& SharedSearches::getOpenBoard() {
    return openBoard_.get([this] { return openDoors(board_, getSwitchTurns()); });
}

const Board& SharedSearches::getFinalBoard() {
    return finalBoard_.get([this] {
        Board board = getOpenBoard();
        board.advanceToTurn(maxArrivalTurn);
        return board;
    });
}

const NearestEnemies& SharedSearches::getNearestEnemies() {
    return nearest_.get(
        [this] { return findNearestEnemies(getFinalBoard(), {Metric::Path}, getCrew()); });
}

const Enclosures& SharedSearches::getEnclosures() {
    return enclosures_.get([this] { return Enclosures(board_); });
}

const std::vector<SharedSearches::ReachableSet>& SharedSearches::getReachableSets() {
    return reachableSets_.get([this] {
        std::vector<ReachableSet> all;
        for (const MovementGroup& group : getMergedMovementGroups(board_)) {
            all.push_back(
                {group, findReachableCells(getOpenBoard(), group, SearchDirection::Forward)});
        }
        return all;
    });
}

Finding& CheckContext::reportUnit(UnitKey key, const QString& message) {
    const Unit& unit = level.units[key];
    return report(message.arg(toText(unit.id)), MapLocation::from(unit.cell), unit.id);
}

Finding& CheckContext::report(QString message, MapLocation location, std::string subject) {
    return findings.emplace_back(
        Finding{std::move(message), std::move(location), std::move(subject)});
}

} // namespace hedgerow
