#include "app/editor/features/files/files.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/linked_files.h"
#include "app/render/art/image_store.h"
#include "core/base/catch_error.h"
#include "core/document/ruleset_io.h"
#include "core/operations/art/tilesets.h"

#include <QApplication>
#include <QFileInfo>
#include <QTimer>

namespace hedgerow {

namespace {

/// Polls, since QFileSystemWatcher stops watching a replaced file and cannot watch a missing one.
class LinkedFileWatcher : public QObject {
public:
    explicit LinkedFileWatcher(const FileServices& services)
        : QObject(&services.sessions), services_(services) {
        connect(&timer_, &QTimer::timeout, this, &LinkedFileWatcher::pollFiles);
        connect(&services.sessions, &SessionManager::aboutToOpen, this,
                &LinkedFileWatcher::loadImages);
        connect(&services.sessions, &SessionManager::levelChanged, this, [this] {
            if (!timer_.isActive()) {
                timer_.start(500);
            }
        });
    }

private:
    static std::vector<FilePath> getLinkedFiles(const Level& level) {
        std::vector<FilePath> paths = getImagePaths(level);
        if (level.tables.ruleset) {
            paths.push_back(level.tables.ruleset->path);
        }
        return paths;
    }

    /// Decodes the images in a job, or the first repaint would do so on the GUI thread.
    void loadImages(const Document* document) {
        for (const FilePath& path : getLinkedFiles(document->getLevel())) {
            if (stamps_.try_emplace(path.absolute, readFileStamp(toText(path.absolute))).second) {
                evictImage(path);
            }
        }
        if (getImagePaths(document->getLevel()).empty()) {
            return;
        }
        const auto errors =
            runWithProgress(services_.window, EditorTr::tr("Opening %1…").arg(document->getTitle()),
                            [level = document->getLevel()] { return findImageErrors(level); });
        if (errors && !errors->isEmpty()) {
            // Queued, since making the map current resets the status bar.
            QTimer::singleShot(0, this, [this, message = errors->first()] {
                services_.status.showStatusMessage(message);
            });
        }
    }

    void pollFiles() {
        const Document* current = services_.sessions.getDocument();
        if (QApplication::activeModalWidget() || isModalJobRunning() ||
            (current && current->isInGesture())) {
            return;
        }
        const auto previous = std::exchange(stamps_, {});
        for (const MapSession* session : services_.sessions.getSessions()) {
            for (const FilePath& path : getLinkedFiles(session->getDocument().getLevel())) {
                const FileStamp stamp =
                    stamps_.try_emplace(path.absolute, readFileStamp(toText(path.absolute)))
                        .first->second;
                if (const auto old = previous.find(path.absolute);
                    old != previous.end() && old->second != stamp) {
                    reloadFile(session->getDocument(), path);
                }
            }
        }
        for (const auto& [path, stamp] : previous) {
            if (!stamps_.contains(path)) {
                evictImage({path});
            }
        }
        if (stamps_.empty()) {
            timer_.stop();
        }
    }

    void reloadFile(Document& document, const FilePath& path) {
        const auto ruleset = document.getLevel().tables.ruleset;
        if (ruleset && ruleset->path == path) {
            try {
                reloadRuleset(document);
            } catch (const UserError& error) {
                services_.status.showStatusMessage(error.message());
            }
            return;
        }
        // A missing or invalid image is drawn as a placeholder.
        std::ignore = catchError([&] { loadImageWithProgress(path); });
        growTilesetsToImages(document);
        emit document.changed(nullptr);
    }

    const FileServices& services_;
    QTimer timer_;
    std::map<std::string, FileStamp> stamps_;
};

} // namespace

void startLinkedFileWatcher(const FileServices& services) {
    new LinkedFileWatcher(services);
}

} // namespace hedgerow
