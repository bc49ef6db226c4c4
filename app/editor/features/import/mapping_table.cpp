#include "app/editor/features/import/mapping_table.h"

#include "app/render/art/art_painter.h"
#include "core/base/text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QPainter>
#include <QStyledItemDelegate>

namespace hedgerow {

namespace {

QString getEmptyRuleText() {
    return QStringLiteral("–");
}

/// In the order of ObjectRole.
QStringList getRoleTitles() {
    return {EditorTr::tr("By shape"), EditorTr::tr("Unit"),  EditorTr::tr("Point"),
            EditorTr::tr("Zone"),     EditorTr::tr("Fence"), EditorTr::tr("Nothing")};
}

class MappingRuleDelegate : public QStyledItemDelegate {
public:
    MappingRuleDelegate(MappingTable* table, const QAbstractItemView& view)
        : QStyledItemDelegate(table), table_(*table), view_(view) {}

    void setModelData(QWidget* editor, QAbstractItemModel*,
                      const QModelIndex& index) const override {
        // Losing the focus without a change must not copy the value to the other selected rows.
        if (const QString text = qobject_cast<QComboBox*>(editor)->currentText();
            text != index.data()) {
            apply(index, text);
        }
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&,
                          const QModelIndex& index) const override {
        auto* box = new QComboBox(parent);
        box->setAccessibleName(
            table_.headerData(index.column(), Qt::Horizontal, Qt::DisplayRole).toString());
        box->setEditable(table_.acceptsFreeText(index));
        box->addItems(table_.getChoices(index));
        connect(box, &QComboBox::activated, this,
                [this, box, index] { apply(index, box->currentText()); });
        return box;
    }

private:
    /// Applies `text` to all selected rows that accept the same kind of value.
    void apply(const QModelIndex& index, const QString& text) const {
        const QModelIndexList rows =
            view_.selectionModel()->selectedRows(index.column()) + QModelIndexList{index};
        for (const QModelIndex& row : rows) {
            if (table_.acceptsFreeText(row) == table_.acceptsFreeText(index)) {
                table_.setData(row, text, Qt::EditRole);
            }
        }
    }

    MappingTable& table_;
    const QAbstractItemView& view_;
};

} // namespace

void MappingTable::setSources(std::vector<MappableSource> sources, const GameDefinitions& tables) {
    beginResetModel();
    sources_ = std::move(sources);
    tables_ = tables;
    endResetModel();
}

Mapping MappingTable::getExplicitMapping() const {
    return withDefaultRules(mapping_, sources_);
}

QAbstractItemDelegate* MappingTable::createDelegate(const QAbstractItemView& view) {
    return new MappingRuleDelegate(this, view);
}

MappingRule MappingTable::getRule(const QModelIndex& index) const {
    const auto found = mapping_.rules.find(getSource(index).source);
    return found == mapping_.rules.end() ? getSource(index).defaultRule : found->second;
}

bool MappingTable::acceptsFreeText(const QModelIndex& index) const {
    return isObjects(index) == (index.column() == Detail);
}

QStringList MappingTable::getChoices(const QModelIndex& index) const {
    QStringList choices{getEmptyRuleText()};
    const auto addNames = [&choices](const auto& table) {
        for (const auto& [key, entry] : table) {
            choices << toText(getName(entry));
        }
    };
    if (acceptsFreeText(index)) {
        isObjects(index) ? addNames(tables_.teams) : addNames(tables_.terrains);
        return choices;
    }
    for (int height = 0; height <= maxHeight; ++height) {
        choices << QString::number(height);
    }
    return isObjects(index) ? getRoleTitles() : choices;
}

QVariant MappingTable::data(const QModelIndex& index, int role) const {
    const MappableSource& row = getSource(index);
    if (role == Qt::DecorationRole && index.column() == Name && row.image) {
        QPixmap icon(24, 24);
        icon.fill(Qt::transparent);
        QPainter painter(&icon);
        drawImagePart(painter, icon.rect(), *row.image);
        painter.end();
        return icon;
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    const MappingRule meaning = getRule(index);
    const QStringList kinds{EditorTr::tr("Objects"), EditorTr::tr("Value"), EditorTr::tr("Layer"),
                            EditorTr::tr("Property"), EditorTr::tr("Tile")};
    const QString height = meaning.height ? QString::number(*meaning.height) : QString();
    const QString text =
        QStringList{kinds[static_cast<int>(row.source.kind)], toText(row.source.name),
                    isObjects(index) ? getRoleTitles()[static_cast<int>(meaning.role)]
                                     : toText(meaning.terrain),
                    isObjects(index) ? toText(meaning.team) : height}[index.column()];
    return text.isEmpty() ? getEmptyRuleText() : text;
}

QVariant MappingTable::headerData(int section, Qt::Orientation orientation, int role) const {
    return role == Qt::DisplayRole && orientation == Qt::Horizontal
               ? QVariant(QStringList{EditorTr::tr("Kind"), EditorTr::tr("Name"),
                                      EditorTr::tr("Becomes"),
                                      EditorTr::tr("Team or height")}[section])
               : QVariant();
}

Qt::ItemFlags MappingTable::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() >= Result);
}

bool MappingTable::setData(const QModelIndex& index, const QVariant& value, int) {
    const QString text = value == getEmptyRuleText() ? QString() : value.toString().trimmed();
    MappingRule meaning = getRule(index);
    if (acceptsFreeText(index)) {
        (isObjects(index) ? meaning.team : meaning.terrain) = text.toStdString();
    } else if (isObjects(index)) {
        meaning.role = static_cast<ObjectRole>(getRoleTitles().indexOf(text));
    } else {
        meaning.height = text.isEmpty() ? std::nullopt : std::optional(text.toInt());
    }
    if (meaning != getRule(index)) {
        mapping_.rules[getSource(index).source] = meaning;
        emit dataChanged(index, index);
    }
    return true;
}

} // namespace hedgerow
