
#include "app/editor/features/drawing/drawing.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/icons.h"
#include "app/editor/framework/side_effects.h"
#include "app/editor/framework/status_reporter.h"
#include "app/editor/framework/swatches.h"
#include "core/operations/objects.h"
#include "core/operations/rulesets.h"
#include "core/operations/tables.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace hedgerow {

namespace {

/// The properties of the palette page for the table with this key type.
template <class Key> struct PaletteTraits;

template <> struct PaletteTraits<TerrainKey> {
    static constexpr PaintTarget paintTarget = PaintTarget::Terrain;
    static QString getTitle() { return EditorTr::tr("Terrain"); }
    static Terrain createDefault() { return {.name = "terrain"}; }
    static QString describeEntry(const Terrain& terrain) {
        return terrain.cost ? EditorTr::tr("cost %1").arg(toText(*terrain.cost))
                            : EditorTr::tr("impassable");
    }
    static bool isRemovable(const GameDefinitions& tables, TerrainKey) {
        return tables.terrains.size() > 1;
    }
    static std::span<TerrainKey> getChosenKeys(ToolChoices& choices) { return choices.terrains; }
};

template <> struct PaletteTraits<FenceTypeKey> {
    static constexpr PaintTarget paintTarget = PaintTarget::Fences;
    static QString getTitle() { return EditorTr::tr("Fences"); }
    static FenceType createDefault() { return {.name = "hedge"}; }
    static QString describeEntry(const FenceType& type) {
        return std::array{EditorTr::tr("blocks"), EditorTr::tr("one way"),
                          EditorTr::tr("both ways")}
            .at(indexOf(type.rule.passage));
    }
    static bool isRemovable(const GameDefinitions&, FenceTypeKey key) { return !isBuiltIn(key); }
    static std::span<FenceTypeKey> getChosenKeys(ToolChoices& choices) {
        return {&choices.fenceType, 1};
    }
};

template <> struct PaletteTraits<TeamKey> {
    static constexpr PaintTarget paintTarget = PaintTarget::Teams;
    static QString getTitle() { return EditorTr::tr("Teams"); }
    static Team createDefault() { return {.id = "team"}; }
    static QString describeEntry(const Team& team) { return toText(team.alliance); }
    static bool isRemovable(const GameDefinitions&, TeamKey) { return true; }
    static std::span<TeamKey> getChosenKeys(ToolChoices& choices) { return {&choices.team, 1}; }
};

template <> struct PaletteTraits<UnitTypeKey> {
    static constexpr PaintTarget paintTarget = PaintTarget::Teams;
    static QString getTitle() { return EditorTr::tr("Unit Types"); }
    static UnitType createDefault() { return {.name = "soldier"}; }
    static QString describeEntry(const UnitType& type) {
        return EditorTr::tr("move %1").arg(
            toText(*type.abilities.withInheritedValues(nullptr).move));
    }
    static bool isRemovable(const GameDefinitions&, UnitTypeKey) { return true; }
    static std::span<UnitTypeKey> getChosenKeys(ToolChoices& choices) {
        return {&choices.unitType, 1};
    }
};

template <class Key> class PalettePage : public QWidget {
    using Kind = PaletteTraits<Key>;
    static constexpr bool allowsMultiple = std::same_as<Key, TerrainKey>;

public:
    PalettePage(const SessionManager& sessions, ToolManager& tools, StatusReporter& status)
        : sessions_(sessions), tools_(tools), status_(status), list_(new QTreeWidget) {
        list_->setAccessibleName(Kind::getTitle());
        list_->setColumnCount(2);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setIconSize({22, 22});
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        list_->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
        if (allowsMultiple) {
            list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
            list_->setToolTip(EditorTr::tr("Ctrl-click several terrains to paint a random mix."));
        }
        auto* buttons = new QHBoxLayout;
        buttons->addStretch();
        add_ = createButton("add", EditorTr::tr("Add"), &PalettePage::appendEntry);
        buttons->addWidget(add_);
        remove_ = createButton("remove", EditorTr::tr("Remove"), &PalettePage::removeSelected);
        buttons->addWidget(remove_);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(0);
        layout->addWidget(list_);
        layout->addLayout(buttons);

        connect(list_, &QTreeWidget::itemSelectionChanged, this, &PalettePage::applySelection);
        connect(list_, &QTreeWidget::itemClicked, this, [this] {
            applySelection();
            sessions_.getCurrent()->requestCanvasFocus();
        });
        connect(&sessions, &SessionManager::tablesChanged, this, &PalettePage::populate);
        connect(&sessions, &SessionManager::selectionChanged, this, &PalettePage::updateSelection);
        connect(&sessions, &SessionManager::titleChanged, this, &PalettePage::updateSelection);
    }

private:
    static Key getKey(const QTreeWidgetItem* item) {
        return static_cast<Key>(item->data(0, Qt::UserRole).toUInt());
    }

    QToolButton* createButton(const QString& icon, const QString& text,
                              void (PalettePage::*handler)()) {
        QToolButton* button = createIconButton(icon, text, Kind::getTitle());
        connect(button, &QToolButton::clicked, this, handler);
        return button;
    }

    void populate() {
        const QSignalBlocker blocker(list_);
        const Document* document = sessions_.getDocument();
        const GameDefinitions tables = document ? document->getLevel().tables : GameDefinitions();
        int row = 0;
        for (const auto& [key, entry] : getTable<Key>(tables)) {
            QTreeWidgetItem* item = row < list_->topLevelItemCount() ? list_->topLevelItem(row)
                                                                     : new QTreeWidgetItem(list_);
            item->setIcon(0, createSwatch(entry, key));
            item->setText(0, toText(getName(entry)));
            item->setData(0, Qt::UserRole, static_cast<uint>(key));
            item->setText(1, Kind::describeEntry(entry));
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            item->setForeground(1, QColor(0x80878d));
            ++row;
        }
        while (list_->topLevelItemCount() > row) {
            delete list_->takeTopLevelItem(row);
        }
        updateSelection();
    }

    void updateSelection() {
        const Document* document = sessions_.getDocument();
        if (!document) {
            return;
        }
        const QSignalBlocker blocker(list_);
        ToolChoices choices = sessions_.getCurrent()->getChoices();
        const std::span<Key> selected = Kind::getChosenKeys(choices);
        for (int row = 0; row < list_->topLevelItemCount(); ++row) {
            QTreeWidgetItem* item = list_->topLevelItem(row);
            item->setSelected((!allowsMultiple || choices.layer == LayerKey::None) &&
                              std::ranges::find(selected, getKey(item)) != selected.end());
        }
        add_->setEnabled(!document->isReadOnly());
        remove_->setEnabled(!document->isReadOnly() && selected[0] != Key::None &&
                            Kind::isRemovable(document->getLevel().tables, selected[0]) &&
                            getSharing(document->getLevel().tables, selected[0]) == Sharing::Own);
    }

    void applySelection() {
        std::vector<Key> keys;
        for (const QTreeWidgetItem* item : list_->selectedItems()) {
            keys.push_back(getKey(item));
        }
        if (!keys.empty()) {
            selectEntries(keys);
        }
    }

    void selectEntries(const std::vector<Key>& keys) {
        MapSession& session = *sessions_.getCurrent();
        ToolChoices choices = session.getChoices();
        if constexpr (allowsMultiple) {
            choices.terrains = keys;
            choices.layer = LayerKey::None;
        } else {
            Kind::getChosenKeys(choices)[0] = keys[0];
        }
        session.setChoices(choices);
        session.setSelection({.cells = session.getSelection().cells, .entry = keys.back()});
        tools_.activateToolFor(Kind::paintTarget);
        sessions_.getCurrent()->requestInspector();
    }

    void appendEntry() {
        Document& document = *sessions_.getDocument();
        const Key key = getNextEntryKey<Key>(document.getLevel().tables);
        document.edit(EditorTr::tr("Add to %1").arg(Kind::getTitle()),
                      addEntry(document.getLevel(), Kind::createDefault()));
        if (getTable<Key>(document.getLevel().tables).find(key)) {
            selectEntries({key});
            list_->scrollToBottom();
        }
    }

    void removeSelected() {
        MapSession& session = *sessions_.getCurrent();
        Document& document = session.getDocument();
        ToolChoices choices = session.getChoices();
        const Key key = Kind::getChosenKeys(choices)[0];
        const QString name = toText(getName(getTable<Key>(document.getLevel().tables)[key]));
        confirmAndEdit(this, document, EditorTr::tr("Remove %1").arg(name),
                       removeEntry(document.getLevel(), key));
    }

    const SessionManager& sessions_;
    ToolManager& tools_;
    StatusReporter& status_;
    QTreeWidget* list_;
    QToolButton* add_;
    QToolButton* remove_;
};

} // namespace

void addPalette(SessionManager& sessions, ToolManager& tools, StatusReporter& status,
                PanelRegistry& panels, QWidget* tilePage) {
    auto* pages = new QTabWidget;
    pages->setUsesScrollButtons(false);
    pages->setElideMode(Qt::ElideRight);
    std::vector<PaintTarget> paintTarget;
    const auto addPage = [&]<class Key>(Key) {
        pages->addTab(new PalettePage<Key>(sessions, tools, status),
                      PaletteTraits<Key>::getTitle());
        paintTarget.push_back(PaletteTraits<Key>::paintTarget);
    };
    addPage(TerrainKey());
    pages->addTab(tilePage, EditorTr::tr("Tiles"));
    paintTarget.push_back(PaintTarget::None);
    addPage(FenceTypeKey());
    addPage(TeamKey());
    addPage(UnitTypeKey());
    const auto showPageForTool = [pages, paintTarget, &sessions, &tools] {
        const PaintTarget requested = tools.getActiveTool()
                                          ? tools.getActiveTool()->getInfo().paintTarget
                                          : PaintTarget::None;
        if (requested == PaintTarget::Terrain) {
            const bool tiles = sessions.getDocument() &&
                               sessions.getCurrent()->getChoices().layer != LayerKey::None;
            pages->setCurrentIndex(tiles ? 1 : 0);
        } else if (requested != PaintTarget::None &&
                   paintTarget[static_cast<std::size_t>(pages->currentIndex())] != requested) {
            pages->setCurrentIndex(
                static_cast<int>(std::ranges::find(paintTarget, requested) - paintTarget.begin()));
        }
    };
    QObject::connect(&tools, &ToolManager::activeToolChanged, pages, showPageForTool);
    QObject::connect(&sessions, &SessionManager::selectionChanged, pages,
                     [showPageForTool, &sessions, layer = LayerKey::None]() mutable {
                         const LayerKey current = sessions.getDocument()
                                                      ? sessions.getCurrent()->getChoices().layer
                                                      : LayerKey::None;
                         if (std::exchange(layer, current) != current) {
                             showPageForTool();
                         }
                     });
    panels.addPanel("palette", EditorTr::tr("Palette"), pages, PanelArea::Palette);
}

} // namespace hedgerow
