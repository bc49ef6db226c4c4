#include "app/editor/features/art/art.h"
#include "app/editor/features/art/art_editing.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/icons.h"
#include "core/operations/art/layers.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QHeaderView>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>

namespace hedgerow {

namespace {

/// Lists the layers from top to bottom, followed by the terrain.
class LayersPanel : public QWidget {
public:
    LayersPanel(const SessionManager& sessions, const ArtActions& actions)
        : sessions_(sessions), list_(new QTreeWidget), opacity_(new NumberBox(100, 0, 100, 0)) {
        list_->setAccessibleName(EditorTr::tr("Layer list"));
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        opacity_->setAccessibleName(EditorTr::tr("Opacity"));
        opacity_->setToolTip(EditorTr::tr("Opacity"));
        opacity_->setSuffix("%");
        opacity_->setSingleStep(10);
        setFocusProxy(list_);

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(list_);
        layout->addLayout(createButtons(actions));

        connect(list_, &QTreeWidget::currentItemChanged, this, &LayersPanel::selectLayer);
        connect(list_, &QTreeWidget::itemActivated, this, &LayersPanel::inspectLayer);
        connect(list_, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
            createSetter(createLayerEditor(getDocument(), getKey(item)),
                         &ArtLayer::visible)(item->checkState(0) == Qt::Checked);
        });
        connect(opacity_, &NumberBox::valueChanged, this, [this](double percent) {
            createSetter(createCurrentEditor(), &ArtLayer::opacity)(percent / 100);
        });
        for (const auto signal :
             {&SessionManager::editStateChanged, &SessionManager::selectionChanged,
              &SessionManager::titleChanged}) {
            connect(&sessions, signal, this, &LayersPanel::populate);
        }
    }

private:
    static LayerKey getKey(const QTreeWidgetItem* item) {
        return static_cast<LayerKey>(item->data(0, Qt::UserRole).toUInt());
    }
    [[nodiscard]] MapSession& getSession() const { return *sessions_.getCurrent(); }
    [[nodiscard]] Document& getDocument() const { return getSession().getDocument(); }
    [[nodiscard]] LayerKey getCurrentLayer() const { return getSession().getChoices().layer; }
    [[nodiscard]] Editor<ArtLayer> createCurrentEditor() const {
        return createLayerEditor(getDocument(), getCurrentLayer());
    }

    QLayout* createButtons(const ArtActions& actions) {
        auto* row = new QHBoxLayout;
        row->addWidget(opacity_);
        const auto addButton = [&](const QString& icon, const QString& text, auto handler) {
            QToolButton* button = createIconButton(icon, text, EditorTr::tr("Layers"));
            connect(button, &QToolButton::clicked, this, handler);
            row->addWidget(button);
            layerControls_ << button;
            return button;
        };
        lock_ = addButton("lock", EditorTr::tr("Locked"), [this](bool on) {
            createSetter(createCurrentEditor(), &ArtLayer::locked)(on);
        });
        lock_->setCheckable(true);
        addButton("inspect", EditorTr::tr("Show in the inspector"), &LayersPanel::inspectLayer);
        row->addStretch();
        addButton("raise", EditorTr::tr("Raise"), [this] { moveCurrentLayer(1); });
        addButton("lower", EditorTr::tr("Lower"), [this] { moveCurrentLayer(-1); });
        QToolButton* add = createIconButton("add", EditorTr::tr("Add"), EditorTr::tr("Layers"));
        add->setPopupMode(QToolButton::InstantPopup);
        add->setMenu(new QMenu(add));
        add->menu()->addActions(actions.addLayer);
        row->addWidget(add);
        addButton("remove", EditorTr::tr("Remove"), [this] {
            getDocument().edit(EditorTr::tr("Remove Layer"),
                               removeLayer(getDocument().getLevel(), getCurrentLayer()));
        });
        return row;
    }

    void populate() {
        const QSignalBlocker listBlocker(list_);
        const QSignalBlocker opacityBlocker(opacity_);
        const Art art = sessions_.getDocument() ? getDocument().getLevel().art : Art();
        const int rows = sessions_.getDocument() ? static_cast<int>(art.layers.size()) + 1 : 0;
        while (list_->topLevelItemCount() != rows) {
            if (list_->topLevelItemCount() < rows) {
                list_->addTopLevelItem(new QTreeWidgetItem);
            } else {
                delete list_->takeTopLevelItem(0);
            }
        }
        for (int row = 0; row < rows; ++row) {
            QTreeWidgetItem* item = list_->topLevelItem(row);
            populateItem(*item, row < rows - 1
                                    ? &art.layers[static_cast<std::size_t>(rows - 2 - row)]
                                    : nullptr);
            item->setFlags(
                item->flags().setFlag(Qt::ItemIsUserCheckable, !getDocument().isReadOnly()));
            if (getKey(item) == getCurrentLayer()) {
                list_->setCurrentItem(item);
            }
        }
        const ArtLayer* layer = rows > 0 ? art.find(getCurrentLayer()) : nullptr;
        for (QWidget* control : std::as_const(layerControls_)) {
            control->setEnabled(layer && !getDocument().isReadOnly());
        }
        lock_->setChecked(layer && layer->locked);
        opacity_->setValue(layer ? layer->opacity * 100 : 100);
    }

    static void populateItem(QTreeWidgetItem& item, const ArtLayer* layer) {
        item.setData(0, Qt::UserRole, static_cast<uint>(layer ? layer->key : LayerKey::None));
        item.setText(0, layer ? toText(layer->name) : EditorTr::tr("Terrain"));
        item.setData(0, Qt::CheckStateRole,
                     layer ? QVariant(layer->visible ? Qt::Checked : Qt::Unchecked) : QVariant());
        const char* icon = "brush";
        if (layer) {
            icon = layer->isImage() || layer->kind == LayerKind::Decals ? "add-image-layer"
                                                                        : "add-tile-layer";
        }
        item.setIcon(0, loadIcon(icon));
        item.setIcon(1, layer && layer->locked ? loadIcon("lock") : QIcon());
    }

    void selectLayer(const QTreeWidgetItem* item) {
        if (item) {
            ToolChoices choices = getSession().getChoices();
            choices.layer = getKey(item);
            getSession().setChoices(choices);
            getSession().setSelection(
                {.cells = getSession().getSelection().cells, .art = ArtPart::Layer});
        }
    }

    void inspectLayer() {
        selectLayer(list_->currentItem());
        sessions_.getCurrent()->requestInspector();
    }

    void moveCurrentLayer(int step) {
        if (PatchResult patch = moveLayer(getDocument().getLevel(), getCurrentLayer(), step)) {
            getDocument().edit(EditorTr::tr("Move Layer"), std::move(patch));
        }
    }

    const SessionManager& sessions_;
    QTreeWidget* list_;
    NumberBox* opacity_;
    QToolButton* lock_ = nullptr;
    QList<QWidget*> layerControls_{opacity_};
};

} // namespace

void addLayersPanel(SessionManager& sessions, PanelRegistry& panels, const ArtActions& actions) {
    QDockWidget* panel = panels
                             .addPanel("layers", EditorTr::tr("Layers"),
                                       new LayersPanel(sessions, actions), PanelArea::Details)
                             .dock;
    QObject::connect(&sessions, &SessionManager::opened, panel, [panel](const Document* document) {
        if (!document->getLevel().art.layers.empty()) {
            panel->raise();
        }
    });
}

} // namespace hedgerow
