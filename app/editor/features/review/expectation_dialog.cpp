#include "app/editor/features/review/location_marker.h"
#include "app/editor/features/review/review.h"
#include "app/editor/features/review/review_dialogs.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/form.h"
#include "app/editor/framework/form_dialog.h"
#include "app/editor/framework/location_lookup.h"
#include "core/model/labels.h"
#include "core/operations/review.h"
#include "core/validation/checks.h"

#include <QCheckBox>
#include <QMainWindow>

namespace hedgerow {
namespace {

/// An editable combo box that lists the ids of the first 500 `objects`.
ChoiceBox* createNameBox(const auto& objects, const QString& chosen) {
    QStringList names;
    for (const auto& [key, object] : objects) {
        if (names.size() < 500) {
            names << toText(object.id);
        }
    }
    auto* box = new ChoiceBox(names, 0);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    if (!chosen.isEmpty()) {
        box->setCurrentText(chosen);
    }
    return box;
}

struct ExpectationChoice {
    QString title;
    ExpectationKind kind;
    bool isAboutTeam = false;
};

std::vector<ExpectationChoice> listExpectationChoices() {
    using enum ExpectationKind;
    return {{EditorTr::tr("A unit reaches a cell"), Reaches},
            {EditorTr::tr("A unit cannot reach a cell"), CannotReach},
            {EditorTr::tr("A unit reaches a cell with no dead end"), NoDeadEnd},
            {EditorTr::tr("A cell is enclosed"), Enclosed},
            {EditorTr::tr("A unit cannot leave its pen"), Penned},
            {EditorTr::tr("First contact is not too soon"), FirstContact},
            {EditorTr::tr("A unit is not attacked too soon"), NotAttacked},
            {EditorTr::tr("A team is not attacked too soon"), NotAttacked, true},
            {EditorTr::tr("A team wins a share of battles"), Wins, true}};
}

class ExpectationDialog : public FormDialog {
public:
    /// `selected`, which may be null, and `cell` give the initial values.
    ExpectationDialog(QWidget* parent, const CompiledLevel& compiled, const Unit* selected,
                      Cell cell)
        : FormDialog(parent, EditorTr::tr("Add Expectation"), EditorTr::tr("Add")),
          compiled_(compiled) {
        const Level& level = compiled_.level();
        const bool isTarget = cell != Cell::Outside && (!selected || selected->cell != cell);
        QStringList titles;
        std::ranges::transform(choices_, std::back_inserter(titles), &ExpectationChoice::title);
        kind_ = addField(EditorTr::tr("&Expect"), new ChoiceBox(titles, 0));
        unit_ = addField(EditorTr::tr("&Unit"),
                         createNameBox(level.units, selected ? toText(selected->id) : QString()));
        team_ = addField(
            EditorTr::tr("&Team"),
            createNameBox(level.tables.teams,
                          selected ? toText(level.tables.teams[selected->team].id) : QString()));
        location_ =
            addField(EditorTr::tr("&Cell or point"),
                     createNameBox(level.points, isTarget ? formatCell(level, cell) : QString()));
        minPercent_ = addField(EditorTr::tr("At &least, %"), new NumberBox(40, 0, 100, 0));
        maxPercent_ = addField(EditorTr::tr("At &most, %"), new NumberBox(60, 0, 100, 0));
        maxTurns_ =
            addField(EditorTr::tr("&Within turns"), new NumberBox(0, 0, maxExpectedTurns, 0));
        minTurns_ =
            addField(EditorTr::tr("Not &before turn"), new NumberBox(2, 1, maxExpectedTurns, 0));
        enemiesBlock_ = addField(EditorTr::tr("Enemies are &obstacles"), new QCheckBox);
        error_ = addField(QString(), createPlainLabel());
        error_->setProperty("error", true);
        connect(kind_, &QComboBox::currentIndexChanged, this, [this] { updateRows(); });
        updateRows();
    }

    /// Throws UserError if a field is invalid.
    [[nodiscard]] Expectation readExpectation() const {
        const Level& level = compiled_.level();
        Expectation expectation{getChoice().kind};
        if (getChoice().isAboutTeam) {
            expectation.team = team_->currentText().toStdString();
            if (findKeyByName(level.tables.teams, expectation.team) == TeamKey::None) {
                throw UserError(
                    EditorTr::tr("This map has no team \"%1\".").arg(team_->currentText()));
            }
        }
        if (expectation.hasUnit()) {
            expectation.unit = unit_->currentText().toStdString();
            if (findKeyByName(level.units, expectation.unit) == UnitKey::None) {
                throw UserError(EditorTr::tr("This map has no cell, point or unit \"%1\".")
                                    .arg(unit_->currentText()));
            }
        }
        if (expectation.hasCell()) {
            const Vec at = resolveLocation(compiled_, location_->currentText().trimmed());
            expectation.cell = BoardGeometry(compiled_).cellAt(at);
            if (expectation.cell == Cell::Outside) {
                throw UserError(EditorTr::tr("The cell is not on the board."));
            }
        }
        if (expectation.kind == ExpectationKind::Wins) {
            expectation.winPercent = {qRound(minPercent_->value()), qRound(maxPercent_->value())};
            if (expectation.winPercent.min > expectation.winPercent.max) {
                throw UserError(EditorTr::tr("The least percentage is above the greatest."));
            }
        }
        const int turns = qRound((expectation.requiresTurns() ? minTurns_ : maxTurns_)->value());
        if (expectation.hasTurns() && turns > 0) {
            expectation.turns = turns;
        }
        expectation.enemiesBlock = expectation.isAboutReach() && enemiesBlock_->isChecked();
        return expectation;
    }

    void showError(const QString& message) {
        error_->setText(message);
        showRow(error_, true);
    }

private:
    [[nodiscard]] const ExpectationChoice& getChoice() const {
        return choices_[static_cast<std::size_t>(kind_->currentIndex())];
    }

    void updateRows() {
        const Expectation expectation{getChoice().kind};
        const bool isWins = expectation.kind == ExpectationKind::Wins;
        showRow(unit_, expectation.hasUnit() && !getChoice().isAboutTeam);
        showRow(team_, getChoice().isAboutTeam);
        showRow(location_, expectation.hasCell());
        showRow(minPercent_, isWins);
        showRow(maxPercent_, isWins);
        showRow(maxTurns_, expectation.hasTurns() && !expectation.requiresTurns());
        showRow(minTurns_, expectation.requiresTurns());
        showRow(enemiesBlock_, expectation.isAboutReach());
        showRow(error_, false);
        maxTurns_->setSpecialValueText(isWins ? EditorTr::tr("automatic") : EditorTr::tr("any"));
    }

    CompiledLevel compiled_;
    std::vector<ExpectationChoice> choices_ = listExpectationChoices();
    ChoiceBox* kind_;
    ChoiceBox* unit_;
    ChoiceBox* team_;
    ChoiceBox* location_;
    NumberBox* minPercent_;
    NumberBox* maxPercent_;
    NumberBox* maxTurns_;
    NumberBox* minTurns_;
    QCheckBox* enemiesBlock_;
    QLabel* error_;
};

} // namespace

void promptForExpectation(const ReviewServices& services) {
    Document& document = *services.sessions.getDocument();
    ExpectationDialog dialog(
        services.window, document.getCompiled(),
        document.getLevel().units.find(services.canvases.getCurrent()->getFocus().unit),
        getContextCell(services));
    while (dialog.prompt()) {
        try {
            const Expectation expectation = dialog.readExpectation();
            document.edit(EditorTr::tr("Add Expectation"),
                          getOrThrow(addExpectation(document.getLevel(), expectation)));
            services.status.showStatusMessage(
                EditorTr::tr("Expected: %1.")
                    .arg(describeExpectation(document.getCompiled(), expectation)));
            return;
        } catch (const UserError& failure) {
            dialog.showError(failure.message());
        }
    }
}

} // namespace hedgerow
