#include "app/editor/features/import/import_dialog.h"

#include "app/editor/framework/background.h"
#include "app/editor/framework/icons.h"
#include "core/base/text.h"

#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QHeaderView>
#include <QMimeData>
#include <QScreen>
#include <QSplitter>

namespace hedgerow {

namespace {

constexpr int maxListedRemarks = 2000;

PlaceSource readOutlineSource(const QString& path) {
    return {QFileInfo(path).fileName(), readFile(path)};
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, std::optional<PlaceSource> places,
                           const std::optional<PlaceSource>& outline, const Level* open)
    : QDialog(parent), source_(std::move(places)),
      history_(open ? open->imports : CopyOnWrite<ImportHistory>()),
      settings_(new ImportSettings(source_.has_value(), open)) {
    setWindowTitle(EditorTr::tr("Import %1").arg((source_ ? source_ : outline)->name));
    setAcceptDrops(true);
    createLayout();

    debounceTimer_.setSingleShot(true);
    connect(&debounceTimer_, &QTimer::timeout, this, &ImportDialog::startJob);

    connect(settings_, &ImportSettings::changed, this, &ImportDialog::refresh);
    connect(settings_, &ImportSettings::encodingChanged, this, &ImportDialog::readTable);
    connect(settings_, &ImportSettings::outlineRequested, this, [this] {
        const QString path =
            QFileDialog::getOpenFileName(this, EditorTr::tr("Choose an Outline"), {},
                                         EditorTr::tr("GeoJSON (*.geojson *.json)"));
        if (!path.isEmpty()) {
            readOutline([path] { return readOutlineSource(path); });
        }
    });
    connect(remarks_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item && item->data(Qt::UserRole).isValid()) {
            rows_->selectRow(item->data(Qt::UserRole).toInt());
        }
    });
    // Deferred until the dialog is visible, so that it can be the parent of a progress dialog.
    QTimer::singleShot(0, this, [this, outline] {
        if (source_) {
            readTable();
        }
        if (outline) {
            readOutline([outline] { return *outline; });
        }
    });
}

void ImportDialog::createLayout() {
    rows_->setModel(model_);
    rows_->setAccessibleName(EditorTr::tr("Rows"));
    rows_->setSelectionBehavior(QAbstractItemView::SelectRows);
    rows_->setTabKeyNavigation(false);
    rows_->setWordWrap(false);
    rows_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    rows_->horizontalHeader()->setResizeContentsPrecision(50);
    rows_->horizontalHeader()->setMaximumSectionSize(130);
    remarks_->setAccessibleName(EditorTr::tr("Rejected rows and remarks"));
    remarks_->setWordWrap(true);
    remarks_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* table = new QSplitter(Qt::Vertical);
    table->addWidget(rows_);
    table->addWidget(remarks_);
    table->setSizes({480, 130});
    rows_->setVisible(source_.has_value());

    auto* map = new QWidget;
    auto* mapLayout = new QVBoxLayout(map);
    mapLayout->setContentsMargins({});
    mapLayout->addWidget(pane_, 1);
    for (QPushButton* button : latitudeButtons_) {
        button->setAutoDefault(false);
        mapLayout->addWidget(button);
        button->hide();
    }
    auto* views = new QSplitter;
    views->addWidget(table);
    views->addWidget(map);
    views->setSizes({500, 500});
    table->setVisible(source_.has_value());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    importButton_ = buttons->button(QDialogButtonBox::Ok);
    importButton_->setText(EditorTr::tr("Import"));
    importButton_->setAccessibleName(importButton_->text());
    importButton_->setEnabled(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    summary_->setAccessibleName(EditorTr::tr("Summary"));

    auto* layout = new QGridLayout(this);
    layout->addWidget(settings_, 0, 0, 2, 1);
    layout->addWidget(views, 0, 1, 1, 2);
    layout->addWidget(summary_, 1, 1);
    layout->addWidget(buttons, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(0, 1);
    resize(QSize(source_ ? 1280 : 900, 690).boundedTo(screen()->availableSize()));
}

void ImportDialog::readTable() {
    tableError_.clear();
    std::optional<OpenedPlaceList> read;
    try {
        read = runWithProgress(
            this, EditorTr::tr("Reading %1…").arg(source_->name),
            [source = *source_, encoding = settings_->getEncoding(), history = history_] {
                return openPlaceList(source, encoding, EditorTr::tr("Choose the file's encoding."),
                                     *history);
            });
        if (!read) {
            reject();
        }
    } catch (const UserError& failure) {
        tableError_ = failure.message();
    }
    table_ = std::make_shared<PlaceTable>(read ? std::move(read->table) : PlaceTable());
    stored_ = read ? read->stored : StoredSettings();
    recognised_ = read ? read->recognised : DetectedColumns();
    preview_ = {};
    model_->setTable(table_);
    settings_->setTable(table_, recognised_.columns, stored_.settings);
    rows_->resizeColumnsToContents();
}

void ImportDialog::readOutline(const std::function<PlaceSource()>& load) {
    outlineError_.clear();
    try {
        auto read = runWithProgress(this, EditorTr::tr("Reading the outline…"), [load] {
            const PlaceSource source = load();
            return std::pair(source.name, readRegions(source));
        });
        if (read) {
            settings_->setRegions(read->first, std::move(read->second));
        }
    } catch (const UserError& failure) {
        outlineError_ = failure.message();
    }
    refresh();
}

void ImportDialog::refresh() {
    job_.cancel();
    debounceTimer_.start(0);
}

void ImportDialog::startJob() {

    ImportRequest request = settings_->getRequest();
    request.pictureSize = pane_->getPixelSize();
    addsToOpenMap_ = request.into.has_value();
    model_->setColumns(request.options.source.columns);
    const bool lacksPosition = source_ && !request.options.source.columns.hasPosition();
    showLatitudeButtons(lacksPosition ? recognised_.candidates : std::vector<Column>());
    if (lacksPosition) {
        const QString ambiguity =
            recognised_.columns.hasPosition() ? QString() : recognised_.explanation + '\n';
        showEmptyPreview(tableError_.isEmpty()
                             ? ambiguity + EditorTr::tr("Choose the latitude and the longitude.")
                             : tableError_);
    } else if (!source_ && request.options.outline.empty()) {
        showEmptyPreview(outlineError_);
    } else {

        summary_->setText(EditorTr::tr("Working…"));
        job_.start([request = std::move(request)] { return previewImport(request); });
    }
}

void ImportDialog::showLatitudeButtons(const std::vector<Column>& candidates) {
    for (std::size_t i = 0; i < latitudeButtons_.size(); ++i) {
        QPushButton* button = latitudeButtons_[i];
        button->setVisible(candidates.size() >= 2);
        disconnect(button, &QPushButton::clicked, this, nullptr);
        if (candidates.size() >= 2) {
            button->setText(EditorTr::tr("\"%1\" Is the Latitude")
                                .arg(escapeMnemonics(table_->headers[candidates[i]].left(30))));
            button->setAccessibleName(button->text());
            connect(button, &QPushButton::clicked, this, [this, candidates, i] {
                settings_->setPosition(candidates[i], candidates[1 - i]);
            });
        }
    }
}

void ImportDialog::showEmptyPreview(const QString& reason) {
    preview_.import.reset();
    acceptsWhenReady_ = false;
    pane_->showText(reason);
    summary_->clear();
    importButton_->setEnabled(false);
    showRemarks();
}

void ImportDialog::showPreview(ImportPreview preview) {
    const std::size_t shownConflictCount = preview_.import ? preview_.import->conflicts.size() : 0;
    preview_ = std::move(preview);
    if (preview_.isAmbiguous || !preview_.list.warnings.isEmpty()) {
        settings_->showNotationFields();
    }
    const auto& rejected = preview_.import ? preview_.import->rejected : preview_.list.rejected;
    model_->setRowStates(preview_.list.places, rejected);
    if (!preview_.import) {
        showEmptyPreview(preview_.failure);
        return;
    }
    pane_->showPicture(preview_.picture);
    if (!preview_.list.places.empty() && rejected.empty()) {
        const auto first =
            static_cast<int>(std::ranges::min(preview_.list.places, {}, &Place::row).row);
        rows_->scrollTo(model_->index(first, std::max(rows_->columnAt(0), 0)),
                        QAbstractItemView::PositionAtTop);
    }
    summary_->setText(source_ ? summarizeImport(*preview_.import) : QString());
    settings_->showMergeFields(*preview_.import);
    const QString acceptText = rejected.empty() ? EditorTr::tr("Import")
                                                : EditorTr::tr("Import Without %n Row(s)", nullptr,
                                                               static_cast<int>(rejected.size()));
    // The user confirmed to what the dialog showed, so new rejected rows or conflicts need a
    // review.
    const bool confirmed = std::exchange(acceptsWhenReady_, false) &&
                           acceptText == importButton_->text() &&
                           preview_.import->conflicts.size() <= shownConflictCount;
    importButton_->setText(acceptText);
    importButton_->setEnabled(true);
    showRemarks();
    if (confirmed) {
        QDialog::accept();
    }
}

void ImportDialog::showRemarks() {
    remarks_->clear();
    if (!outlineError_.isEmpty()) {
        remarks_->addItem(new QListWidgetItem(loadIcon("warning"), outlineError_));
    }
    if (addsToOpenMap_ && !stored_.missingColumns.empty()) {
        remarks_->addItem(new QListWidgetItem(
            loadIcon("warning"),
            EditorTr::tr(
                "The filters of the last import do not apply: they need the column \"%1\".")
                .arg(stored_.missingColumns.front())));
    }
    const auto addRowRemarks = [this](const auto& remarks, auto text) {
        for (const auto& remark :
             std::span(remarks).first(std::min<std::size_t>(remarks.size(), maxListedRemarks))) {
            auto* item = new QListWidgetItem(
                loadIcon("warning"), table_->formatRowLocation(remark.row) + ": " + remark.*text);
            item->setData(Qt::UserRole, static_cast<int>(remark.row));
            remarks_->addItem(item);
        }
    };
    addRowRemarks(preview_.import ? preview_.import->rejected : preview_.list.rejected,
                  &RejectedRow::reason);
    if (preview_.import) {
        addRowRemarks(preview_.import->conflicts, &ImportConflict::message);
    }
    if (recognised_.columns.hasPosition() && !recognised_.explanation.isEmpty()) {
        remarks_->addItem(recognised_.explanation);
    }
    remarks_->addItems(
        (table_->notes + (preview_.import ? preview_.import->warnings : QStringList()))
            .mid(0, maxListedRemarks));
    remarks_->setVisible(remarks_->count() > 0);
}

void ImportDialog::accept() {
    acceptsWhenReady_ = job_.isBusy() || debounceTimer_.isActive();
    if (!acceptsWhenReady_ && preview_.import) {
        QDialog::accept();
    }
}

std::variant<CompiledLevel, Patch> ImportDialog::getOutcome() const {
    if (addsToOpenMap_) {
        return preview_.import->patch;
    }
    return preview_.import->result;
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile());
}

void ImportDialog::dropEvent(QDropEvent* event) {
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        readOutline([path] { return readOutlineSource(path); });
    });
}

void ImportDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    if (preview_.import) {
        refresh();
    }
}

} // namespace hedgerow
