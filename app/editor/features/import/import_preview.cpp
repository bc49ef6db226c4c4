#include "app/editor/features/import/import_preview.h"

#include "app/render/picture.h"
#include "core/base/catch_error.h"
#include "core/base/text.h"

#include <QPainter>

namespace hedgerow {

ImportPreview previewImport(const ImportRequest& request) {
    auto [list, result] =
        importPlaceList(*request.table, request.options, request.into ? &*request.into : nullptr);
    ImportPreview preview{std::move(list)};
    const std::optional<Error> error = catchError([&] {
        preview.import = getOrThrow(std::move(result));
        const Box bounds = preview.import->result.level().bounds();
        const QSizeF fitted =
            QSizeF(static_cast<double>(bounds.width()), static_cast<double>(bounds.height()))
                .scaled(request.pictureSize, Qt::KeepAspectRatio);
        preview.picture =
            renderPicture(preview.import->result,
                          {.size = std::max(qRound(std::max(fitted.width(), fitted.height())), 1),
                           .overlays = {"voronoi"}});
    });
    if (error) {
        preview.import.reset();
        preview.failure = error->toString();
        preview.isAmbiguous = error->code == ErrorCode::AmbiguousInput;
    }
    return preview;
}

PreviewPane::PreviewPane() {
    setAccessibleName(EditorTr::tr("Preview of the map"));
    setMinimumSize(260, 260);
}

void PreviewPane::showPicture(QImage picture) {
    picture_ = std::move(picture);
    text_.clear();
    setAccessibleDescription({});
    update();
}

void PreviewPane::showText(QString text) {
    picture_ = {};
    text_ = std::move(text);
    setAccessibleDescription(text_);
    update();
}

void PreviewPane::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (picture_.isNull()) {
        painter.drawText(rect().adjusted(16, 16, -16, -16), Qt::AlignCenter | Qt::TextWordWrap,
                         text_);
        return;
    }
    QRect target({}, picture_.size().scaled(size(), Qt::KeepAspectRatio));
    target.moveCenter(rect().center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(target, picture_);
}

} // namespace hedgerow
