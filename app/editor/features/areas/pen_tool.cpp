#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/areas/areas.h"

namespace hedgerow {

namespace {

/// Sets Selection::pen, whose enclosure the inspector shows.
class PenTool : public Tool {
public:
    explicit PenTool(const ToolServices& services)
        : Tool(services, {"pen", EditorTr::tr("Name Pen"), Qt::Key_N,
                          EditorTr::tr("Click inside a pen, then type its name. The inspector also "
                                       "shows what it holds.")}) {}

    /// Clears Selection::pen, or each edit of the next tool would start an enclosure analysis.
    void deactivate() override {
        Selection selection = getSession().getSelection();
        selection.pen = Cell::Outside;
        getSession().setSelection(std::move(selection));
    }

    void onRelease(const PointerEvent&, const PointerEvent& pointer) override {
        getSession().setSelection(
            {.cells = getSession().getSelection().cells, .pen = pointer.cell});
        if (pointer.cell != Cell::Outside) {
            getSession().requestInspector();
        }
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        std::vector<Cell> anchors{getSession().getSelection().pen};
        for (const auto& [key, pen] : getLevel().pens) {
            anchors.push_back(pen.anchor);
        }
        std::erase_if(anchors,
                      [this](Cell cell) { return !getCompiledLevel().board().contains(cell); });
        highlightCells(painter, frame, getCompiledLevel(), CellSet::fromCells(std::move(anchors)),
                       selectionColour);
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        highlightCells(painter, frame, getCompiledLevel(), CellSet::fromCells({pointer.cell}),
                       selectionColour);
    }
};

} // namespace

std::unique_ptr<Tool> createPenTool(const ToolServices& services) {
    return std::make_unique<PenTool>(services);
}

} // namespace hedgerow
