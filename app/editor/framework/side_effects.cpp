#include "app/editor/framework/side_effects.h"

#include "core/base/text.h"

#include <QMessageBox>
#include <QPushButton>

namespace hedgerow {

namespace {

template <class Key, class Value>
int countUnexpected(const std::vector<Change<Key, Value>>& changes, const std::set<Key>& expected,
                    bool removed) {
    std::set<Key> keys;
    for (const auto& change : changes) {
        if (change.value.has_value() != removed && !expected.contains(change.key)) {
            keys.insert(change.key);
        }
    }
    return static_cast<int>(keys.size());
}

} // namespace

QStringList describeSideEffects(const Level& level, const Patch& patch, const ObjectSet& expected) {
    QStringList effects;
    int cells = 0;
    for (const auto& run : patch.terrain) {
        cells += static_cast<int>(run.count);
    }
    if (cells > 0) {
        const GameDefinitions& tables = patch.tables ? *patch.tables : level.tables;
        effects << EditorTr::tr("turns %n cell(s) into %1", nullptr, cells)
                       .arg(toText(tables.terrains[patch.terrain[0].value].name));
    }
    if (const int count = countUnexpected(patch.units, expected.get<UnitKey>(), true); count > 0) {
        effects << EditorTr::tr("removes %n unit(s)", nullptr, count);
    }
    if (const int count = countUnexpected(patch.units, expected.get<UnitKey>(), false); count > 0) {
        effects << EditorTr::tr("changes %n unit(s)", nullptr, count);
    }
    if (const int count = countUnexpected(patch.fences, expected.get<Edge>(), true); count > 0) {
        effects << EditorTr::tr("removes %n fence(s)", nullptr, count);
    }
    if (const int count = countUnexpected(patch.links, expected.get<LinkKey>(), true); count > 0) {
        effects << EditorTr::tr("removes %n link(s)", nullptr, count);
    }
    if (!patch.zones.empty()) {
        effects << EditorTr::tr("shrinks %n zone(s)", nullptr,
                                static_cast<int>(patch.zones.size()));
    }
    if (!patch.pens.empty()) {
        effects << EditorTr::tr("removes %n pen name(s)", nullptr,
                                static_cast<int>(patch.pens.size()));
    }
    if (patch.art && patch.art->tilesets.size() < level.art.tilesets.size()) {
        effects << EditorTr::tr("erases its tiles from all layers");
    }
    int types = 0;
    for (const auto& [key, type] : level.tables.unitTypes) {
        const UnitType* after = patch.tables ? patch.tables->unitTypes.find(key) : nullptr;
        types += after && *after != type ? 1 : 0;
    }
    if (types > 0) {
        effects << EditorTr::tr("changes %n unit type(s)", nullptr, types);
    }
    return effects;
}

bool confirmSideEffects(QWidget* parent, const Level& level, const QString& text,
                        const Patch& patch, const ObjectSet& expected) {
    if (const QStringList effects = describeSideEffects(level, patch, expected); !effects.empty()) {
        QMessageBox question(QMessageBox::Question, text,
                             EditorTr::tr("This also %1.\nYou can undo it.")
                                 .arg(QLocale().createSeparatedList(effects)),
                             QMessageBox::Cancel, parent);
        question.setTextFormat(Qt::PlainText);
        QPushButton* proceed =
            question.addButton(EditorTr::tr("Continue"), QMessageBox::AcceptRole);
        question.setDefaultButton(proceed);
        question.exec();
        return question.clickedButton() == proceed;
    }
    return true;
}

bool confirmAndEdit(QWidget* parent, Document& document, const QString& text,
                    const PatchResult& patch, const ObjectSet& expected) {
    if (patch && !confirmSideEffects(parent, document.getLevel(), text, *patch, expected)) {
        return false;
    }
    document.edit(text, patch);
    return patch.has_value();
}

} // namespace hedgerow
