#include "app/editor/features/files/new_map_dialog.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/form_dialog.h"
#include "core/base/text.h"

namespace hedgerow {

std::optional<NewMapRequest> promptForNewMap(QWidget* parent) {
    enum Kind : std::uint8_t { Square, Hex, Voronoi };
    FormDialog dialog(parent, EditorTr::tr("New Map"), EditorTr::tr("Create"));
    const std::vector<StartingRuleset> rulesets = loadStartingRulesets();
    QStringList titles;
    std::ranges::transform(rulesets, std::back_inserter(titles), &StartingRuleset::title);
    auto* rules = dialog.addField(EditorTr::tr("&Rules"), new ChoiceBox(titles, 0));
    QLabel* description = dialog.addField(QString(), createPlainLabel(rulesets[0].description));
    description->setWordWrap(true);
    description->setAlignment(Qt::AlignTop);
    description->setMinimumSize(300, 3 * description->fontMetrics().lineSpacing());
    auto* kind =
        dialog.addField(EditorTr::tr("&Board"),
                        new ChoiceBox({EditorTr::tr("Square cells"), EditorTr::tr("Hex cells"),
                                       EditorTr::tr("Voronoi cells around points")},
                                      Square));
    auto* layout = dialog.addField(EditorTr::tr("&Layout"),
                                   new ChoiceBox({EditorTr::tr("Pointy top, odd rows shifted"),
                                                  EditorTr::tr("Pointy top, even rows shifted"),
                                                  EditorTr::tr("Flat top, odd columns shifted"),
                                                  EditorTr::tr("Flat top, even columns shifted")},
                                                 0));
    auto* width = dialog.addField(EditorTr::tr("&Width"), new NumberBox(24, 1, maxBoardSide, 0));
    auto* height = dialog.addField(EditorTr::tr("&Height"), new NumberBox(16, 1, maxBoardSide, 0));
    dialog.showRow(layout, false);
    QObject::connect(kind, &QComboBox::currentIndexChanged, &dialog,
                     [&, wasGrid = true](int chosen) mutable {
                         dialog.showRow(layout, chosen == Hex);
                         const bool grid = chosen != Voronoi;
                         if (std::exchange(wasGrid, grid) != grid) {
                             for (NumberBox* side : {width, height}) {
                                 side->setMaximum(grid ? maxBoardSide : maxCoordinate / 1000);
                             }
                             width->setValue(grid ? 24 : 480);
                             height->setValue(grid ? 16 : 320);
                         }
                     });
    const auto getRuleset = [&]() -> const StartingRuleset& {
        return rulesets[static_cast<std::size_t>(rules->currentIndex())];
    };
    QObject::connect(rules, &QComboBox::currentIndexChanged, &dialog, [&] {
        const StartingRuleset& ruleset = getRuleset();
        const GridShape& grid = *ruleset.source.grid();
        description->setText(ruleset.description);
        kind->setCurrentIndex(grid.isHex() ? Hex : Square);
        kind->setEnabled(!ruleset.requiresSquares);
        if (grid.isHex()) {
            layout->setCurrentIndex(static_cast<int>(grid.layout) - 1);
        }
    });
    if (!dialog.prompt()) {
        return std::nullopt;
    }
    if (kind->currentIndex() == Voronoi) {
        return NewMapRequest{VoronoiShape{{{}, toPosition({width->value(), height->value()})}},
                             getRuleset()};
    }
    return NewMapRequest{GridShape{qRound(width->value()), qRound(height->value()),
                                   kind->currentIndex() == Hex
                                       ? static_cast<GridLayout>(layout->currentIndex() + 1)
                                       : GridLayout::Square},
                         getRuleset()};
}

} // namespace hedgerow
