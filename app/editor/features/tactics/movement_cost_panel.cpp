#include "app/editor/features/tactics/tactics.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/swatches.h"
#include "core/operations/tables.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableView>

namespace hedgerow {

namespace {

/// Returns ErrorCode::InvalidArgument unless `text` is a valid cost or a mark for impassable.
std::expected<TerrainCost, Error> parseTerrainCost(const QString& text) {
    if (QStringList{"x", "×", "-"}.contains(text, Qt::CaseInsensitive)) {
        return TerrainCost();
    }
    bool isNumber = false;
    const double value = QString(text).replace(',', '.').toDouble(&isNumber);
    if (isNumber && value >= minStepCost.value() && value <= maxStepCost.value()) {
        return Cost::nearest(value);
    }
    return makeError(
        ErrorCode::InvalidArgument,
        EditorTr::tr("\"%1\" is no cost. Type a number from %2 to %3, or x for impassable.")
            .arg(text, toText(minStepCost), toText(maxStepCost)));
}

/// Has a column for each terrain. The first row holds the terrains' own costs, and each further row
/// those of a unit type.
class MovementCostModel : public QAbstractTableModel {
public:
    MovementCostModel(const SessionManager& sessions, StatusReporter& status, QObject* parent)
        : QAbstractTableModel(parent), sessions_(sessions), status_(status) {
        connect(&sessions, &SessionManager::tablesChanged, this, &MovementCostModel::reload);
        // Closes an open editor, whose text is meant for the previous map.
        connect(&sessions, &SessionManager::currentAboutToChange, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(types_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(terrains_.size());
    }

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        const Document* document = sessions_.getDocument();
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                         document && !document->isReadOnly());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override {
        const auto describe = [role](const auto& table, auto key) -> QVariant {
            if (role == Qt::DecorationRole) {
                return createSwatch(table[key], key);
            }
            return role == Qt::DisplayRole ? toText(table[key].name) : QVariant();
        };
        const auto index = static_cast<std::size_t>(section);
        if (orientation == Qt::Horizontal) {
            return index < terrains_.size() ? describe(tables_.terrains, terrains_[index])
                                            : QVariant();
        }
        if (section == 0) {
            return role == Qt::DisplayRole ? EditorTr::tr("Default") : QVariant();
        }
        return index < types_.size() ? describe(tables_.unitTypes, types_[index]) : QVariant();
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const TerrainKey terrain = terrains_[static_cast<std::size_t>(index.column())];
        const UnitType* type =
            tables_.unitTypes.find(types_[static_cast<std::size_t>(index.row())]);
        const bool isOverridden =
            type && type->abilities.costs && type->abilities.costs->contains(terrain);
        const TerrainCost cost =
            isOverridden ? type->abilities.costs->at(terrain) : tables_.terrains[terrain].cost;
        if (role == Qt::DisplayRole || role == Qt::EditRole) {
            return cost ? toText(*cost) : QStringLiteral("×");
        }
        if (role == Qt::TextAlignmentRole) {
            return Qt::AlignCenter;
        }
        if (role == Qt::ForegroundRole && type && !isOverridden) {
            return QApplication::palette().color(QPalette::PlaceholderText);
        }
        if (role == Qt::FontRole && isOverridden) {
            QFont font;
            font.setBold(true);
            return font;
        }
        return {};
    }

    bool setData(const QModelIndex& index, const QVariant& value, int) override {
        if (value == data(index, Qt::EditRole)) {
            return false;
        }
        const PatchResult patch = createPatch(types_[static_cast<std::size_t>(index.row())],
                                              terrains_[static_cast<std::size_t>(index.column())],
                                              value.toString().trimmed());
        if (!patch) {
            status_.showStatusMessage(patch.error().toString());
            return false;
        }
        sessions_.getDocument()->edit(EditorTr::tr("Edit Movement Cost"), *patch);
        return true;
    }

private:
    /// An empty `text` makes `type` inherit the cost of `terrain`.
    [[nodiscard]] PatchResult createPatch(UnitTypeKey type, TerrainKey terrain,
                                          const QString& text) const {
        const Level& level = sessions_.getDocument()->getLevel();
        if (text.isEmpty() && type != UnitTypeKey::None) {
            const auto& costs = level.tables.unitTypes[type].abilities.costs;
            if (!costs || !costs->contains(terrain)) {
                return Patch();
            }
            return editEntry(level, type, [terrain](UnitType& entry) {
                entry.abilities.costs->erase(terrain);
                if (entry.abilities.costs->empty()) {
                    entry.abilities.costs.reset();
                }
            });
        }
        return parseTerrainCost(text).and_then([&](TerrainCost cost) {
            if (type == UnitTypeKey::None) {
                return editEntry(level, terrain, [cost](Terrain& entry) { entry.cost = cost; });
            }
            return editEntry(level, type, [terrain, cost](UnitType& entry) {
                auto& costs = entry.abilities.costs;
                (costs ? *costs : costs.emplace())[terrain] = cost;
            });
        });
    }

    /// Preserves the view's current index if the rows and columns are unchanged.
    void reload() {
        const Document* document = sessions_.getDocument();
        GameDefinitions tables = document ? document->getLevel().tables : GameDefinitions();
        std::vector<TerrainKey> terrains;
        std::vector types{UnitTypeKey::None};
        for (const auto& [key, terrain] : tables.terrains) {
            terrains.push_back(key);
        }
        for (const auto& [key, type] : tables.unitTypes) {
            types.push_back(key);
        }
        const bool isSameShape = terrains == terrains_ && types == types_;
        isSameShape ? emit layoutAboutToBeChanged() : beginResetModel();
        tables_ = std::move(tables);
        terrains_ = std::move(terrains);
        types_ = std::move(types);
        isSameShape ? emit layoutChanged() : endResetModel();
    }

    const SessionManager& sessions_;
    StatusReporter& status_;
    GameDefinitions tables_;
    std::vector<TerrainKey> terrains_; ///< By column.
    std::vector<UnitTypeKey> types_;   ///< By row; None for the first.
};

/// Typing edits the current cell, instead of triggering the window's single-key shortcuts.
class MovementCostView : public QTableView {
protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const auto* key = static_cast<QKeyEvent*>(event);
            if (!key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                key->key() != Qt::Key_Escape) {
                event->accept();
                return true;
            }
        }
        return QTableView::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if ((event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) &&
            currentIndex().isValid()) {
            model()->setData(currentIndex(), QString());
        } else {
            QTableView::keyPressEvent(event);
        }
    }
};

} // namespace

void addMovementCostPanel(const SessionManager& sessions, StatusReporter& status,
                          PanelRegistry& panels) {
    auto* view = new MovementCostView;
    view->setModel(new MovementCostModel(sessions, status, view));
    view->setAccessibleName(EditorTr::tr("Costs by unit type and terrain"));
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setTabKeyNavigation(false);
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 8);
    view->horizontalHeader()->setDefaultSectionSize(96);
    view->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    QLabel* hint = createPlainLabel(EditorTr::tr(
        "Type a cost, or x for impassable. Grey costs follow the default; Delete restores "
        "it."));
    hint->setWordWrap(true);

    auto* panel = new QWidget;
    panel->setFocusProxy(view);
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->addWidget(view);
    layout->addWidget(hint);
    panels.addPanel("costs", EditorTr::tr("Movement Costs"), panel, PanelArea::Bottom);
}

} // namespace hedgerow
