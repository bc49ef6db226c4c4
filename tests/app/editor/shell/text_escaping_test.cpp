#include "app/formats/formats.h"
#include "core/formats/hedge/map_file.h"
#include "tests/app/editor/features/art_fixture.h"
#include "tests/support/suite.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QTreeWidget>

namespace hedgerow::test {

/// Collects the displayed texts of the window, and records where a name is intact and where it is
/// corrupted.
class TextCollector {
public:
    /// Short enough that no label elides it.
    static inline const QString head = "<b>a&b=1";

    void readAll() {
        QTest::qWait(2);
        for (const QWidget* widget : QApplication::allWidgets()) {
            read(*widget);
        }
    }

    QStringList corrupted;
    QSet<QString> places;

private:
    static QString parseMarkup(const QString& text) {
        return Qt::mightBeRichText(text) ? QTextDocumentFragment::fromHtml(text).toPlainText()
                                         : text;
    }

    static QString parseMnemonics(QString text) {
        static const QRegularExpression shortcut("&(.)");
        return text.replace(shortcut, "\\1");
    }

    void see(const QString& place, const QString& shown) {
        if (shown.contains("b=1")) {
            places << place;
        }
        if (shown.count("b=1") != shown.count(head)) {
            corrupted << place + ": " + shown;
        }
    }

    void read(const QWidget& widget) {
        see("tooltip", parseMarkup(widget.toolTip()));
        see("title", widget.windowTitle());
        for (const QAction* action : widget.actions()) {
            see("menu", parseMnemonics(action->text()));
            see("tooltip", parseMarkup(action->toolTip()));
        }
        if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
            const QString text =
                label->textFormat() == Qt::PlainText ? label->text() : parseMarkup(label->text());
            see(label->window()->inherits("QMessageBox")                     ? "message"
                : label->parent() && label->parent()->inherits("QStatusBar") ? "status"
                                                                             : "label",
                label->buddy() ? parseMnemonics(text) : text);
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
            see("button", parseMnemonics(button->text()));
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
            for (int index = 0; index < tabs->count(); ++index) {
                see("tab", parseMnemonics(tabs->tabText(index)));
                see("tooltip", parseMarkup(tabs->tabToolTip(index)));
            }
        } else if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
                   view && view->model()) {
            read(*view->model(), view->accessibleName());
        }
    }

    void read(const QAbstractItemModel& model, const QString& name) {
        for (int row = 0; row < model.rowCount(); ++row) {
            for (int column = 0; model.hasIndex(row, column); ++column) {
                see(name, model.headerData(column, Qt::Horizontal).toString());
                see(name, model.index(row, column).data().toString());
                see("tooltip",
                    parseMarkup(model.index(row, column).data(Qt::ToolTipRole).toString()));
            }
        }
    }
};

class TextEscapingTest : public QObject {
    Q_OBJECT

    static QString createSpecialName(const QString& kind) {
        return TextCollector::head + "+1</b> \"%1\" 'x' 😀 שלום " + kind;
    }

    /// Each `@word` becomes such a name.
    static Level createSpecialNameLevel(const EditorFixture& editor) {
        QString text = R"({"format": "hedgerow", "version": 1,
            "board": {"kind": "square", "width": 5, "height": 3}, "terrain": ["..~..", "..~..", "..~.."],
            "terrains": [{"symbol": ".", "name": @land}, {"symbol": "~", "name": @sea, "cost": null}],
            "fenceTypes": [{"name": @hedge, "passage": "both"}], "unitTypes": [{"name": @type}],
            "teams": [{"id": @cats, "alliance": @league}, {"id": @dogs}],
            "units": [{"id": @cat, "team": @cats, "type": @type, "at": [0, 0], "properties": {@key: @value}},
                      {"id": @dog, "team": @dogs, "at": [4, 0]}],
            "points": [{"id": @id, "name": @well, "at": [4.5, 2.5]}],
            "fences": [{"from": [0, 0], "to": [1, 0], "type": @hedge}],
            "properties": {@key: @value}})";
        text.replace(QRegularExpression(R"(@(\w+))"),
                     '"' + createSpecialName("\\1").replace('"', "\\\"") + '"');
        Level level = readMap(text.toUtf8(), "names");
        const auto cell = [&level](int x, int y) { return level.grid()->cellAt({x, y}); };
        const auto name = [](const char* kind) { return createSpecialName(kind).toStdString(); };
        const QString sheet = editor.getTempPath(TextCollector::head + ".png");
        writeSheet(sheet, 2, 2);
        Art art;
        art.addLayer({.name = name("layer")}, level.terrain.size());
        Tileset tileset{.name = name("tileset"),
                        .image = {{sheet.toStdString()}},
                        .tileWidth = 8,
                        .tileHeight = 8};
        tileset.columns = 2;
        tileset.count = 4;
        tileset.tiles[0].terrain = TerrainKey{1};
        art.tilesets.exchange(art.tilesets.nextKey(), tileset);
        applyPatch(level,
                   {.links = {{LinkKey{1},
                               Link{.from = cell(0, 1), .to = cell(1, 2), .name = name("link")}}},
                    .zones = {{ZoneKey{1}, Zone{.name = name("zone"),
                                                .kind = name("kind"),
                                                .cells = CellSet::fromCells({cell(0, 2)})}}},
                    .pens = {{PenKey{1}, Pen{name("pen"), cell(1, 1)}}},
                    .art = art});
        return level;
    }

    static void clickEveryRow(const EditorFixture& editor, const QString& list,
                              TextCollector& reader) {
        auto* view = editor.findControl<QAbstractItemView>(list);
        QTRY_VERIFY2_WITH_TIMEOUT(view->model()->rowCount() > 0, qPrintable(list), 20'000);
        for (int row = 0; row < view->model()->rowCount(); ++row) {
            const QModelIndex index = view->model()->index(row, 0);
            view->scrollTo(index);
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                              view->visualRect(index).center());
            reader.readAll();
        }
    }

private slots:
    void displaysNamesAsPlainText() {
#ifdef Q_OS_WIN
        QSKIP("Files cannot have such names on this system.");
#endif
        EditorFixture editor(Level(GridShape{1, 1}));
        TextCollector reader;
        editor.setFallbackDialogHandler([&reader](QWidget*) { reader.readAll(); });
        const QString path = editor.getTempPath(TextCollector::head + ".hedge");
        saveMap(createSpecialNameLevel(editor), path);
        QVERIFY(openFile(editor.getAssembly().files, path));

        editor.runCommand("inspector-panel");
        for (const char* page : {"Terrain", "Fences", "Teams", "Unit Types"}) {
            editor.pickEntry(page, {});
            clickEveryRow(editor, page, reader);
        }
        editor.pickEntry("Tiles", {});
        clickEveryRow(editor, "Tile sheet", reader);
        editor.runCommand("layers-panel");
        clickEveryRow(editor, "Layer list", reader);
        editor.runCommand("objects-panel");
        clickEveryRow(editor, "Object list", reader);
        editor.runCommand("problems-panel");
        clickEveryRow(editor, "List of problems", reader);
        editor.clickControl("Waive…");
        editor.runCommand("balance-panel");
        clickEveryRow(editor, "Balance", reader);
        for (const char* name :
             {"map-panel", "expect", "zone", "unit", "blast", "measure", "pen"}) {
            editor.runCommand(name);
            editor.moveMouse(editor.getCentre(0, 0));
            editor.waitUntilIdle();
            reader.readAll();
        }
        editor.clickMouse(editor.getCentre(1, 1));
        reader.readAll();

        editor.pickEntry("Terrain", createSpecialName("sea"));
        editor.expectDialog([&reader](QWidget* question) {
            reader.readAll();
            QTest::keyClick(question, Qt::Key_Return);
        });
        editor.clickControl("Terrain: Remove");
        editor.getAssembly().compareWithFile(path);
        clickEveryRow(editor, "List of changes", reader);
        emit editor.getAssembly().commands.getMenu(Menu::File)->aboutToShow();
        for (const char* name : {"copy-location", "search-actions", "close"}) {
            editor.runCommand(name);
            reader.readAll();
        }
        QVERIFY(!openFile(editor.getAssembly().files, path + ".gone"));
        const QString places = editor.getTempPath(TextCollector::head + ".csv");
        writeFile(
            places,
            QString("name,lat,lon,%1\n%1,1,2,%1\n%1,%1,2,%1\n").arg(TextCollector::head).toUtf8());
        editor.expectFileDialog(places);
        editor.expectDialog([&](QWidget* dialog) {
            QTRY_VERIFY(editor.findControl<QAbstractButton>("Import", dialog)->isEnabled());
            reader.readAll();
        });
        editor.runCommand("import");

        reader.corrupted.removeDuplicates();
        QCOMPARE(reader.corrupted.join('\n'), QString());
        for (const char* place :
             {"label", "tooltip", "menu", "tab", "title", "status", "message", "button", "Terrain",
              "Fences", "Teams", "Unit Types", "Layer list", "Object list", "List of problems",
              "List of changes", "Balance", "History", "Rows"}) {
            QVERIFY2(reader.places.contains(place), place);
        }
    }
};

HEDGEROW_TEST(TextEscapingTest)

} // namespace hedgerow::test

#include "text_escaping_test.moc"
