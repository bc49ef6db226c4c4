#include "app/editor/features/import/import.h"
#include "app/editor/features/import/mapping_table.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/output_dialog.h"
#include "app/formats/formats.h"
#include "app/render/art/image_store.h"
#include "app/render/picture.h"
#include "core/document/document_io.h"
#include "core/formats/common/paths.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTableView>

namespace hedgerow {

namespace {

constexpr int previewSide = 400;

/// The QSettings key of the mapping file last used in the directory of `path`.
QString getMappingSettingsKey(const QString& path) {
    return "mappings/" + QString::fromLatin1(QFileInfo(path).absolutePath().toUtf8().toHex());
}

class MappingDialog : public QDialog {
public:
    MappingDialog(const ImportServices& services, QString path, QStringList levels,
                  ForeignMap first)
        : QDialog(services.window), services_(services), path_(std::move(path)),
          levels_(std::move(levels)), map_(std::move(first)),
          table_(new MappingTable(mapping_, this)), level_(new ChoiceBox(levels_, 0)),
          showsTerrain_(new QCheckBox(EditorTr::tr("Show the &terrain"))), preview_(new QLabel),
          summary_(createPlainLabel()), report_(new QPlainTextEdit) {
        setWindowTitle(EditorTr::tr("Import %1").arg(QFileInfo(path_).fileName()));
        auto* columns = new QHBoxLayout;
        columns->addLayout(createTablePane(), 1);
        columns->addLayout(createPreviewPane());
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(columns);
        layout->addWidget(createButtons());
        resize(1000, 640);
        connect(table_, &MappingTable::dataChanged, this, &MappingDialog::startPreview);
        connect(showsTerrain_, &QCheckBox::toggled, this, &MappingDialog::startPreview);
        connect(level_, &QComboBox::activated, this, [this] {
            runAndReportErrors(services_.window, [this] {
                if (auto map = runWithProgress(this, EditorTr::tr("Working…"),
                                               [path = path_, name = getSelectedLevels().first()] {
                                                   return readForeignMap(path, name);
                                               })) {
                    map_ = std::move(*map);
                    loadedIndex_ = level_->currentIndex();
                    showSources();
                }
            });
            level_->setCurrentIndex(loadedIndex_);
        });
        const QString storedPath = QSettings().value(getMappingSettingsKey(path_)).toString();
        if (!QFileInfo(storedPath).isFile() || !runAndReportErrors(services_.window, [&] {
                setMapping(readMapping(storedPath), storedPath);
            })) {
            showSources();
        }
    }

    [[nodiscard]] const Mapping& getMapping() const { return mapping_; }
    /// The displayed level is first. Holds one empty name if the file has no levels.
    [[nodiscard]] QStringList getSelectedLevels() const {
        return level_->currentIndex() == levels_.size()
                   ? levels_
                   : QStringList(levels_.value(level_->currentIndex()));
    }
    [[nodiscard]] const ForeignMap& getDisplayedMap() const { return map_; }

private:
    QLayout* createTablePane() {
        level_->setAccessibleName(EditorTr::tr("Level"));
        level_->setParent(this);
        level_->setVisible(levels_.size() > 1);
        if (levels_.size() > 1) {
            level_->addItem(EditorTr::tr("All levels, each in a tab"));
        }
        auto* view = new QTableView;
        view->setAccessibleName(EditorTr::tr("Mapping"));
        view->setModel(table_);
        view->setItemDelegate(table_->createDelegate(*view));
        view->setEditTriggers(QAbstractItemView::AllEditTriggers);
        view->setSelectionBehavior(QAbstractItemView::SelectRows);
        view->setTabKeyNavigation(false);
        view->setWordWrap(false);
        view->verticalHeader()->hide();
        view->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        view->horizontalHeader()->setHighlightSections(false);
        view->horizontalHeader()->setDefaultSectionSize(125);
        view->horizontalHeader()->setSectionResizeMode(MappingTable::Name, QHeaderView::Stretch);
        view->setColumnWidth(MappingTable::Kind, 85);
        suggestion_ = createPlainLabel(
            EditorTr::tr("Click a row's last two columns to change it. With Shift or "
                         "Ctrl, change several rows."));
        suggestion_->setWordWrap(true);
        auto* side = new QVBoxLayout;
        side->addWidget(level_);
        side->addWidget(suggestion_);
        side->addWidget(view);
        return side;
    }

    QLayout* createPreviewPane() {
        preview_->setFixedSize(previewSide, previewSide);
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setAccessibleName(EditorTr::tr("Preview"));
        summary_->setWordWrap(true);
        showsTerrain_->setAccessibleName(showsTerrain_->text().remove('&'));
        report_->setReadOnly(true);
        report_->setAccessibleName(EditorTr::tr("Import report"));
        report_->setPlaceholderText(EditorTr::tr("Everything is kept."));
        report_->setFixedWidth(previewSide);
        auto* side = new QVBoxLayout;
        for (QWidget* part :
             std::initializer_list<QWidget*>{preview_, showsTerrain_, summary_, report_}) {
            side->addWidget(part);
        }
        return side;
    }

    QWidget* createButtons() {
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->button(QDialogButtonBox::Ok)->setText(EditorTr::tr("Open"));
        buttons->button(QDialogButtonBox::Ok)->setAccessibleName(EditorTr::tr("Open"));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        const auto add = [&](const QString& text, const QString& filter, bool saves, auto handler) {
            QPushButton* button = buttons->addButton(text, QDialogButtonBox::ResetRole);
            button->setAccessibleName(text);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [=, this] {
                const QString directory = QFileInfo(path_).path();
                const QString file =
                    saves
                        ? promptForOutputPath(
                              this,
                              {text, directory, filter, "hedgemapping",
                               map_.files + QStringList{path_, toText(mapping_.ruleset.absolute)}})
                        : QFileDialog::getOpenFileName(this, text, directory, filter);
                if (!file.isEmpty()) {
                    runAndReportErrors(services_.window, [&] { handler(file); });
                }
            });
        };
        const QString mappings = EditorTr::tr("Hedgerow mapping (*.hedgemapping)");
        add(EditorTr::tr("Load Mapping…"), mappings, false,
            [this](const QString& file) { setMapping(readMapping(file), file); });
        add(EditorTr::tr("Save Mapping…"), mappings, true, [this](const QString& file) {
            writeOutputs({.files = {{file, writeMapping(table_->getExplicitMapping(), file)}},
                          .replaceMode = ReplaceMode::Confirmed});
            setMapping(mapping_, file);
        });
        add(EditorTr::tr("Use a Ruleset…"), EditorTr::tr("Hedgerow ruleset (*.hedgerules)"), false,
            [this](const QString& file) {
                setMapping({resolvePath({}, file.toStdString()), mapping_.rules}, {});
            });
        return buttons;
    }

    void setMapping(const Mapping& mapping, const QString& file) {
        std::ignore =
            resolveDefinitions(map_, mapping); // Validates `mapping` before any state changes.
        mapping_ = mapping;
        if (!file.isEmpty()) {
            QSettings().setValue(getMappingSettingsKey(path_), file);
            suggestion_->setText(EditorTr::tr("Mapping: %1").arg(file));
        }
        showSources();
    }

    void showSources() {
        const GameDefinitions tables = resolveDefinitions(map_, mapping_);
        std::vector<MappableSource> sources;
        runModalJob(
            parentWidget(), EditorTr::tr("Working…"),
            [&] { sources = listMappableSources(map_, tables, true); }, Cancellation::Forbidden);
        table_->setSources(std::move(sources), tables);
        startPreview();
    }

    struct Preview {
        QImage picture;
        QString summary;
        QStringList report;
    };

    void startPreview() {
        job_.restart([map = map_, mapping = mapping_, hidesArt = showsTerrain_->isChecked(),
                      side = qRound(previewSide * devicePixelRatioF())] {
            try {
                ImportedMap imported = applyMapping(map, mapping);
                Level& level = imported.level;
                const QStringList report = imported.report + findImageErrors(level);
                if (hidesArt) {
                    level.art = {{.isometric = level.art.grid.isometric}};
                }
                return Preview{
                    renderPicture(CompiledLevel(level), {.size = side, .overlays = {"zones"}}),
                    EditorTr::tr("Units: %1. Points: %2. Zones: %3. Fences: %4.")
                        .arg(level.units.size())
                        .arg(level.points.size())
                        .arg(level.zones.size())
                        .arg(level.fences.size()),
                    report};
            } catch (const UserError& failure) {
                return Preview{.report = {failure.message()}};
            }
        });
    }

    void showPreview(Preview result) {
        result.picture.setDevicePixelRatio(devicePixelRatioF());
        preview_->setPixmap(QPixmap::fromImage(result.picture));
        summary_->setText(result.summary);
        report_->setPlainText(result.report.join('\n'));
    }

    const ImportServices& services_;
    QString path_;
    QStringList levels_;
    ForeignMap map_;
    int loadedIndex_ = 0; ///< The entry of `level_` that `map_` was read for.
    Mapping mapping_;
    MappingTable* table_;
    QComboBox* level_;
    QCheckBox* showsTerrain_;
    QLabel* preview_;
    QLabel* summary_;
    QLabel* suggestion_ = nullptr;
    QPlainTextEdit* report_;
    CoalescingJob<Preview> job_{[this](Preview result) { showPreview(std::move(result)); }};
};

} // namespace

bool openWithMapping(const ImportServices& services, const QString& path) {
    const QString opening = EditorTr::tr("Opening %1…").arg(QFileInfo(path).fileName());
    auto first = runWithProgress(services.window, opening, [path] {
        const QStringList levels = listLevels(path);
        return std::pair(levels, readForeignMap(path, levels.value(0)));
    });
    if (!first) {
        return false;
    }
    MappingDialog dialog(services, path, first->first, std::move(first->second));
    if (dialog.exec() != QDialog::Accepted) {
        return false;
    }
    const QStringList levels = dialog.getSelectedLevels();
    std::vector<ImportedDocument> imported =
        importDocuments(path, levels, dialog.getDisplayedMap(), dialog.getMapping(),
                        makeModalRunner(services.window));
    QStringList otherReports;
    for (auto& [document, report] : imported) {
        for (const QString& line : document == imported.front().document ? QStringList() : report) {
            otherReports << document->getFiles().name + ": " + line;
        }
        services.sessions.open(std::move(document));
    }
    if (!otherReports.isEmpty()) {
        QMessageBox box(QMessageBox::Information, EditorTr::tr("Import report"),
                        EditorTr::tr("The other levels have reports too."), QMessageBox::Ok,
                        services.window);
        box.setDetailedText(otherReports.join('\n'));
        box.exec();
    }
    return !imported.empty();
}

} // namespace hedgerow
