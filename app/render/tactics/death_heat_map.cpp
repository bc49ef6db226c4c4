#include "app/render/tactics/death_heat_map.h"

#include "app/render/cell_painting.h"
#include "app/render/tactics/rule_symbols.h"

namespace hedgerow {

namespace {

class DeathDrawing : public Drawing {
public:
    DeathDrawing(const CompiledLevel& snapshot, std::map<Cell, std::int64_t> deathCounts)
        : Drawing(snapshot), deathCounts_(std::move(deathCounts)) {
        for (const auto& [cell, count] : deathCounts_) {
            maxCount_ = std::max(maxCount_, count);
        }
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        fillCells(painter, frame, *this, [this](Cell cell) -> QRgb {
            const auto found = deathCounts_.find(cell);
            return found == deathCounts_.end() ? 0 : getHeatColour(found->second).rgba();
        });
        if (getCellPixels(frame) < 28) {
            return;
        }
        for (const Cell cell : getGeometry().findCells(frame.getVisibleArea(32))) {
            if (const auto found = deathCounts_.find(cell); found != deathCounts_.end()) {
                drawBadge(painter, frame.toPixels(getGeometry().getCentre(cell)), 12,
                          QString::number(found->second), Qt::white);
            }
        }
    }

private:
    /// From translucent yellow to dark red. The square root keeps small counts distinguishable.
    [[nodiscard]] QColor getHeatColour(std::int64_t count) const {
        const double heat = std::sqrt(static_cast<double>(count) / static_cast<double>(maxCount_));
        return {255 - qRound(95 * heat), qRound(210 * (1 - heat)), 0, 80 + qRound(100 * heat)};
    }

    std::map<Cell, std::int64_t> deathCounts_;
    std::int64_t maxCount_ = 1;
};

} // namespace

std::shared_ptr<const Drawing> createDeathHeatMap(const CompiledLevel& compiled,
                                                  std::map<Cell, std::int64_t> deathCounts) {
    return std::make_shared<DeathDrawing>(compiled, std::move(deathCounts));
}

} // namespace hedgerow
