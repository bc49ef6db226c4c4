#include "core/runtime/game/game_level.h"

#include <algorithm>
#include <fstream>

namespace hedgerow {
namespace {

void requireArgument(bool condition, const char* message) {
    if (!condition) {
        throw std::invalid_argument(message);
    }
}

std::vector<std::byte> readFileBytes(const std::filesystem::path& file) {
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        throw BadLevel("the baked level cannot be read: " + error.message());
    }
    if (size > std::uintmax_t{512} << 20U) {
        throw BadLevel("the baked level is larger than the limit of 512 MiB");
    }
    std::vector<std::byte> bytes(static_cast<std::size_t>(size));
    if (!std::ifstream(file, std::ios::binary)
             .read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        throw BadLevel("the baked level cannot be read");
    }
    return bytes;
}

template <class Key> Key findKeyByName(const auto& entries, std::string_view name, auto field) {
    const auto found = std::ranges::find(entries, name, field);
    return found == entries.end() ? Key() : static_cast<Key>(found - entries.begin() + 1);
}

} // namespace

GameLevel::GameLevel(std::span<const std::byte> bytes)
    : baked_(decodeLevel(bytes)), board_(buildBoard(baked_)) {}

GameLevel::GameLevel(const std::filesystem::path& file) : GameLevel(readFileBytes(file)) {}

Cell GameLevel::cellAt(Coord at) const {
    return baked_.grid && baked_.grid->frameContains(at) ? baked_.grid->cellAt(at) : Cell::Outside;
}

Coord GameLevel::coordOf(Cell cell) const {
    requireArgument(baked_.grid && indexOf(cell) < board_.cellLimit(), "this is no cell of a grid");
    return baked_.grid->coordOf(cell);
}

Cell GameLevel::cellOfPoint(std::string_view id) const {
    const auto number = findKeyByName<std::size_t>(baked_.points, id, &BakedPoint::id);
    return number == 0 ? Cell::Outside : baked_.points[number - 1].cell;
}

UnitKey GameLevel::unitNamed(std::string_view id) const {
    return findKeyByName<UnitKey>(baked_.units, id, &BakedUnit::id);
}

FenceTypeKey GameLevel::fenceTypeNamed(std::string_view name) const {
    return findKeyByName<FenceTypeKey>(baked_.fenceTypes, name, &BakedFenceType::name);
}

SwitchKey GameLevel::findSwitch(std::string_view name) const {
    return findKeyByName<SwitchKey>(baked_.switches, name, &BakedSwitch::name);
}

const BoardUnit& GameLevel::unit(UnitKey key) const {
    requireArgument(board_.units().find(key) != nullptr, "there is no such unit");
    return board_.units()[key];
}

const BakedUnit& GameLevel::factsOf(UnitKey key) const {
    requireArgument(indexOf(key) - 1 < baked_.units.size(), "there is no such unit");
    return baked_.units[indexOf(key) - 1];
}

void GameLevel::requireCell(Cell cell) const {
    requireArgument(board_.contains(cell), "the cell is not on the board");
}

void GameLevel::moveUnit(UnitKey key, Cell to) {
    const BoardUnit& moved = unit(key);
    requireCell(to);
    requireArgument(board_.containsFootprint(to, moved.size), "the unit does not fit on the board");
    requireArgument(board_.canStandAt(moved, to), "the cell is occupied");
    paths_.reset();
    board_.moveUnit(key, to);
}

void GameLevel::removeUnit(UnitKey key) {
    std::ignore = unit(key);
    paths_.reset();
    board_.removeUnit(key);
}

void GameLevel::setFence(Cell from, Cell to, EdgeFence fence) {
    requireCell(from);
    requireArgument(board_.hasEdge(Edge::between(from, to)), "the cells do not touch");
    paths_.reset();
    enclosures_.reset();
    board_.setFence(Edge::between(from, to), fence);
}

void GameLevel::addFence(Cell from, Cell to, FenceTypeKey type) {
    requireArgument(indexOf(type) - 1 < baked_.fenceTypes.size(), "there is no such fence type");
    setFence(from, to, EdgeFence(type, from, to));
}

void GameLevel::removeFence(Cell from, Cell to) {
    setFence(from, to, EdgeFence());
}

void GameLevel::setSwitch(SwitchKey key, bool isOn) {
    requireArgument(board_.switches().find(key) != nullptr, "there is no such switch");
    paths_.reset();
    enclosures_.reset();
    board_.setSwitch(key, {board_.switches()[key].cell, isOn});
}

std::vector<UnitKey> GameLevel::advanceToTurn(int turn) {
    requireArgument(turn >= board_.getTurn(), "the turn is before the current one");
    paths_.reset();
    return board_.advanceToTurn(turn);
}

std::span<const Reach> GameLevel::rangeOf(UnitKey key) {
    return ranges_.rangeOf(unit(key));
}

Route GameLevel::path(Cell from, Cell to, UnitKey key) {
    requireCell(from);
    requireCell(to);
    if (!paths_ || pathUnit_ != key) {
        paths_.emplace(board_, key == UnitKey::None
                                   ? Mover::ignoringUnits(board_.rulebook().defaultMovement)
                                   : Mover::of(unit(key)));
        pathUnit_ = key;
    }
    return paths_->find(from, to);
}

NearestAnswer GameLevel::nearestEnemies(UnitKey key, Cost within) const {
    std::ignore = unit(key);
    requireArgument(within >= Cost(), "the distance is negative");
    const NearestEnemies all = findNearestEnemies(
        board_, {board_.rules().nearest, std::min(within, Cost::unlimited()), key});
    return {all.distanceOf(key), {all.enemiesOf(key).begin(), all.enemiesOf(key).end()}};
}

const Enclosures& GameLevel::enclosures() {
    return enclosures_ ? *enclosures_ : enclosures_.emplace(board_);
}

} // namespace hedgerow
