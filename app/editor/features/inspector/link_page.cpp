#include "app/editor/features/inspector/pages.h"
#include "core/model/labels.h"

namespace hedgerow {

void addLinkPage(Form& form, Document& document) {
    const std::set<LinkKey>& keys = form.getSession().getSelection().objects.get<LinkKey>();
    if (keys.empty()) {
        return;
    }
    const Level& level = document.getLevel();
    const Link& link = level.links[*keys.begin()];
    const auto edit = createObjectEditor(document, EditorTr::tr("Edit Link"), keys);
    form.addHeading(keys.size() == 1
                        ? EditorTr::tr("Link from %1 to %2")
                              .arg(formatCell(level, link.from), formatCell(level, link.to))
                        : EditorTr::tr("%n link(s)", nullptr, static_cast<int>(keys.size())));
    addFieldControls(form, link, edit);
    form.addButton(EditorTr::tr("Swap the Ends"),
                   [edit] { edit([](Link& element) { std::swap(element.from, element.to); }); });
    addPropertyFields(form, link.properties, createPartEditor(edit, &Link::properties));
}

} // namespace hedgerow
