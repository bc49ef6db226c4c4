#pragma once

#include "core/formats/hedge/art_format.h"
#include "tests/app/editor/editor_fixture.h"

#include <QImage>
#include <QTableView>
#include <QTest>

namespace hedgerow::test {

/// Each tile of the sheet has a unique colour and a white top-left quadrant.
inline QRgb getSheetColour(int column, int row) {
    return qRgb(20 + (column * 40), 20 + (row * 40), 90);
}

inline void writeSheet(const QString& path, int columns, int rows, QRgb flipped = 0) {
    QImage image(columns * 8, rows * 8, QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, y,
                           x % 8 < 4 && y % 8 < 4 ? qRgb(255, 255, 255)
                                                  : getSheetColour(x / 8, y / 8) ^ flipped);
        }
    }
    QVERIFY(image.save(path));
}

/// A window whose map has a tileset of 5×4 tiles, added through the user interface.
class ArtFixture : public EditorFixture {
public:
    explicit ArtFixture(GridShape shape = {4, 3}) : EditorFixture(Level(shape)) {
        writeSheet(getTempPath("sheet.png"), 5, 4);
        expectFileDialog(getTempPath("sheet.png"));
        expectDialog([this](QWidget* dialog) {
            typeText("Tile width", "8", dialog);
            typeText("Tile height", "8", dialog);
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        runCommand("add-tileset");
    }

    /// Clicks a tile of the palette.
    void pickTile(int column, int row, Qt::KeyboardModifiers modifiers = {}) const {
        pickEntry("Tiles", {});
        auto* view = findControl<QTableView>("Tile sheet");
        const QModelIndex index = view->model()->index(row, column);
        view->scrollTo(index);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                          view->visualRect(index).center());
    }

    /// The rows of a layer as in a map file, joined by slashes.
    [[nodiscard]] QString formatTiles(std::size_t layer = 0) const {
        std::string text;
        for (int y = 0; y < getLevel().grid()->height; ++y) {
            for (int x = 0; x < getLevel().grid()->width; ++x) {
                appendTile(text, getLevel().art.layers.at(layer).tiles[indexOf(getCell(x, y))]);
                text += x + 1 < getLevel().grid()->width ? ' ' : '/';
            }
        }
        return QString::fromStdString(text).chopped(1);
    }

    /// The canvas's pixel colour at a map position.
    [[nodiscard]] QRgb getPixelAt(Vec at) const {
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(&getCanvas(), &leave);
        const QPoint pixel = getCanvas().mapFromScene(getCanvas().getFrame().toPixels(at));
        return getCanvas().viewport()->grab().toImage().pixel(pixel);
    }
};

} // namespace hedgerow::test
