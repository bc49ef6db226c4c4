#include "app/editor/features/areas/areas.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/swatches.h"
#include "core/analysis/balance/balance_table.h"

#include <QHeaderView>
#include <QTableView>

namespace hedgerow {

namespace {

/// The columns are the metric's title, its value for each team, and the difference between the
/// teams.
class BalanceModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Preserves the view's scroll position and selection if the row count and headers are
    /// unchanged.
    void setTable(std::shared_ptr<const BalanceTable> table) {
        const QStringList headings = table ? table->getHeaders() : QStringList();
        const bool sameShape =
            table && table_ && table->rowCount() == table_->rowCount() && headings == headings_;
        sameShape ? emit layoutAboutToBeChanged() : beginResetModel();
        table_ = std::move(table);
        headings_ = headings;
        sameShape ? emit layoutChanged() : endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return table_ && !parent.isValid() ? static_cast<int>(table_->rowCount()) : 0;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(headings_.size());
    }

    [[nodiscard]] QVariant headerData(int column, Qt::Orientation orientation,
                                      int role) const override {
        if (orientation != Qt::Horizontal) {
            return {};
        }
        if (const auto team = getTeamIndex(column); team && role == Qt::DecorationRole) {
            const TeamKey key = table_->teams()[*team].team;
            return createSwatch(table_->level().tables.teams[key], key);
        }
        return role == Qt::DisplayRole ? headings_.value(column) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const BalanceRow row = table_->row(static_cast<std::size_t>(index.row()));
        const auto team = getTeamIndex(index.column());
        const Ranking standing = team ? row.rankings[*team] : Ranking::Neutral;
        if (role == Qt::DisplayRole) {
            return (QStringList{row.title} << row.values << row.difference)[index.column()];
        }
        if (role == Qt::TextAlignmentRole && index.column() > 0) {
            return Qt::AlignCenter;
        }
        // Blue, orange and bold remain distinguishable with red-green colour blindness.
        if (role == Qt::BackgroundRole && standing != Ranking::Neutral) {
            return standing == Ranking::Best ? QColor(0x1f, 0x8f, 0xe0, 70)
                                             : QColor(0xf0, 0x8a, 0x10, 70);
        }
        if (role == Qt::FontRole && standing == Ranking::Best) {
            QFont font;
            font.setBold(true);
            return font;
        }
        if (role == Qt::ToolTipRole && standing != Ranking::Neutral) {
            return standing == Ranking::Best ? EditorTr::tr("Best off") : EditorTr::tr("Worst off");
        }
        return {};
    }

private:
    [[nodiscard]] std::optional<std::size_t> getTeamIndex(int column) const {
        return column > 0 && column + 1 < headings_.size() ? std::optional<std::size_t>(column - 1)
                                                           : std::nullopt;
    }

    std::shared_ptr<const BalanceTable> table_;
    QStringList headings_;
};

/// Computes the table in a job, and only while the panel is exposed.
class BalancePanel : public QTableView {
public:
    BalancePanel(const SessionManager& sessions, const PanelRegistry& panels)
        : sessions_(sessions), model_(new BalanceModel(this)) {
        setModel(model_);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        horizontalHeader()->setDefaultSectionSize(120);
        horizontalHeader()->setTextElideMode(Qt::ElideRight);
        setSelectionBehavior(SelectRows);
        setTabKeyNavigation(false);
        connect(model_, &QAbstractItemModel::modelReset, this, [this] { setColumnWidth(0, 260); });

        connect(&sessions, &SessionManager::levelChanged, this, &BalancePanel::invalidate);
        connect(&sessions, &SessionManager::gameStateChanged, this, &BalancePanel::invalidate);
        connect(&panels, &PanelRegistry::visibilityChanged, this, &BalancePanel::startJob);
        connect(&sessions, &SessionManager::currentChanged, this, [this] {
            job_.cancel();
            model_->setTable(nullptr);
            invalidate();
        });
    }

protected:
    void paintEvent(QPaintEvent* event) override {
        QTableView::paintEvent(event);
        if (model_->rowCount({}) == 0 && sessions_.getDocument()) {
            QPainter(viewport())
                .drawText(viewport()->rect(), Qt::AlignCenter,
                          job_.isBusy() ? EditorTr::tr("Measuring…")
                                        : EditorTr::tr("Place units to compare their teams."));
        }
    }

private:
    void invalidate() {
        isStale_ = true;
        startJob();
    }

    void startJob() {
        if (!isExposed(*this)) {
            isStale_ = isStale_ || job_.isBusy();
            job_.cancel();
        } else if (sessions_.getDocument() && std::exchange(isStale_, false)) {
            job_.start([snapshot = sessions_.getCurrent()->getLevelInState()] {
                return std::make_shared<const BalanceTable>(snapshot);
            });
        }
    }

    const SessionManager& sessions_;
    BalanceModel* model_;
    bool isStale_ = true;
    CoalescingJob<std::shared_ptr<const BalanceTable>> job_{
        [this](auto table) { model_->setTable(std::move(table)); }, JobPriority::Idle};
};

} // namespace

void addBalancePanel(const SessionManager& sessions, PanelRegistry& panels,
                     const QAction* overlayToggle) {
    QDockWidget* dock = panels
                            .addPanel("balance", EditorTr::tr("Balance"),
                                      new BalancePanel(sessions, panels), PanelArea::Bottom)
                            .dock;
    QObject::connect(overlayToggle, &QAction::triggered, dock, [dock](bool on) {
        if (on) {
            dock->show();
            dock->raise();
        }
    });
}

} // namespace hedgerow
