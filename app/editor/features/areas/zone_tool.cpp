#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/stroke_tool.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/areas/areas.h"
#include "app/editor/framework/options_bar.h"
#include "app/render/areas/area_styles.h"
#include "core/operations/names.h"
#include "core/operations/zones.h"

namespace hedgerow {

namespace {

class ZoneTool : public StrokeTool {
public:
    ZoneTool(const ToolServices& services, QAction* overlayToggle)
        : StrokeTool(services, {"zone", EditorTr::tr("Zone Brush"), Qt::Key_D,
                                EditorTr::tr("Drag to add cells to the zone. Ctrl: take them out. "
                                             "Right-click: pick a zone.")}),
          overlayToggle_(overlayToggle) {
        // Queued, since rebuilding the options bar may destroy the control that made the edit.
        QObject::connect(
            &services.sessions, &SessionManager::editStateChanged, &connectionScope_,
            [this] { onZonesChanged(); }, Qt::QueuedConnection);
    }

    void addOptions(OptionsBar& bar) override {
        listedNames_ = getZoneNames();
        std::vector<ZoneKey> keys;
        for (const auto& [key, zone] : getLevel().zones) {
            keys.push_back(key);
        }
        if (!keys.empty()) {
            const auto index = std::ranges::find(keys, getCurrentZone(getLevel())) - keys.begin();
            bar.addChoice(
                EditorTr::tr("Zone"), listedNames_, static_cast<int>(index),
                [this, keys](int index) { selectZone(keys[static_cast<std::size_t>(index)]); });
        }
        bar.addButton("add", EditorTr::tr("New Zone"), [this] { addZone(); })
            ->setEnabled(getLevel().zones.size() < maxZones);
        bar.addModes({EditorTr::tr("Paint"), EditorTr::tr("Erase")}, paintMode_);
        StrokeTool::addOptions(bar);
    }

    void onPress(const PointerEvent& pointer) override {
        overlayToggle_->setChecked(true);
        StrokeTool::onPress(pointer);
    }

    void onRelease(const PointerEvent& pressed, const PointerEvent& pointer) override {
        StrokeTool::onRelease(pressed, pointer);
        selectZone(getCurrentZone(getLevel()));
    }

    /// Where zones overlap, successive clicks cycle through them.
    void onPick(const PointerEvent&, const PointerEvent& pointer) override {
        std::vector<ZoneKey> containing;
        for (const auto& [key, zone] : getLevel().zones) {
            if (zone.cells.contains(pointer.cell)) {
                containing.push_back(key);
            }
        }
        if (!containing.empty()) {
            const auto next = std::ranges::upper_bound(containing, getCurrentZone(getLevel()));
            selectZone(next == containing.end() ? containing.front() : *next);
            refreshOptions();
        }
    }

private:
    /// None if `map` has no zones.
    [[nodiscard]] ZoneKey getCurrentZone(const Level& map) const {
        return map.zones.find(currentZone_) ? currentZone_ : map.zones.firstKey();
    }

    [[nodiscard]] QStringList getZoneNames() const {
        QStringList names;
        for (const auto& [key, zone] : getLevel().zones) {
            names << toText(zone.name);
        }
        return names;
    }

    void onZonesChanged() {
        if (isActive() && getZoneNames() != listedNames_) {
            refreshOptions();
        }
    }

    void selectZone(ZoneKey key) {
        currentZone_ = key;
        getSession().setSelection({.cells = getSession().getSelection().cells, .zone = key});
        getSession().requestInspector();
    }

    /// The colour is stored explicitly, so that removing other zones does not change it.
    static Zone createZone(const Level& map, const CellSet& cells = {}) {
        Zone zone{makeNumberedName(map.zones, EditorTr::tr("Zone").toStdString())};
        zone.cells = cells;
        zone.colour = Colour{getColour(zone, map.zones.nextKey()).rgb() & 0xffffffU};
        return zone;
    }

    void addZone() {
        const ZoneKey key = getLevel().zones.nextKey();
        getDocument().edit(EditorTr::tr("Add Zone"),
                           addObject<ZoneKey>(getLevel(), createZone(getLevel())));
        paintMode_ = ZonePaint::Add;
        selectZone(key);
    }

    /// Creates a zone if the map has none.
    [[nodiscard]] PatchResult createPatch(const CompiledLevel& compiled, const CellSet& cells,
                                          const PointerEvent& pressed) const override {
        const Level& map = compiled.level();
        const ZonePaint paint = pressed.hasControl() ? ZonePaint::Remove : paintMode_;
        if (const ZoneKey key = getCurrentZone(map); key != ZoneKey::None) {
            return paintZone(map, key, cells, paint);
        }
        return paint == ZonePaint::Add && !cells.empty()
                   ? addObject<ZoneKey>(map, createZone(map, cells))
                   : Patch();
    }

    [[nodiscard]] QColor getPreviewColour() const override {
        const ZoneKey key = getCurrentZone(getLevel());
        if (paintMode_ == ZonePaint::Remove) {
            return removalColour;
        }
        return key == ZoneKey::None ? selectionColour
                                    : withAlpha(getColour(getLevel().zones[key], key), 90);
    }
    [[nodiscard]] QString getUndoText() const override { return EditorTr::tr("Paint Zone"); }

    QAction* overlayToggle_;
    QObject connectionScope_;
    ZoneKey currentZone_ = ZoneKey::None;
    ZonePaint paintMode_ = ZonePaint::Add;
    QStringList listedNames_;
};

} // namespace

std::unique_ptr<Tool> createZoneTool(const ToolServices& services, QAction* overlayToggle) {
    return std::make_unique<ZoneTool>(services, overlayToggle);
}

} // namespace hedgerow
