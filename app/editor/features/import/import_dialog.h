#pragma once

#include "app/editor/features/import/import_settings.h"
#include "app/editor/features/import/place_table_model.h"
#include "app/editor/framework/coalescing_job.h"

#include <QDialog>
#include <QTableView>
#include <QTimer>

namespace hedgerow {

/// Shows the parsed table beside a live preview. The accepted result is the previewed one.
class ImportDialog : public QDialog {
public:
    /// Without `places`, only the outline is imported.
    ImportDialog(QWidget* parent, std::optional<PlaceSource> places,
                 const std::optional<PlaceSource>& outline, const Level* open);

    /// After acceptance: a new map, or a patch for the open one.
    [[nodiscard]] std::variant<CompiledLevel, Patch> getOutcome() const;

    /// Defers acceptance until the preview reflects the current settings.
    void accept() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void createLayout();
    void readTable();
    void readOutline(const std::function<PlaceSource()>& load);
    void refresh();
    void startJob();
    void showPreview(ImportPreview preview);
    void showRemarks();
    void showEmptyPreview(const QString& reason);
    void showLatitudeButtons(const std::vector<Column>& candidates);

    std::optional<PlaceSource> source_;
    std::shared_ptr<const PlaceTable> table_ = std::make_shared<PlaceTable>();
    QString tableError_;
    QString outlineError_;
    CopyOnWrite<ImportHistory> history_; ///< Of the open map.
    StoredSettings stored_;
    DetectedColumns recognised_;
    ImportPreview preview_;
    bool addsToOpenMap_ = false;

    bool acceptsWhenReady_ = false;

    ImportSettings* settings_;
    PlaceTableModel* model_ = new PlaceTableModel(this);
    QTableView* rows_ = new QTableView;
    QListWidget* remarks_ = new QListWidget;
    PreviewPane* pane_ = new PreviewPane;
    std::array<QPushButton*, 2> latitudeButtons_{new QPushButton, new QPushButton};
    QLabel* summary_ = createPlainLabel();
    QPushButton* importButton_ = nullptr;
    QTimer debounceTimer_; ///< Coalesces the changes of one event loop iteration into one job.
    CoalescingJob<ImportPreview> job_{[this](auto preview) { showPreview(std::move(preview)); }};
};

} // namespace hedgerow
