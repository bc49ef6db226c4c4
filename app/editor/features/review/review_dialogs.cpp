#include "app/editor/features/review/review_dialogs.h"

#include "app/editor/features/review/review.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/form.h"
#include "app/editor/framework/form_dialog.h"
#include "core/base/files.h"
#include "core/operations/review.h"
#include "core/validation/checks.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>

namespace hedgerow {

void promptForCheckSettings(const ReviewServices& services) {
    struct Fields {
        const Check* check;
        ChoiceBox* severity;
        NumberBox* limit;
    };
    constexpr double unset = -0.001;
    Document& document = *services.sessions.getDocument();
    auto settings = document.getLevel().review->checks;
    FormDialog dialog(services.window, EditorTr::tr("Checks for This Map"), EditorTr::tr("Apply"));
    std::vector<Fields> rows;
    for (const Check& check : getAllChecks()) {
        if (check.kind == CheckKind::MergeConflict) {
            continue;
        }
        const auto severity = static_cast<int>(getSeverity(*document.getLevel().review, check));
        Fields& row = rows.emplace_back(Fields{
            &check, dialog.addField(check.title,
                                    new ChoiceBox({EditorTr::tr("Off"), EditorTr::tr("Warning"),
                                                   EditorTr::tr("Error")},
                                                  severity))});
        if (!check.limitTitle.isEmpty()) {
            const std::optional<Cost> limit = settings[check.kind].limit;
            row.limit =
                dialog.addField("    " + check.limitTitle,
                                new NumberBox(limit ? limit->value() : unset, unset, 100'000, 3));
            row.limit->setSpecialValueText(EditorTr::tr("automatic"));
            row.limit->setAccessibleName(check.limitTitle);
        }
    }
    if (!dialog.prompt()) {
        return;
    }
    for (const auto& [check, box, limit] : rows) {
        const auto severity = static_cast<Severity>(box->currentIndex());
        settings[check->kind] = {
            severity == check->severity ? std::nullopt : std::optional(severity),
            limit && limit->value() >= 0 ? std::optional(Cost::nearest(limit->value()))
                                         : std::nullopt};
    }
    document.edit(EditorTr::tr("Change Checks"),
                  setCheckSettings(document.getLevel(), std::move(settings)));
}

void promptForWaiver(const ReviewServices& services, const Finding& finding) {
    FormDialog dialog(services.window, EditorTr::tr("Waive"), EditorTr::tr("Waive"));
    dialog.addField(EditorTr::tr("Problem"), createPlainLabel(finding.message))->setWordWrap(true);
    auto* reason = dialog.addField(EditorTr::tr("&Reason"), new QLineEdit);
    reason->setPlaceholderText(EditorTr::tr("Why this is as it should be (required)"));
    reason->setMinimumWidth(340);
    auto* scope = dialog.addField(
        EditorTr::tr("&For"),
        new ChoiceBox({EditorTr::tr("This one"), EditorTr::tr("All of its kind")}, 0));
    dialog.requireText(reason);
    reason->setFocus();
    if (dialog.prompt()) {
        const std::string text = reason->text().trimmed().toStdString();
        Document& document = *services.sessions.getDocument();
        const Waiver waiver = scope->currentIndex() == 0
                                  ? makeWaiver(finding, text)
                                  : Waiver{.check = finding.check, .reason = text};
        document.edit(EditorTr::tr("Waive"), addWaiver(document.getLevel(), waiver));
    }
}

} // namespace hedgerow
