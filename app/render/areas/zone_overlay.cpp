#include "app/render/areas/area_styles.h"
#include "app/render/cell_painting.h"
#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/base/text.h"

namespace hedgerow {

namespace {

constexpr int zoneOpacity = 60;

class ZoneDrawing : public Drawing {
public:
    explicit ZoneDrawing(const CompiledLevel& snapshot) : Drawing(snapshot) {
        for (const auto& [key, zone] : getLevel().zones) {
            add(zone, getColour(zone, key));
        }
    }

    [[nodiscard]] bool isBlank() const override { return shapes_.empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        for (const ZoneShape& shape : shapes_) {
            Frame part = frame;
            part.pixels &=
                (frame.getPixelBounds(shape.extent).adjusted(-3, -3, 3, 3) & frame.pixels)
                    .toAlignedRect();
            if (part.pixels.isEmpty()) {
                continue;
            }
            const auto contains = [&](Cell cell) { return shape.zone->cells.contains(cell); };
            const bool detailed = getCellPixels(frame) >= minDetailedCellPixels;
            const QRgb fillColour =
                withAlpha(shape.colour, zoneOpacity * (detailed ? 1 : 2)).rgba();
            fillCells(painter, part, *this,
                      [&](Cell cell) { return contains(cell) ? fillColour : 0; });
            if (detailed) {
                QPen dashed = createRoundPen(shape.colour, 2);
                dashed.setDashPattern({2, 2.5});
                painter.setPen(dashed);
                for (const QLineF& border :
                     collectBorders(part, getGeometry(), contains,
                                    [&](Cell, Cell other) { return !contains(other); })) {
                    // Drawn individually, so that the dash phase does not depend on the frame.
                    painter.drawLine(border);
                }
            }
        }
    }

    void annotate(QPainter&, LabelPlacer& labels, const Frame& frame) const override {
        for (const ZoneShape& shape : shapes_) {
            const double step = std::min(getCellPixels(frame) * 0.4, 24.0);
            for (const double below : {0.0, -step, step}) {
                const QPointF at = frame.toPixels(shape.labelPosition) + QPointF(0, below);
                if (labels.isFree(at) &&
                    labels.add(at, toText(shape.zone->name),
                               {getContrastColour(shape.colour), shape.colour})) {
                    break;
                }
            }
        }
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        QStringList names;
        for (const ZoneShape& shape : shapes_) {
            if (shape.zone->cells.contains(cell)) {
                names << OverlayTr::tr("zone %1").arg(toText(shape.zone->name));
            }
        }
        return names.join(", ");
    }

private:
    struct ZoneShape {
        const Zone* zone;
        QColor colour;
        Extent extent;
        Vec labelPosition;
    };

    void add(const Zone& zone, const QColor& colour) {
        Box box = Box::empty();
        std::optional<Vec> labelPosition;
        const auto include = [&](Cell cell) {
            if (getBoard().contains(cell)) {
                getGeometry().forEachBorder(
                    cell, [&](Cell, Segment border) { box.include(toPosition(border.from)); });
            }
        };
        zone.cells.forEachRun([&](Cell first, std::uint32_t count) {
            // On a grid, the first and last cells of a run determine its bounding box.
            const std::uint32_t stride = getLevel().grid() ? std::max(count - 1, 1U) : 1;
            for (std::uint32_t i = 0; i < count; i += stride) {
                include(first + i);
            }
            if (!labelPosition && getBoard().contains(first + (count / 2))) {
                labelPosition = getGeometry().getCentre(first + (count / 2));
            }
        });
        if (box != Box::empty()) {
            const Extent extent = toExtent(box);
            shapes_.push_back({&zone, colour, extent, labelPosition.value_or(extent.min)});
        }
    }

    std::vector<ZoneShape> shapes_;
};

} // namespace

Layer createZoneLayer() {
    return {.overlay = "zones",
            .draw = createDrawing<ZoneDrawing>,
            .isUnaffected = [](const CompiledLevel& before, const CompiledLevel& after) {
                return before.level().zones.sharesWith(after.level().zones) &&
                       before.cells() == after.cells();
            }};
}

Overlay createZoneOverlay() {
    return {.name = "zones",
            .title = OverlayTr::tr("Zones"),
            .legend =
                [](const Level& level) {
                    std::vector<LegendEntry> entries;
                    if (const ZoneKey key = level.zones.firstKey(); key != ZoneKey::None) {
                        entries.push_back(
                            {LegendEntry::Mark::Area,
                             withAlpha(getColour(level.zones[key], key), 2 * zoneOpacity),
                             OverlayTr::tr("zone, with a dashed edge")});
                    }
                    return entries;
                },
            .isEnabledByDefault = true};
}

} // namespace hedgerow
