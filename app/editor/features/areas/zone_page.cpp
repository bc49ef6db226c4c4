#include "app/editor/features/areas/areas.h"
#include "app/editor/framework/field_controls.h"
#include "app/render/areas/area_styles.h"

#include <QLineEdit>

namespace hedgerow {

void addZonePage(Form& form, Document& document) {
    const ZoneKey key = form.getSession().getSelection().zone;
    const Zone* zone = document.getLevel().zones.find(key);
    if (!zone) {
        return;
    }
    const auto edit = createObjectEditor(document, EditorTr::tr("Edit Zone"), std::set{key});
    form.addHeading(
        EditorTr::tr("Zone of %1")
            .arg(EditorTr::tr("%n cell(s)", nullptr, static_cast<int>(zone->cells.size()))));
    const auto widgets = addFieldControls(form, *zone, edit, {getColour(*zone, key)});
    qobject_cast<QLineEdit*>(widgets.at("kind"))
        ->setPlaceholderText("deployment, trigger, objective");
    form.addButton(EditorTr::tr("Delete the Zone"), [&document, key] {
        document.edit(EditorTr::tr("Delete Zone"),
                      removeObjects(document.getLevel(), ObjectSet::of(key)));
    });
    addPropertyFields(form, zone->properties, createPartEditor(edit, &Zone::properties));
}

} // namespace hedgerow
