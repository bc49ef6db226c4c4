#include "app/editor/features/inspector/pages.h"
#include "core/model/labels.h"

namespace hedgerow {

void addSwitchPage(Form& form, Document& document) {
    MapSession& session = form.getSession();
    const std::set<SwitchKey>& keys = session.getSelection().objects.get<SwitchKey>();
    if (keys.size() != 1) {
        return;
    }
    const SwitchKey key = *keys.begin();
    const Switch& object = document.getLevel().switches[key];
    const auto edit = createObjectEditor(document, EditorTr::tr("Edit Switch"), keys);
    form.addHeading(EditorTr::tr("Switch at %1").arg(formatCell(document.getLevel(), object.cell)));
    addFieldControls(form, object, edit);
    form.addFlag(EditorTr::tr("Show as on"), session.getGameState().switchesOn.contains(key),
                 [&session, key](bool isOn) { session.setSwitchOn(key, isOn); });
    int doorCount = 0;
    document.getCompiled().board().doors().forEach(
        [&](Edge, const Door& door) { doorCount += door.openedBy == key ? 1 : 0; });
    form.addNote(
        doorCount == 0
            ? EditorTr::tr("It opens no door yet. Click a fence with the Switch and Door tool.")
            : EditorTr::tr("Doors that it opens: %1").arg(doorCount));
    addPropertyFields(form, object.properties, createPartEditor(edit, &Switch::properties));
}

} // namespace hedgerow
