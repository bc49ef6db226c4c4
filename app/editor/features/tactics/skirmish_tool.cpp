#include "app/editor/canvas/canvas.h"
#include "app/editor/features/tactics/playback.h"
#include "app/editor/features/tactics/query_tool.h"
#include "app/editor/features/tactics/tactics.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/icons.h"
#include "app/editor/framework/options_bar.h"
#include "app/render/layers.h"
#include "app/render/symbols.h"
#include "app/render/tactics/rule_symbols.h"

#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QTimer>

namespace hedgerow {

namespace {

/// Plays a skirmish, or after startReplay() a battle.
class SkirmishTool : public QueryTool {
public:
    explicit SkirmishTool(const ToolServices& services)
        : QueryTool(services, {"skirmish", EditorTr::tr("Skirmish"), Qt::Key_K,
                               EditorTr::tr("Plays on a copy. Enter: play or pause. Full stop: "
                                            "step. Esc: reset.")}) {
        QObject::connect(&playTimer_, &QTimer::timeout, &playTimer_, [this] {
            if (pendingTurnCount_ == 0) {
                requestTurn();
            }
        });
    }

    void startReplay(const BattleOptions& options, int runIndex) {
        getServices().tools.setActiveTool(this);
        resetPlayback();
        replay_ = {options, runIndex};
        refreshOptions();
        getCanvas().setFocus();
        setPlaying(true);
    }

    void addOptions(OptionsBar& bar) override {
        play_ = bar.addButton("play", EditorTr::tr("Play"),
                              [this] { setPlaying(!playTimer_.isActive()); });
        bar.addButton("step", EditorTr::tr("Step"), [this] { pauseAndStep(); });
        bar.addButton("reset", EditorTr::tr("Reset"), [this] { resetPlayback(); });
        if (replay_) {
            bar.addText(EditorTr::tr("Battle %1:").arg(replay_->runIndex + 1));
        } else {
            auto* box = static_cast<QDoubleSpinBox*>(
                bar.addNumber(EditorTr::tr("Seed"), seed_, 0, 999'999));
            QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [this] { resetPlayback(); });
        }
        addResultLabel(bar);
    }

    void deactivate() override {
        resetPlayback();
        replay_.reset();
    }

    bool onEscape() override {
        const bool wasReplaying = replay_.has_value();
        const bool hadState = playback_ || wasReplaying;
        deactivate();
        if (wasReplaying) {
            refreshOptions();
        }
        return hadState;
    }

    bool onKeyPress(const QKeyEvent& event) override {
        if (event.key() == Qt::Key_Period) {
            pauseAndStep();
            return true;
        }
        const bool enter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
        if (enter && !event.isAutoRepeat()) {
            setPlaying(!playTimer_.isActive());
        }
        return enter;
    }

    void paint(QPainter& painter, const Frame& frame) const override {
        trails_.paint(painter, frame, getGeometry().cellSize() * frame.scale);
        if (playback_ && getGeometry().cellSize() * frame.scale >= Trails::minDetailedPixels) {
            createUnitLayer()
                .draw(getCanvas().getDisplayedLevel(), {})
                ->paint(painter, frame); // Repaints the units above the trails.
            if (replay_) {
                paintCombat(painter, frame);
            }
        }
    }

private:
    struct ReplayedBattle {
        BattleOptions options;
        int runIndex = 0;
    };

    void onLevelChanged() override { onEscape(); }
    void onSelectionChanged() override {}

    /// Paints the attacks of the last turn, and the hit points of each unit.
    void paintCombat(QPainter& painter, const Frame& frame) const {
        const BoardGeometry geometry = getGeometry();
        const double tokenSize = getTokenSize(geometry.getUnitSize() * frame.scale);
        for (const PlayedAttack& attack : attacks_) {
            const QLineF line = frame.toPixels(attack.line);
            const QPointF offset = getOutwardNormal(line) * tokenSize * 0.15;
            drawArrow(painter, QPolygonF({line.pointAt(0.2) + offset, line.pointAt(0.8) + offset}),
                      attack.result.isHit ? QColor(0xb3, 0x1b, 0x2c) : Qt::gray, 2.5);
            if (attack.result.remainingHp == 0) {
                drawToken(painter, line.p2(), tokenSize * 0.7, {}, {}, true);
            }
        }
        for (const auto& [key, unit] : getCanvas().getDisplayedLevel().board().units()) {
            const QPointF corner =
                frame.toPixels(getFootprintCentre(geometry, unit.cell, unit.size)) +
                (QPointF(0.36, -0.4) * tokenSize * unit.size);
            if (unit.isAlive() && frame.pixels.contains(corner.toPoint())) {
                drawBadge(painter, corner, 13, QString::number(unit.hp), inkColour);
            }
        }
    }

    void resetPlayback() {
        setPlaying(false);
        job_.cancel();
        playback_ = nullptr;
        pendingTurnCount_ = 0;
        isFinished_ = false;
        trails_ = {};
        attacks_.clear();
        getCanvas().setPreviewLevel(std::nullopt);
        showResultText({});
    }

    void setPlaying(bool playing) {
        if (playing && isFinished_) {
            resetPlayback();
        }
        playing ? playTimer_.start(replay_ ? 900 : 450) : playTimer_.stop();
        if (play_) {
            play_->setText(playing ? EditorTr::tr("Pause") : EditorTr::tr("Play"));
            play_->setIcon(loadIcon(playing ? "pause" : "play"));
        }
        if (playing) {
            requestTurn();
        }
    }

    void pauseAndStep() {
        setPlaying(false);
        requestTurn();
    }

    void requestTurn() {
        if (!playback_) {
            const CompiledLevel start = getStartLevel(getSession());
            playback_ = std::make_shared<Playback>(
                replay_ ? createBattlePlayback(start, replay_->options, replay_->runIndex)
                        : createSkirmishPlayback(start, static_cast<std::uint64_t>(seed_)));
        }
        if (!isFinished_ && pendingTurnCount_++ == 0) {
            startTurn();
        }
    }

    void startTurn() {
        job_.start([playback = playback_] { return (*playback)(); });
    }

    void showTurn(PlayedTurn turn) {
        trails_.add(std::move(turn.trails));
        attacks_ = std::move(turn.attacks);
        getCanvas().setPreviewLevel(std::move(turn.level));
        showResultText(turn.text);
        if (turn.isLast) {
            isFinished_ = true;
            pendingTurnCount_ = 0;
            setPlaying(false);
        } else if (--pendingTurnCount_ > 0) {
            startTurn();
        }
    }

    int seed_ = 1;
    std::optional<ReplayedBattle> replay_;
    std::shared_ptr<Playback> playback_;
    int pendingTurnCount_ = 0; ///< Turns that were requested but are not yet displayed.
    bool isFinished_ = false;
    Trails trails_;
    std::vector<PlayedAttack> attacks_;
    QTimer playTimer_;
    QPointer<QAction> play_;
    CoalescingJob<PlayedTurn> job_{[this](PlayedTurn turn) { showTurn(std::move(turn)); }};
};

} // namespace

std::unique_ptr<Tool> createSkirmishTool(const ToolServices& services, ReplayStarter& startReplay) {
    auto tool = std::make_unique<SkirmishTool>(services);
    startReplay = std::bind_front(&SkirmishTool::startReplay, tool.get());
    return tool;
}

} // namespace hedgerow
