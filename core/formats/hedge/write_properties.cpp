#include "core/formats/common/paths.h"
#include "core/formats/hedge/art_format.h"
#include "core/formats/hedge/level_writer.h"

namespace hedgerow {

void LevelWriter::writeProperties(const Properties& properties) {
    if (properties.empty()) {
        return;
    }
    writeKey("properties").writeObject([&] {
        for (const Property& property : properties) {
            writeKey(property.name);
            writePropertyValue(property.value);
        }
    });
}

void LevelWriter::writePropertyValue(const PropertyValue& content) {
    const auto typed = [this](std::string_view type, const std::optional<std::string>& plain,
                              const std::vector<std::string>* options = nullptr) {
        if (defaults_ == Defaults::SpellOut) {
            writeValue(plain);
            return;
        }
        writeObject([&] {
            writeField(type, plain);
            if (options) {
                writeKey("options").writeList(
                    *options, [this](const std::string& each) { writeValue(each); });
            }
        });
    };
    std::visit(
        Overloaded{[&](AlphaColour colour) { typed("color", formatColour(colour)); },
                   [&](const Choice& choice) { typed("choice", choice.value, &choice.options); },
                   [&](const FilePath& path) { typed("file", getRelativePath(file_, path)); },
                   [&](const ObjectRef& target) {
                       typed(getKeyword(target.kind),
                             ids_.has(level_, target) ? std::optional(target.id) : std::nullopt);
                   },
                   [&](const auto& plain) { writeValue(plain); }},
        content);
}

void LevelWriter::writeCellProperties() {
    const auto write = [&](Cell at, const Properties& properties) {
        writeObject([&] {
            writeKey("at");
            writeCell(at);
            writeProperties(properties);
        });
    };
    if (level_.cellProperties.size() > 0) {
        writeKey("cellProperties")
            .writeArray([&] { level_.cellProperties.forEach(write); }, JsonLayout::Lines);
    }
}

} // namespace hedgerow
