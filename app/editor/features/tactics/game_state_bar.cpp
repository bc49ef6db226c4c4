#include "app/editor/features/tactics/tactics.h"
#include "app/editor/framework/controls.h"
#include "app/render/tactics/rule_symbols.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>
#include <QToolBar>

namespace hedgerow {

namespace {

QIcon createSwitchIcon(SwitchKey key) {
    constexpr int side = 36;
    QIcon icon;
    for (const QIcon::State state : {QIcon::Off, QIcon::On}) {
        QPixmap pixmap(side, side);
        pixmap.fill(Qt::transparent);
        {
            QPainter painter(&pixmap);
            drawSwitch(painter, QRectF(pixmap.rect()).center(), side, getSwitchColour(key),
                       state == QIcon::On);
        }
        icon.addPixmap(pixmap, QIcon::Normal, state);
    }
    return icon;
}

/// A click moves the handle to the pointer, instead of by one page.
class TurnSlider : public QSlider {
public:
    TurnSlider() : QSlider(Qt::Horizontal) {}

protected:
    void mousePressEvent(QMouseEvent* event) override {
        const int handleLength = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
        setValue(QStyle::sliderValueFromPosition(
            minimum(), maximum(), event->pos().x() - (handleLength / 2), width() - handleLength));
    }
    void mouseMoveEvent(QMouseEvent* event) override {
        if (event->buttons() != Qt::NoButton) {
            mousePressEvent(event);
        }
    }
};

class GameStateBar : public QWidget {
public:
    explicit GameStateBar(const SessionManager& sessions)
        : sessions_(sessions), turnLabel_(createPlainLabel()), slider_(new TurnSlider),
          toggles_(new QToolBar) {
        turnLabel_->setProperty("heading", true);
        turnLabel_->setMinimumWidth(
            fontMetrics().horizontalAdvance(EditorTr::tr("Turn %1").arg(9999)));
        slider_->setAccessibleName(EditorTr::tr("Turn"));
        slider_->setToolTip(
            EditorTr::tr("Shows the units that have arrived by this turn. Nobody moves."));
        slider_->setFixedWidth(180);
        slider_->setPageStep(1);
        slider_->setFocusPolicy(Qt::TabFocus);
        toggles_->setObjectName("options");
        toggles_->setAccessibleName(EditorTr::tr("Switches"));
        toggles_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        toggles_->setIconSize({18, 18});
        setFixedHeight(fontMetrics().height() + 22);
        auto* layout = new QHBoxLayout(this);
        layout->setContentsMargins(8, 0, 0, 0);
        layout->addWidget(turnLabel_);
        layout->addWidget(slider_);
        layout->addWidget(toggles_, 1);

        connect(slider_, &QSlider::valueChanged, this, [this](int turn) {
            if (MapSession* session = sessions_.getCurrent()) {
                session->setGameState({turn, session->getGameState().switchesOn});
            }
        });
        // Not levelChanged, since showing the bar in mid-gesture would resize the canvas.
        connect(&sessions, &SessionManager::editStateChanged, this, &GameStateBar::updateControls);
        connect(&sessions, &SessionManager::gameStateChanged, this, &GameStateBar::updateControls);
        hide();
    }

private:
    /// Further switches are toggled in the inspector.
    static constexpr std::size_t maxToggleCount = 64;

    void updateControls() {
        const MapSession* session = sessions_.getCurrent();
        const int lastTurn = session ? session->getLastArrivalTurn() : 0;
        setVisible(session && (lastTurn > 0 || !session->getLevel().switches.empty()));
        if (isHidden()) {
            return;
        }
        const GameState& state = session->getGameState();
        const QSignalBlocker blocker(slider_);
        slider_->setRange(0, lastTurn);
        slider_->setValue(state.turn);
        slider_->setTickPosition(lastTurn <= 30 ? QSlider::TicksBelow : QSlider::NoTicks);
        slider_->setVisible(lastTurn > 0);
        turnLabel_->setText(state.turn == 0 ? EditorTr::tr("Start")
                                            : EditorTr::tr("Turn %1").arg(state.turn));
        turnLabel_->setVisible(lastTurn > 0);
        updateToggles(session->getLevel());
        for (QAction* toggle : toggles_->actions()) {
            toggle->setChecked(
                state.switchesOn.contains(static_cast<SwitchKey>(toggle->data().toUInt())));
        }
    }

    void updateToggles(const Level& level) {
        std::vector<std::pair<SwitchKey, std::string>> switches;
        for (const auto& [key, object] : level.switches) {
            if (switches.size() < maxToggleCount) {
                switches.emplace_back(key, object.name);
            }
        }
        if (std::exchange(shownSwitches_, switches) == switches) {
            return;
        }
        qDeleteAll(toggles_->actions());
        for (const auto& [key, name] : switches) {
            QAction* toggle =
                toggles_->addAction(createSwitchIcon(key), escapeMnemonics(toText(name)));
            toggle->setCheckable(true);
            toggle->setData(static_cast<uint>(key));
            toggle->setToolTip(
                EditorTr::tr("Shows the map with this switch on and its doors open"));
            QWidget* button = toggles_->widgetForAction(toggle);
            button->setAccessibleName(toText(name));
            button->setFocusPolicy(Qt::TabFocus);
            connect(toggle, &QAction::triggered, this,
                    [this, key](bool isOn) { sessions_.getCurrent()->setSwitchOn(key, isOn); });
        }
    }

    const SessionManager& sessions_;
    QLabel* turnLabel_;
    QSlider* slider_;
    QToolBar* toggles_;
    std::vector<std::pair<SwitchKey, std::string>> shownSwitches_;
};

} // namespace

QWidget* createGameStateBar(const SessionManager& sessions) {
    return new GameStateBar(sessions);
}

} // namespace hedgerow
