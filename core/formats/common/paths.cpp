#include "core/formats/common/paths.h"

#include "core/base/text.h"

#include <QDir>

namespace hedgerow {

namespace {

QDir getOwnerDirectory(const QString& owner) {
    return owner.isEmpty() ? QDir::current() : QFileInfo(QDir::current(), owner).dir();
}

/// Resolves the symbolic links in the part of `path` that exists.
QString resolveExistingLinks(const QString& path) {
    std::error_code error;
    const auto resolved =
        std::filesystem::weakly_canonical(QFileInfo(path).filesystemFilePath(), error);
    return QDir::cleanPath(error ? path : QFileInfo(resolved).filePath());
}

/// Returns whether cancelling each `..` against the name before it changes the file that `path`
/// denotes, as it does after a symbolic link to a directory.
bool leavesLinkedDirectory(const QString& path) {
    const qsizetype index = path.lastIndexOf("/../");
    const QString parent = path.left(index + 3);
    return index >= 0 &&
           resolveExistingLinks(parent) != resolveExistingLinks(QDir::cleanPath(parent));
}

} // namespace

FilePath resolvePath(const QString& owner, std::string_view path) {
    if (path.empty()) {
        return {};
    }
    const QString joined = getOwnerDirectory(owner).filePath(toText(path));
    const QString lexical = QDir::cleanPath(joined);
    // Version 0.1.0 wrote paths that hold only lexically.
    const bool isPhysical =
        leavesLinkedDirectory(joined) && (QFileInfo::exists(joined) || !QFileInfo::exists(lexical));
    return {(isPhysical ? resolveExistingLinks(joined) : lexical).toStdString()};
}

std::string getRelativePath(const QString& owner, const FilePath& path) {
    if (path.empty()) {
        return {};
    }
    const QDir directory = getOwnerDirectory(owner);
    const QString target = toText(path.absolute);
    const QString lexical = directory.relativeFilePath(target);
    if (!leavesLinkedDirectory(directory.filePath(lexical))) {
        return lexical.toStdString();
    }
    const QFileInfo file(target);
    return QDir(resolveExistingLinks(directory.path()))
        .relativeFilePath(QDir(resolveExistingLinks(file.path())).filePath(file.fileName()))
        .toStdString();
}

} // namespace hedgerow
