#pragma once

#include "core/document/place_list_import.h"

#include <QImage>
#include <QWidget>

namespace hedgerow {

/// All inputs of an import, held by value so that a job can own them.
struct ImportRequest {
    std::shared_ptr<const PlaceTable> table;
    ImportOptions options;
    std::optional<Level> into;
    QSize pictureSize;
};

struct ImportPreview {
    PlaceList list;
    std::optional<PlaceImport> import; ///< Nullopt after an error.
    QString failure;
    bool isAmbiguous = false; ///< The failure is one that a notation field resolves.
    QImage picture;
};

[[nodiscard]] ImportPreview previewImport(const ImportRequest& request);

/// Shows the imported map, or an error message.
class PreviewPane : public QWidget {
public:
    PreviewPane();

    void showPicture(QImage picture);
    void showText(QString text);
    [[nodiscard]] QSize getPixelSize() const { return size() * devicePixelRatioF(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture_;
    QString text_;
};

} // namespace hedgerow
