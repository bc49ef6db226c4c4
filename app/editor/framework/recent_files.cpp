#include "app/editor/framework/recent_files.h"

#include <QDir>
#include <QSettings>

namespace hedgerow {

QStringList getRecentFiles() {
    return QSettings().value("files/recent").toStringList();
}

void addRecentFile(const QString& path) {
    constexpr qsizetype maxCount = 10;
    QStringList paths = getRecentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue("files/recent", paths.first(std::min(paths.size(), maxCount)));
}

QString getDefaultDirectory(const SessionManager& sessions) {
    const Document* document = sessions.getDocument();
    const QString path = document && !document->getFiles().path.isEmpty()
                             ? document->getFiles().path
                             : getRecentFiles().value(0);
    return path.isEmpty() ? QDir::currentPath() : QFileInfo(path).absolutePath();
}

} // namespace hedgerow
