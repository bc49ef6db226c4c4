#pragma once

#include "app/editor/features/import/import_preview.h"
#include "app/editor/framework/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace hedgerow {

/// The settings pane of the import dialog.
class ImportSettings : public QWidget {
    Q_OBJECT

public:
    /// If `hasPlaces` is false, only the settings for an outline are shown.
    ImportSettings(bool hasPlaces, const Level* open);

    [[nodiscard]] QString getEncoding() const { return encoding_->currentText().trimmed(); }
    /// ImportRequest::pictureSize is left unset.
    [[nodiscard]] ImportRequest getRequest() const;

    /// `stored` is what the open map remembers of this table.
    void setTable(std::shared_ptr<const PlaceTable> table, PlaceColumns columns,
                  const SourceSettings& stored);
    /// Shows the controls for conflicts and deleted places once `import` has any.
    void showMergeFields(const PlaceImport& import);
    void setPosition(Column latitude, Column longitude);
    /// Reveals the decimal mark and the meaning of the letter O, which few files need.
    void showNotationFields();
    /// Checks the region that contains most of the places, if there is one.
    void setRegions(const QString& source, std::vector<Region> regions);

signals:
    void changed();
    void encodingChanged();
    void outlineRequested();

private:
    template <class Field> Field* add(const QString& label, Field* field);
    void addHeading(const QString& text);
    ChoiceBox* addColumnPicker(const QString& label);
    void addColumnRows();
    void addFilterRows();
    void addMapRows();
    void showFilter(const PlaceFilter& filter);
    [[nodiscard]] SourceSettings getSourceSettings() const;
    [[nodiscard]] bool usesStoredFilter() const;
    void populateFilterValues();
    void updateEnabledFields();
    [[nodiscard]] bool addsToOpenMap() const { return open_ && target_->currentIndex() == 1; }

    std::shared_ptr<const PlaceTable> table_ = std::make_shared<PlaceTable>();
    std::optional<Level> open_;
    std::vector<Region> regions_;
    PlaceColumns initialColumns_;
    SourceSettings stored_;
    bool keyWasChosen_ = false;

    QFormLayout* form_ = new QFormLayout(this);
    ChoiceBox* encoding_ = nullptr;
    ChoiceBox* latitude_ = nullptr;
    ChoiceBox* longitude_ = nullptr;
    ChoiceBox* name_ = nullptr;
    ChoiceBox* key_ = nullptr;
    ChoiceBox* decimalMark_ = nullptr;
    ChoiceBox* letterO_ = nullptr;
    QCheckBox* repeatFilter_ = nullptr;
    ChoiceBox* filterColumn_ = nullptr;
    ChoiceBox* filterValue_ = nullptr;
    ChoiceBox* rank_ = nullptr;
    NumberBox* count_ = nullptr;
    NumberBox* spacing_ = nullptr;
    ChoiceBox* target_ = nullptr;
    ChoiceBox* conflictPolicy_ = nullptr;
    QCheckBox* restoreDeleted_ = nullptr;
    ChoiceBox* projection_ = nullptr;
    QPushButton* outlineButton_ = nullptr;
    QListWidget* features_ = nullptr;
    QCheckBox* ghosts_ = nullptr;
    QCheckBox* seaLinks_ = nullptr;
};

} // namespace hedgerow
