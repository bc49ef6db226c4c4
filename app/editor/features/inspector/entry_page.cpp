#include "app/editor/features/inspector/pages.h"
#include "app/editor/features/inspector/ruleset_editing.h"
#include "app/render/styles.h"
#include "core/operations/rulesets.h"

namespace hedgerow {

namespace {

template <class Key> auto createEntryEditor(Document& document, Key key, const QString& text) {
    return createEditor<ObjectOf<Key>>(
        document, text,
        [key](const Level& level, const auto& mutate) { return editEntry(level, key, mutate); });
}

/// With `isNameFixed`, the name cannot be edited.
template <class Key, class Entry>
void addEntryFields(Form& form, Key key, const Editor<Entry>& edit,
                    const FieldControlOptions& options, bool isNameFixed = false) {
    const Level& level = form.getDocument().getLevel();
    const auto kind = getKind(key);
    const Entry& entry = kind.getObjects(level)[key];
    // Other maps refer to a shared entry by its name and its symbol.
    const bool isShared = getSharing(level.tables, key) != Sharing::Own;
    for (const auto& [fieldKey, widget] : addFieldControls(form, entry, edit, options)) {
        if ((isShared || isNameFixed) &&
            (fieldKey == "name" || fieldKey == "id" || fieldKey == "symbol")) {
            widget->setEnabled(false);
        }
    }
    addPropertyFields(form, entry.properties, createPartEditor(edit, &Entry::properties));
}

void addEntryRows(Form&, Document&, std::monostate) {}

void addEntryRows(Form& form, Document& document, TerrainKey key) {
    const Terrain& terrain = document.getLevel().tables.terrains[key];
    const auto edit = createEntryEditor(document, key, EditorTr::tr("Edit Terrain"));
    const auto addCostRows = [&, setCost = createSetter(edit, &Terrain::cost)] {
        form.addFlag(
            EditorTr::tr("Passable"), terrain.cost.has_value(),
            [setCost](bool isPassable) { setCost(isPassable ? Terrain().cost : std::nullopt); });
        if (terrain.cost) {
            form.addCost(EditorTr::tr("Cost"), *terrain.cost, minStepCost, maxStepCost, setCost);
        }
    };
    form.addHeading(EditorTr::tr("Terrain"));
    addEntryFields(form, key, edit,
                   {.colour = getStyle(terrain).colour, .customRows = {{"cost", addCostRows}}});
}

void addEntryRows(Form& form, Document& document, FenceTypeKey key) {
    form.addHeading(isBuiltIn(key) ? EditorTr::tr("Built-in fence type")
                                   : EditorTr::tr("Fence type"));
    addEntryFields(form, key, createEntryEditor(document, key, EditorTr::tr("Edit Fence Type")),
                   {.colour = getColour(document.getLevel().tables.fenceTypes[key])},
                   isBuiltIn(key));
}

void addEntryRows(Form& form, Document& document, TeamKey key) {
    form.addHeading(EditorTr::tr("Team"));
    addEntryFields(form, key, createEntryEditor(document, key, EditorTr::tr("Edit Team")),
                   {.colour = getStyle(document.getLevel().tables.teams[key], key).colour});
}

void addEntryRows(Form& form, Document& document, UnitTypeKey key) {
    form.addHeading(EditorTr::tr("Unit type"));
    addEntryFields(form, key, createEntryEditor(document, key, EditorTr::tr("Edit Unit Type")), {});
}

} // namespace

void addEntryPage(Form& form, Document& document) {
    std::visit([&](auto key) { addEntryRows(form, document, key); },
               form.getSession().getSelection().entry);
    addSharingFields(form, document, form.getSession().getSelection().entry);
}

} // namespace hedgerow
