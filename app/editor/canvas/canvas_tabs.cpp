#include "app/editor/canvas/canvas_tabs.h"

#include "app/editor/framework/background.h"
#include "app/editor/framework/controls.h"

namespace hedgerow {

CanvasTabs::CanvasTabs(SessionManager& sessions) : sessions_(sessions), tabs_(new QTabWidget) {
    tabs_->setAccessibleName(EditorTr::tr("Open maps"));
    tabs_->setTabsClosable(true);
    tabs_->setMovable(true);
    tabs_->setTabBarAutoHide(true);
    connect(tabs_, &QTabWidget::currentChanged, this,
            [this](int index) { sessions_.setCurrent(getSessionAt(index)); });
    connect(tabs_, &QTabWidget::tabCloseRequested, this,
            [this](int index) { emit closeRequested(getSessionAt(index)); });
    connect(&sessions, &SessionManager::sessionAdded, this, &CanvasTabs::addCanvas);
    connect(&sessions, &SessionManager::aboutToClose, this, &CanvasTabs::removeCanvas);
    connect(&sessions, &SessionManager::currentChanged, this, &CanvasTabs::showCurrentCanvas);
}

MapSession* CanvasTabs::getSessionAt(int tabIndex) const {
    const auto* canvas = qobject_cast<Canvas*>(tabs_->widget(tabIndex));
    return canvas ? &canvas->getSession() : nullptr;
}

std::vector<MapSession*> CanvasTabs::getSessions() const {
    std::vector<MapSession*> sessions(static_cast<std::size_t>(tabs_->count()));
    for (int index = 0; MapSession*& session : sessions) {
        session = getSessionAt(index++);
    }
    return sessions;
}

void CanvasTabs::addCanvas(MapSession* session) {
    auto* canvas = new Canvas(*session);
    canvases_.insert(session, canvas);
    session->getDocument().setJobRunner(makeModalRunner(tabs_));
    connect(canvas, &Canvas::statusChanged, this, [this, canvas] {
        if (canvas == getCurrent()) {
            emit statusChanged();
        }
    });
    connect(canvas, &Canvas::viewChanged, this, [this, canvas] {
        if (canvas == getCurrent()) {
            emit viewChanged();
        }
    });
    const auto updateTabText = [this, canvas, &document = session->getDocument()] {
        const int index = tabs_->indexOf(canvas);
        tabs_->setTabText(index, escapeMnemonics(document.getTitle()) +
                                     (document.isModified() ? "*" : ""));
        tabs_->setTabToolTip(index, escapeToolTip(document.getFiles().path));
    };
    connect(&session->getDocument(), &Document::titleChanged, canvas, updateTabText);
    tabs_->addTab(canvas, {});
    updateTabText();
}

void CanvasTabs::removeCanvas(const MapSession* session) {
    // Makes an adjacent tab current, which deactivates the tool on this canvas.
    tabs_->removeTab(tabs_->indexOf(getCanvas(session)));
    delete canvases_.take(session);
}

void CanvasTabs::showCurrentCanvas() {
    if (Canvas* canvas = getCurrent()) {
        tabs_->setCurrentWidget(canvas);
        canvas->setOptions(viewOptions_);
    }
    emit statusChanged();
    emit viewChanged();
}

void CanvasTabs::setViewOptions(ViewOptions options) {
    viewOptions_ = std::move(options);
    if (Canvas* canvas = getCurrent()) {
        canvas->setOptions(viewOptions_);
    }
    emit viewOptionsChanged();
}

} // namespace hedgerow
