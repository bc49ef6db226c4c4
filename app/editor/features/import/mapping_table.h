#pragma once

#include "core/formats/mapping/mapping.h"

#include <QAbstractTableModel>

class QAbstractItemDelegate;
class QAbstractItemView;

namespace hedgerow {

/// A row for each source of a map, with its rule in a Mapping, which must outlive the model.
class MappingTable : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { Kind, Name, Result, Detail };

    MappingTable(Mapping& mapping, QObject* parent)
        : QAbstractTableModel(parent), mapping_(mapping) {}

    void setSources(std::vector<MappableSource> sources, const GameDefinitions& tables);
    /// The mapping with every default rule made explicit, so that a saved file is reproducible.
    [[nodiscard]] Mapping getExplicitMapping() const;
    /// Creates a delegate that edits with combo boxes.
    [[nodiscard]] QAbstractItemDelegate* createDelegate(const QAbstractItemView& view);
    /// The combo box entries for the editable cell at `index`.
    [[nodiscard]] QStringList getChoices(const QModelIndex& index) const;
    /// Whether the cell at `index` accepts a name that is not in getChoices().
    [[nodiscard]] bool acceptsFreeText(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex&) const override {
        return static_cast<int>(sources_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return Detail + 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] const MappableSource& getSource(const QModelIndex& index) const {
        return sources_[static_cast<std::size_t>(index.row())];
    }
    [[nodiscard]] bool isObjects(const QModelIndex& index) const {
        return getSource(index).source.kind == SourceKind::Objects;
    }
    [[nodiscard]] MappingRule getRule(const QModelIndex& index) const;

    Mapping& mapping_;
    std::vector<MappableSource> sources_;
    GameDefinitions tables_;
};

} // namespace hedgerow
