#include "app/editor/framework/linked_files.h"

#include "app/editor/framework/background.h"
#include "app/editor/framework/controls.h"
#include "app/render/art/image_store.h"
#include "core/base/files.h"
#include "core/formats/common/paths.h"
#include "core/operations/art/tilesets.h"

#include <QApplication>
#include <QFileDialog>
#include <QImageReader>
#include <QPushButton>

namespace hedgerow {

QString getImageFilter() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns << "*." + QString::fromLatin1(format);
    }
    return EditorTr::tr("Images (%1)").arg(patterns.join(' '));
}

FilePath toFilePath(const QString& path) {
    return resolvePath({}, path.toStdString());
}

std::vector<FilePath> findMissingImages(const Level& level) {
    std::vector<FilePath> paths = getImagePaths(level);
    std::erase_if(paths, [](const FilePath& path) { return !getImageSize(path).isEmpty(); });
    return paths;
}

QSize loadImageWithProgress(const FilePath& path) {
    QSize size;
    runModalJob(
        QApplication::activeWindow(),
        EditorTr::tr("Reading %1…").arg(QFileInfo(toText(path.absolute)).fileName()),
        [&] { size = loadImageSize(path); }, Cancellation::Forbidden);
    return size;
}

void relinkImage(Document& document, const FilePath& path) {
    const QFileInfo old(toText(path.absolute));
    const FilePath selected = toFilePath(QFileDialog::getOpenFileName(
        QApplication::activeWindow(), EditorTr::tr("Find %1").arg(old.fileName()),
        old.absolutePath(), getImageFilter()));
    if (selected.empty()) {
        return;
    }
    std::ignore = loadImageWithProgress(selected);
    const auto moved = [&](const FilePath& element) {
        if (element == path || !getImageSize(element).isEmpty()) {
            return element == path ? selected : element;
        }
        const FilePath sibling =
            resolvePath(toText(selected.absolute), getRelativePath(old.filePath(), element));
        evictImage(sibling);
        return getImageSize(sibling).isEmpty() ? element : sibling;
    };
    document.edit(EditorTr::tr("Relink Image"), relinkImages(document.getLevel(), moved));
    growTilesetsToImages(document);
}

void growTilesetsToImages(Document& document) {
    PatchResult patch = growTilesets(document.getLevel(), [](const FilePath& path) {
        const QSize size = getImageSize(path);
        return Coord{size.width(), size.height()};
    });
    if (!patch || !patch->empty()) {
        document.edit(EditorTr::tr("Add New Tiles"), std::move(patch));
    }
}

QWidget* addImageField(Form& form, Document& document, const QString& label, const FilePath& path) {
    const QString name = QFileInfo(toText(path.absolute)).fileName();
    QWidget* field = form.addLabelledButton(
        label, getImageSize(path).isEmpty() ? EditorTr::tr("%1 (missing)").arg(name) : name,
        [&document, path] { relinkImage(document, path); });
    field->setToolTip(escapeToolTip(toText(path.absolute)));
    return field;
}

} // namespace hedgerow
