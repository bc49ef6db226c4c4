#pragma once

#include "app/editor/framework/form_panel.h"
#include "app/editor/framework/panel_registry.h"

// The Inspector, Rules and Objects panels.

namespace hedgerow {

class CanvasTabs;

/// The inspector calls all `pages` in order. A page adds no rows if it does not apply to the
/// selection.
void addInspector(SessionManager& sessions, PanelRegistry& panels,
                  std::vector<FormPanel::Builder> pages);
void addObjectList(const SessionManager& sessions, const CanvasTabs& canvases,
                   PanelRegistry& panels);

void addUnitPage(Form& form, Document& document);
void addPointPage(Form& form, Document& document);
void addFencePage(Form& form, Document& document);
void addLinkPage(Form& form, Document& document);
void addSwitchPage(Form& form, Document& document);
void addEntryPage(Form& form, Document& document);
void addCellPage(Form& form, Document& document);

} // namespace hedgerow
