#include "app/render/cell_painting.h"
#include "app/render/label_placer.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "core/base/text.h"
#include "core/runtime/frontier.h"
#include "core/runtime/lattice_metric.h"
#include "core/runtime/nearest_enemies.h"
#include "core/runtime/range_search.h"
#include "core/runtime/steps.h"

#include <unordered_map>

namespace hedgerow {

namespace {

/// Visualises the focused unit's nearest-enemy search: the routes, or the distance rings.
class SearchDrawing : public Drawing {
public:
    SearchDrawing(const CompiledLevel& snapshot, UnitKey key)
        : Drawing(snapshot), unit_(getBoard().units()[key]), metric_(getBoard().rules().nearest) {
        const NearestEnemies nearest =
            findNearestEnemies(getBoard(), {.metric = metric_, .only = key});
        distance_ = nearest.distanceOf(key);
        for (const UnitKey enemy : nearest.enemiesOf(key)) {
            targets_.push_back(getBoard().units()[enemy].cell);
        }
        if (distance_ && metric_ == Metric::Path) {
            findRoutes();
        } else if (distance_ && metric_ != Metric::Euclidean) {
            std::visit([this](const Topology auto& cells) { findRings(cells); },
                       getBoard().topology());
        }
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        if (!distance_) {
            return;
        }
        if (metric_ == Metric::Path) {
            painter.setPen(createRoundPen(withAlpha(searchColour, 200),
                                          std::clamp(getCellPixels(frame) / 10, 2.0, 3.5)));
            for (const Ring& route : routes_) {
                painter.drawPolyline(frame.toPixels(route));
            }
        } else if (metric_ == Metric::Euclidean) {
            const Vec centre = getGeometry().getCentre(unit_.cell);
            const double radius = distance_->value() * frame.scale;
            const QSizeF radii = frame.projection ? IsometricProjection::getEllipseRadii(radius)
                                                  : QSizeF(radius, radius);
            painter.setPen(createRoundPen(searchColour, 2));
            painter.drawEllipse(frame.toPixels(centre), radii.width(), radii.height());
        } else {
            paintRings(painter, frame);
        }
    }

    void annotate(QPainter&, LabelPlacer& labels, const Frame& frame) const override {
        const double above = (getTokenSize(getGeometry().getUnitSize() * frame.scale) / 2) + 9;
        for (const Cell target : targets_) {
            labels.add(frame.toPixels(getGeometry().getCentre(target)) - QPointF(0, above),
                       toText(*distance_), {Qt::white, searchColour});
        }
    }

    [[nodiscard]] std::optional<Extent> getBounds() const override {
        Box box = Box::empty();
        for (const Ring& route : routes_) {
            for (const Vec vertex : route) {
                box.include(toPosition(vertex));
            }
        }
        return routes_.empty() ? std::nullopt : std::optional(toExtent(box));
    }

private:
    static inline const QColor searchColour{0x7b2fbe};

    void findRoutes() {
        RangeSearch search(getBoard());
        const auto reached =
            search.reachable(Mover::ignoringUnits(*unit_.movement), unit_.cell, *distance_);
        for (Cell requested : targets_) {
            Ring& route = routes_.emplace_back();
            // Each cell is listed after its predecessor.
            for (std::size_t i = reached.size(); i-- > 0;) {
                if (reached[i].cell == requested) {
                    route.push_back(getGeometry().getCentre(requested));
                    requested = reached[i].from;
                }
            }
        }
    }

    template <Topology T> void findRings(const T& topology) {
        const auto onLattice = [&]<class M>(M) {
            getRingDistance_ = [topology, start = topology.siteOf(unit_.cell)](Cell cell) {
                return M::toDistance(getDistanceKey<M>(start, topology.siteOf(cell)));
            };
        };
        if (visitLatticeMetric<T>(metric_, onLattice)) {
            return;
        }
        std::unordered_map<Cell, Cost> rings;
        const RingSteps<T> hops(getBoard(), topology);
        Frontier frontier(getBoard().cellLimit());
        frontier.reset(hops.cheapest(), *distance_);
        frontier.start(unit_.cell);
        frontier.run(hops, [&rings](const Reach& reach) {
            rings[reach.cell] = reach.cost;
            return Visit::Continue;
        });
        getRingDistance_ = [rings = std::move(rings)](Cell cell) {
            const auto found = rings.find(cell);
            return found == rings.end() ? Cost::unlimited() : found->second;
        };
    }

    void paintRings(QPainter& painter, const Frame& frame) const {
        if (getCellPixels(frame) < minDetailedCellPixels) {
            fillCells(painter, frame, *this, [this](Cell cell) {
                return getRingDistance_(cell) <= *distance_ ? withAlpha(searchColour, 50).rgba()
                                                            : 0;
            });
            return;
        }
        painter.setPen(createRoundPen(withAlpha(searchColour, 150), 1.4));
        painter.drawLines(collectBorders(
            frame, getGeometry(),
            [this](Cell cell) { return getRingDistance_(cell) <= *distance_; },
            [this](Cell cell, Cell other) {
                return getBoard().contains(other) &&
                       getRingDistance_(other) > getRingDistance_(cell);
            }));
    }

    BoardUnit unit_;
    Metric metric_;
    std::optional<Cost> distance_;
    std::vector<Cell> targets_;
    std::vector<Ring> routes_;
    std::function<Cost(Cell)> getRingDistance_;
};

} // namespace

Layer createSearchLayer() {
    return {
        .overlay = "nearest",
        .draw = [](const CompiledLevel& compiled, Focus focus) -> std::shared_ptr<const Drawing> {
            return compiled.board().units().find(focus.unit)
                       ? std::make_shared<SearchDrawing>(compiled, focus.unit)
                       : nullptr;
        },
        .dependsOnUnit = true};
}

} // namespace hedgerow
