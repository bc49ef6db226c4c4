#include "app/editor/features/inspector/pages.h"
#include "app/editor/features/inspector/ruleset_editing.h"

namespace hedgerow {

namespace {

void addRuleFields(Form& form, Document& document) {
    const Rules& rules = document.getLevel().tables.rules;
    const auto edit = createEditor<Rules>(document, EditorTr::tr("Edit Rules"), editRules);
    if (QWidget* diagonalCost = addFieldControls(form, rules, edit)["diagonalCost"]) {
        diagonalCost->setEnabled(rules.diagonals != Diagonals::Never);
    }
}

void addBoundsFields(Form& form, Box bounds, const Editor<MapSettings>& edit) {
    form.addHeading(EditorTr::tr("Bounds"));
    const auto addSide = [&](const QString& label, Position Box::* corner, auto axis) {
        form.addCost(label, {bounds.*corner.*axis}, {-maxCoordinate}, {maxCoordinate},
                     [=](Cost input) {
                         edit([&](MapSettings& settings) {
                             Box& box = std::get<VoronoiShape>(settings.board).bounds;
                             box.*corner.*axis = static_cast<std::int32_t>(input.thousandths);
                         });
                     });
    };
    addSide(EditorTr::tr("Left"), &Box::min, &Position::x);
    addSide(EditorTr::tr("Top"), &Box::min, &Position::y);
    addSide(EditorTr::tr("Right"), &Box::max, &Position::x);
    addSide(EditorTr::tr("Bottom"), &Box::max, &Position::y);
}

} // namespace

void addMapPage(Form& form, Document& document) {
    const Level& level = document.getLevel();
    const auto edit =
        createEditor<MapSettings>(document, EditorTr::tr("Edit Map"), editMapSettings);
    if (const GridShape* shape = level.grid()) {
        form.addHeading((shape->isHex() ? EditorTr::tr("Hex board, %1 × %2")
                                        : EditorTr::tr("Square board, %1 × %2"))
                            .arg(shape->width)
                            .arg(shape->height));
    } else {
        form.addHeading(EditorTr::tr("Voronoi board"));
    }
    addRuleFields(form, document);
    if (!level.grid()) {
        addBoundsFields(form, level.bounds(), edit);
    }
    addRulesetFields(form, document);
    addPropertyFields(form, level.settings.properties,
                      createPartEditor(edit, &MapSettings::properties));
}

} // namespace hedgerow
