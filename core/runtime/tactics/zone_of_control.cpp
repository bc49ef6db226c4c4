#include "core/runtime/tactics/zone_of_control.h"

namespace hedgerow {

bool isControlledByEnemy(const Board& board, Cell cell, Alliance alliance) {
    const auto tiles = board.tiles();
    const auto hasControllingEnemy = [&](Cell other) {
        const Tile& tile = tiles[indexOf(other)];
        return tile.exertsControl && tile.alliance != alliance;
    };
    const auto isOpen = [&](EdgeSlot slot) {
        const EdgeFence fence = board.fence(slot);
        return !fence || board.ruleOf(fence).passage != Passage::None;
    };
    bool isControlled = false;
    board.forEachSide(cell, [&](Side side) {
        isControlled = isControlled || (hasControllingEnemy(side.neighbour) && isOpen(side.slot));
    });
    const auto* squares = std::get_if<SquareTopology>(&board.topology());
    if (isControlled || !squares || board.rules().diagonals == Diagonals::Never) {
        return isControlled;
    }
    const auto isOpenToward = [&](Cell from, std::ptrdiff_t offset) {
        return isOpen(SquareTopology::getSlot(std::min(from, from + offset),
                                              std::abs(offset) == 1 ? GridDirection::East
                                                                    : GridDirection::South));
    };
    const std::ptrdiff_t stride = squares->shape.stride();
    for (const std::ptrdiff_t down : {-stride, stride}) {
        for (const std::ptrdiff_t right : {-1, 1}) {
            if (hasControllingEnemy(cell + down + right) &&
                ((isOpenToward(cell, right) && isOpenToward(cell + right, down)) ||
                 (isOpenToward(cell, down) && isOpenToward(cell + down, right)))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace hedgerow
