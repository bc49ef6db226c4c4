#pragma once

#include "app/editor/features/review/review.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/formats/location_marks.h"

#include <QIcon>
#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace hedgerow {

/// A list of messages about locations in the current map, below a row of buttons. A job computes it
/// after a debounce delay. Selecting a row scrolls the canvas to its location.
class LocationListPanel : public QWidget {
protected:
    struct Row {
        QIcon icon;
        QString kind;
        QString message;
        MapLocation location;
    };

    /// Runs in a job, and returns a function that displays the result on the GUI thread.
    using Work = std::function<std::function<void()>(const CompiledLevel&)>;

    /// Further rows are omitted.
    static constexpr std::size_t maxRowCount = 2000;

    LocationListPanel(const ReviewServices& services, const QString& listName);

    /// Returns null if there is nothing to compute.
    [[nodiscard]] virtual Work createWork() = 0;
    /// Called when the selected row or isUpToDate() may have changed.
    virtual void updateButtons() = 0;

    void invalidate();
    /// Whether the rows were computed from the current state of the map.
    [[nodiscard]] bool isUpToDate() const { return isUpToDate_; }
    [[nodiscard]] const CompiledLevel& getSnapshot() const { return snapshot_; }
    void showRows(const QString& summary, std::vector<Row> rows);
    [[nodiscard]] std::optional<std::size_t> getSelectedRow() const;
    /// `handler` goes through runAndReportErrors().
    QPushButton* addButton(const QString& text, const std::function<void()>& handler);
    void addToBar(QWidget* widget);

    void hideEvent(QHideEvent* event) override;

    const ReviewServices& services_;

private:
    void startJob();
    void onRowSelected();
    void copyRows();

    QHBoxLayout* bar_;
    QLabel* summary_;
    QTreeWidget* list_;
    std::vector<Row> rows_;
    CompiledLevel snapshot_;
    bool isUpToDate_ = false;
    QTimer debounceTimer_;

    CoalescingJob<std::function<void()>> job_{[](const std::function<void()>& show) { show(); },
                                              JobPriority::Idle};
};

} // namespace hedgerow
