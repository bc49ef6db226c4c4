#include "app/editor/features/import/place_table_model.h"

#include "core/base/text.h"

#include <QApplication>

namespace hedgerow {

void PlaceTableModel::setTable(std::shared_ptr<const PlaceTable> table) {
    beginResetModel();
    table_ = std::move(table);
    columns_ = {};
    rowStates_.assign(table_->rows.size(), RowState::Kept);
    endResetModel();
}

void PlaceTableModel::setColumns(PlaceColumns columns) {
    columns_ = columns;
    if (columnCount() > 0) {
        emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    }
}

void PlaceTableModel::setRowStates(const std::vector<Place>& places,
                                   const std::vector<RejectedRow>& rejected) {
    std::ranges::fill(rowStates_, RowState::FilteredOut);
    for (const Place& place : places) {
        rowStates_[place.row] = RowState::Kept;
    }
    for (const RejectedRow& element : rejected) {
        rowStates_[element.row] = RowState::Rejected;
    }
    if (!rowStates_.empty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

int PlaceTableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_->rows.size());
}

int PlaceTableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : table_->getColumnCount();
}

QVariant PlaceTableModel::data(const QModelIndex& index, int role) const {
    const auto row = static_cast<std::size_t>(index.row());
    if (role == Qt::DisplayRole) {
        return toText(table_->rows[row][index.column()].text).left(200);
    }
    if (role == Qt::BackgroundRole && rowStates_[row] == RowState::Rejected) {
        return QColor(0xe0, 0x2f, 0x2f, 60);
    }
    if (role == Qt::ForegroundRole && rowStates_[row] == RowState::FilteredOut) {
        return QApplication::palette().color(QPalette::Disabled, QPalette::Text);
    }
    return {};
}

QVariant PlaceTableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole) {
        return {};
    }
    if (orientation == Qt::Vertical) {
        return table_->rows[static_cast<std::size_t>(section)].number;
    }
    QString meaning = EditorTr::tr("property");
    for (const auto& [column, word] : {std::pair(columns_.key, EditorTr::tr("key")),
                                       {columns_.name, EditorTr::tr("name")},
                                       {columns_.longitude, EditorTr::tr("longitude")},
                                       {columns_.latitude, EditorTr::tr("latitude")}}) {
        meaning = column == section ? word : meaning;
    }
    return QString(table_->headers[section].left(40) + "\n(" + meaning + ')');
}

} // namespace hedgerow
