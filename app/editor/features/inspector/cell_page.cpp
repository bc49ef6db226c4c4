#include "app/editor/features/inspector/pages.h"
#include "core/model/labels.h"
#include "core/operations/ground.h"

namespace hedgerow {

void addCellPage(Form& form, Document& document) {
    constexpr std::size_t maxCellCount = 100'000;
    const Level& level = document.getLevel();
    const CellSet cells = form.getSession().getSelection().cells;
    if (cells.empty() || cells.size() > maxCellCount ||
        form.getSession().getSelection() != Selection{cells}) {
        return;
    }
    const Properties* displayed = nullptr;
    cells.forEach(
        [&](Cell cell) { displayed = displayed ? displayed : level.cellProperties.find(cell); });
    form.addHeading(cells.size() == 1
                        ? EditorTr::tr("Cell %1").arg(formatCell(level, cells.first()))
                        : EditorTr::tr("%n cell(s)", nullptr, static_cast<int>(cells.size())));
    const auto editCells = [cells](const Level& current, const auto& mutate) {
        return editCellProperties(current, cells, mutate);
    };
    addPropertyFields(form, displayed ? *displayed : Properties(),
                      createEditor<Properties>(document, EditorTr::tr("Edit Cells"), editCells));
}

} // namespace hedgerow
