#include "app/editor/features/art/art.h"
#include "app/editor/features/art/art_editing.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/side_effects.h"
#include "app/render/art/art_painter.h"
#include "app/render/styles.h"
#include "core/operations/art/tiles.h"
#include "core/operations/art/tilesets.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>
#include <QWheelEvent>

namespace hedgerow {

namespace {

/// The tiles of a tileset, in the layout of its image.
class TileTable : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTileset(const Level& level, TilesetKey key) {
        const Tileset* tileset = level.art.tilesets.find(key);
        std::vector<int> ids;
        for (int id = 0; tileset && id < tileset->count; ++id) {
            if (!tileset->isCollection() || tileset->imageOf(id)) {
                ids.push_back(id);
            }
        }
        const int columns = tileset && !tileset->isCollection() ? tileset->columns : 5;
        const bool resets = ids != ids_ || columns != columns_ || key != key_;
        if (resets) {
            beginResetModel();
        }
        tileset_ = tileset ? *tileset : Tileset();
        terrains_ = level.tables.terrains;
        ids_ = std::move(ids);
        columns_ = columns;
        key_ = key;
        if (resets) {
            endResetModel();
        }
    }

    [[nodiscard]] const Tileset& getTileset() const { return tileset_; }
    [[nodiscard]] TilesetKey getKey() const { return key_; }
    [[nodiscard]] TileRef getTile(const QModelIndex& index) const {
        const int offset = (index.row() * columns_) + index.column();
        return index.isValid() && offset < std::ssize(ids_)
                   ? makeTileRef(key_, ids_[static_cast<std::size_t>(offset)])
                   : TileRef::None;
    }
    /// Invalid for a tile of another tileset.
    [[nodiscard]] QModelIndex findTileIndex(TileRef tile) const {
        const auto offset =
            static_cast<int>(std::ranges::lower_bound(ids_, getTileId(tile)) - ids_.begin());
        return getTilesetKey(tile) == key_ ? index(offset / columns_, offset % columns_)
                                           : QModelIndex();
    }
    [[nodiscard]] const Terrain* findTerrain(TileRef tile) const {
        const auto found = tileset_.tiles.find(getTileId(tile));
        return found == tileset_.tiles.end() ? nullptr : terrains_.find(found->second.terrain);
    }

    [[nodiscard]] int rowCount(const QModelIndex&) const override {
        return (static_cast<int>(ids_.size()) + columns_ - 1) / columns_;
    }
    [[nodiscard]] int columnCount(const QModelIndex&) const override { return columns_; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const TileRef tile = getTile(index);
        if (tile == TileRef::None || (role != Qt::ToolTipRole && role != Qt::AccessibleTextRole)) {
            return {};
        }
        const Terrain* terrain = findTerrain(tile);
        const QString text = EditorTr::tr("Tile %1").arg(getTileId(tile)) +
                             (terrain ? ": " + toText(terrain->name) : QString());
        return role == Qt::ToolTipRole ? escapeToolTip(text) : text;
    }

private:
    Tileset tileset_;
    SlotMap<TerrainKey, Terrain> terrains_;
    TilesetKey key_ = TilesetKey::None;
    std::vector<int> ids_;
    int columns_ = 1;
};

class TileDelegate : public QStyledItemDelegate {
public:
    explicit TileDelegate(TileTable* table) : QStyledItemDelegate(table), table_(*table) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const TileRef tile = table_.getTile(index);
        if (tile == TileRef::None) {
            return;
        }
        drawImagePart(*painter, option.rect, *table_.getTileset().imageOf(getTileId(tile)));
        painter->save();
        if (const Terrain* terrain = table_.findTerrain(tile)) {
            painter->setPen(inkColour);
            painter->setBrush(getStyle(*terrain).colour);
            painter->drawRect(QRect(option.rect.bottomRight() - QPoint(7, 7), QSize(6, 6)));
        }
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->setPen(QPen(QColor(0x166fff), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
            painter->setBrush(withAlpha(QColor(0x166fff), 50));
            painter->drawRect(option.rect.adjusted(1, 1, -1, -1));
        }
        painter->restore();
    }

private:
    const TileTable& table_;
};

class TilePage : public QWidget {
public:
    TilePage(const ArtServices& services, ArtActions actions)
        : services_(services), actions_(std::move(actions)), table_(new TileTable(this)),
          view_(new QTableView), tilesets_(new ChoiceBox({}, 0)), suggestion_(new QPushButton) {
        view_->setAccessibleName(EditorTr::tr("Tile sheet"));
        view_->setModel(table_);
        view_->viewport()->installEventFilter(this);
        view_->setItemDelegate(new TileDelegate(table_));
        view_->setTabKeyNavigation(false);
        view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
        view_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        for (QHeaderView* header : {view_->horizontalHeader(), view_->verticalHeader()}) {
            header->hide();
            header->setMinimumSectionSize(4);
        }
        tilesets_->setAccessibleName(EditorTr::tr("Tileset"));
        tilesets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(suggestion_);
        layout->addWidget(view_);
        layout->addLayout(createButtons());

        connect(suggestion_, &QPushButton::clicked, this,
                [this] { getSuggestedAction()->trigger(); });
        connect(tilesets_, &QComboBox::activated, this, [this] {
            table_->setTileset(getDocument().getLevel(),
                               static_cast<TilesetKey>(tilesets_->currentData().toInt()));
            view_->setCurrentIndex(table_->index(0, 0));
        });
        connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                &TilePage::applySelection);
        connect(view_, &QTableView::clicked, this, [this] {
            applySelection();
            getSession().requestCanvasFocus();
        });
        connect(view_, &QTableView::activated, this, [this] { getSession().requestInspector(); });
        for (const auto signal :
             {&SessionManager::editStateChanged, &SessionManager::tablesChanged,
              &SessionManager::selectionChanged, &SessionManager::titleChanged}) {
            connect(&services.sessions, signal, this, &TilePage::populate);
        }
    }

protected:
    void showEvent(QShowEvent*) override { populate(); }
    void resizeEvent(QResizeEvent*) override { fitTiles(); }

    bool eventFilter(QObject*, QEvent* event) override {
        const auto* wheel = dynamic_cast<QWheelEvent*>(event);
        if (!wheel || !wheel->modifiers().testFlag(Qt::ControlModifier)) {
            return false;
        }
        zoom_ = std::clamp(zoom_ * std::pow(1.25, wheel->angleDelta().y() / 120.0), 0.5, 4.0);
        fitTiles();
        return true;
    }

private:
    [[nodiscard]] MapSession& getSession() const { return *services_.sessions.getCurrent(); }
    [[nodiscard]] Document& getDocument() const { return getSession().getDocument(); }

    [[nodiscard]] QAction* getSuggestedAction() const {
        return table_->getKey() == TilesetKey::None ? actions_.addTileset : actions_.relinkImages;
    }

    QLayout* createButtons() {
        auto* row = new QHBoxLayout;
        row->addWidget(tilesets_, 1);
        const auto addButton = [&](const QString& icon, const QString& text, auto handler) {
            QToolButton* button = createIconButton(icon, text, EditorTr::tr("Tiles"));
            connect(button, &QToolButton::clicked, this, handler);
            row->addWidget(button);
            return button;
        };
        random_ = addButton("random", EditorTr::tr("Random mix"), [this](bool on) {
            ToolChoices choices = getSession().getChoices();
            choices.tiles.random = on;
            getSession().setChoices(choices);
        });
        random_->setCheckable(true);
        inspect_ = addButton("inspect", EditorTr::tr("Show in the inspector"), [this] {
            getSession().setSelection(
                {.cells = getSession().getSelection().cells, .art = ArtPart::Tiles});
            services_.sessions.getCurrent()->requestInspector();
        });
        add_ = addButton("add", EditorTr::tr("Add"), [this] { actions_.addTileset->trigger(); });
        remove_ = addButton("remove", EditorTr::tr("Remove"), [this] {
            confirmAndEdit(this, getDocument(),
                           EditorTr::tr("Remove %1").arg(tilesets_->currentText()),
                           removeTileset(getDocument().getLevel(), table_->getKey()));
        });
        return row;
    }

    void populate() {
        if (!services_.sessions.getDocument() || isUpdating_ || !isVisible()) {
            return;
        }
        const QScopedValueRollback blocker(isUpdating_, true);
        const Level& level = getDocument().getLevel();
        const TileBlock& block = getSession().getChoices().tiles;
        const TilesetKey key = getTilesetKey(block.first());
        tilesets_->clear();
        for (const auto& [element, tileset] : level.art.tilesets) {
            tilesets_->addItem(toText(tileset.name), static_cast<int>(element));
        }
        tilesets_->setCurrentIndex(tilesets_->findData(static_cast<int>(key)));
        table_->setTileset(level, key);
        QItemSelection selection;
        for (const TileRef tile : block.tiles) {
            selection.select(table_->findTileIndex(tile), table_->findTileIndex(tile));
        }
        view_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
        random_->setChecked(block.random);
        for (QWidget* control : std::initializer_list<QWidget*>{random_, inspect_, tilesets_}) {
            control->setEnabled(key != TilesetKey::None);
        }
        add_->setEnabled(!getDocument().isReadOnly());
        suggestion_->setEnabled(!getDocument().isReadOnly());
        remove_->setEnabled(key != TilesetKey::None && !getDocument().isReadOnly());
        suggestion_->setText(getSuggestedAction()->text());
        suggestion_->setAccessibleName(suggestion_->text());
        suggestion_->setVisible(key == TilesetKey::None || !findMissingImages(level).empty());
        fitTiles();
        view_->viewport()->update();
    }

    void fitTiles() {
        const Tileset& tileset = table_->getTileset();
        const int available = width() - view_->verticalScrollBar()->sizeHint().width() - 4;
        const int side = qRound(std::clamp(available / table_->columnCount({}), 17, 65) * zoom_);
        view_->horizontalHeader()->setDefaultSectionSize(side);
        view_->verticalHeader()->setDefaultSectionSize(
            tileset.isCollection()
                ? side
                : std::clamp(((side - 1) * tileset.tileHeight / tileset.tileWidth) + 1, 9,
                             2 * side));
    }

    void applySelection() {
        if (isUpdating_) {
            return;
        }
        QRect box;
        const QModelIndexList selected = view_->selectionModel()->selectedIndexes();
        for (const QModelIndex& index : selected) {
            box |= table_->getTile(index) == TileRef::None
                       ? QRect()
                       : QRect(index.column(), index.row(), 1, 1);
        }
        if (box.isEmpty()) {
            return;
        }
        ToolChoices choices = getSession().getChoices();
        choices.tiles = {box.width(),
                         std::vector<TileRef>(static_cast<std::size_t>(box.width()) *
                                              static_cast<std::size_t>(box.height())),
                         choices.tiles.random};
        for (const QModelIndex& index : selected) {
            if (box.contains(index.column(), index.row())) {
                const int offset =
                    ((index.row() - box.top()) * box.width()) + index.column() - box.left();
                choices.tiles.tiles[static_cast<std::size_t>(offset)] = table_->getTile(index);
            }
        }
        choices.layer = chooseTileLayer(getDocument().getLevel().art, choices.layer);
        // populate() would reset the selection while the user is still dragging it.
        const QScopedValueRollback blocker(isUpdating_, true);
        getSession().setChoices(choices);
        getSession().setSelection(
            {.cells = getSession().getSelection().cells, .art = ArtPart::Tiles});
        if (choices.layer != LayerKey::None) {
            services_.tools.activateToolFor(PaintTarget::Terrain);
        }
        fitTiles();
    }

    const ArtServices& services_;
    ArtActions actions_;
    TileTable* table_;
    QTableView* view_;
    QComboBox* tilesets_;
    QPushButton* suggestion_;
    QToolButton* random_ = nullptr;
    QToolButton* inspect_ = nullptr;
    QToolButton* add_ = nullptr;
    QToolButton* remove_ = nullptr;
    bool isUpdating_ = false;
    double zoom_ = 1;
};

} // namespace

QWidget* createTilePage(const ArtServices& services, const ArtActions& actions) {
    return new TilePage(services, actions);
}

} // namespace hedgerow
