#include "app/editor/features/import/import_settings.h"

#include "app/editor/framework/background.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QTextDocument>

namespace hedgerow {

namespace {

// Index 0 of a column combo box means no column.
Column getColumn(const QComboBox* picker) {
    return std::max(picker->currentIndex(), 0) - 1;
}
void setColumn(QComboBox* picker, Column column) {
    const QSignalBlocker blocker(picker);
    picker->setCurrentIndex(column + 1);
}

} // namespace

ImportSettings::ImportSettings(bool hasPlaces, const Level* open)
    : open_(open && (hasPlaces || !open->grid()) ? std::optional(*open) : std::nullopt) {
    form_->setContentsMargins(0, 0, 8, 0);
    form_->setVerticalSpacing(4);
    addColumnRows();
    addFilterRows();
    for (int row = 0; row < form_->rowCount(); ++row) {
        form_->setRowVisible(row, hasPlaces);
    }
    form_->setRowVisible(decimalMark_, false);
    form_->setRowVisible(letterO_, false);
    addMapRows();
    form_->setRowVisible(ghosts_, hasPlaces);
    for (QWidget* field :
         std::initializer_list<QWidget*>{repeatFilter_, conflictPolicy_, restoreDeleted_}) {
        form_->setRowVisible(field, false);
    }
    // A place list is seldom meant for an open map that has no projection.
    if (open_ &&
        (open_->settings.projection || (!open_->grid() && (open_->points.empty() || !hasPlaces)))) {
        target_->setCurrentIndex(1);
    }
    connect(this, &ImportSettings::changed, this, &ImportSettings::updateEnabledFields);
    updateEnabledFields();
}

template <class Field> Field* ImportSettings::add(const QString& label, Field* field) {
    field->setAccessibleName(label);
    if constexpr (std::derived_from<Field, QCheckBox>) {
        field->setText(label);
        connect(field, &QCheckBox::toggled, this, &ImportSettings::changed);
        form_->addRow(field);
        return field;
    } else if constexpr (std::derived_from<Field, QComboBox>) {
        connect(field, &QComboBox::currentTextChanged, this, &ImportSettings::changed);
    } else if constexpr (std::derived_from<Field, NumberBox>) {
        field->setKeyboardTracking(true);
        connect(field, &NumberBox::valueChanged, this, &ImportSettings::changed);
    }
    form_->addRow(label, field);
    return field;
}

void ImportSettings::addHeading(const QString& text) {
    QLabel* heading = createPlainLabel(text);
    heading->setProperty("heading", true);
    heading->setContentsMargins(0, form_->rowCount() > 0 ? 6 : 0, 0, 0);
    form_->addRow(heading);
}

ChoiceBox* ImportSettings::addColumnPicker(const QString& label) {
    return add(label, new ChoiceBox({}, 0));
}

void ImportSettings::addColumnRows() {
    addHeading(EditorTr::tr("Columns"));
    encoding_ =
        add(EditorTr::tr("Encoding"),
            new ChoiceBox({"UTF-8", "windows-1252", "windows-1250", "windows-1251", "windows-1253",
                           "windows-1254", "windows-1256", "ISO-8859-1", "ISO-8859-15", "macintosh",
                           "Shift_JIS", "GB18030", "Big5", "EUC-KR", "UTF-16LE"},
                          0));
    connect(encoding_, &QComboBox::currentIndexChanged, this, &ImportSettings::encodingChanged);
    latitude_ = addColumnPicker(EditorTr::tr("Latitude"));
    longitude_ = addColumnPicker(EditorTr::tr("Longitude"));
    auto* swap = new QPushButton(EditorTr::tr("Swap the Two"));
    swap->setAccessibleName(swap->text());
    swap->setAutoDefault(false);
    form_->addRow(QString(), swap);
    connect(swap, &QPushButton::clicked, this,
            [this] { setPosition(getColumn(longitude_), getColumn(latitude_)); });
    name_ = addColumnPicker(EditorTr::tr("Name"));
    key_ = addColumnPicker(EditorTr::tr("Key"));
    key_->setToolTip(EditorTr::tr("A later import knows each place by this column."));
    connect(key_, &QComboBox::currentIndexChanged, this, [this] { keyWasChosen_ = true; });
    decimalMark_ = add(EditorTr::tr("Decimal mark"),
                       new ChoiceBox({EditorTr::tr("Automatic"),
                                      EditorTr::tr("Point", "decimal mark"), EditorTr::tr("Comma")},
                                     0));
    letterO_ = add(
        EditorTr::tr("Letter O means"),
        new ChoiceBox({EditorTr::tr("Automatic"), EditorTr::tr("East"), EditorTr::tr("West")}, 0));
}

void ImportSettings::addFilterRows() {
    addHeading(EditorTr::tr("Filters"));
    repeatFilter_ = add(EditorTr::tr("As in the last import"), new QCheckBox);
    connect(repeatFilter_, &QCheckBox::toggled, this,
            [this](bool isChecked) { showFilter(isChecked ? stored_.filter : PlaceFilter()); });
    filterColumn_ = addColumnPicker(EditorTr::tr("Only where"));
    connect(filterColumn_, &QComboBox::currentIndexChanged, this,
            &ImportSettings::populateFilterValues);
    filterValue_ = add(EditorTr::tr("Has the value"), new ChoiceBox({}, 0));
    filterValue_->setEditable(true);
    filterValue_->setInsertPolicy(QComboBox::NoInsert);
    filterValue_->setToolTip(EditorTr::tr("Separate several values with |."));
    rank_ = addColumnPicker(EditorTr::tr("Rank by"));
    count_ = add(EditorTr::tr("Keep the largest"), new NumberBox(0, 0, maxPoints, 0));
    count_->setSpecialValueText(EditorTr::tr("all"));
    spacing_ = add(EditorTr::tr("Least spacing, km"), new NumberBox(0, 0, 20'000, 3));
}

void ImportSettings::addMapRows() {
    addHeading(EditorTr::tr("Map"));
    target_ = add(EditorTr::tr("Import into"), new ChoiceBox({EditorTr::tr("A new map")}, 0));
    if (open_) {
        target_->addItem(open_->grid() ? EditorTr::tr("This map, as markers")
                                       : EditorTr::tr("This map"));
    }
    // In the order of ConflictPolicy.
    conflictPolicy_ =
        add(EditorTr::tr("Conflicts"),
            new ChoiceBox({EditorTr::tr("Decide later"), EditorTr::tr("Keep the map's"),
                           EditorTr::tr("Take the list's")},
                          0));
    conflictPolicy_->setToolTip(
        EditorTr::tr("Fields that both the map and the list changed. Until you "
                     "decide, the map keeps its values."));
    restoreDeleted_ = add(EditorTr::tr("Restore deleted places"), new QCheckBox);
    // The entries after the first are in the order of ProjectionKind.
    projection_ = add(EditorTr::tr("Projection"),
                      new ChoiceBox({EditorTr::tr("Automatic"), EditorTr::tr("Stereographic"),
                                     EditorTr::tr("Equirectangular"), EditorTr::tr("Mercator"),
                                     EditorTr::tr("Equal-area")},
                                    0));
    outlineButton_ = add(EditorTr::tr("Outline"), new QPushButton(EditorTr::tr("Choose GeoJSON…")));
    outlineButton_->setAutoDefault(false);
    connect(outlineButton_, &QPushButton::clicked, this, &ImportSettings::outlineRequested);
    features_ = add(EditorTr::tr("Features"), new QListWidget);
    features_->setToolTip(
        EditorTr::tr("With none ticked, all make the outline. Type to find one."));
    features_->setMinimumHeight(70);
    features_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    form_->setRowVisible(features_, false);
    connect(features_, &QListWidget::itemChanged, this, &ImportSettings::changed);
    ghosts_ = add(EditorTr::tr("Shape the land with ghost points"), new QCheckBox);
    ghosts_->setChecked(true);
    seaLinks_ = add(EditorTr::tr("Link islands by sea"), new QCheckBox);
}

void ImportSettings::setTable(std::shared_ptr<const PlaceTable> table, PlaceColumns columns,
                              const SourceSettings& stored) {
    table_ = std::move(table);
    initialColumns_ = columns;
    stored_ = stored;
    for (const auto& [picker, column] : {std::pair(latitude_, columns.latitude),
                                         {longitude_, columns.longitude},
                                         {name_, columns.name},
                                         {key_, columns.key},
                                         {filterColumn_, noColumn},
                                         {rank_, noColumn}}) {
        const QSignalBlocker blocker(picker);
        picker->clear();
        picker->addItems(QStringList(EditorTr::tr("(none)")) + table_->headers);
        setColumn(picker, column);
    }
    keyWasChosen_ = false;
    populateFilterValues();
    repeatFilter_->setChecked(false);
    repeatFilter_->setChecked(stored_.isFilterStored);
    repeatFilter_->setToolTip(Qt::convertFromPlainText(describeFilter(*table_, stored_.filter)));
    emit changed();
}

void ImportSettings::showFilter(const PlaceFilter& filter) {
    const ValueFilter condition = filter.where.empty() ? ValueFilter() : filter.where.front();
    filterColumn_->setCurrentIndex(condition.column + 1);
    filterValue_->setEditText(condition.values.join(" | "));
    rank_->setCurrentIndex(filter.rankColumn + 1);
    count_->setValue(static_cast<double>(filter.count));
    spacing_->setValue(filter.spacing);
}

void ImportSettings::showMergeFields(const PlaceImport& import) {
    form_->setRowVisible(conflictPolicy_, !import.conflicts.empty());
    form_->setRowVisible(restoreDeleted_, import.deleted > 0 || restoreDeleted_->isChecked());
}

void ImportSettings::setPosition(Column latitude, Column longitude) {
    setColumn(latitude_, latitude);
    setColumn(longitude_, longitude);
    emit changed();
}

void ImportSettings::showNotationFields() {
    form_->setRowVisible(decimalMark_, true);
    form_->setRowVisible(letterO_, true);
}

void ImportSettings::setRegions(const QString& source, std::vector<Region> regions) {
    regions_ = std::move(regions);
    std::ranges::stable_sort(regions_, {}, &Region::name);
    outlineButton_->setText(
        escapeMnemonics(outlineButton_->fontMetrics().elidedText(source, Qt::ElideMiddle, 130)));
    features_->clear();
    const ImportRequest current = getRequest();
    const Region* bestRegion = nullptr;
    try {
        if (current.options.source.columns.hasPosition()) {
            const auto index =
                runWithProgress(window(), EditorTr::tr("Working…"), [regions = regions_, current] {
                    const Region* found = findMajorityRegion(
                        regions, readPlaces(*current.table, current.options.source.columns,
                                            current.options.source.filter)
                                     .places);
                    return found ? found - regions.data() : -1;
                });
            bestRegion = index.value_or(-1) < 0 ? nullptr : regions_.data() + *index;
        }
    } catch (const UserError&) {
        showNotationFields(); // The preview shows the error.
    }
    for (const Region& region : regions_) {
        auto* item = new QListWidgetItem(region.name);
        item->setCheckState(&region == bestRegion ? Qt::Checked : Qt::Unchecked);
        features_->addItem(item);
        if (&region == bestRegion) {
            features_->setCurrentItem(item);
        }
    }
    form_->setRowVisible(features_, regions_.size() > 1);
    emit changed();
}

void ImportSettings::populateFilterValues() {
    constexpr std::size_t maxListedCount = 1000;
    std::set<std::string_view> values;
    for (std::size_t i = 0; i < table_->rows.size() && values.size() < maxListedCount; ++i) {
        values.insert(table_->rows[i][getColumn(filterColumn_)].text);
    }
    values.emplace(); // The empty string sorts first, and means no filter.
    const QSignalBlocker blocker(filterValue_);
    filterValue_->clear();
    for (const std::string_view value : values) {
        filterValue_->addItem(toText(value));
    }
}

void ImportSettings::updateEnabledFields() {
    const bool onGrid = addsToOpenMap() && open_->grid();
    form_->setRowVisible(repeatFilter_, addsToOpenMap() && stored_.isFilterStored);
    for (QWidget* field : std::initializer_list<QWidget*>{filterColumn_, rank_, spacing_}) {
        field->setEnabled(!usesStoredFilter());
    }
    filterValue_->setEnabled(!usesStoredFilter() && getColumn(filterColumn_) != noColumn);
    count_->setEnabled(!usesStoredFilter() && getColumn(rank_) != noColumn);
    projection_->setEnabled(!addsToOpenMap() || !open_->settings.projection);
    for (QWidget* field : std::initializer_list<QWidget*>{outlineButton_, features_, seaLinks_}) {
        field->setEnabled(!onGrid);
    }
    ghosts_->setEnabled(!onGrid && regions_.empty() &&
                        (!addsToOpenMap() || open_->settings.outline.empty()));
}

bool ImportSettings::usesStoredFilter() const {
    return addsToOpenMap() && repeatFilter_->isChecked();
}

SourceSettings ImportSettings::getSourceSettings() const {
    SourceSettings settings = stored_;
    settings.columns = initialColumns_;
    for (const auto& [picker, column] : {std::pair(latitude_, &PlaceColumns::latitude),
                                         {longitude_, &PlaceColumns::longitude},
                                         {name_, &PlaceColumns::name},
                                         {key_, &PlaceColumns::key}}) {
        settings.columns.*column = getColumn(picker);
        if (getColumn(picker) != initialColumns_.*column || (picker == key_ && keyWasChosen_)) {
            settings.chosenColumns.*column = getColumn(picker);
        }
    }
    // The first entry of each keeps what the map has stored, if anything.
    PlaceColumns& selected = settings.chosenColumns;
    settings.columns.decimalMark = selected.decimalMark = std::array{
        selected.decimalMark, '.', ','}[static_cast<std::size_t>(decimalMark_->currentIndex())];
    settings.columns.letterO = selected.letterO =
        std::array{selected.letterO, Hemisphere::East,
                   Hemisphere::West}[static_cast<std::size_t>(letterO_->currentIndex())];
    if (!addsToOpenMap()) {
        settings.sourceName.clear();
    }
    settings.isFilterStored = usesStoredFilter();
    if (settings.isFilterStored) {
        return settings;
    }
    settings.filter = {.rankColumn = getColumn(rank_),
                       .count = count_->isEnabled() ? static_cast<std::size_t>(count_->value()) : 0,
                       .spacing = spacing_->value()};
    if (const QString text = filterValue_->currentText().trimmed();
        filterValue_->isEnabled() && !text.isEmpty()) {
        static const QRegularExpression separator(R"(\s*\|\s*)");
        QStringList values = text.split(separator) << text; // A value may contain the separator.
        values.removeDuplicates();
        settings.filter.where.push_back({getColumn(filterColumn_), values});
    }
    return settings;
}

ImportRequest ImportSettings::getRequest() const {
    ImportRequest request{
        table_,
        {.source = getSourceSettings(),
         .addsGhosts = ghosts_->isChecked(),
         .addsSeaLinks = seaLinks_->isChecked(),
         .restoresDeleted = restoreDeleted_->isChecked(),
         .conflictPolicy = static_cast<ConflictPolicy>(conflictPolicy_->currentIndex())},
        addsToOpenMap() ? open_ : std::nullopt};
    if (projection_->isEnabled() && projection_->currentIndex() > 0) {
        request.options.projection = static_cast<ProjectionKind>(projection_->currentIndex() - 1);
    }
    if (outlineButton_->isEnabled()) {
        for (int i = 0; i < features_->count(); ++i) {
            if (features_->item(i)->checkState() == Qt::Checked) {
                request.options.outline.push_back(regions_[static_cast<std::size_t>(i)]);
            }
        }
        if (request.options.outline.empty()) {
            request.options.outline = regions_;
        }
    }
    return request;
}

} // namespace hedgerow
