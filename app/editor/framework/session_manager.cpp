#include "app/editor/framework/session_manager.h"

#include "app/editor/framework/controls.h"
#include "core/document/document_io.h"

namespace hedgerow {

std::vector<MapSession*> SessionManager::getSessions() const {
    std::vector<MapSession*> sessions(sessions_.size());
    std::ranges::transform(sessions_, sessions.begin(), &std::unique_ptr<MapSession>::get);
    return sessions;
}

void SessionManager::open(std::unique_ptr<Document> document) {
    emit aboutToOpen(document.get());
    MapSession* session =
        sessions_.emplace_back(std::make_unique<MapSession>(std::move(document))).get();
    emit sessionAdded(session);
    setCurrent(session);
    emit opened(&session->getDocument());
    session->requestCanvasFocus();
}

void SessionManager::openUnsaved(CompiledLevel compiled, const QString& name) {
    open(createUnsavedDocument(std::move(compiled), name));
}

void SessionManager::close(MapSession& session) {
    emit aboutToClose(&session);
    if (current_ == &session) {
        setCurrent(nullptr);
    }
    // QUndoStack's destructor emits signals.
    session.getDocument().getHistory().disconnect();
    const auto position = std::ranges::find(sessions_, &session, &std::unique_ptr<MapSession>::get);
    const std::unique_ptr<MapSession> closed = std::move(*position);
    sessions_.erase(position);
}

void SessionManager::setCurrent(MapSession* session) {
    if (session == current_) {
        return;
    }
    commitTextInput();
    emit currentAboutToChange();
    current_ = session;
    connectionScope_ = std::make_unique<QObject>();
    if (session) {
        forwardSignals(*session);
    }
    for (const auto signal : {&SessionManager::currentChanged, &SessionManager::levelChanged,
                              &SessionManager::tablesChanged, &SessionManager::editStateChanged,
                              &SessionManager::selectionChanged, &SessionManager::titleChanged}) {
        (this->*signal)();
    }
}

void SessionManager::forwardSignals(MapSession& session) {
    const QObject* scope = connectionScope_.get();
    const auto forward = [this, scope](auto* sender, auto source,
                                       void (SessionManager::*target)()) {
        connect(sender, source, scope, [this, target] { (this->*target)(); });
    };
    connect(&session, &MapSession::levelChanged, scope, [this](const Patch* dirtied) {
        emit levelChanged();
        if (!dirtied || dirtied->tables) {
            emit tablesChanged();
        }
    });
    Document& document = session.getDocument();
    forward(&document, &Document::titleChanged, &SessionManager::titleChanged);
    forward(&document, &Document::readOnlyChanged, &SessionManager::editStateChanged);
    forward(&document.getHistory(), &QUndoStack::indexChanged, &SessionManager::editStateChanged);
    forward(&session, &MapSession::selectionChanged, &SessionManager::selectionChanged);
    forward(&session, &MapSession::gameStateChanged, &SessionManager::gameStateChanged);
    forward(&session, &MapSession::inspectorRequested, &SessionManager::inspectorRequested);
}

} // namespace hedgerow
