#include "core/analysis/progression/progression.h"

#include "core/base/text.h"

namespace hedgerow {

std::expected<Progression, Error> analyseProgression(const Board& board, const BoardUnit& unit,
                                                     Cell goal) {
    try {
        return findProgression(board, unit, goal);
    } catch (const ProgressionLimitExceeded&) {
        const std::size_t switchCount = board.switches().size();
        return std::unexpected(Error{
            ErrorCode::LimitExceeded,
            switchCount > maxProgressionSwitches
                ? AnalysisTr::tr("the map has %1 switches, more than progression's limit of %2")
                      .arg(switchCount)
                      .arg(maxProgressionSwitches)
                : AnalysisTr::tr(
                      "the switches can be turned on in too many orders for progression's "
                      "memory limit")});
    }
}

} // namespace hedgerow
