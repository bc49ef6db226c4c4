#include "app/editor/features/tactics/trails.h"

#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/model/compile/board_geometry.h"

namespace hedgerow {

namespace {

constexpr std::size_t maxTrailTurns = 12;

} // namespace

Trails::Turn Trails::trace(const CompiledLevel& compiled, std::span<const UnitMove> moves) {
    const BoardGeometry geometry(compiled);
    std::array<QColor, maxTeams + 1> colours;
    for (const auto& [key, team] : compiled.level().tables.teams) {
        colours[indexOf(key)] = getStyle(team, key).colour;
    }
    Turn turn;
    for (const UnitMove& move : moves) {
        Trail& trail =
            turn.emplace_back(Trail{colours[indexOf(compiled.level().units[move.unit].team)]});
        const int size = compiled.board().findUnitOrArrival(move.unit)->size;
        for (const Cell cell : move.cells) {
            trail.vertices.push_back(getFootprintCentre(geometry, cell, size));
        }
    }
    return turn;
}

void Trails::add(Turn turn) {
    // A turn without moves would only fade the older trails.
    if (!turn.empty()) {
        turns_.push_front(std::move(turn));
        turns_.resize(std::min(turns_.size(), maxTrailTurns));
    }
}

void Trails::paint(QPainter& painter, const Frame& frame, double cellPixels) const {
    const bool detailed = cellPixels >= minDetailedPixels;
    const std::size_t maxTrailCount = detailed ? 1000 : 10'000;
    const double margin = std::max(cellPixels * 8, 100.0);
    const QRectF view = QRectF(frame.pixels).adjusted(-margin, -margin, margin, margin);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, detailed);
    std::size_t drawn = 0;
    for (std::size_t age = 0; age < turns_.size() && drawn < maxTrailCount; ++age) {
        const int alpha = 220 - static_cast<int>(age * 170 / maxTrailTurns);
        for (const Trail& trail : turns_[age]) {
            if (view.contains(frame.toPixels(trail.vertices.front())) ||
                view.contains(frame.toPixels(trail.vertices.back()))) {
                painter.setPen(createRoundPen(withAlpha(trail.colour, alpha), detailed ? 2.5 : 0));
                painter.drawPolyline(frame.toPixels(trail.vertices));
                ++drawn;
            }
        }
    }
    painter.restore();
}

} // namespace hedgerow
