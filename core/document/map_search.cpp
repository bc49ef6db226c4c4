#include "core/document/map_search.h"

#include "core/base/text.h"
#include "core/document/map_io.h"

#include <QDir>

#include <deque>
#include <filesystem>
#include <set>

namespace hedgerow {

namespace {

/// Uses std::filesystem, since QDir omits entries whose names it cannot decode.
class MapSearch {
public:
    explicit MapSearch(bool includesForeignMaps) : includesForeignMaps_(includesForeignMaps) {}

    MapSearchResult run(const QString& directory) && {
        // Links come last, so a directory that is also reachable without one keeps its own path.
        for (links_.push_back({QFileInfo(directory).filesystemFilePath()}); !links_.empty();
             links_.pop_front()) {
            visitDirectory(links_.front());
        }
        if (result_.paths.empty() && result_.errors.empty()) {
            result_.errors.push_back({ErrorCode::NotFound,
                                      DocumentTr::tr("there is no .hedge file in this folder"),
                                      {directory}});
        }
        result_.paths.sort();
        return std::move(result_);
    }

private:
    struct Entry {
        std::filesystem::path path;
        bool isHidden = false; ///< It or a directory above it.

        [[nodiscard]] QString toString() const {
            return QDir::cleanPath(QFileInfo(path).filePath());
        }
    };

    void visitDirectory(const Entry& directory) {
        std::error_code error;
        if (!visited_.insert(std::filesystem::canonical(directory.path, error)).second) {
            return;
        }
        std::set<std::filesystem::directory_entry> children;
        for (std::filesystem::directory_iterator child(directory.path, error);
             !error && child != std::default_sentinel; child.increment(error)) {
            children.insert(*child);
        }
        if (error && !directory.isHidden) {
            addError(directory, DocumentTr::tr("cannot be read: %1")
                                    .arg(QString::fromLocal8Bit(error.message().c_str())));
        }
        for (const std::filesystem::directory_entry& child : children) {
            const Entry entry{child.path(), directory.isHidden ||
                                                child.path().filename().native().starts_with('.')};
            if (!child.is_directory(error)) {
                visitFile(entry);
            } else if (!child.is_symlink(error)) {
                visitDirectory(entry);
            } else if (!directory.isHidden) {
                links_.push_back(entry);
            }
        }
    }

    void visitFile(const Entry& file) {
        const QString path = file.toString();
        const QString extension = QFileInfo(path).suffix().toLower();
        const bool isForeign = extension == "tmx" || extension == "tmj" || extension == "ldtk";
        std::error_code error;
        const std::filesystem::file_status status = std::filesystem::status(file.path, error);
        if (extension != "hedge" && !isForeign) {
            if (!file.isHidden && !exists(status)) {
                addWarning(path, DocumentTr::tr("the target of this link does not exist"));
            } else if (!file.isHidden && is_regular_file(status) && isOtherMap(path, extension)) {
                addWarning(path, DocumentTr::tr(
                                     "a map with this extension is read only when it is named"));
            }
        } else if (file.isHidden) {
            addWarning(path, DocumentTr::tr("it is hidden"));
        } else if (isForeign && !includesForeignMaps_) {
            addWarning(path, DocumentTr::tr("without --mapping, only .hedge files are read"));
        } else if (QFileInfo(QFileInfo(file.path).filePath()).filesystemFilePath() != file.path) {
            addError(file,
                     DocumentTr::tr("cannot be read: its path is not valid UTF-8; rename it"));
        } else if (exists(status) && !is_regular_file(status)) {
            addError(file, DocumentTr::tr("cannot be read: it is not a regular file"));
        } else {
            result_.paths << path; // Reading a dangling link reports it.
        }
    }

    static bool isOtherMap(const QString& path, const QString& extension) {
        if (extension == "map") {
            QFile file(path);
            return file.open(QIODevice::ReadOnly) && file.read(32).contains("type octile");
        }
        return extension == "json" && isForeignMap(path);
    }

    void addError(const Entry& entry, const QString& message) {
        result_.errors.push_back({ErrorCode::ReadFailed, message, {entry.toString()}});
    }
    void addWarning(const QString& path, const QString& reason) {
        result_.warnings << DocumentTr::tr("%1: skipped: %2").arg(path, reason);
    }

    bool includesForeignMaps_;
    std::deque<Entry> links_;
    std::set<std::filesystem::path> visited_;
    MapSearchResult result_;
};

} // namespace

MapSearchResult findMaps(const QString& directory, bool includesForeignMaps) {
    return MapSearch(includesForeignMaps).run(directory);
}

} // namespace hedgerow
