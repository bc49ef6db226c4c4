#include "app/editor/features/review/location_list_panel.h"

#include "app/editor/features/review/location_marker.h"
#include "app/editor/features/review/review.h"
#include "app/editor/framework/controls.h"
#include "core/model/labels.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace hedgerow {

LocationListPanel::LocationListPanel(const ReviewServices& services, const QString& listName)
    : services_(services), bar_(new QHBoxLayout), summary_(createPlainLabel()),
      list_(new QTreeWidget) {
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    summary_->setAccessibleName(EditorTr::tr("Summary"));
    bar_->setContentsMargins(8, 2, 4, 2);
    bar_->setSpacing(8);
    bar_->addWidget(summary_, 1);
    addButton(EditorTr::tr("Copy"), [this] {
        copyRows();
    })->setToolTip(EditorTr::tr("Copy the chosen row with its location, or else all rows"));

    list_->setAccessibleName(listName);
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    setFocusProxy(list_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar_);
    layout->addWidget(list_);

    connect(list_, &QTreeWidget::itemSelectionChanged, this, &LocationListPanel::onRowSelected);
    connect(list_, &QTreeWidget::itemClicked, this, &LocationListPanel::onRowSelected);
    debounceTimer_.setSingleShot(true);
    debounceTimer_.callOnTimeout(this, &LocationListPanel::startJob);
    connect(&services.sessions, &SessionManager::levelChanged, this,
            &LocationListPanel::invalidate);
    connect(&services.sessions, &SessionManager::editStateChanged, this,
            [this] { updateButtons(); });
    connect(&services.sessions, &SessionManager::currentChanged, this, [this] {
        isUpToDate_ = false;
        showRows({}, {});
    });
}

QPushButton* LocationListPanel::addButton(const QString& text,
                                          const std::function<void()>& handler) {
    auto* button = new QPushButton(text);
    button->setAccessibleName(text);
    connect(button, &QPushButton::clicked, this,
            [this, handler] { runAndReportErrors(services_.window, handler); });
    addToBar(button);
    return button;
}

/// Inserts before the Copy button, so that the rightmost buttons keep their positions as others are
/// shown and hidden.
void LocationListPanel::addToBar(QWidget* widget) {
    bar_->insertWidget(std::max(bar_->count() - 1, 1), widget);
}

void LocationListPanel::hideEvent(QHideEvent*) {
    list_->clearSelection();
}

void LocationListPanel::invalidate() {

    job_.cancel();
    if (std::exchange(isUpToDate_, false)) {
        updateButtons();
    }
    // On a large map the job occupies a core for seconds, so a longer delay avoids competing with
    // the next stroke.
    const Document* document = services_.sessions.getDocument();
    debounceTimer_.start(document && document->getCompiled().board().cellLimit() > 1'000'000 ? 1500
                                                                                             : 250);
}

void LocationListPanel::startJob() {
    const Document* document = services_.sessions.getDocument();
    if (document && document->isInGesture()) {
        debounceTimer_.start();
    } else if (const Work run = document ? createWork() : Work()) {

        job_.start([this, run, compiled = document->getCompiled()] {
            return std::function([this, compiled, show = run(compiled)] {
                snapshot_ = compiled;
                isUpToDate_ = true;
                show();
            });
        });
    }
}

void LocationListPanel::showRows(const QString& summary, std::vector<Row> rows) {
    const std::optional<std::size_t> selected = getSelectedRow();
    const QString selectedMessage = selected ? rows_[*selected].message : QString();
    const QSignalBlocker blocker(list_);
    summary_->setText(
        rows.size() > maxRowCount
            ? EditorTr::tr("%1; the first %2 are listed").arg(summary, QString::number(maxRowCount))
            : summary);
    rows.resize(std::min(rows.size(), maxRowCount));
    rows_ = std::move(rows);
    list_->clear();
    for (const Row& row : rows_) {
        const Cell cell = row.location.cell;
        auto* item = new QTreeWidgetItem(
            list_, {row.kind + "  ",
                    cell == Cell::Outside ? QString() : formatCell(snapshot_.level(), cell) + "  ",
                    row.message.simplified()});
        item->setIcon(0, row.icon);
        item->setToolTip(2, escapeToolTip(row.message));
        if (row.message == selectedMessage && !getSelectedRow()) {
            list_->setCurrentItem(item);
        }
    }
    list_->resizeColumnToContents(0);
    list_->resizeColumnToContents(1);
    if (selected && !getSelectedRow()) {
        clearMarker(services_);
    }
    updateButtons();
}

std::optional<std::size_t> LocationListPanel::getSelectedRow() const {
    const QModelIndexList selected = list_->selectionModel()->selectedRows();
    return selected.empty() ? std::nullopt : std::optional<std::size_t>(selected.front().row());
}

void LocationListPanel::onRowSelected() {
    if (services_.canvases.getCurrent()) {
        showMarker(services_, snapshot_,
                   getSelectedRow() ? rows_[*getSelectedRow()].location : MapLocation());
        updateButtons();
    }
}

void LocationListPanel::copyRows() {
    QStringList lines;
    for (const Row& row :
         getSelectedRow() ? std::span(rows_).subspan(*getSelectedRow(), 1) : rows_) {
        lines << row.message;
    }
    const Cell cell = getSelectedRow() ? rows_[*getSelectedRow()].location.cell : Cell::Outside;
    lines << formatOpenCommand(
        services_, cell == Cell::Outside ? QString() : formatCell(snapshot_.level(), cell));
    QGuiApplication::clipboard()->setText(lines.join('\n'));
    services_.status.showStatusMessage(EditorTr::tr("Copied: %1").arg(lines.front().simplified()));
}

} // namespace hedgerow
