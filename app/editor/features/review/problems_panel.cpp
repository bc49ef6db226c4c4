#include "app/editor/features/review/location_list_panel.h"
#include "app/editor/features/review/review.h"
#include "app/editor/features/review/review_dialogs.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/icons.h"
#include "app/editor/framework/side_effects.h"
#include "core/merge/merge.h"
#include "core/operations/review.h"
#include "core/validation/checks.h"

#include <QCheckBox>
#include <QDockWidget>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>

namespace hedgerow {
namespace {

class ProblemsPanel : public LocationListPanel {
public:
    ProblemsPanel(const ReviewServices& services, QToolButton* status)
        : LocationListPanel(services, EditorTr::tr("List of problems")), status_(status),
          showsAll_(new QCheckBox(EditorTr::tr("Show all"))) {
        fix_ = addButton(EditorTr::tr("Fix"), [this] { applyFix(); });
        ours_ = addButton(EditorTr::tr("Keep Ours"), [this] {
            getDocument().edit(
                EditorTr::tr("Keep Ours"),
                keepOurs(getDocument().getLevel(), getSelectedEntry().finding->index));
        });
        theirs_ = addButton(EditorTr::tr("Take Theirs"), [this] { resolveAsTheirs(); });
        waive_ = addButton(EditorTr::tr("Waive…"), [this] {
            promptForWaiver(services_, Finding(*getSelectedEntry().finding));
        });
        remove_ = addButton(EditorTr::tr("Remove"), [this] { removeEntry(); });
        addToBar(showsAll_);
        expect_ = addButton(EditorTr::tr("Expect…"), [this] { promptForExpectation(services_); });
        checks_ = addButton(EditorTr::tr("Checks…"), [this] { promptForCheckSettings(services_); });
        showsAll_->setAccessibleName(showsAll_->text());
        showsAll_->setToolTip(EditorTr::tr("Also list waivers, and the expectations that hold"));
        connect(showsAll_, &QCheckBox::toggled, this, [this] { populate(); });
        connect(&services.sessions, &SessionManager::currentChanged, this, [this] {
            entries_.clear();
            findings_ = nullptr;
            status_->hide();
        });
    }

private:
    /// The data of one row.
    struct Entry {
        const Finding* finding = nullptr;
        std::optional<Expectation> expectation;
        std::optional<Waiver> waiver;
    };

    [[nodiscard]] Document& getDocument() const { return *services_.sessions.getDocument(); }
    [[nodiscard]] Entry getSelectedEntry() const {
        return getSelectedRow() && isUpToDate() ? entries_[*getSelectedRow()] : Entry();
    }

    Work createWork() override {
        return [this](const CompiledLevel& compiled) {
            const auto findings = std::make_shared<const std::vector<Finding>>(runChecks(compiled));
            return [this, findings] {
                findings_ = findings;
                populate();
            };
        };
    }

    void populate() {
        if (!findings_) {
            return;
        }
        const Review& review = *getSnapshot().level().review;
        const QIcon error = loadIcon("error");
        const QIcon warning = loadIcon("warning");
        const QIcon passed = loadIcon("passed");
        std::vector<Row> rows;
        std::set<std::size_t> failed;
        entries_.clear();
        const auto add = [&](Entry entry, Row row) {
            entries_.push_back(std::move(entry));
            rows.push_back(std::move(row));
        };
        for (const Finding& finding : *findings_) {
            Entry entry{&finding, {}, finding.waiver};
            if (finding.check == CheckKind::FailedExpectation) {
                failed.insert(finding.index);
                entry.expectation = review.expectations[finding.index];
            }
            if (rows.size() > maxRowCount) {
                continue;
            }
            if (!finding.waiver) {
                add(entry, {finding.severity == Severity::Error ? error : warning,
                            getCheck(finding.check).title, finding.message, finding.location});
            } else if (showsAll_->isChecked()) {
                add(entry,
                    {passed, EditorTr::tr("Waived"),
                     finding.message + " – " + toText(finding.waiver->reason), finding.location});
            }
        }
        if (showsAll_->isChecked()) {
            const bool areChecked =
                getSeverity(review, getCheck(CheckKind::FailedExpectation)) != Severity::Off;
            for (std::size_t i = 0; i < review.expectations.size(); ++i) {
                if (const Expectation& each = review.expectations[i]; !failed.contains(i)) {
                    add({nullptr, each},
                        {passed, areChecked ? EditorTr::tr("Holds") : EditorTr::tr("Off"),
                         describeExpectation(getSnapshot(), each), MapLocation::from(each.cell)});
                }
            }
            for (const Waiver& waiver : review.waivers) {
                if (std::ranges::find(*findings_, waiver, &Finding::waiver) == findings_->end()) {
                    add({nullptr, {}, waiver},
                        {passed, EditorTr::tr("Unused waiver"),
                         getCheck(waiver.check).title + " – " + toText(waiver.reason),
                         MapLocation::from(waiver.cell)});
                }
            }
        }
        FindingCounts counts;
        counts.add(*findings_);
        status_->setIcon(counts.errors > 0 ? error : counts.warnings > 0 ? warning : passed);
        status_->setText(FindingCounts{counts.errors, counts.warnings}.text());
        status_->show();
        showRows(counts.text(), std::move(rows));
    }

    void updateButtons() override {
        const bool edits = services_.sessions.getDocument() && !getDocument().isReadOnly();
        const Entry entry = edits ? getSelectedEntry() : Entry();
        const Finding* open = entry.waiver ? nullptr : entry.finding;
        const bool isConflict = open && open->check == CheckKind::MergeConflict;
        fix_->setVisible(open && open->fix.patch);
        fix_->setText(open ? open->fix.text : QString());
        ours_->setVisible(isConflict);
        theirs_->setVisible(isConflict);
        waive_->setVisible(open && !isConflict);
        remove_->setVisible(entry.waiver || entry.expectation);
        expect_->setEnabled(edits);
        checks_->setEnabled(edits);
    }

    void applyFix() {
        const Finding& finding = *getSelectedEntry().finding;
        const QString text = finding.fix.text;
        const auto edit = runWithProgress(
            window(), text, [createPatch = finding.fix.patch, compiled = getSnapshot()] {
                return PreparedEdit(compiled, createPatch(compiled).value_or(Patch()));
            });
        if (!edit) {
            return;
        }
        if (edit->patch.empty()) {
            services_.status.showStatusMessage(EditorTr::tr("This map leaves no way to do that."));
        } else if (edit->patch.points.empty() ||
                   confirmSideEffects(this, getDocument().getLevel(), text, edit->patch)) {
            getDocument().edit(text, *edit);
        }
    }

    void resolveAsTheirs() {
        const auto resolve = [level = getDocument().getLevel(),
                              index = getSelectedEntry().finding->index,
                              path = getDocument().getFiles().path] {
            return CompiledLevel(takeTheirs(level, index, path));
        };
        if (auto level = runWithProgress(window(), EditorTr::tr("Take Theirs"), resolve)) {
            getDocument().replace(EditorTr::tr("Take Theirs"), std::move(*level));
        }
    }

    void removeEntry() {
        const Level& level = getDocument().getLevel();
        const Entry entry = getSelectedEntry();
        getDocument().edit(EditorTr::tr("Remove"),
                           entry.waiver ? removeWaiver(level, *entry.waiver)
                                        : removeExpectation(level, *entry.expectation));
    }

    QToolButton* status_;
    QCheckBox* showsAll_;
    QPushButton* fix_;
    QPushButton* ours_;
    QPushButton* theirs_;
    QPushButton* waive_;
    QPushButton* remove_;
    QPushButton* expect_;
    QPushButton* checks_;
    std::shared_ptr<const std::vector<Finding>> findings_;
    std::vector<Entry> entries_;
};

} // namespace

QAction* addProblemsPanel(const ReviewServices& services, PanelRegistry& panels,
                          QStatusBar& statusBar) {
    auto* status = new QToolButton;
    status->setAccessibleName(EditorTr::tr("Show problems"));
    status->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    status->setAutoRaise(true);
    statusBar.insertPermanentWidget(2, status);
    status->hide();
    const auto [dock, showAction] =
        panels.addPanel("problems", EditorTr::tr("Problems"), new ProblemsPanel(services, status),
                        PanelArea::Bottom);

    QObject::connect(status, &QToolButton::clicked, dock, [dock, showAction] {
        isExposed(*dock->widget()) ? dock->hide() : showAction->trigger();
    });
    // Deferred, since the docks are restored only after the map becomes current.
    QObject::connect(&services.sessions, &SessionManager::opened, dock,
                     [showAction](const Document* document) {
                         if (!document->getLevel().review->conflicts.empty()) {
                             QTimer::singleShot(0, showAction, &QAction::trigger);
                         }
                     });

    services.commands.getMenu(Menu::Map)->addSeparator();
    services.commands.addCommand(
        {"expect", EditorTr::tr("Add E&xpectation…"), Menu::Map, {QKeySequence("Ctrl+Shift+X")}},
        [&services] { promptForExpectation(services); });
    services.commands.addCommand({"checks", EditorTr::tr("C&hecks…"), Menu::Map},
                                 [&services] { promptForCheckSettings(services); });
    return showAction;
}

} // namespace hedgerow
