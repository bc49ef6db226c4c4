#include "app/editor/features/inspector/pages.h"

namespace hedgerow {

void addInspector(SessionManager& sessions, PanelRegistry& panels,
                  std::vector<FormPanel::Builder> pages) {
    const auto addAllPages = [pages = std::move(pages)](Form& form, Document& document) {
        if (form.getSession().getSelection() == Selection()) {
            form.addNote(EditorTr::tr(
                "Select a unit, point or fence with the Select Objects tool, or click an "
                "entry in the palette."));
        }
        for (const FormPanel::Builder& addPage : pages) {
            addPage(form, document);
        }
    };
    const Panel inspector =
        panels.addPanel("inspector", EditorTr::tr("Inspector"),
                        new FormPanel(sessions, addAllPages), PanelArea::Details);
    panels.addPanel("map", EditorTr::tr("Rules"), new FormPanel(sessions, addMapPage),
                    PanelArea::Details);
    QObject::connect(&sessions, &SessionManager::inspectorRequested, inspector.dock,
                     &QWidget::raise);
}

} // namespace hedgerow
