#include "app/editor/features/editing/editing.h"
#include "app/editor/framework/background.h"
#include "app/editor/framework/controls.h"
#include "app/editor/framework/form_dialog.h"
#include "core/operations/arranging/resize.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QMessageBox>
#include <QRadioButton>

namespace hedgerow {

namespace {

/// A 3×3 grid of buttons, with ids in row-major order.
QWidget* createAnchorPicker(QButtonGroup& group) {
    const QStringList names{
        EditorTr::tr("Top left"),    EditorTr::tr("Top"),    EditorTr::tr("Top right"),
        EditorTr::tr("Left"),        EditorTr::tr("Middle"), EditorTr::tr("Right"),
        EditorTr::tr("Bottom left"), EditorTr::tr("Bottom"), EditorTr::tr("Bottom right")};
    auto* picker = new QWidget;
    auto* grid = new QGridLayout(picker);
    grid->setContentsMargins({});
    grid->setColumnStretch(3, 1);
    for (int index = 0; index < names.size(); ++index) {
        auto* button = new QRadioButton;
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setChecked(index == 0);
        group.addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    return picker;
}

std::optional<CoordRange> promptForSize(QWidget* parent, GridShape shape) {
    FormDialog dialog(parent, EditorTr::tr("Resize Map"), EditorTr::tr("Resize"));
    const auto* width =
        dialog.addField(EditorTr::tr("&Width"), new NumberBox(shape.width, 1, maxBoardSide, 0));
    const auto* height =
        dialog.addField(EditorTr::tr("&Height"), new NumberBox(shape.height, 1, maxBoardSide, 0));
    QButtonGroup anchor;
    dialog.addField(EditorTr::tr("Anchor"), createAnchorPicker(anchor));
    if (!dialog.prompt()) {
        return std::nullopt;
    }
    const Coord size{qRound(width->value()), qRound(height->value())};
    const Coord first{(shape.width - size.x) * (anchor.checkedId() % 3) / 2,
                      (shape.height - size.y) * (anchor.checkedId() / 3) / 2};
    return CoordRange{first, {first.x + size.x - 1, first.y + size.y - 1}};
}

void resizeToRange(const EditingServices& services, const QString& text, CoordRange retained) {
    Document& document = *services.sessions.getDocument();
    auto resized =
        runWithProgress(services.window, text, [compiled = document.getCompiled(), retained] {
            auto result = getOrThrow(resizeGrid(compiled, retained));
            return std::pair(CompiledLevel(std::move(result.level)), result.droppedCount);
        });
    if (!resized) {
        return;
    }
    const QString loss =
        EditorTr::tr("This also %1.\nYou can undo it.")
            .arg(EditorTr::tr("removes %n object(s)", nullptr, static_cast<int>(resized->second)));
    if (resized->second == 0 ||
        QMessageBox::question(services.window, text, loss, QMessageBox::Ok | QMessageBox::Cancel) ==
            QMessageBox::Ok) {
        document.replace(text, std::move(resized->first));
    }
}

/// Merge conflicts identify cells by coordinates, which a resize would invalidate.
bool canResize(const MapSession& session) {
    return session.getLevel().grid() && session.getLevel().review->conflicts.empty();
}

} // namespace

void addResizeCommands(const EditingServices& services) {
    services.commands.addCommand(
        {"resize", EditorTr::tr("&Resize Map…"), Menu::Map, {}, canResize}, [&services] {
            if (const auto retained = promptForSize(
                    services.window, *services.sessions.getDocument()->getLevel().grid())) {
                resizeToRange(services, EditorTr::tr("Resize Map"), *retained);
            }
        });
    services.commands.addCommand({"crop",
                                  EditorTr::tr("&Crop to Selection"),
                                  Menu::Map,
                                  {},
                                  [](const MapSession& session) {
                                      return canResize(session) &&
                                             !session.getSelection().cells.empty();
                                  }},
                                 [&services] {
                                     const MapSession& session = *services.sessions.getCurrent();
                                     resizeToRange(services, EditorTr::tr("Crop"),
                                                   getBoundingRange(*session.getLevel().grid(),
                                                                    session.getSelection().cells));
                                 });
}

} // namespace hedgerow
