#include "core/document/depfile.h"

#include "core/document/output_detectors.h"
#include "core/formats/common/paths.h"

#include <QDir>
#include <QRegularExpression>

namespace hedgerow {

namespace {

/// Applies the escapes that Make and Ninja share. The colon of a drive letter takes none.
QString escapePath(const QString& path) {
    static const QRegularExpression special(R"(([ #]|(?!(?<=^[A-Za-z]):/):))");
    return QDir::fromNativeSeparators(path).replace('$', "$$").replace(special, R"(\\1)");
}

/// Spells `character` so that Make takes it literally. Ninja then finds no such file and runs the
/// command every time, which is safe.
QString quoteForMake(QString escapedPath, char character) {
    const QString quoted = character == '=' ? "$(if ,,=)" : character == '%' ? "\\%" : "?";
    return escapedPath.replace(character, quoted);
}

} // namespace

OutputFile makeDepfile(const QString& path, const QString& target, const QStringList& inputs) {
    const bool isRelative = QDir::isRelativePath(inputs.value(0));
    QStringList prerequisites;
    for (const QString& input : inputs) {
        const QString spelling =
            isRelative && !prerequisites.isEmpty()
                ? QString::fromStdString(getRelativePath({}, resolvePath({}, input.toStdString())))
                : input;
        prerequisites << quoteForMake(quoteForMake(escapePath(spelling), ';'), '|');
    }
    // Make reads `target: a=b` as an assignment.
    prerequisites.front() = quoteForMake(prerequisites.front(), '=');
    prerequisites.removeDuplicates();
    const QString rule = quoteForMake(quoteForMake(escapePath(target), '%'), '=') + ": " +
                         prerequisites.join(' ') + '\n';
    // With an empty rule for each input, Make does not stop when one is deleted or renamed.
    return {path, (rule + prerequisites.join(":\n") + ":\n").toUtf8(), isDepfileOutput};
}

} // namespace hedgerow
