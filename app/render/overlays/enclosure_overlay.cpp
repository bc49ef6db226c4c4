#include "app/render/areas/area_styles.h"
#include "app/render/cell_painting.h"
#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "core/base/text.h"
#include "core/runtime/enclosures.h"

#include <QLocale>

namespace hedgerow {

namespace {

class EnclosureDrawing : public Drawing {
public:
    explicit EnclosureDrawing(const CompiledLevel& snapshot)
        : Drawing(snapshot), enclosures_(getBoard()), pens_(enclosures_.all().size() + 1) {
        chooseTints();
        placeLabels();
        for (const auto& [key, pen] : getLevel().pens) {
            if (const EnclosureId id = enclosures_.at(pen.anchor); id != EnclosureId::None) {
                pens_[indexOf(id)].names << toText(pen.name);
            } else if (getBoard().contains(pen.anchor)) {
                openPens_.push_back(&pen);
            }
        }
    }

    [[nodiscard]] bool isBlank() const override { return enclosures_.all().empty(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        fillCells(painter, frame, *this, [this](Cell cell) { return getTint(cell); });
    }

    void annotate(QPainter&, LabelPlacer& labels, const Frame& frame) const override {
        const auto addLabel = [&](Vec position, const QString& text, const QColor& background) {
            for (const double below : {0.0, 0.6, -0.6}) {
                const QPointF centre = frame.toPixels(position) +
                                       QPointF(0, below * std::min(getCellPixels(frame), 50.0));
                if (labels.isFree(centre) && labels.add(centre, text, {Qt::white, background})) {
                    break;
                }
            }
        };
        for (const Pen* pen : openPens_) {
            const Vec position = getGeometry().getCentre(pen->anchor);
            if (labels.isInView(frame.toPixels(position))) {
                addLabel(position, OverlayTr::tr("%1: open").arg(toText(pen->name)), leakColour);
            }
        }
        constexpr double minLabelledPixels = 36;
        for (const Enclosure& enclosure : enclosures_.all()) {
            const EnclosureStyle& pen = pens_[indexOf(enclosure.id)];
            const bool isLarge =
                pen.area * frame.scale * frame.scale >= minLabelledPixels * minLabelledPixels;
            if ((isLarge || !pen.names.empty()) &&
                labels.isInView(frame.toPixels(pen.labelPosition))) {
                addLabel(pen.labelPosition, formatLabel(enclosure),
                         withAlpha(QColor(pen.tint).darker(210), 225));
            }
        }
    }

    [[nodiscard]] std::optional<std::vector<Extent>>
    findChangesSince(const Drawing& earlier, const Frame& frame) const override {
        const auto& old = static_cast<const EnclosureDrawing&>(earlier);
        return findChangedAreas(*this, old, frame,
                                [&](Cell cell) { return getTint(cell) != old.getTint(cell); });
    }

    [[nodiscard]] QString describeCell(Cell cell) const override {
        const EnclosureId id = enclosures_.at(cell);
        return id == EnclosureId::None
                   ? QString()
                   : OverlayTr::tr("enclosure %1 (%2)")
                         .arg(QString::number(indexOf(id)), formatLabel(enclosures_[id]));
    }

private:
    struct EnclosureStyle {
        QRgb tint = 0;
        QStringList names;
        double area = 0;
        Vec moment;
        Vec labelPosition;
        double labelScore = std::numeric_limits<double>::max();
    };

    [[nodiscard]] QRgb getTint(Cell cell) const {
        return pens_[indexOf(enclosures_.at(cell))].tint;
    }

    [[nodiscard]] QString formatLabel(const Enclosure& enclosure) const {
        const QStringList& names = pens_[indexOf(enclosure.id)].names;
        return names.empty() ? formatArea(enclosure)
                             : QString("%1: %2").arg(names.join(" + "), formatArea(enclosure));
    }

    [[nodiscard]] QString formatArea(const Enclosure& enclosure) const {
        const QString cells =
            OverlayTr::tr("%n cell(s)", nullptr, static_cast<int>(enclosure.cellCount));
        const double area = pens_[indexOf(enclosure.id)].area;
        return getLevel().grid()
                   ? cells
                   : OverlayTr::tr("%1, area %2")
                         .arg(cells, QLocale().toString(area, 'f', area < 100 ? 1 : 0));
    }

    /// The tint is a hash of the enclosure's first cell, so that it is stable under unrelated
    /// edits, unless an adjacent enclosure with a lower id has the same tint.
    void chooseTints() {
        // Green would not contrast with grass, and blue is used for the move range.
        static const std::array tints{qRgba(170, 66, 240, 75), qRgba(240, 130, 40, 85),
                                      qRgba(250, 50, 140, 75), qRgba(255, 225, 30, 95),
                                      qRgba(20, 225, 235, 80)};
        std::vector<std::pair<EnclosureId, EnclosureId>> neighbours; // The higher id is first.
        constexpr std::size_t maxFenceCount = 50'000;
        if (enclosures_.all().size() > 1 && getLevel().fences.size() <= maxFenceCount) {
            getLevel().fences.forEach([&](Edge edge, const Fence&) {
                const auto [earlier, later] =
                    std::minmax({enclosures_.at(edge.low), enclosures_.at(edge.high)});
                if (earlier != EnclosureId::None && earlier != later) {
                    neighbours.emplace_back(later, earlier);
                }
            });
            std::ranges::sort(neighbours);
        }
        auto next = neighbours.begin();
        std::vector<QRgb> taken;
        for (const Enclosure& enclosure : enclosures_.all()) {
            for (taken.clear(); next != neighbours.end() && next->first == enclosure.id; ++next) {
                taken.push_back(pens_[indexOf(next->second)].tint);
            }
            const std::size_t defaultValue = qHash(static_cast<uint>(enclosure.firstCell), 0);
            QRgb& tint = pens_[indexOf(enclosure.id)].tint;
            for (std::size_t step = 0; step < tints.size(); ++step) {
                tint = tints[((defaultValue % tints.size()) + step) % tints.size()];
                if (std::ranges::find(taken, tint) == taken.end()) {
                    break;
                }
            }
        }
    }

    /// Uses the run of cells nearest to each enclosure's centroid, which may be outside the
    /// enclosure.
    void placeLabels() {
        const auto getRunMidpoint = [this](Cell first, std::uint32_t count) {
            return Segment{getGeometry().getCentre(first),
                           getGeometry().getCentre(first + (count - 1))}
                .getMidpoint();
        };
        enclosures_.forEachRun([&](EnclosureId id, Cell first, std::uint32_t count) {
            EnclosureStyle& pen = pens_[indexOf(id)];
            const double area = getGeometry().getArea(first) * count;
            pen.area += area;
            pen.moment = pen.moment + (getRunMidpoint(first, count) * area);
        });
        enclosures_.forEachRun([&](EnclosureId id, Cell first, std::uint32_t count) {
            EnclosureStyle& pen = pens_[indexOf(id)];
            const Vec at = getRunMidpoint(first, count);
            const Vec gap = at - (pen.moment * (1 / pen.area));
            if (const double score = (gap.x * gap.x) + (gap.y * gap.y); score < pen.labelScore) {
                pen.labelScore = score;
                pen.labelPosition = at;
            }
        });
    }

    Enclosures enclosures_;
    std::vector<EnclosureStyle> pens_; ///< Indexed by EnclosureId.
    std::vector<const Pen*> openPens_;
};

} // namespace

Layer createEnclosureLayer() {
    return {.overlay = "enclosures",
            .draw = createDrawing<EnclosureDrawing>,
            .isUnaffected = [](const CompiledLevel& before, const CompiledLevel& after) {
                return before.board().sharesEnclosuresWith(after.board()) &&
                       before.level().pens.sharesWith(after.level().pens);
            }};
}

Overlay createEnclosureOverlay() {
    return {"enclosures", OverlayTr::tr("Enclosures"),
            [](const Level&) -> std::vector<LegendEntry> {
                return {{LegendEntry::Mark::Area, QColor(190, 110, 235, 150),
                         OverlayTr::tr("closed pen")}};
            }};
}

} // namespace hedgerow
