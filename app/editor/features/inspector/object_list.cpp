#include "app/editor/canvas/canvas_tabs.h"
#include "app/editor/features/inspector/inspector.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/controls.h"
#include "core/formats/common/property_text.h"
#include "core/model/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace hedgerow {

namespace {

/// A Cell denotes the custom properties of that cell.
using ObjectKey = std::variant<UnitKey, PointKey, ZoneKey, LinkKey, SwitchKey, Edge, Cell>;

struct ObjectRow {
    QString name;
    QString kind;
    QString details;
};

ObjectRow describeObject(const Level& level, const ObjectKey& objectKey) {
    const auto objectRow = [](const QString& name, const QString& kind, QStringList details,
                              const Properties& properties) {
        for (const Property& property : properties) {
            details << toText(property.name) + '=' + toText(formatPropertyValue(property.value));
        }
        details.removeAll(QString());
        return ObjectRow{name, kind, details.join(", ")};
    };
    const auto ends = [&](Cell from, Cell to) {
        return formatCell(level, from) +
               (to == Cell::Outside && !level.grid() ? QString() : " → " + formatCell(level, to));
    };
    const auto describe = Overloaded{
        [&](UnitKey key) {
            const Unit& unit = level.units[key];
            const UnitType* type = level.tables.unitTypes.find(unit.type);
            return objectRow(
                toText(unit.id), EditorTr::tr("Unit"),
                {toText(level.tables.teams[unit.team].id), type ? toText(type->name) : QString()},
                unit.properties);
        },
        [&](PointKey key) {
            const Point& point = level.points[key];
            return objectRow(getPointLabel(point), EditorTr::tr("Point"),
                             {point.name.empty() ? QString() : toText(point.id)}, point.properties);
        },
        [&](ZoneKey key) {
            const Zone& zone = level.zones[key];
            return objectRow(toText(zone.name), EditorTr::tr("Zone"), {toText(zone.kind)},
                             zone.properties);
        },
        [&](LinkKey key) {
            const Link& link = level.links[key];
            return objectRow(ends(link.from, link.to), EditorTr::tr("Link"), {toText(link.name)},
                             link.properties);
        },
        [&](SwitchKey key) {
            const Switch& object = level.switches[key];
            return objectRow(toText(object.name), EditorTr::tr("Switch"),
                             {formatCell(level, object.cell)}, object.properties);
        },
        [&](Edge edge) {
            const Fence& fence = *level.fences.find(edge);
            return objectRow(ends(fence.from, edge.opposite(fence.from)), EditorTr::tr("Fence"),
                             {toText(level.tables.fenceTypes[fence.type].name)}, fence.properties);
        },
        [&](Cell cell) {
            return objectRow(formatCell(level, cell), EditorTr::tr("Cell"), {},
                             *level.cellProperties.find(cell));
        }};
    return std::visit(describe, objectKey);
}

/// Returns the objects whose name, kind or details contain every word of `search`.
std::vector<ObjectKey> findObjects(const Level& level, const QString& search) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    std::vector<ObjectKey> found;
    const auto addIfMatching = [&](ObjectKey objectKey, const auto&) {
        throwIfCancelled();
        const ObjectRow objectRow =
            words.isEmpty() ? ObjectRow() : describeObject(level, objectKey);
        const auto has = [&objectRow](const QString& word) {
            return objectRow.name.contains(word, Qt::CaseInsensitive) ||
                   objectRow.kind.contains(word, Qt::CaseInsensitive) ||
                   objectRow.details.contains(word, Qt::CaseInsensitive);
        };
        if (std::ranges::all_of(words, has)) {
            found.push_back(objectKey);
        }
    };
    const auto addAllMatching = [&addIfMatching](const auto& objects) {
        for (const auto& [key, object] : objects) {
            addIfMatching(key, object);
        }
    };
    addAllMatching(level.units);
    addAllMatching(level.points);
    addAllMatching(level.zones);
    addAllMatching(level.links);
    addAllMatching(level.switches);
    level.cellProperties.forEach(addIfMatching);
    level.fences.forEach(addIfMatching);
    return found;
}

struct SearchResult {
    Level level;
    std::vector<ObjectKey> rows;
};

class ObjectTable : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setResult(SearchResult found) {
        if (found.rows == rows_) { // Preserves the selection and scroll position.
            level_ = std::move(found.level);
            return;
        }
        beginResetModel();
        level_ = std::move(found.level);
        rows_ = std::move(found.rows);
        endResetModel();
    }

    /// The snapshot that the rows refer to, which may be older than the document.
    [[nodiscard]] const Level& getLevel() const { return level_; }
    [[nodiscard]] const ObjectKey& getKey(int row) const {
        return rows_[static_cast<std::size_t>(row)];
    }

    [[nodiscard]] int rowCount(const QModelIndex&) const override {
        return static_cast<int>(rows_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return 3; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole) {
            return {};
        }
        const ObjectRow objectRow = describeObject(level_, getKey(index.row()));
        return QStringList{objectRow.name, objectRow.kind, objectRow.details}[index.column()];
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal
                   ? QVariant(QStringList{EditorTr::tr("Name"), EditorTr::tr("Kind"),
                                          EditorTr::tr("Details")}[section])
                   : QVariant();
    }

private:
    Level level_;
    std::vector<ObjectKey> rows_;
};

class ObjectList : public QWidget {
public:
    ObjectList(const SessionManager& sessions, const CanvasTabs& canvases,
               const PanelRegistry& panels)
        : sessions_(sessions), canvases_(canvases), table_(new ObjectTable(this)),
          search_(new QLineEdit), view_(new QTableView) {
        search_->setAccessibleName(EditorTr::tr("Search objects"));
        search_->setPlaceholderText(EditorTr::tr("Search names, teams, types and properties"));
        search_->setClearButtonEnabled(true);
        view_->setAccessibleName(EditorTr::tr("Object list"));
        view_->setModel(table_);
        view_->setSelectionBehavior(QAbstractItemView::SelectRows);
        view_->setShowGrid(false);
        view_->setWordWrap(false);
        view_->setTabKeyNavigation(false);
        view_->verticalHeader()->hide();
        view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
        view_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
        view_->horizontalHeader()->setHighlightSections(false);
        view_->horizontalHeader()->setStretchLastSection(true);
        view_->setColumnWidth(0, 200);
        setFocusProxy(search_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addWidget(search_);
        layout->addWidget(view_);

        connect(search_, &QLineEdit::textChanged, this, &ObjectList::startSearch);
        connect(search_, &QLineEdit::returnPressed, this, [this] {
            selectsAll_ = true;
            startSearch();
        });
        connect(&sessions, &SessionManager::currentChanged, this, [this] {
            job_.cancel();
            table_->setResult({});
        });
        connect(&sessions, &SessionManager::editStateChanged, this, &ObjectList::startSearch);
        connect(&panels, &PanelRegistry::visibilityChanged, this, &ObjectList::startSearch);
        connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &ObjectList::applySelection);
        connect(view_, &QTableView::clicked, this, [this] {
            applySelection();
            canvases_.getCurrent()->setFocus();
        });
    }

private:
    void startSearch() {
        if (isExposed(*this) && sessions_.getDocument()) {
            job_.restart([level = sessions_.getDocument()->getLevel(), search = search_->text()] {
                return SearchResult{level, findObjects(level, search)};
            });
        } else {
            job_.cancel();
        }
    }

    void showResult(SearchResult found) {
        table_->setResult(std::move(found));
        view_->viewport()->update();
        if (std::exchange(selectsAll_, false)) {
            view_->selectAll();
        }
    }

    void applySelection() {
        const QItemSelection ranges = view_->selectionModel()->selection();
        if (ranges.isEmpty() || !sessions_.getDocument()) {
            return;
        }
        Selection selection;
        std::vector<Cell> cells;
        const auto add =
            Overloaded{[&](UnitKey key) { selection.objects.get<UnitKey>().insert(key); },
                       [&](PointKey key) { selection.objects.get<PointKey>().insert(key); },
                       [&](ZoneKey key) { selection.zone = key; },
                       [&](LinkKey key) { selection.objects.get<LinkKey>().insert(key); },
                       [&](SwitchKey key) { selection.objects.insert(key); },
                       [&](Edge edge) { selection.objects.get<Edge>().insert(edge); },
                       [&](Cell cell) { cells.push_back(cell); }};
        for (const QItemSelectionRange& range : ranges) {
            for (int row = range.top(); row <= range.bottom(); ++row) {
                std::visit(add, table_->getKey(row));
            }
        }
        selection.cells = CellSet::fromCells(std::move(cells));
        sessions_.getCurrent()->setSelection(selection);
        const bool hadFocus = view_->hasFocus();
        scrollCanvasTo(table_->getKey(ranges.last().top()));
        if (hadFocus) {
            view_->setFocus(); // Keeps the arrow keys navigating the list.
        }
        sessions_.getCurrent()->requestInspector();
    }

    void scrollCanvasTo(const ObjectKey& objectKey) {
        const CompiledLevel& compiled = sessions_.getDocument()->getCompiled();
        const Level& level = table_->getLevel();
        const Cell cell =
            std::visit(Overloaded{[&](UnitKey key) { return level.units[key].cell; },
                                  [&](PointKey) { return Cell::Outside; },
                                  [&](ZoneKey key) { return level.zones[key].cells.first(); },
                                  [&](LinkKey key) { return level.links[key].from; },
                                  [&](SwitchKey key) { return level.switches[key].cell; },
                                  [&](Edge edge) { return level.fences.find(edge)->from; },
                                  [](Cell own) { return own; }},
                       objectKey);
        if (const auto* point = std::get_if<PointKey>(&objectKey)) {
            canvases_.getCurrent()->pointAt(toVec(level.points[*point].at));
        } else if (compiled.board().contains(cell)) {
            canvases_.getCurrent()->pointAt(BoardGeometry(compiled).getCentre(cell));
        }
    }

    const SessionManager& sessions_;
    const CanvasTabs& canvases_;
    ObjectTable* table_;
    QLineEdit* search_;
    QTableView* view_;
    bool selectsAll_ = false; ///< Selects all rows when the job finishes.
    CoalescingJob<SearchResult> job_{[this](auto found) { showResult(std::move(found)); }};
};

} // namespace

void addObjectList(const SessionManager& sessions, const CanvasTabs& canvases,
                   PanelRegistry& panels) {
    panels.addPanel("objects", EditorTr::tr("Objects"), new ObjectList(sessions, canvases, panels),
                    PanelArea::Bottom);
}

} // namespace hedgerow
