#include "app/editor/canvas/highlights.h"
#include "app/editor/features/tactics/tactics.h"
#include "app/render/symbols.h"
#include "app/render/tactics/route_symbols.h"
#include "app/render/tactics/rule_symbols.h"
#include "core/operations/names.h"
#include "core/operations/objects.h"
#include "core/operations/selection/hit_test.h"

namespace hedgerow {

namespace {

class SwitchTool : public Tool {
public:
    explicit SwitchTool(const ToolServices& services)
        : Tool(services, {"switch", EditorTr::tr("Switch and Door"), Qt::Key_V,
                          EditorTr::tr("Click a cell for a switch, then a fence to make it a door. "
                                       "Drag: move. Right-click: remove.")}) {}

    void onPress(const PointerEvent& pointer) override {
        dragged_ = findFenceAt(pointer) ? SwitchKey::None : findSwitchOn(getLevel(), pointer.cell);
        if (dragged_ != SwitchKey::None) {
            selectSwitch(dragged_);
        }
    }

    void onCancel() override { dragged_ = SwitchKey::None; }

    void onRelease(const PointerEvent& pressed, const PointerEvent& pointer) override {
        const SwitchKey dragged = std::exchange(dragged_, SwitchKey::None);
        const bool isFreeCell = pointer.cell != Cell::Outside &&
                                findSwitchOn(getLevel(), pointer.cell) == SwitchKey::None;
        if (dragged != SwitchKey::None) {
            if (isFreeCell) {
                getDocument().edit(EditorTr::tr("Move Switch"),
                                   editObjects(getLevel(), std::set{dragged}, [&](Switch& object) {
                                       object.cell = pointer.cell;
                                   }));
            }
        } else if (const std::optional<Edge> edge = findFenceAt(pressed)) {
            toggleDoor(*edge);
        } else if (isFreeCell) {
            const Switch added{makeNumberedName(getLevel().switches, "Switch"), pointer.cell};
            getDocument().draw(EditorTr::tr("Add Switch"), addObject<SwitchKey>(getLevel(), added));
            selectSwitch(findSwitchOn(getLevel(), pointer.cell));
        }
    }

    void onPick(const PointerEvent&, const PointerEvent& pointer) override {
        if (const std::optional<Edge> edge = findFenceAt(pointer)) {
            setOpener(*edge, SwitchKey::None);
        } else if (const SwitchKey key = findSwitchOn(getLevel(), pointer.cell);
                   key != SwitchKey::None) {
            getDocument().edit(EditorTr::tr("Remove Switch"),
                               removeObjects(getLevel(), ObjectSet::of(key)));
        }
    }

    /// Connects the selected switch to its doors.
    void paint(QPainter& painter, const Frame& frame) const override {
        const SwitchKey key = getSelectedSwitch();
        const Board& board = getCompiledLevel().board();
        if (key == SwitchKey::None || !board.contains(getLevel().switches[key].cell)) {
            return;
        }
        const BoardGeometry geometry = getGeometry();
        const QPointF start = frame.toPixels(geometry.getCentre(getLevel().switches[key].cell));
        board.doors().forEach([&](Edge edge, const Door& door) {
            if (door.openedBy == key) {
                geometry.forEachSegment(edge.high, edge.low, [&](Segment border) {
                    drawHaloedLine(painter, QPolygonF({start, frame.toPixels(border).center()}),
                                   QPen(getSwitchColour(key), 1.5, Qt::DashLine));
                });
            }
        });
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        if (const auto edge = dragged_ == SwitchKey::None ? findFenceAt(pointer) : std::nullopt) {
            highlightObjects(painter, frame, getCompiledLevel(), ObjectSet::of(*edge),
                             selectionColour);
        } else if (pointer.cell != Cell::Outside &&
                   findSwitchOn(getLevel(), pointer.cell) == SwitchKey::None) {
            const SwitchKey key =
                dragged_ == SwitchKey::None ? getLevel().switches.nextKey() : dragged_;
            painter.setOpacity(0.55);
            drawSwitch(painter, frame.toPixels(getGeometry().getCentre(pointer.cell)),
                       getTokenSize(getGeometry().getUnitSize() * frame.scale),
                       getSwitchColour(key), false);
            painter.setOpacity(1);
        }
    }

private:
    [[nodiscard]] std::optional<Edge> findFenceAt(const PointerEvent& pointer) const {
        const double tolerance = std::min(8 * pointer.unitsPerPixel, getGeometry().cellSize() / 4);
        const ObjectSet hit =
            pickObject(getCompiledLevel(), pointer.position, {.fence = tolerance});
        return hit.get<Edge>().empty() ? std::nullopt : std::optional(*hit.get<Edge>().begin());
    }

    /// Returns the only selected switch, or else the only switch of the map, or None.
    [[nodiscard]] SwitchKey getSelectedSwitch() const {
        const std::set<SwitchKey>& keys = getSession().getSelection().objects.get<SwitchKey>();
        if (keys.size() == 1) {
            return *keys.begin();
        }
        return getLevel().switches.size() == 1 ? getLevel().switches.firstKey() : SwitchKey::None;
    }

    void selectSwitch(SwitchKey key) {
        getSession().setSelection({.objects = ObjectSet::of(key)});
        getSession().requestInspector();
    }

    void toggleDoor(Edge edge) {
        if (const SwitchKey key = getSelectedSwitch(); key == SwitchKey::None) {
            showStatusMessage(EditorTr::tr("First click a switch, or a cell to add one."));
        } else {
            setOpener(edge, getLevel().fences.find(edge)->openedBy == key ? SwitchKey::None : key);
        }
    }

    void setOpener(Edge edge, SwitchKey key) {
        getDocument().edit(
            key == SwitchKey::None ? EditorTr::tr("Remove Door") : EditorTr::tr("Make Door"),
            editObjects(getLevel(), std::set{edge}, [key](Fence& fence) { fence.openedBy = key; }));
    }

    SwitchKey dragged_ = SwitchKey::None;
};

} // namespace

std::unique_ptr<Tool> createSwitchTool(const ToolServices& services) {
    return std::make_unique<SwitchTool>(services);
}

} // namespace hedgerow
