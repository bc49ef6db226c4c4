#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/tactics/tactics.h"
#include "app/editor/framework/options_bar.h"
#include "app/render/styles.h"
#include "app/render/tactics/link_symbols.h"
#include "core/operations/links.h"

namespace hedgerow {

namespace {

class LinkTool : public Tool {
public:
    explicit LinkTool(const ToolServices& services)
        : Tool(services,
               {"link", EditorTr::tr("Link"), Qt::Key_L,
                EditorTr::tr("Drag from cell to cell. Click a link to edit it. Right-click: "
                             "remove.")}) {}

    void addOptions(OptionsBar& bar) override {
        bar.addNumber(EditorTr::tr("Cost"), cost_, minStepCost.value(), maxStepCost.value());
        bar.addFlag(EditorTr::tr("One way"), oneWay_);
    }

    void onPress(const PointerEvent& pointer) override { from_ = pointer.cell; }
    void onCancel() override { from_ = Cell::Outside; }

    void onRelease(const PointerEvent&, const PointerEvent& pointer) override {
        const Link link{std::exchange(from_, Cell::Outside), pointer.cell, Cost::nearest(cost_),
                        oneWay_};
        const Board& board = getCompiledLevel().board();
        if (link.from != link.to && board.contains(link.from) && board.contains(link.to)) {
            const PatchResult patch = addLink(getLevel(), link);
            getDocument().draw(EditorTr::tr("Add Link"), patch);
            selectLink(patch ? patch->links.back().key : LinkKey::None);
        } else if (link.from == link.to) {
            selectLink(findLinkAt(pointer));
        }
    }

    void onPick(const PointerEvent&, const PointerEvent& pointer) override {
        if (const LinkKey key = findLinkAt(pointer); key != LinkKey::None) {
            getDocument().draw(EditorTr::tr("Remove Link"),
                               removeObjects(getLevel(), ObjectSet::of(key)));
        }
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        const BoardGeometry board = getGeometry();
        if (getCompiledLevel().board().contains(from_) && pointer.cell != from_) {
            const Vec end =
                pointer.cell == Cell::Outside ? pointer.position : board.getCentre(pointer.cell);
            drawLink(painter, toPixels(frame, makeLinkArc({board.getCentre(from_), end})),
                     board.getUnitSize() * frame.scale, oneWay_);
        } else if (const LinkKey key = findLinkAt(pointer); key != LinkKey::None) {
            highlightObjects(painter, frame, getCompiledLevel(), ObjectSet::of(key),
                             selectionColour);
        } else {
            highlightCells(painter, frame, getCompiledLevel(), CellSet::fromCells({pointer.cell}),
                           withAlpha(linkColour, 40));
        }
    }

private:
    [[nodiscard]] LinkKey findLinkAt(const PointerEvent& pointer) const {
        return findNearestLink(getCompiledLevel(), pointer.position, 8 * pointer.unitsPerPixel);
    }

    void selectLink(LinkKey key) {
        getSession().setSelection({.objects = ObjectSet::of(key)});
        if (key != LinkKey::None) {
            getSession().requestInspector();
        }
    }

    Cell from_ = Cell::Outside;
    double cost_ = 1;
    bool oneWay_ = false;
};

} // namespace

std::unique_ptr<Tool> createLinkTool(const ToolServices& services) {
    return std::make_unique<LinkTool>(services);
}

} // namespace hedgerow
