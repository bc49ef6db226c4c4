#pragma once

#include "app/editor/framework/map_session.h"
#include "core/base/text.h"
#include "core/operations/objects.h"

#include <QFormLayout>
#include <QWidget>

#include <functional>

class QPushButton;

namespace hedgerow {

template <class Value> using Setter = std::function<void(Value)>;

/// Applies a function to every object that a form represents, as one undo step.
template <class Object> using Editor = std::function<void(const std::function<void(Object&)>&)>;

/// Returns a setter for `member` of the objects that `edit` changes.
template <class Object, class Member>
auto createSetter(const Editor<Object>& edit, Member Object::* member) {
    return [edit, member](const auto& value) {
        edit([&](Object& object) { object.*member = value; });
    };
}

/// Returns an editor for `part` of the objects that `edit` changes.
template <class Object, class Part>
Editor<Part> createPartEditor(const Editor<Object>& edit, Part Object::* part) {
    return
        [edit, part](const auto& change) { edit([&](Object& object) { change(object.*part); }); };
}

/// Returns an editor that applies `operation(level, mutator)` as the undo step `text`, and throws
/// UserError if that fails.
template <class Object>
Editor<Object> createEditor(Document& document, const QString& text, const auto& operation) {
    return [&document, text, operation](const auto& mutate) {
        // A field that loses the focus commits its value, even if its object was just removed.
        if (PatchResult patch = operation(document.getLevel(), mutate);
            patch || patch.error().code != ErrorCode::NotFound) {
            document.edit(text, getOrThrow(std::move(patch)));
        }
    };
}

template <class Key>
Editor<ObjectOf<Key>> createObjectEditor(Document& document, const QString& text,
                                         const std::set<Key>& keys) {
    // Shared, since every field copies its editor.
    return createEditor<ObjectOf<Key>>(document, text,
                                       [shared = std::make_shared<const std::set<Key>>(keys)](
                                           const Level& level, const auto& mutate) {
                                           return editObjects(level, *shared, mutate);
                                       });
}

struct NumberRange {
    double min = 0;
    double max = 0;
    int decimals = 3;
    QString none; ///< If set, one step below `min` reads as this and means no value.
};

/// Builds rows of labelled fields. A setter rejects a value by throwing UserError.
class Form {
public:
    /// Calls a setter, and then rebuilds the form if `rebuilds` is true.
    using Runner = std::function<void(const std::function<void()>&, bool rebuilds)>;

    Form(QFormLayout& layout, MapSession& session, Runner run, std::function<void()> rebuild)
        : layout_(layout), session_(session), run_(std::move(run)), rebuild_(std::move(rebuild)) {}

    [[nodiscard]] MapSession& getSession() const { return session_; }
    [[nodiscard]] Document& getDocument() const { return session_.getDocument(); }

    /// Returns a function that schedules a rebuild, for a page that shows the result of a job.
    [[nodiscard]] const std::function<void()>& getRebuildCallback() const { return rebuild_; }

    void addHeading(const QString& text);
    void addNote(const QString& text);
    QWidget* addText(const QString& label, const std::string& value,
                     const Setter<std::string>& set);
    QWidget* addFlag(const QString& label, bool value, const Setter<bool>& set);
    QWidget* addNumber(const QString& label, std::optional<double> value, const NumberRange& range,
                       const Setter<std::optional<double>>& set);
    QWidget* addCost(const QString& label, Cost value, Cost min, Cost max, const Setter<Cost>& set);
    QWidget* addChoice(const QString& label, const QStringList& names, int value,
                       const Setter<int>& set);
    /// `current` is the colour in use; `isOverridden` says whether the designer chose it.
    QWidget* addColour(const QString& label, const QColor& current, bool isOverridden,
                       const Setter<std::optional<Colour>>& set);
    QWidget* addButton(const QString& text, const std::function<void()>& handler);
    /// A button with a label beside it.
    QPushButton* addLabelledButton(const QString& label, const QString& text,
                                   const std::function<void()>& handler);

    /// A combo box of the entries of `table`, preceded by `none` if that is not empty.
    template <class Key, class Entry>
    QWidget* addEntry(const QString& label, const SlotMap<Key, Entry>& table, Key value,
                      const Setter<std::type_identity_t<Key>>& set, const QString& none = {}) {
        QStringList names(none.isEmpty() ? 0 : 1, none);
        std::vector<Key> keys(none.isEmpty() ? 0 : 1);
        for (const auto& [key, element] : table) {
            names << toText(getName(element));
            keys.push_back(key);
        }
        return addChoice(label, names,
                         static_cast<int>(std::ranges::find(keys, value) - keys.begin()),
                         [keys, set](int index) { set(keys[static_cast<std::size_t>(index)]); });
    }

    /// Adds a small button after `field`, such as one that resets or removes it.
    void addSideButton(QWidget* field, const QString& icon, const QString& tip, bool enabled,
                       const std::function<void()>& handler);

private:
    QWidget* addRow(const QString& label, QWidget* field);

    QFormLayout& layout_;
    MapSession& session_;
    Runner run_;
    std::function<void()> rebuild_;
};

} // namespace hedgerow
