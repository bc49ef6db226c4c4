#pragma once

#include "app/editor/canvas/tool.h"

namespace hedgerow {

/// A tool that edits each cell under a brush once per stroke. With Shift, a drag is a straight
/// line, and a click draws a line from the end of the previous stroke.
class StrokeTool : public Tool {
public:
    using Tool::Tool;

    void addOptions(OptionsBar& bar) override;
    void deactivate() override { last_.reset(); }
    void onPress(const PointerEvent& pointer) override;
    void onDrag(const PointerEvent& pressed, const PointerEvent& pointer) override;
    void onRelease(const PointerEvent& pressed, const PointerEvent& pointer) override;
    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override;

protected:
    /// Returns the patch for `cells` of `compiled`, in a stroke that began with `pressed`.
    [[nodiscard]] virtual PatchResult createPatch(const CompiledLevel& compiled,
                                                  const CellSet& cells,
                                                  const PointerEvent& pressed) const = 0;
    [[nodiscard]] virtual QColor getPreviewColour() const = 0;
    /// The text of the undo step.
    [[nodiscard]] virtual QString getUndoText() const = 0;

    [[nodiscard]] CellSet getStrokeCells(Segment stroke) const;
    /// The cells that a click at `pointer` would edit.
    [[nodiscard]] CellSet getPreviewCells(const PointerEvent& pointer) const;

private:
    int size_ = 1;
    std::optional<Vec> last_;
    Vec start_;
    CellSet covered_;
};

} // namespace hedgerow
