#pragma once

#include "app/editor/framework/map_session.h"

namespace hedgerow {

/// Owns the open maps and forwards the signals of the current one, so that a panel connects once.
class SessionManager : public QObject {
    Q_OBJECT

public:
    /// Null while no map is open.
    [[nodiscard]] MapSession* getCurrent() const { return current_; }
    /// The document of getCurrent(), or null.
    [[nodiscard]] Document* getDocument() const {
        return current_ ? &current_->getDocument() : nullptr;
    }
    /// In the order of opening.
    [[nodiscard]] std::vector<MapSession*> getSessions() const;

    void setCurrent(MapSession* session);
    /// Adds a session for `document` and makes it current.
    void open(std::unique_ptr<Document> document);
    /// Opens a level that has no file, such as the result of an import, as modified.
    void openUnsaved(CompiledLevel compiled, const QString& name);
    /// Destroys `session` without prompting to save it.
    void close(MapSession& session);

signals:
    /// Emitted before a session exists for `document`, so a receiver may run a modal job.
    void aboutToOpen(const hedgerow::Document* document);
    /// Emitted before `session` becomes current.
    void sessionAdded(hedgerow::MapSession* session);
    /// Emitted after the session of `document` has become current.
    void opened(hedgerow::Document* document);
    void saved(hedgerow::Document* document);
    void aboutToClose(hedgerow::MapSession* session);
    void currentAboutToChange();
    void currentChanged();

    // These concern the current session, and are also emitted after currentChanged().

    /// Emitted for every change, including each step of a gesture.
    void levelChanged();
    void tablesChanged();
    /// An undo step was pushed, undone or redone, or the read-only flag changed.
    void editStateChanged();
    void selectionChanged();
    void titleChanged();

    /// See MapSession::gameStateChanged(). It is not emitted after currentChanged().
    void gameStateChanged();
    /// See MapSession::requestInspector().
    void inspectorRequested();

private:
    void forwardSignals(MapSession& session);

    std::vector<std::unique_ptr<MapSession>> sessions_;
    MapSession* current_ = nullptr;
    /// The context object of the connections to `current_`; destroying it disconnects them.
    std::unique_ptr<QObject> connectionScope_;
};

} // namespace hedgerow
