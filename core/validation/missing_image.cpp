#include "core/operations/art/used_images.h"
#include "core/validation/check_context.h"

#include <QFileInfo>

namespace hedgerow {

namespace {

void findMissingImages(CheckContext& context) {
    for (const auto& [path, user] : getUsedImages(context.level)) {
        if (const QFileInfo file(toText(path)); !file.isFile() || !file.isReadable()) {
            context.report(
                CheckTr::tr("The image of \"%1\" is missing: %2").arg(toText(user), toText(path)),
                {}, file.fileName().toStdString());
        }
    }
}

} // namespace

Check makeMissingImageCheck() {
    return {CheckKind::MissingImage, CheckTr::tr("Missing image"), Severity::Error,
            findMissingImages};
}

} // namespace hedgerow
