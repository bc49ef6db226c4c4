#include "app/editor/features/inspector/pages.h"
#include "app/editor/framework/side_effects.h"
#include "core/model/labels.h"
#include "core/operations/fences.h"
#include "core/operations/ground.h"
#include "core/operations/objects.h"

#include <QApplication>

// With several objects selected, a page shows the first one's values and a change goes to all.

namespace hedgerow {

namespace {

CellSet getCellSetOfPoints(const std::set<PointKey>& points) {
    CellSet cells;
    for (const PointKey key : points) {
        cells.append(cellOf(key));
    }
    return cells;
}

void setGhosts(Document& document, const std::set<PointKey>& keys, bool ghost) {
    confirmAndEdit(
        QApplication::activeWindow(), document, EditorTr::tr("Edit Point"),
        editObjects(document.getLevel(), keys, [ghost](Point& point) { point.ghost = ghost; }));
}

void addPointGround(Form& form, Document& document, const CellSet& cells) {
    const Level& level = document.getLevel();
    form.addEntry(EditorTr::tr("Terrain"), level.tables.terrains,
                  level.terrain[indexOf(cells.first())], [&document, cells](TerrainKey key) {
                      document.edit(EditorTr::tr("Paint Terrain"),
                                    paintTerrain(document.getLevel(), cells, key));
                  });
    form.addNumber(EditorTr::tr("Height"), levelOf(level.heights[indexOf(cells.first())]),
                   {0, maxHeight, 0}, [&document, cells](std::optional<double> height) {
                       document.edit(EditorTr::tr("Change Heights"),
                                     setHeights(document.getLevel(), cells,
                                                static_cast<Height>(qRound(*height))));
                   });
}

} // namespace

void addUnitPage(Form& form, Document& document) {
    const std::set<UnitKey>& keys = form.getSession().getSelection().objects.get<UnitKey>();
    if (keys.empty()) {
        return;
    }
    const Level& level = document.getLevel();
    const UnitKey key = *keys.begin();
    const Unit& unit = level.units[key];
    const auto edit = createObjectEditor(document, EditorTr::tr("Edit Unit"), keys);
    FieldControlOptions options;
    if (keys.size() == 1) {
        form.addHeading(EditorTr::tr("Unit at %1").arg(formatCell(level, unit.cell)));
    } else {
        form.addHeading(EditorTr::tr("%n unit(s)", nullptr, static_cast<int>(keys.size())));
        options.customRows = {{"id", [] {}}};
    }
    addFieldControls(form, unit, edit, options);
    addPropertyFields(form, unit.properties, createPartEditor(edit, &Unit::properties));
}

void addPointPage(Form& form, Document& document) {
    const std::set<PointKey>& keys = form.getSession().getSelection().objects.get<PointKey>();
    if (keys.empty()) {
        return;
    }
    const PointKey key = *keys.begin();
    const Point& point = document.getLevel().points[key];
    const auto edit = createObjectEditor(document, EditorTr::tr("Edit Point"), keys);
    FieldControlOptions options;
    if (keys.size() == 1) {
        form.addHeading(EditorTr::tr("Point"));
    } else {
        form.addHeading(EditorTr::tr("%n point(s)", nullptr, static_cast<int>(keys.size())));
        options.customRows = {{"id", [] {}}, {"name", [] {}}, {"at", [] {}}};
    }
    options.customRows["ghost"] = [&] {
        form.addFlag(EditorTr::tr("Ghost"), point.ghost,
                     [&document, keys](bool ghost) { setGhosts(document, keys, ghost); });
    };
    addFieldControls(form, point, edit, options);
    if (!document.getLevel().grid()) {
        addPointGround(form, document, getCellSetOfPoints(keys));
    }
    addPropertyFields(form, point.properties, createPartEditor(edit, &Point::properties));
}

void addFencePage(Form& form, Document& document) {
    const std::set<Edge>& edges = form.getSession().getSelection().objects.get<Edge>();
    if (edges.empty()) {
        return;
    }
    const Level& level = document.getLevel();
    const Fence& fence = *level.fences.find(*edges.begin());
    const auto edit = createObjectEditor(document, EditorTr::tr("Edit Fence"), edges);
    form.addHeading(edges.size() == 1
                        ? EditorTr::tr("Fence from %1 to %2")
                              .arg(formatCell(level, fence.from),
                                   formatCell(level, edges.begin()->opposite(fence.from)))
                        : EditorTr::tr("%n fence(s)", nullptr, static_cast<int>(edges.size())));
    addFieldControls(form, fence, edit);
    form.addButton(EditorTr::tr("Reverse the Facing"), [&document, edges] {
        document.edit(EditorTr::tr("Reverse Fences"), reverseFences(document.getCompiled(), edges));
    });
    addPropertyFields(form, fence.properties, createPartEditor(edit, &Fence::properties));
}

} // namespace hedgerow
