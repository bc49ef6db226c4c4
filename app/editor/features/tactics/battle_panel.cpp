#include "app/editor/canvas/mark_item.h"
#include "app/editor/features/tactics/playback.h"
#include "app/editor/features/tactics/tactics.h"
#include "app/editor/features/tactics/win_rate_chart.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/controls.h"
#include "app/render/styles.h"
#include "app/render/tactics/death_heat_map.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

#include <atomic>

namespace hedgerow {

namespace {

struct BattleResults {
    CompiledLevel start;
    BattleOptions options;
    BattleStatistics statistics;
};

std::vector<WinRateChart::Row> createChartRows(const BattleResults& results) {
    const int runCount = results.options.runCount;
    std::vector<WinRateChart::Row> rows;
    for (const auto& [alliance, winCount] : results.statistics.winCounts) {
        const TeamKey team = *listFightingTeams(results.start.board(), alliance).begin();
        rows.push_back({formatAlliance(results.start, alliance),
                        getStyle(results.start.level().tables.teams[team], team).colour,
                        estimateWinRate(winCount, runCount)});
    }
    rows.push_back(
        {EditorTr::tr("Draw"), Qt::gray, estimateWinRate(results.statistics.drawCount, runCount)});
    return rows;
}

QLabel* createWrappedLabel(const QString& text = {}) {
    QLabel* label = createPlainLabel(text);
    label->setWordWrap(true);
    return label;
}

class BattlePanel : public QScrollArea {
public:
    BattlePanel(const SessionManager& sessions, const CanvasTabs& canvases,
                const ReplayStarter& startReplay)
        : sessions_(sessions), canvases_(canvases) {
        layOutControls();
        progressTimer_.setInterval(100);
        progressTimer_.callOnTimeout(this, &BattlePanel::updateControls);
        connect(runButton_, &QPushButton::clicked, this, [this] {
            job_.isBusy() ? job_.cancel() : startBattles();
            updateControls();
        });
        connect(showsDeaths_, &QCheckBox::toggled, this, &BattlePanel::updateHeatMap);
        connect(replayNumber_, &NumberBox::valueChanged, this, &BattlePanel::updateControls);
        connect(replayButton_, &QPushButton::clicked, this, [this, &startReplay] {
            showsDeaths_->setChecked(false); // The heat map would obscure the units.
            startReplay(results_->options, getReplayIndex());
        });
        connect(&sessions, &SessionManager::levelChanged, this, &BattlePanel::invalidate);
        connect(&sessions, &SessionManager::gameStateChanged, this, [this] {
            if (sessions_.getCurrent()->getGameState().switchesOn != switchesOn_) {
                invalidate();
            }
        });
        connect(&sessions, &SessionManager::currentAboutToChange, this, [this] {
            invalidate();
            chart_->setRows({});
            summary_->clear();
        });
        updateControls();
    }

private:
    void layOutControls() {
        auto* content = new QWidget;
        auto* form = new QFormLayout(content);
        const auto addNumberRow = [form](const QString& label, NumberBox* box) {
            box->setAccessibleName(label);
            form->addRow(label, box);
        };
        runButton_->setAccessibleName(EditorTr::tr("Run or cancel battles"));
        progress_->setAccessibleName(EditorTr::tr("Battles played"));
        summary_->setAccessibleName(EditorTr::tr("Battle summary"));
        outcome_->setAccessibleName(EditorTr::tr("Outcome"));
        replayNumber_->setAccessibleName(EditorTr::tr("Battle to replay"));
        replayNumber_->setKeyboardTracking(true);
        replayButton_->setAccessibleName(replayButton_->text());
        showsDeaths_->setAccessibleName(showsDeaths_->text());
        showsDeaths_->setChecked(true);

        auto* resultRows = new QFormLayout(resultControls_);
        resultRows->setContentsMargins({});
        resultRows->addRow(showsDeaths_);
        resultRows->addRow(replayButton_, replayNumber_);
        resultRows->addRow(outcome_);

        form->addRow(runButton_);
        form->addRow(progress_);
        form->addRow(chart_);
        form->addRow(summary_);
        form->addRow(resultControls_);
        form->addRow(createWrappedLabel(EditorTr::tr(
            "The players are simple: each unit walks to the nearest enemy and attacks. None "
            "seeks cover, retreats or looks for a switch. Use the rates to compare versions "
            "of a map, not to predict people.")));
        addNumberRow(EditorTr::tr("Battles"), runCount_);
        addNumberRow(EditorTr::tr("Turn limit"), maxTurns_);
        addNumberRow(EditorTr::tr("Seed"), seed_);
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    [[nodiscard]] int getReplayIndex() const { return qRound(replayNumber_->value()) - 1; }

    void startBattles() {
        commitTextInput();
        const MapSession* session = sessions_.getCurrent();
        if (!session) {
            return;
        }
        const BattleOptions options{qRound(runCount_->value()), qRound(maxTurns_->value()),
                                    static_cast<std::uint64_t>(seed_->value())};
        switchesOn_ = session->getGameState().switchesOn;
        finishedCount_ = std::make_shared<std::atomic<int>>();
        progress_->setRange(0, options.runCount);
        progressTimer_.start();
        job_.restart([start = getStartLevel(*session), options, finishedCount = finishedCount_] {
            const auto onProgress = [&finishedCount](int count) {
                *finishedCount = count;
                throwIfCancelled();
            };
            return BattleResults{start, options,
                                 simulateBattles(start.board(), options, getCrew(), onProgress)};
        });
    }

    void showResults(BattleResults results) {
        if (results.statistics.winCounts.size() < 2) {
            chart_->setRows({});
            summary_->setText(
                EditorTr::tr("A battle needs units of two teams that are not allies."));
            updateControls();
            return;
        }
        results_ = std::move(results);
        QStringList sentences{
            EditorTr::tr("Battles played from the start: %1.").arg(results_->options.runCount)};
        if (!switchesOn_.empty()) {
            sentences << EditorTr::tr("Switches already on: %1.").arg(switchesOn_.size());
        }
        if (results_->statistics.drawCount > 0) {
            sentences << EditorTr::tr("A draw is undecided after turn %1.")
                             .arg(results_->options.maxTurns);
        }
        summary_->setText(sentences.join(' '));
        chart_->setRows(createChartRows(*results_));
        replayNumber_->setMaximum(results_->options.runCount);
        updateHeatMap();
        updateControls();
    }

    /// Keeps the chart, disabled, for comparison with the next run.
    void invalidate() {
        if (results_ || job_.isBusy()) {
            job_.cancel();
            results_.reset();
            summary_->setText(
                EditorTr::tr("The map or its switches changed. Run the battles again."));
            updateHeatMap();
            updateControls();
        }
    }

    void updateHeatMap() {
        if (heatMapCanvas_) {
            setMarks(*std::exchange(heatMapCanvas_, nullptr), MarkLayer::Deaths, nullptr);
        }
        if (results_ && showsDeaths_->isChecked()) {
            heatMapCanvas_ = canvases_.getCurrent();
            setMarks(*heatMapCanvas_, MarkLayer::Deaths,
                     createDeathHeatMap(results_->start, results_->statistics.deathCounts));
        }
    }

    void updateControls() {
        const bool isBusy = job_.isBusy();
        if (isBusy) {
            progress_->setValue(*finishedCount_);
        } else {
            progressTimer_.stop();
        }
        runButton_->setText(isBusy ? EditorTr::tr("Cancel") : EditorTr::tr("Run Battles"));
        progress_->setVisible(isBusy);
        chart_->setEnabled(results_ && !isBusy);
        summary_->setVisible(!isBusy && !summary_->text().isEmpty());
        resultControls_->setVisible(results_.has_value());
        if (results_) {
            const auto index = static_cast<std::size_t>(getReplayIndex());
            outcome_->setText(
                describeOutcome(results_->start, results_->statistics.outcomes.at(index)));
        }
    }

    const SessionManager& sessions_;
    const CanvasTabs& canvases_;
    QPushButton* runButton_ = new QPushButton;
    QProgressBar* progress_ = new QProgressBar;
    WinRateChart* chart_ = new WinRateChart;
    QLabel* summary_ = createWrappedLabel();
    QWidget* resultControls_ = new QWidget;
    QCheckBox* showsDeaths_ = new QCheckBox(EditorTr::tr("Show where units die"));
    QPushButton* replayButton_ = new QPushButton(EditorTr::tr("Replay Battle"));
    NumberBox* replayNumber_ = new NumberBox(1, 1, 1, 0);
    QLabel* outcome_ = createWrappedLabel();
    NumberBox* runCount_ = new NumberBox(BattleOptions().runCount, 1, 1'000'000, 0);
    NumberBox* maxTurns_ = new NumberBox(BattleOptions().maxTurns, 1, 10'000, 0);
    NumberBox* seed_ = new NumberBox(1, 0, 999'999, 0);

    std::optional<BattleResults> results_; ///< Nullopt unless they match the current map.
    std::set<SwitchKey> switchesOn_;       ///< At the start of the last run.
    std::shared_ptr<std::atomic<int>> finishedCount_;
    QPointer<Canvas> heatMapCanvas_;
    QTimer progressTimer_;
    CoalescingJob<BattleResults> job_{
        [this](BattleResults results) { showResults(std::move(results)); }};
};

} // namespace

void addBattlePanel(const SessionManager& sessions, const CanvasTabs& canvases,
                    PanelRegistry& panels, const ReplayStarter& startReplay) {
    panels.addPanel("battle", EditorTr::tr("Battle"),
                    new BattlePanel(sessions, canvases, startReplay), PanelArea::Details);
}

} // namespace hedgerow
