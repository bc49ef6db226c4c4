#include "app/editor/canvas/mark_item.h"
#include "app/editor/features/review/location_list_panel.h"
#include "app/editor/features/review/location_marker.h"
#include "app/editor/features/review/review.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/icons.h"
#include "app/editor/framework/recent_files.h"
#include "app/formats/formats.h"
#include "core/base/files.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QMainWindow>
#include <QPainter>
#include <QPointer>
#include <QPushButton>

#include <ranges>

namespace hedgerow {
namespace {

QIcon createChangeIcon(ChangeKind kind) {
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter(&swatch).fillRect(6, 6, 20, 20, getChangeColour(kind));
    return swatch;
}

class ChangesPanel : public LocationListPanel {
public:
    explicit ChangesPanel(const ReviewServices& services)
        : LocationListPanel(services, EditorTr::tr("List of changes")),
          showBaselineBox_(new QCheckBox(EditorTr::tr("Show old version"))),
          filter_(new ChoiceBox({EditorTr::tr("Effects and changes"),
                                 EditorTr::tr("Effects on play"), EditorTr::tr("Changes")},
                                0)) {
        filter_->setAccessibleName(EditorTr::tr("Show"));
        addToBar(filter_);
        connect(filter_, &QComboBox::currentIndexChanged, this, [this] { populate(); });
        showBaselineBox_->setAccessibleName(showBaselineBox_->text());
        addToBar(showBaselineBox_);
        start_ = addButton(EditorTr::tr("Compare With…"), [this] { compareAction_->trigger(); });
        stop_ = addButton(EditorTr::tr("Stop"), [this] { setBaseline({}, std::nullopt); });
        connect(showBaselineBox_, &QCheckBox::toggled, this, [this](bool on) { showBaseline(on); });
        // Tools edit the current level, so an edit ends the display of the baseline.
        connect(&services.sessions, &SessionManager::levelChanged, this,
                [this] { showBaselineBox_->setChecked(false); });
    }

    void setCompareAction(QAction* action) { compareAction_ = action; }

    void setBaseline(const QString& title, std::optional<MapVersion> baseline) {
        const Document* document = services_.sessions.getDocument();
        showBaselineBox_->setChecked(false);
        baselines_.erase(document);
        if (baseline) {
            baselines_.emplace(document, Baseline{title, std::move(*baseline)});
            connect(document, &QObject::destroyed, this,
                    [this, document] { baselines_.erase(document); });
        }
        setMarks(*services_.canvases.getCurrent(), MarkLayer::Changes, nullptr);
        invalidate();
        showRows(baselines_.contains(document) ? EditorTr::tr("Comparing…") : QString(), {});
    }

private:
    struct Baseline {
        QString title;
        MapVersion version;
    };

    void showBaseline(bool on) {
        if (previewCanvas_) {
            std::exchange(previewCanvas_, nullptr)->setPreviewLevel(std::nullopt);
        }
        if (on) {
            previewCanvas_ = services_.canvases.getCurrent();
            previewCanvas_->setPreviewLevel(
                baselines_.at(services_.sessions.getDocument()).version.compiled);
        }
    }

    Work createWork() override {
        const auto found = baselines_.find(services_.sessions.getDocument());
        if (found == baselines_.end()) {
            return nullptr;
        }
        return [this, baseline = found->second, path = found->first->getFiles().path](
                   const CompiledLevel& compiled) -> std::function<void()> {
            try {
                const auto diff =
                    std::make_shared<MapDiff>(diffMaps(baseline.version, {compiled, path}));
                return [this, diff, title = baseline.title,
                        marks = drawMarks(compiled, makeDiffMarks(*diff))] {
                    setMarks(*services_.canvases.getCurrent(), MarkLayer::Changes, marks);
                    title_ = title;
                    diff_ = diff;
                    populate();
                };
            } catch (const UserError& failure) {
                return [this, message = failure.message()] {
                    diff_ = nullptr;
                    showRows(message, {});
                };
            }
        };
    }

    void populate() {
        if (!diff_ || !isUpToDate()) {
            return;
        }
        const MapDiff& diff = *diff_;
        const std::array kinds{
            std::pair(createChangeIcon(ChangeKind::Added), EditorTr::tr("Added")),
            std::pair(createChangeIcon(ChangeKind::Removed), EditorTr::tr("Removed")),
            std::pair(createChangeIcon(ChangeKind::Changed), EditorTr::tr("Changed"))};
        const QIcon play = loadIcon("play");
        const QIcon error = loadIcon("error");
        std::vector<Row> rows;
        for (const Effect& effect :
             diff.effects | std::views::take(filter_->currentIndex() == 2 ? 0 : maxRowCount + 1)) {
            rows.push_back({effect.kind == "new-error" ? error : play, EditorTr::tr("Effect"),
                            effect.message, effect.location});
        }
        for (const MapChange& change :
             diff.changes | std::views::take(filter_->currentIndex() == 1 ? 0 : maxRowCount + 1)) {
            const auto& [icon, kind] = kinds.at(indexOf(change.kind));
            rows.push_back({icon, kind, change.message, change.location});
        }
        showRows(
            EditorTr::tr("%n change(s) since %1", nullptr, static_cast<int>(diff.changes.size()))
                .arg(title_),
            std::move(rows));
    }

    void updateButtons() override {
        showBaselineBox_->setEnabled(baselines_.contains(services_.sessions.getDocument()));
        filter_->setEnabled(showBaselineBox_->isEnabled());
        stop_->setVisible(showBaselineBox_->isEnabled());
        start_->setVisible(!showBaselineBox_->isEnabled());
    }

    QAction* compareAction_ = nullptr;
    QCheckBox* showBaselineBox_;
    ChoiceBox* filter_;
    QPushButton* stop_;
    QPushButton* start_;
    QString title_;
    std::shared_ptr<const MapDiff> diff_;
    QPointer<Canvas> previewCanvas_;
    std::map<const Document*, Baseline> baselines_;
};

/// Null if the user cancels. Throws UserError.
std::optional<MapVersion> loadVersion(const ReviewServices& services, const QString& path) {

    const auto open = [path, currentPath = services.sessions.getDocument()->getFiles().path] {
        try {
            return MapVersion{CompiledLevel(openMap(path)), path};
        } catch (const UserError&) {
            if (currentPath.isEmpty()) {
                throw;
            }
            // A temporary copy from version control cannot resolve its relative ruleset path.
            return MapVersion{CompiledLevel(isForeignMap(path)
                                                ? openMap(path)
                                                : openMapRevision(path, currentPath).level),
                              currentPath};
        }
    };
    return runWithProgress(services.window,
                           EditorTr::tr("Opening %1…").arg(QFileInfo(path).fileName()), open);
}

} // namespace

CompareFunction addChangesPanel(const ReviewServices& services, PanelRegistry& panels) {
    auto* panel = new ChangesPanel(services);
    QAction* showPanel =
        panels.addPanel("changes", EditorTr::tr("Changes"), panel, PanelArea::Bottom).showAction;
    const auto startComparing = [panel, showPanel](const QString& title,
                                                   std::optional<MapVersion> baseline) {
        if (baseline) {
            panel->setBaseline(title, std::move(baseline));
            showPanel->trigger();
        }
    };
    const auto compareWithFile = [&services, startComparing](const QString& path) {
        startComparing(QFileInfo(path).fileName(), loadVersion(services, path));
    };
    panel->setCompareAction(services.commands.addCommand(
        {"compare", EditorTr::tr("Co&mpare With…"), Menu::File, {QKeySequence("Ctrl+Shift+D")}},
        [&services, compareWithFile] {
            const QString path = QFileDialog::getOpenFileName(
                services.window, EditorTr::tr("Compare With…"),
                getDefaultDirectory(services.sessions), EditorTr::tr("Hedgerow map (*.hedge)"));
            if (!path.isEmpty()) {
                compareWithFile(path);
            }
        }));
    services.commands.addCommand(
        {"compare-saved", EditorTr::tr("Compare with Sa&ved"), Menu::File},
        [&services, startComparing] {
            const Document& document = *services.sessions.getDocument();
            const auto compile = [level = document.getSavedLevel(),
                                  path = document.getFiles().path] {
                return MapVersion{CompiledLevel(level), path};
            };
            startComparing(EditorTr::tr("the last save"),
                           runWithProgress(services.window, EditorTr::tr("Comparing…"), compile));
        });
    return compareWithFile;
}

} // namespace hedgerow
