#pragma once

#include "app/editor/features/import/import_preview.h"

#include <QAbstractTableModel>

namespace hedgerow {

/// The parsed rows, with each column's role and each row's state.
class PlaceTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(std::shared_ptr<const PlaceTable> table);
    void setColumns(PlaceColumns columns);
    /// A row in neither `places` nor `rejected` is shown as filtered out.
    void setRowStates(const std::vector<Place>& places, const std::vector<RejectedRow>& rejected);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    enum class RowState : std::uint8_t { Kept, FilteredOut, Rejected };

    std::shared_ptr<const PlaceTable> table_ = std::make_shared<PlaceTable>();
    PlaceColumns columns_;
    std::vector<RowState> rowStates_;
};

} // namespace hedgerow
