#include "app/editor/canvas/tool_manager.h"
#include "app/editor/features/provinces/provinces.h"
#include "app/editor/framework/coalescing_job.h"
#include "app/editor/framework/options_bar.h"
#include "app/render/cell_painting.h"
#include "app/render/styles.h"
#include "core/analysis/gravity/gravity_puzzle.h"

#include <QLabel>
#include <QPointer>
#include <QSpinBox>
#include <QVariantAnimation>

namespace hedgerow {

namespace {

/// Simulates the puzzle on a copy of the pieces, and paints them above the map.
class GravityTool : public Tool {
public:
    explicit GravityTool(const ToolServices& services)
        : Tool(services,
               {"gravity", EditorTr::tr("Play Gravity Puzzle"), Qt::Key_J,
                EditorTr::tr("Click a group of one colour to clear it. Right-click: take it "
                             "back. The map is not changed.")}) {
        fallAnimation_.setStartValue(0.0);
        fallAnimation_.setEndValue(1.0);
        fallAnimation_.setDuration(130);
        QObject::connect(&fallAnimation_, &QVariantAnimation::valueChanged, &fallAnimation_,
                         [this] { requestRepaint(); });
        QObject::connect(&fallAnimation_, &QVariantAnimation::finished, &fallAnimation_,
                         [this] { advanceFall(); });
        QObject::connect(&services.sessions, &SessionManager::editStateChanged, &fallAnimation_,
                         [this] {
                             if (isStarted()) {
                                 restartPuzzle();
                             }
                         });
    }

    [[nodiscard]] bool modifiesMap() const override { return false; }
    [[nodiscard]] bool supportsLevel(const Level& map) const override { return !map.grid(); }

    void addOptions(OptionsBar& bar) override {
        if (getLevel().grid()) {
            return;
        }
        if (!isStarted()) {
            limit_ = GravityPuzzle::getClickLimit(getLevel());
            restartPuzzle();
        }
        auto* limit = qobject_cast<QDoubleSpinBox*>(
            bar.addNumber(EditorTr::tr("Click limit"), limit_, 1, maxClickLimit));
        QObject::connect(limit, &QDoubleSpinBox::valueChanged, &fallAnimation_,
                         [this] { restartPuzzle(); });
        bar.addButton("reset", EditorTr::tr("Start Again"), [this] { restartPuzzle(); });
        bar.addButton("undo", EditorTr::tr("Take Back"), [this] { undoClick(); });
        bar.addSeparator();
        score_ = bar.addText({});
        score_->setAccessibleName(EditorTr::tr("Score"));
        showScore();
    }

    void deactivate() override {
        setupJob_.cancel();
        pendingClicks_.clear();
        stopAnimation();
        games_.clear();
    }

    void onPress(const PointerEvent& pointer) override { playClick(pointer.cell); }

    void onPick(const PointerEvent&, const PointerEvent&) override { undoClick(); }

    void paint(QPainter& painter, const Frame& frame) const override {
        if (games_.empty()) {
            return;
        }
        const GravityPuzzle& game = games_.back();
        const std::vector<Cell> cells = getGeometry().findCells(frame.getVisibleArea());
        painter.setPen(QPen(QColor(0x4a, 0x52, 0x5b), 1));
        painter.setBrush(QColor(0x2f, 0x35, 0x3c));
        for (const Cell cell : cells) {
            painter.drawPath(createPath(frame, getGeometry().getPolygons(cell)));
        }
        for (const Cell cell : cells) {
            if (game.getPiece(cell) != TerrainKey::None) {
                drawPiece(painter, frame, cell,
                          getStyle(getLevel().tables.terrains[game.getPiece(cell)]).colour,
                          inkColour);
            }
        }
    }

    void paintPreview(QPainter& painter, const Frame& frame,
                      const PointerEvent& pointer) const override {
        if (!games_.empty() && fallOrigins_.empty() && games_.back().clicks() < limit_) {
            for (const Cell cell : games_.back().findGroup(pointer.cell)) {
                drawPiece(painter, frame, cell, QColor(255, 255, 255, 90), Qt::white);
            }
        }
    }

private:
    /// A falling piece has the shape of its destination cell, and is scaled down while it moves.
    void drawPiece(QPainter& painter, const Frame& frame, Cell cell, const QColor& fill,
                   const QColor& edge) const {
        const GravityPuzzle& game = games_.back();
        const QPointF target = frame.toPixels(game.getCentroid(cell));
        QPointF position = target;
        double size = getCompiledLevel().cells()->coast() ? 1 : 0.93;
        if (const auto from = fallOrigins_.find(cell); from != fallOrigins_.end()) {
            const double progress = fallAnimation_.currentValue().toDouble();
            position =
                QLineF(frame.toPixels(game.getCentroid(from->second)), target).pointAt(progress);
            size *= 0.7 + (0.3 * progress);
        }
        const QTransform move = QTransform()
                                    .translate(position.x(), position.y())
                                    .scale(size, size)
                                    .translate(-target.x(), -target.y());
        painter.setPen(QPen(edge, 1.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(fill);
        painter.drawPath(move.map(createPath(frame, getGeometry().getPolygons(cell))));
    }

    void playClick(Cell cell) {
        if (games_.empty()) {
            pendingClicks_.push_back(cell);
            return;
        }
        // A click during the animation applies to the stable board, so that games are
        // deterministic.
        stopAnimation();
        games_.back().runUntilStable();
        if (GravityPuzzle next = games_.back(); next.click(cell)) {
            games_.push_back(std::move(next));
        }
        advanceFall();
    }

    [[nodiscard]] bool isStarted() const { return !games_.empty() || setupJob_.isBusy(); }

    void restartPuzzle() {
        deactivate();
        if (isActive() && !getLevel().grid()) {
            setupJob_.start([snapshot = getCompiledLevel(), limit = limit_] {
                return GravityPuzzle(snapshot, limit);
            });
        }
    }

    void undoClick() {
        if (games_.size() > 1) {
            stopAnimation();
            games_.pop_back();
            showScore();
        }
    }

    void stopAnimation() {
        fallAnimation_.stop();
        fallOrigins_.clear();
    }

    void advanceFall() {
        fallOrigins_.clear();
        for (const auto [from, to] : games_.back().step()) {
            fallOrigins_[to] = from;
        }
        if (!fallOrigins_.empty()) {
            fallAnimation_.start();
        }
        showScore();
    }

    void showScore() {
        requestRepaint();
        if (!score_ || games_.empty()) {
            return;
        }
        const GravityPuzzle& game = games_.back();
        const auto remaining = static_cast<int>(game.getPieceCount());
        const QString state =
            remaining == 0 ? EditorTr::tr("cleared!")
            : game.clicks() < limit_
                ? EditorTr::tr("%n piece(s) left", nullptr, remaining)
                : EditorTr::tr("out of clicks with %n piece(s) left", nullptr, remaining);
        score_->setText(
            EditorTr::tr("Clicks: %1 of %2, %3").arg(game.clicks()).arg(limit_).arg(state));
    }

    void requestRepaint() const {
        if (getServices().canvases.getCurrent()) {
            getCanvas().viewport()->update();
        }
    }

    int limit_ = 1;
    /// The state before each click, followed by the current state. Empty while the tool is
    /// inactive.
    std::vector<GravityPuzzle> games_;
    /// Maps the destination cell of each falling piece to its source cell.
    std::map<Cell, Cell> fallOrigins_;
    QVariantAnimation fallAnimation_;
    QPointer<QLabel> score_;
    std::vector<Cell> pendingClicks_; ///< Received while `setupJob_` runs.
    CoalescingJob<GravityPuzzle> setupJob_{[this](GravityPuzzle puzzle) {
        games_.push_back(std::move(puzzle));
        for (const Cell cell : std::exchange(pendingClicks_, {})) {
            playClick(cell);
        }
        showScore();
    }};
};

} // namespace

std::unique_ptr<Tool> createGravityTool(const ToolServices& services) {
    return std::make_unique<GravityTool>(services);
}

} // namespace hedgerow
