#include "app/editor/canvas/highlights.h"
#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/provinces/provinces.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/options_bar.h"
#include "core/base/catch_error.h"
#include "core/operations/provinces/provinces.h"

namespace hedgerow {

namespace {

class OutlineTool : public Tool {
public:
    OutlineTool(const ToolServices& services, QAction* importAction)
        : Tool(
              services,
              {"outline", EditorTr::tr("Outline"), Qt::Key_C,
               EditorTr::tr(
                   "Drag round an area, or click its corners and then the first or the last again. "
                   "Right-click: take a corner back.")}),
          importAction_(importAction) {}

    [[nodiscard]] bool supportsLevel(const Level& map) const override { return !map.grid(); }

    void addOptions(OptionsBar& bar) override {
        bar.addModes({EditorTr::tr("Add Land"), EditorTr::tr("Cut Sea")}, mode_);
        bar.addSeparator();
        bar.addButton("import", EditorTr::tr("From GeoJSON…"),
                      [this] { importAction_->trigger(); });
    }

    void deactivate() override { corners_.clear(); }
    void onCancel() override { corners_.clear(); }
    bool onEscape() override {
        getCanvas().viewport()->update();
        return !std::exchange(corners_, {}).empty();
    }

    void onPress(const PointerEvent& pointer) override {
        const auto isNearPointer = [&](Vec corner) {
            return Segment{corner, pointer.position}.length() < 6 * pointer.unitsPerPixel;
        };
        isOneStroke_ = corners_.empty();
        closes_ = corners_.size() >= 3 &&
                  (isNearPointer(corners_.front()) || isNearPointer(corners_.back()));
        if (!closes_) {
            corners_.push_back(pointer.position);
        }
    }

    void onDrag(const PointerEvent&, const PointerEvent& pointer) override {
        if (!closes_ &&
            Segment{corners_.back(), pointer.position}.length() > 6 * pointer.unitsPerPixel) {
            corners_.push_back(pointer.position);
        }
    }

    void onRelease(const PointerEvent&, const PointerEvent&) override {
        if (corners_.size() < 3 || !(closes_ || isOneStroke_)) {
            return;
        }
        IntRing ring(corners_.size());
        std::ranges::transform(std::exchange(corners_, {}), ring.begin(), toPosition);
        Document& document = getDocument();
        const auto error = catchError([&] {
            editWithProgress(getCanvas().window(), document, EditorTr::tr("Draw Outline"),
                             [ring, mode = mode_](const CompiledLevel& compiled) {
                                 return editOutline(compiled.level(), ring, mode);
                             });
        });
        if (error) {
            showStatusMessage(error->toString());
        }
    }

    void onPick(const PointerEvent&, const PointerEvent&) override {
        if (!corners_.empty()) {
            corners_.pop_back();
        }
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        if (corners_.empty()) {
            return;
        }
        QPolygonF ring = frame.toPixels(corners_);
        if (getCanvas().getPointer()) {
            ring << frame.toPixels(getCanvas().getPointer()->position);
        }
        const QColor fill = mode_ == OutlineEdit::AddLand ? selectionColour : removalColour;
        painter.setPen(QPen(QColor(fill.rgb()), 1.5));
        painter.setBrush(fill);
        painter.drawPolygon(ring, Qt::WindingFill);
        painter.setBrush(Qt::white);
        painter.drawEllipse(ring.front(), 4, 4);
    }

private:
    QAction* importAction_;
    OutlineEdit mode_ = OutlineEdit::AddLand;
    Ring corners_;
    bool isOneStroke_ = false;
    bool closes_ = false;
};

} // namespace

std::unique_ptr<Tool> createOutlineTool(const ToolServices& services, QAction* importAction) {
    return std::make_unique<OutlineTool>(services, importAction);
}

} // namespace hedgerow
