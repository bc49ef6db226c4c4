#include "core/runtime/board.h"

namespace hedgerow {

void Board::encloseBorder(const IsGrid auto& grid) {
    const GridShape shape = grid.shape;
    for (int y = 0; y < shape.height; ++y) {
        const bool wholeRow = y == 0 || y == shape.height - 1;
        for (int x = 0; x < shape.width; x += wholeRow ? 1 : std::max(shape.width - 1, 1)) {
            grid.forEachSide(shape.cellAt({x, y}), [&](Side side) {
                markEnclosing(side.slot, !shape.contains(shape.coordOf(side.neighbour)));
            });
        }
    }
}

Board::Board(AnyTopology topology, const Rulebook& rulebook)
    : topology_(std::move(topology)), rulebook_(std::make_shared<Rulebook>(rulebook)) {
    const auto allocate = [this]<Topology T>(const T& cells) {
        tiles_.growTo(cells.cellLimit());
        fences_.growTo(cells.slotLimit());
        // With room to look one row past the last cell.
        barriers_ = BitPlane(cells.cellLimit() + maxBoardSide + 64);
        if constexpr (IsGrid<T>) {
            enclosingEdges_.assign(T::directionCount, BitPlane(cells.cellLimit()));
            if (rules().borderEncloses) {
                encloseBorder(cells);
            }
        }
    };
    std::visit(allocate, topology_);
    if (const auto* squares = std::get_if<SquareTopology>(&topology_)) {
        stride_ = squares->shape.stride();
    }
}

bool Board::hasEdge(Edge edge) const {
    const Cell inside = contains(edge.high) ? edge.high : edge.low;
    return contains(inside) && slotBetween(topology_, inside, edge.opposite(inside));
}

UnitKey Board::unitAt(Cell cell) const {
    const UnitKey* key = occupants_.find(cell);
    return key ? *key : UnitKey::None;
}

bool Board::sharesEnclosuresWith(const Board& other) const {
    return barriers_.sharesWith(other.barriers_) && fences_.sharesWith(other.fences_);
}

void Board::setGround(Cell first, std::span<const TerrainKey> terrain,
                      std::span<const Height> heights) {
    const auto& encloses = rulebook_->terrainEncloses;
    auto& counts = terrainCounts_.edit();
    for (std::size_t offset = 0; offset < terrain.size();) {
        const std::span<Tile> tiles =
            tiles_.editContiguous(indexOf(first) + offset, terrain.size() - offset);
        const auto terrains = terrain.subspan(offset);
        const auto newHeights = heights.subspan(offset);
        // A stretch at a time, in which one terrain replaces one other.
        for (std::size_t i = 0; i < tiles.size();) {
            const std::size_t start = i;
            const TerrainKey oldTerrain = tiles[i].terrain;
            const TerrainKey newTerrain = terrains[i];
            for (; i < tiles.size() && tiles[i].terrain == oldTerrain && terrains[i] == newTerrain;
                 ++i) {
                tiles[i].terrain = newTerrain;
                tiles[i].height = newHeights[i];
            }
            counts[indexOf(oldTerrain)] -= static_cast<std::int32_t>(i - start);
            counts[indexOf(newTerrain)] += static_cast<std::int32_t>(i - start);
            if (const bool barrier = encloses[indexOf(newTerrain)];
                barrier != encloses[indexOf(oldTerrain)]) {
                for (std::size_t index = start; index < i; ++index) {
                    barriers_.set(static_cast<Cell>(indexOf(first) + offset + index), barrier);
                }
            }
        }
        offset += tiles.size();
    }
}

void Board::markEnclosing(EdgeSlot slot, bool encloses) {
    if (const std::size_t directions = enclosingEdges_.size(); directions > 0) {
        enclosingEdges_[indexOf(slot) % directions].set(
            static_cast<Cell>(indexOf(slot) / directions), encloses);
    }
}

void Board::setFence(Edge edge, EdgeFence fence, SwitchKey openedBy) {
    if (fence && openedBy != SwitchKey::None && hasEdge(edge)) {
        doors_.exchange(edge, Door{fence, openedBy});
    } else if (doors_.size() > 0 && doors_.find(edge)) {
        doors_.exchange(edge, std::nullopt);
    }
    const BoardSwitch* state = switches_.find(openedBy);
    writeFence(edge, state && state->isOn ? EdgeFence() : fence);
}

void Board::setSwitch(SwitchKey key, BoardSwitch state) {
    if (switches_.exchange(key, state).value_or(BoardSwitch()).isOn != state.isOn) {
        doors_.forEach([&](Edge edge, const Door& door) {
            if (door.openedBy == key) {
                writeFence(edge, state.isOn ? EdgeFence() : door.fence);
            }
        });
    }
}

bool Board::activateSwitchesUnder(Cell position, int size) {
    std::vector<SwitchKey> keys;
    for (const auto& [key, state] : switches_) {
        if (!state.isOn && footprintCovers(position, size, state.cell)) {
            keys.push_back(key);
        }
    }
    for (const SwitchKey key : keys) {
        setSwitch(key, {switches_[key].cell, true});
    }
    return !keys.empty();
}

void Board::writeFence(Edge edge, EdgeFence fence) {
    for (const Cell cell : {edge.low, edge.high}) {
        const Cell other = edge.opposite(cell);
        const auto slot = contains(cell) ? slotBetween(topology_, cell, other) : std::nullopt;
        if (slot) {
            fences_.edit(indexOf(*slot)) = fence;
            tiles_.edit(indexOf(cell)).fenced = true;
            markEnclosing(*slot, (fence && ruleOf(fence).encloses) ||
                                     (rules().borderEncloses && !contains(other)));
        }
    }
}

void Board::setLinks(LinkTable links) {
    const auto markEnds = [this](bool linked) {
        for (const LinkStep& step : links_->all()) {
            tiles_.edit(indexOf(step.from)).linked = linked;
            tiles_.edit(indexOf(step.to)).linked = linked;
        }
    };
    markEnds(false);
    links_ = std::make_shared<LinkTable>(std::move(links));
    markEnds(true);
}

bool Board::containsFootprint(Cell position, int size) const {
    if (!contains(position) || size == 1) {
        return contains(position);
    }
    const auto* squares = std::get_if<SquareTopology>(&topology_);
    const Coord at = squares ? squares->shape.coordOf(position) : Coord();
    return squares && squares->shape.contains({at.x + size - 1, at.y + size - 1});
}

bool Board::footprintCovers(Cell position, int size, Cell cell) const {
    if (size == 1 || cell < position) {
        return cell == position;
    }
    const auto offset = static_cast<int>(indexOf(cell) - indexOf(position));
    return offset < size * stride_ && offset % stride_ < size;
}

bool Board::isFootprintFree(Cell position, int size) const {
    bool isFree = containsFootprint(position, size);
    forEachCoveredCell(position, size, [&](Cell cell) { isFree = isFree && !tile(cell).occupied; });
    return isFree;
}

bool Board::canLargeUnitStandAt(const BoardUnit& unit, Cell position) const {
    bool isFree = true;
    forEachCoveredCell(position, unit.size, [&](Cell cell) {
        isFree = isFree && (!tile(cell).occupied || footprintCovers(unit.cell, unit.size, cell));
    });
    return isFree;
}

void Board::setOccupant(const BoardUnit& unit, UnitKey key) {
    const bool isOccupied = key != UnitKey::None;
    const bool exertsControl = isOccupied && rules().zoneOfControl != ZoneOfControl::None &&
                               unit.isAlive() && unit.exertsControl;
    forEachCoveredCell(unit.cell, unit.size, [&](Cell cell) {
        Tile& tile = tiles_.edit(indexOf(cell));
        tile.occupied = isOccupied;
        tile.alliance = isOccupied ? unit.alliance : Alliance::None;
        tile.exertsControl = exertsControl;
        occupants_.exchange(cell, isOccupied ? std::optional(key) : std::nullopt);
    });
    if (!exertsControl) {
        return;
    }
    const auto mark = [this](Cell cell) { tiles_.edit(indexOf(cell)).mayBeControlled = true; };
    if (stride_ == 0) {
        forEachSide(unit.cell, [&](Side side) { mark(side.neighbour); });
    } else {
        forEachCoveredCell(unit.cell + (-stride_ - 1), unit.size + 2, mark);
    }
}

void Board::addUnit(UnitKey key, BoardUnit unit) {
    setOccupant(unit, key);
    units_.exchange(key, std::move(unit));
}

void Board::removeUnit(UnitKey key) {
    if (arrivals_.find(key)) {
        arrivals_.exchange(key, std::nullopt);
    } else if (const auto unit = units_.exchange(key, std::nullopt)) {
        setOccupant(*unit, UnitKey::None);
    }
}

void Board::moveUnit(UnitKey key, Cell position) {
    BoardUnit& unit = units_.edit(key);
    setOccupant(unit, UnitKey::None);
    unit.cell = position;
    setOccupant(unit, key);
}

void Board::addArrival(UnitKey key, PendingArrival arrival) {
    arrivals_.exchange(key, std::move(arrival));
}

std::vector<UnitKey> Board::advanceToTurn(int turn) {
    turn_ = turn;
    std::vector<std::pair<int, UnitKey>> due;
    for (const auto& [key, arrival] : arrivals_) {
        if (arrival.turn <= turn) {
            due.emplace_back(arrival.turn, key);
        }
    }
    std::ranges::sort(due);
    std::vector<UnitKey> placed;
    for (const auto& [arrivalTurn, key] : due) {
        if (isFootprintFree(arrivals_[key].unit.cell, arrivals_[key].unit.size)) {
            addUnit(key, arrivals_.exchange(key, std::nullopt)->unit);
            placed.push_back(key);
        }
    }
    return placed;
}

} // namespace hedgerow
