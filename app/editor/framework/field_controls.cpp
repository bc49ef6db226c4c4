#include "app/editor/framework/field_controls.h"

#include "app/editor/framework/linked_files.h"
#include "core/model/fields.h"
#include "core/model/kinds.h"
#include "core/model/labels.h"

namespace hedgerow {

namespace {

/// Converts the values of a numeric field type to and from those of a spin box.
struct NumberCodec {
    NumberRange range;
    double scale = 1; ///< Stored units for each displayed one.

    explicit NumberCodec(IntegerType type) : range{1.0 * type.min, 1.0 * type.max, 0} {}
    explicit NumberCodec(DecimalType type) : range{type.min.value(), type.max.value()} {}
    explicit NumberCodec(const RealType& type)
        : range{type.min, type.max, type.decimalPlaces.value_or(3)} {}
    explicit NumberCodec(CoordinateType)
        : range{Cost{-maxCoordinate}.value(), Cost{maxCoordinate}.value()}, scale(1000) {}

    [[nodiscard]] static double encode(Cost value) { return value.value(); }
    [[nodiscard]] double encode(double value) const { return value / scale; }
    void decode(double input, int& value) const { value = qRound(input * scale); }
    static void decode(double input, Cost& value) { value = Cost::nearest(input); }
    static void decode(double input, double& value) { value = input; }
};

template <class Value> Setter<Value> makeAssigner(const Editor<Value>& edit) {
    return [edit](Value input) { edit([&](Value& value) { value = input; }); };
}

/// Adds the rows of one field. There is an overload of addControl() for each value type.
class FieldRows {
public:
    FieldRows(Form& form, const FieldInfo& info, const FieldControlOptions& options)
        : form_(form), level_(form.getDocument().getLevel()), info_(info), options_(options),
          label_(toText(info.label)) {}

    /// `effective` is `own`, or what that inherits if it is empty. Returns the last widget, or
    /// null.
    template <class Type, class Member>
    QWidget* add(const Type& type, const Member& own, const Member& effective,
                 const Editor<Member>& edit) {
        // NOLINTBEGIN(bugprone-branch-clone): the branch between them is chosen at run time.
        if constexpr (!OptionalMember<Member, Type> || isInstanceOf<Type, ColourType> ||
                      std::same_as<Type, ImagePartType> || std::same_as<Type, TerrainArtType>) {
            addValue(type, own, edit);
        } else if (effective) {
            using Value = Member::value_type;
            const Editor<Value> editOverride = [edit, inherited = *effective](const auto& change) {
                edit([&](Member& member) { change(member ? *member : member.emplace(inherited)); });
            };
            addValue(type, *effective, editOverride);
            addResetButtons(own.has_value(), [set = makeAssigner(edit)] { set(std::nullopt); });
        } else if constexpr (std::same_as<typename Member::value_type, typename Type::Value>) {
            addValue(type, own, edit);
        }
        // NOLINTEND(bugprone-branch-clone)
        return widgets_.empty() ? nullptr : widgets_.back();
    }

private:
    template <class Type, class Value>
    void addValue(const Type& type, const Value& value, const Editor<Value>& edit) {
        if constexpr (requires { this->addControl(type, value, edit); }) {
            addControl(type, value, edit);
        } else if constexpr (isInstanceOf<Type, EnumType> ||
                             std::constructible_from<NumberCodec, Type>) {
            addControl(NullableType<Type>{type, makeLabel("Field", "(none)")}, value, edit);
        }
    }

    void addResetButtons(bool isOverridden, const std::function<void()>& reset) {
        if (isSection_ && isOverridden) {
            form_.addButton(EditorTr::tr("Reset: %1").arg(toText(info_.label)), reset);
        }
        for (QWidget* widget : widgets_) {
            form_.addSideButton(widget, "reset",
                                EditorTr::tr("Use the type's value, or the default"), isOverridden,
                                reset);
        }
    }

    void addControl(BooleanType, bool value, const Editor<bool>& edit) {
        widgets_.push_back(form_.addFlag(label_, value, makeAssigner(edit)));
    }

    void addControl(StringType, const std::string& value, const Editor<std::string>& edit) {
        widgets_.push_back(form_.addText(label_, value, makeAssigner(edit)));
    }

    void addControl(NameType, const std::string& value, const Editor<std::string>& edit) {
        addControl(StringType(), value, edit);
    }

    void addControl(SymbolType, char32_t value, const Editor<char32_t>& edit) {
        const auto set = [edit, &document = form_.getDocument()](const std::string& input) {
            const std::u32string symbols = toText(input).toStdU32String();
            if (symbols.size() != 1 || QChar::isSpace(symbols[0]) || !QChar::isPrint(symbols[0])) {
                throw UserError(EditorTr::tr("A symbol is one character other than a space."));
            }
            const auto hasSymbol = [&](const Terrain& element) {
                return element.symbol == symbols[0];
            };
            edit([&](char32_t& symbol) {
                if (std::exchange(symbol, symbols[0]) != symbols[0] &&
                    document.getLevel().tables.terrains.findKey(hasSymbol) != TerrainKey::None) {
                    throw UserError(
                        EditorTr::tr("\"%1\" is taken. Choose another.").arg(toText(input)));
                }
            });
        };
        widgets_.push_back(form_.addText(label_, QString::fromUcs4(&value, 1).toStdString(), set));
    }

    /// An empty `nullLabel` means that the value cannot be null.
    template <class Type, class Value = Type::Value>
    void addNullable(const Type& type, const QString& nullLabel, std::optional<Value> value,
                     const Setter<std::optional<Value>>& set) {
        if constexpr (isInstanceOf<Type, EnumType>) {
            QStringList names(nullLabel.isEmpty() ? 0 : 1, nullLabel);
            std::vector<std::optional<Value>> values(nullLabel.isEmpty() ? 0 : 1);
            for (const Keyword<Value>& keyword : keywords<Value>) {
                if (includesBoard(keyword.boards, level_.getBoardKind())) {
                    names << (keyword.label ? toText(keyword.label) : toText(keyword.word));
                    values.emplace_back(keyword.value);
                }
            }
            widgets_.push_back(form_.addChoice(
                label_, names, static_cast<int>(std::ranges::find(values, value) - values.begin()),
                [values, set](int index) { set(values[static_cast<std::size_t>(index)]); }));
        } else {
            NumberCodec codec(type);
            codec.range.none = nullLabel;
            const auto setInput = [codec, set](std::optional<double> input) {
                std::optional<Value> decoded;
                if (input) {
                    codec.decode(*input, decoded.emplace());
                }
                set(decoded);
            };
            widgets_.push_back(
                form_.addNumber(label_, value ? std::optional(codec.encode(*value)) : std::nullopt,
                                codec.range, setInput));
        }
    }

    template <class Type>
        requires isInstanceOf<Type, EnumType> || std::constructible_from<NumberCodec, Type>
    void addControl(const Type& type, Type::Value value, const Editor<typename Type::Value>& edit) {
        addNullable<Type, typename Type::Value>(
            type, {}, value, [set = makeAssigner(edit)](auto input) { set(*input); });
    }

    template <class Type>
    void addControl(const NullableType<Type>& type, const NullableType<Type>::Value& value,
                    const Editor<typename NullableType<Type>::Value>& edit) {
        addNullable(type.valueType, toText(type.nullLabel), value, makeAssigner(edit));
    }

    void addControl(LimitType type, Cost value, const Editor<Cost>& edit) {
        addNullable<DecimalType, Cost>(
            type.finite, toText(makeLabel("Field", "unlimited")),
            value == Cost::unlimited() ? std::nullopt : std::optional(value),
            [set = makeAssigner(edit)](auto input) { set(input.value_or(Cost::unlimited())); });
    }

    template <class Pair, class ItemType>
    void addControl(const PairType<Pair, ItemType>& type, const Pair& value,
                    const Editor<Pair>& edit) {
        using Item = ItemType::Value;
        const auto& [first, second] = value;
        for (const std::size_t index : {0U, 1U}) {
            const auto changeItem = [index, isOrdered = type.isOrdered](const auto& change) {
                return [&change, index, isOrdered](Pair& pair) {
                    auto& [min, max] = pair;
                    change(index == 0 ? min : max);
                    if (isOrdered && min > max) {
                        throw UserError(EditorTr::tr("The minimum must not be above the maximum."));
                    }
                };
            };
            label_ = toText(type.labels[index]);
            addControl(type.itemTypes[index], index == 0 ? first : second,
                       Editor<Item>([=](const auto& change) { edit(changeItem(change)); }));
        }
    }

    void addControl(ColourType<Colour>, const std::optional<Colour>& value,
                    const Editor<std::optional<Colour>>& edit) {
        widgets_.push_back(
            form_.addColour(label_, options_.colour, value.has_value(), makeAssigner(edit)));
    }

    /// An image is chosen on the page of its tile, so this can only replace or remove it.
    void addImage(const ImagePart& image, const std::function<void()>& remove) {
        form_.addSideButton(addImageField(form_, form_.getDocument(), label_, image.file.path),
                            "remove", EditorTr::tr("Remove"), true, remove);
    }
    void addControl(ImagePartType, const std::optional<ImagePart>& image,
                    const Editor<std::optional<ImagePart>>& edit) {
        if (image) {
            addImage(*image, [set = makeAssigner(edit)] { set(std::nullopt); });
        }
    }
    void addControl(TerrainArtType, const std::optional<TerrainArt>& art,
                    const Editor<std::optional<TerrainArt>>& edit) {
        if (art) {
            addImage(art->first, [set = makeAssigner(edit)] { set(std::nullopt); });
        }
    }

    template <class Key> void addControl(ReferenceType<Key>, Key value, const Editor<Key>& edit) {
        widgets_.push_back(
            form_.addEntry(label_, getKind(value).getObjects(level_), value, makeAssigner(edit),
                           info_.inMap == Presence::Required ? QString() : EditorTr::tr("(none)")));
    }

    template <class Key>
    void addControl(ReferenceSetType<Key>, const std::set<Key>& value,
                    const Editor<std::set<Key>>& edit) {
        beginSection();
        for (const auto& [key, entry] : getKind(Key()).getObjects(level_)) {
            form_.addFlag(toText(getName(entry)), value.contains(key), [edit, key](bool isMember) {
                edit([&](std::set<Key>& keys) {
                    isMember ? void(keys.insert(key)) : void(keys.erase(key));
                });
            });
        }
    }

    template <class Key, class Entry, class Type, class Value = Type::Value>
    void addControl(const ReferenceMapType<Key, Entry, Type>& type,
                    const std::map<Key, Value>& overrides,
                    const Editor<std::map<Key, Value>>& edit) {
        using Map = std::map<Key, Value>;
        beginSection();
        for (const auto& [key, entry] : getKind(Key()).getObjects(level_)) {
            const auto found = overrides.find(key);
            label_ = toText(getName(entry));
            addControl(type.valueType,
                       found == overrides.end() ? entry.*type.overridden : found->second,
                       Editor<Value>([edit, key](const auto& change) {
                           edit([&](Map& values) { change(values[key]); });
                       }));
            form_.addSideButton(widgets_.back(), "reset", EditorTr::tr("Use the terrain's cost"),
                                found != overrides.end(),
                                [edit, key] { edit([&](Map& values) { values.erase(key); }); });
            widgets_.clear();
        }
    }

    /// For a field with a row for each entry of a table.
    void beginSection() {
        form_.addHeading(label_);
        isSection_ = true;
    }

    Form& form_;
    const Level& level_;
    const FieldInfo& info_;
    const FieldControlOptions& options_;
    QString label_; ///< Of the next row.
    std::vector<QWidget*> widgets_;
    bool isSection_ = false;
};

/// Returns the address of the member that has the field `key`.
template <class Object> void* findFieldMember(Object& object, std::string_view key) {
    void* address = nullptr;
    forEachField<Object>([&](const FieldInfo& info, const auto&,
                             auto& member) { address = info.key == key ? &member : address; },
                         object);
    return address;
}

} // namespace

template <class Object>
std::map<std::string_view, QWidget*> addFieldControls(Form& form, const Object& object,
                                                      const Editor<Object>& edit,
                                                      const FieldControlOptions& options) {
    const Level& level = form.getDocument().getLevel();
    Object effective = object;
    if constexpr (std::same_as<Object, Unit>) {
        effective.abilities = level.tables.resolveAbilities(object.abilities, object.type);
    } else if constexpr (std::same_as<Object, UnitType>) {
        effective.abilities = level.tables.resolveAbilities(object.abilities, UnitTypeKey::None);
    }
    std::map<std::string_view, QWidget*> widgets;
    const auto addField = [&]<class Member>(const FieldInfo& info, const auto& type,
                                            const Member& own, const Member& effectiveValue) {
        if (const auto custom = options.customRows.find(info.key);
            custom != options.customRows.end()) {
            custom->second();
        } else if (info.label && includesBoard(info.boards, level.getBoardKind()) &&
                   includesBoard(info.shownOn, level.getBoardKind())) {
            const Editor<Member> editMember = [edit, key = info.key](const auto& change) {
                edit([&](Object& element) {
                    change(*static_cast<Member*>(findFieldMember(element, key)));
                });
            };
            QWidget* widget =
                FieldRows(form, info, options).add(type, own, effectiveValue, editMember);
            if (widget && info.toolTip) {
                widget->setToolTip(toText(info.toolTip));
            }
            widgets[info.key] = widget;
        }
    };
    forEachField<Object>(addField, object, effective);
    return widgets;
}

#define HEDGEROW_INSTANTIATE(Object)                                                               \
    template std::map<std::string_view, QWidget*> addFieldControls(                                \
        Form&, const Object&, const Editor<Object>&, const FieldControlOptions&)
HEDGEROW_INSTANTIATE(Rules);
HEDGEROW_INSTANTIATE(Terrain);
HEDGEROW_INSTANTIATE(FenceType);
HEDGEROW_INSTANTIATE(Team);
HEDGEROW_INSTANTIATE(UnitType);
HEDGEROW_INSTANTIATE(Fence);
HEDGEROW_INSTANTIATE(Link);
HEDGEROW_INSTANTIATE(Unit);
HEDGEROW_INSTANTIATE(Point);
HEDGEROW_INSTANTIATE(Zone);
HEDGEROW_INSTANTIATE(Pen);
HEDGEROW_INSTANTIATE(Switch);
HEDGEROW_INSTANTIATE(ArtLayer);
#undef HEDGEROW_INSTANTIATE

} // namespace hedgerow
