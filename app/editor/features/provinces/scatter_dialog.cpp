#include "app/editor/features/provinces/scatter_dialog.h"

#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/form_dialog.h"
#include "core/base/text.h"
#include "core/operations/objects.h"
#include "core/operations/provinces/scatter.h"

#include <QCheckBox>

namespace hedgerow {

namespace {

struct ScatterPreview {
    PatchResult patch;
    CompiledLevel result;
};

ScatterPreview previewScatter(const CompiledLevel& before, const ScatterRequest& request) {
    ScatterPreview preview{scatterPoints(before, request), before};
    if (preview.patch) {
        preview.result.apply(*preview.patch);
    }
    return preview;
}

class ScatterDialog : public FormDialog {
public:
    explicit ScatterDialog(Canvas& canvas)
        : FormDialog(canvas.window(), EditorTr::tr("Scatter Points"), EditorTr::tr("Scatter")),
          canvas_(canvas), document_(canvas.getSession().getDocument()),
          count_(addField(EditorTr::tr("&Points"), new NumberBox(60, 1, maxPoints, 0))),
          spacing_(addField(EditorTr::tr("&Least spacing"),
                            new NumberBox(getDefaultSpacing(), 0, maxCoordinate / 1000.0, 3))),
          seed_(addField(EditorTr::tr("S&eed"),
                         new NumberBox(1, 0, std::numeric_limits<int>::max(), 0))),
          replaces_(addField({}, new QCheckBox(EditorTr::tr(
                                     "&Replace the points that are not pinned or ghosts")))),
          fitLabel_(addField({}, createPlainLabel())) {
        showRow(replaces_, !document_.getLevel().points.empty());
        replaces_->setAccessibleName(EditorTr::tr("Replace points"));
        fitLabel_->setAccessibleName(EditorTr::tr("Whether they fit"));
        for (NumberBox* box : {count_, spacing_, seed_}) {
            box->setKeyboardTracking(true);
            connect(box, &NumberBox::valueChanged, this, [this] { refresh(); });
        }
        connect(replaces_, &QCheckBox::toggled, this, [this] { refresh(); });
        refresh();
        // Positions the dialog beside the canvas, which shows the preview.
        adjustSize();
        move(canvas.window()->geometry().right() - width() - 16, canvas.mapToGlobal(QPoint()).y());
    }

    [[nodiscard]] const Patch& getPatch() const { return patch_; }

    void accept() override {
        acceptsWhenReady_ = job_.isBusy();
        if (!acceptsWhenReady_ && !patch_.empty()) {
            FormDialog::accept();
        }
    }

private:
    [[nodiscard]] double getDefaultSpacing() const {
        const auto [min, max] = toExtent(document_.getLevel().bounds());
        const double spacing = std::sqrt((max.x - min.x) * (max.y - min.y) / 60) / 2;
        return spacing > 2 ? std::floor(spacing) : spacing;
    }

    void refresh() {

        const ScatterRequest request{
            static_cast<std::size_t>(count_->value()), Cost::nearest(spacing_->value()),
            static_cast<std::uint32_t>(seed_->value()), canvas_.getSession().getChoices().terrains,
            replaces_->isChecked()};
        job_.restart([compiled = document_.getCompiled(), request] {
            return previewScatter(compiled, request);
        });
    }

    void showPreview(ScatterPreview preview) {
        fitLabel_->setText(preview.patch ? EditorTr::tr("They fit.")
                                         : preview.patch.error().message);
        patch_ = std::move(preview.patch).value_or(Patch());
        canvas_.setPreviewLevel(std::move(preview.result));
        if (acceptsWhenReady_) {
            accept();
        }
    }

    Canvas& canvas_;
    const Document& document_;
    NumberBox* count_;
    NumberBox* spacing_;
    NumberBox* seed_;
    QCheckBox* replaces_;
    QLabel* fitLabel_;
    Patch patch_;
    bool acceptsWhenReady_ = false;
    CoalescingJob<ScatterPreview> job_{[this](auto preview) { showPreview(std::move(preview)); }};
};

} // namespace

std::optional<Patch> promptForScatter(Canvas& canvas) {
    ScatterDialog dialog(canvas);
    const bool accepted = dialog.prompt();
    canvas.setPreviewLevel(std::nullopt);
    return accepted ? std::optional(dialog.getPatch()) : std::nullopt;
}

} // namespace hedgerow
