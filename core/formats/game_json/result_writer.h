#pragma once

#include "core/analysis/cells/cell_metrics.h"
#include "core/analysis/geography/geography.h"
#include "core/formats/hedge/level_writer.h"
#include "core/runtime/nearest_enemies.h"

namespace hedgerow {

/// The level without what is not on its board.
[[nodiscard]] Level getPlayableLevel(const CompiledLevel& compiled);

/// The units that per-unit results list: the living ones on the board, or just `only` if it is one.
[[nodiscard]] std::vector<UnitKey> getActiveUnits(const Board& board, UnitKey only = UnitKey::None);

/// Writes each analysis as an array, the same for the command line and for exports.
/// Units and fences that are not on the board are left out. The level must outlive it.
class ResultWriter : public LevelWriter {
public:
    explicit ResultWriter(const CompiledLevel& compiled);

    void writeNearest(const NearestOptions& options);
    void writeRanges(UnitKey only = UnitKey::None);
    void writeVoronoiCells();

    /// A derived position, rounded to thousandths.
    void writePosition(Vec at);

private:
    void writeCellFields(const CellMetrics& metrics, const Geography& geography);

    const CompiledLevel& compiled_;
};

} // namespace hedgerow
