#include "core/analysis/leaks/leaks.h"
#include "core/validation/check_context.h"

namespace hedgerow {
namespace {

/// Returns the type of an enclosing fence at or next to `inside`, or else the first enclosing type.
FenceTypeKey findMatchingFenceType(const CompiledLevel& compiled, Cell inside) {
    const Board& board = compiled.board();
    FenceTypeKey type = compiled.level().tables.fenceTypes.findKey(
        [](const FenceType& each) { return each.rule.encloses; });
    const auto inspectSide = [&](Side side) {
        const EdgeFence fence = board.fence(side.slot);
        if (fence && board.ruleOf(fence).encloses && board.ruleOf(fence).passage == Passage::None) {
            type = fence.type();
        }
    };
    board.forEachSide(inside, [&](Side side) {
        if (board.contains(side.neighbour)) {
            board.forEachSide(side.neighbour, inspectSide);
        }
    });
    board.forEachSide(inside, inspectSide);
    return type;
}

void findLeakyPens(CheckContext& context) {
    for (const auto& [key, pen] : context.level.pens) {
        if (context.searches.getEnclosures().at(pen.anchor) == EnclosureId::None) {
            context.report(CheckTr::tr("Pen \"%1\" is open.").arg(toText(pen.name)),
                           MapLocation::from(pen.anchor), pen.name);
        }
    }
    for (const Leak& leak : findLeaks(context.compiled)) {
        const Cell gapCell = leak.gaps.front().from;
        const MapLocation location{CellSet::fromCells({gapCell, leak.gaps.back().from}), gapCell,
                                   leak.gaps};
        const auto close = [gaps = leak.gaps, gapCell](const CompiledLevel& compiled) {
            const FenceTypeKey type = findMatchingFenceType(compiled, gapCell);
            return type == FenceTypeKey::None ? Patch() : placeFences(compiled, gaps, type);
        };
        context
            .report(CheckTr::tr("A pen is nearly closed: %1.").arg(summariseLeak(leak)), location)
            .fix = {CheckTr::tr("Close the Gap"), close};
    }
}

} // namespace

Check makeLeakyPenCheck() {
    return {CheckKind::LeakyPen, CheckTr::tr("Leaky pen"), Severity::Warning, findLeakyPens};
}

} // namespace hedgerow
