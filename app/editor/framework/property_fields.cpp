#include "app/editor/framework/property_fields.h"

#include "app/editor/framework/controls.h"
#include "app/editor/framework/form_dialog.h"
#include "app/editor/framework/swatches.h"
#include "core/formats/common/paths.h"
#include "core/formats/common/property_text.h"
#include "core/model/labels.h"
#include "core/model/references.h"

#include <QApplication>
#include <QColorDialog>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace hedgerow {

namespace {

std::vector<std::string> parseOptions(const QString& text) {
    QStringList options = text.split(',');
    for (QString& option : options) {
        option = option.trimmed();
    }
    options.removeAll(QString());
    options.removeDuplicates();
    if (options.isEmpty()) {
        throw UserError(EditorTr::tr("A choice needs at least one option."));
    }
    std::vector<std::string> plain;
    std::ranges::transform(options, std::back_inserter(plain), &QString::toStdString);
    return plain;
}

QStringList toStringList(const std::vector<std::string>& options) {
    QStringList texts;
    for (const std::string& option : options) {
        texts << toText(option);
    }
    return texts;
}

std::optional<Property> promptForProperty() {
    const std::vector<std::pair<QString, PropertyValue>> types{
        {EditorTr::tr("Text"), std::string()},
        {EditorTr::tr("Whole number"), std::int64_t{}},
        {EditorTr::tr("Number"), 0.0},
        {EditorTr::tr("Yes or no"), false},
        {EditorTr::tr("Colour"), AlphaColour{0xff808080}},
        {EditorTr::tr("Choice"), Choice()},
        {EditorTr::tr("File"), FilePath()},
        {EditorTr::tr("Unit"), ObjectRef{ObjectKind::Unit}},
        {EditorTr::tr("Point"), ObjectRef{ObjectKind::Point}},
        {EditorTr::tr("Zone"), ObjectRef{ObjectKind::Zone}}};
    FormDialog dialog(QApplication::activeWindow(), EditorTr::tr("Add Property"),
                      EditorTr::tr("Add"));
    auto* name = dialog.addField(EditorTr::tr("&Name"), new QLineEdit);
    dialog.requireText(name);
    auto* type = dialog.addField(EditorTr::tr("&Type"), new ChoiceBox({}, 0));
    for (const auto& [title, blank] : types) {
        type->addItem(title);
    }
    const auto chosen = [&] {
        return types[static_cast<std::size_t>(type->currentIndex())].second;
    };
    auto* options = dialog.addField(EditorTr::tr("&Options"), new QLineEdit);
    options->setPlaceholderText(EditorTr::tr("With commas between them"));
    dialog.showRow(options, false);
    QObject::connect(type, &QComboBox::currentIndexChanged, &dialog,
                     [&] { dialog.showRow(options, std::holds_alternative<Choice>(chosen())); });
    if (!dialog.prompt()) {
        return std::nullopt;
    }
    Property property{name->text().toStdString(), chosen()};
    if (auto* choice = std::get_if<Choice>(&property.value)) {
        choice->options = parseOptions(options->text());
        choice->value = choice->options.front();
    }
    return property;
}

/// Adds the field that supportsLevel a value's type.
struct PropertyField {
    Form& form;
    QString label;
    Setter<PropertyValue> set;

    QWidget* operator()(bool value) const { return form.addFlag(label, value, set); }
    QWidget* operator()(const std::string& value) const { return form.addText(label, value, set); }

    /// A line edit, since a spin box would round very large and very small numbers.
    template <class Number>
        requires std::is_arithmetic_v<Number>
    QWidget* operator()(Number value) const {
        return form.addText(
            label, formatPropertyValue(value), [set = set](const std::string& input) {
                bool valid = false;
                Number number{};
                if constexpr (std::integral<Number>) {
                    number = toText(input).toLongLong(&valid);
                } else {
                    number = toText(input).replace(',', '.').toDouble(&valid);
                }
                if (!valid || !std::isfinite(static_cast<double>(number))) {
                    throw UserError((std::integral<Number>
                                         ? EditorTr::tr("\"%1\" is not a whole number.")
                                         : EditorTr::tr("\"%1\" is not a number."))
                                        .arg(toText(input)));
                }
                set(number);
            });
    }

    QWidget* operator()(AlphaColour value) const {
        const QColor displayed = QColor::fromRgba(static_cast<QRgb>(value));
        QPushButton* button = form.addLabelledButton(
            label, toText(formatPropertyValue(value)), [displayed, label = label, set = set] {
                const QColor picked = QColorDialog::getColor(
                    displayed, QApplication::activeWindow(), label, QColorDialog::ShowAlphaChannel);
                if (picked.isValid()) {
                    set(AlphaColour{picked.rgba()});
                }
            });
        button->setIcon(createSwatch(displayed));
        return button;
    }

    QWidget* operator()(const Choice& value) const {
        const QStringList options = toStringList(value.options);
        QWidget* field = form.addChoice(
            label, options, static_cast<int>(options.indexOf(toText(value.value))),
            [value, set = set](int index) {
                set(Choice{value.options[static_cast<std::size_t>(index)], value.options});
            });
        form.addSideButton(
            field, "inspect", EditorTr::tr("Edit the options"), true,
            [value, options, label = label, set = set] {
                FormDialog dialog(QApplication::activeWindow(), label, EditorTr::tr("Change"));
                const auto* line =
                    dialog.addField(EditorTr::tr("&Options"), new QLineEdit(options.join(", ")));
                if (dialog.prompt() && line->isModified()) {
                    const std::vector<std::string> input = parseOptions(line->text());
                    set(Choice{std::ranges::count(input, value.value) > 0 ? value.value
                                                                          : input.front(),
                               input});
                }
            });
        return field;
    }

    QWidget* operator()(const ObjectRef& value) const {
        const Level& level = form.getDocument().getLevel();
        const std::string displayed = ReferenceIndex().has(level, value) ? value.id : std::string();
        const auto setId = [&document = form.getDocument(), kind = value.kind,
                            set = set](const std::string& id) {
            if (!id.empty() && !ReferenceIndex().has(document.getLevel(), {kind, id})) {
                throw UserError(EditorTr::tr("there is no object \"%1\"").arg(toText(id)));
            }
            set(ObjectRef{kind, id});
        };
        if (value.kind == ObjectKind::Unit) {
            return addTarget(level.units, displayed, setId);
        }
        return value.kind == ObjectKind::Point ? addTarget(level.points, displayed, setId)
                                               : addTarget(level.zones, displayed, setId);
    }

    QWidget* operator()(const FilePath& value) const {
        const DocumentFiles& files = form.getDocument().getFiles();
        const QString owner = files.path.isEmpty() ? files.source : files.path;
        QWidget* field = form.addText(
            label, owner.isEmpty() ? value.absolute : getRelativePath(owner, value),
            [owner, set = set](const std::string& input) { set(resolvePath(owner, input)); });
        form.addSideButton(field, "open", EditorTr::tr("Choose a file"), true,
                           [owner, label = label, set = set] {
                               const QString path = QFileDialog::getOpenFileName(
                                   QApplication::activeWindow(), label, QFileInfo(owner).path());
                               if (!path.isEmpty()) {
                                   set(resolvePath({}, path.toStdString()));
                               }
                           });
        return field;
    }

    /// A combo box for few `objects`, otherwise a line edit for the id.
    QWidget* addTarget(const auto& objects, const std::string& id,
                       const Setter<std::string>& setId) const {
        constexpr std::size_t maxListedCount = 1000;
        if (objects.size() > maxListedCount) {
            return form.addText(label, id, setId);
        }
        std::vector<std::string> ids{{}};
        QStringList names{EditorTr::tr("(none)")};
        for (const auto& [key, object] : objects) {
            ids.push_back(getName(object));
            if constexpr (requires { getPointLabel(object); }) {
                names << getPointLabel(object);
            } else {
                names << toText(getName(object));
            }
        }
        return form.addChoice(
            label, names, static_cast<int>(std::ranges::find(ids, id) - ids.begin()),
            [ids, setId](int index) { setId(ids[static_cast<std::size_t>(index)]); });
    }
};

} // namespace

void addPropertyFields(Form& form, const Properties& properties, const Editor<Properties>& edit) {
    form.addHeading(EditorTr::tr("Custom properties"));
    for (const Property& property : properties) {
        const Setter<PropertyValue> set = [edit, name = property.name](const PropertyValue& value) {
            edit([&](Properties& all) { setProperty(all, {name, value}); });
        };
        QWidget* field =
            std::visit(PropertyField{form, toText(property.name), set}, property.value);
        form.addSideButton(
            field, "remove", EditorTr::tr("Remove"), true, [edit, name = property.name] {
                edit([&](Properties& all) {
                    std::erase_if(all,
                                  [&](const Property& element) { return element.name == name; });
                });
            });
    }
    form.addButton(EditorTr::tr("Add Property…"), [edit] {
        const std::optional<Property> added = promptForProperty();
        if (!added) {
            return;
        }
        bool isNew = false;
        edit([&](Properties& all) {
            if (!findProperty(all, added->name)) {
                all.push_back(*added);
                isNew = true;
            }
        });
        if (!isNew) {
            throw UserError(
                EditorTr::tr("\"%1\" is taken. Choose another.").arg(toText(added->name)));
        }
    });
}

} // namespace hedgerow
