#include "core/base/files.h"
#include "core/formats/baked/bake.h"
#include "core/sdk/hedgerow/hedgerow.h"
#include "tests/bench/bench.h"
#include "tests/bench/product/maps.h"

namespace hedgerow::bench {

namespace {

std::int32_t checked(std::int32_t result) {
    if (result < 0) {
        throw UserError(hedgerow_error());
    }
    return result;
}

/// What a game does, through the C API.
void timeLibrary(Bench& bench, int side) {
    const QString map = QString("%1x%1, ").arg(side);
    const QByteArray bytes = bakeLevel(CompiledLevel(countryside(side, bench.seed)));
    std::unique_ptr<hedgerow_level, void (*)(hedgerow_level*)> owner(nullptr, hedgerow_free);
    bench.race("library", map + "load", [&] {
        owner.reset(hedgerow_load(bytes.data(), static_cast<std::size_t>(bytes.size())));
    });
    hedgerow_level* level = owner.get();
    std::array<hedgerow_reach, 256> cells{};
    const auto sample = [&](const char* job, const auto& ask) {
        bench.sample("library", map + job, 200, [&](int step) { checked(ask(step + 1)); });
    };
    sample("range",
           [&](int unit) { return hedgerow_range(level, unit, cells.data(), cells.size()); });
    sample("nearest enemies",
           [&](int unit) { return hedgerow_nearest_enemies(level, unit, nullptr, nullptr, 0); });
    sample("path of 100 cells", [&](int step) {
        return hedgerow_path(level, 0, hedgerow_cell_at(level, step, 50),
                             hedgerow_cell_at(level, step + 50, 100), cells.data(), cells.size());
    });
    sample("move a unit", [&](int unit) {
        const bool canMove = checked(hedgerow_range(level, unit, cells.data(), cells.size())) > 0;
        return canMove ? hedgerow_move_unit(level, unit, cells[0].cell) : 0;
    });
    sample("fence, then enclosure", [&](int step) {
        const std::int32_t cell = hedgerow_cell_at(level, step, 9);
        checked(hedgerow_add_fence(level, cell, hedgerow_cell_at(level, step, 10), "fence"));
        return hedgerow_enclosure_at(level, cell);
    });
}

} // namespace

void benchLibrary(Bench& bench) {
    timeLibrary(bench, 316);
    timeLibrary(bench, 1000);
}

} // namespace hedgerow::bench
