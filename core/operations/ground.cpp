#include "core/operations/ground.h"

namespace hedgerow {

namespace {

template <class Value> std::vector<Run<Value>> makeRuns(const CellSet& cells, Value value) {
    std::vector<Run<Value>> runs;
    cells.forEachRun(
        [&](Cell first, std::uint32_t count) { runs.push_back({first, count, value}); });
    return runs;
}

} // namespace

std::uint64_t hashInteger(std::uint64_t number) {
    for (int round = 0; round < 3; ++round) {
        number = (number ^ (number >> 32U)) * 0x9e3779b97f4a7c15U;
    }
    return number >> 32U;
}

PatchResult paintTerrain(const Level& level, const CellSet& cells, TerrainKey terrain) {
    return checkPatch(level, {.terrain = makeRuns(cells, terrain)});
}

PatchResult paintTerrainMix(const Level& level, const CellSet& cells,
                            std::span<const TerrainKey> terrains, std::uint64_t seed) {
    if (terrains.empty()) {
        return makeError(ErrorCode::InvalidArgument, ModelTr::tr("Choose at least one terrain."));
    }
    if (terrains.size() == 1) {
        return paintTerrain(level, cells, terrains[0]);
    }
    Patch patch;
    cells.forEach([&](Cell cell) {
        appendCell(patch.terrain, cell,
                   terrains[hashInteger(seed + indexOf(cell)) % terrains.size()]);
    });
    return checkPatch(level, std::move(patch));
}

PatchResult setHeights(const Level& level, const CellSet& cells, Height height) {
    return checkPatch(level, {.heights = makeRuns(cells, height)});
}

PatchResult raiseHeights(const Level& level, const CellSet& cells, int delta) {
    delta = std::clamp(delta, -maxHeight, maxHeight);
    Patch patch;
    cells.forEach([&](Cell cell) {
        const std::size_t index = indexOf(cell);
        const int old = index < level.heights.size() ? levelOf(level.heights[index]) : 0;
        appendCell(patch.heights, cell, static_cast<Height>(std::clamp(old + delta, 0, maxHeight)));
    });
    return checkPatch(level, std::move(patch));
}

PatchResult clearGround(const Level& level, const CellSet& cells) {
    return checkPatch(level, {.terrain = makeRuns(cells, level.tables.terrains.firstKey()),
                              .heights = makeRuns(cells, Height::Ground)});
}

PatchResult editCellProperties(const Level& level, const CellSet& cells,
                               const Mutator<Properties>& mutate) {
    Patch patch;
    cells.forEach([&](Cell cell) {
        const Properties* old = level.cellProperties.find(cell);
        Properties properties = old ? *old : Properties();
        mutate(properties);
        if (old || !properties.empty()) {
            patch.cellProperties.push_back(
                {cell, properties.empty() ? std::nullopt : std::optional(std::move(properties))});
        }
    });
    return checkPatch(level, std::move(patch));
}

} // namespace hedgerow
