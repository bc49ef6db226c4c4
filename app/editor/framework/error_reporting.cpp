#include "app/editor/framework/error_reporting.h"

#include "core/base/catch_error.h"

#include <QMessageBox>

namespace hedgerow {

bool runAndReportErrors(QWidget* parent, const std::function<void()>& action,
                        const QString& advice) {
    const std::optional<Error> error = catchError(action);
    if (!error) {
        return true;
    }
    QMessageBox box(QMessageBox::Warning, "Hedgerow", error->toString(), QMessageBox::Ok, parent);
    box.setInformativeText(advice);
    box.setTextFormat(Qt::PlainText);
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    box.exec();
    return false;
}

} // namespace hedgerow
