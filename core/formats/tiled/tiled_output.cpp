#include "core/formats/tiled/tiled_output.h"

#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/base/xml_text.h"
#include "core/formats/common/json_writer.h"
#include "core/formats/common/paths.h"
#include "core/formats/common/property_text.h"
#include "core/formats/hedge/art_format.h"
#include "core/formats/mapping/foreign_map.h"

#include <QBuffer>
#include <QXmlStreamWriter>

#include <charconv>

namespace hedgerow {

namespace {

using RowFiller = std::function<void(int, std::span<std::uint32_t>)>;

/// Calls `onRow(text, isLast)` with the comma-separated ids of each row.
void forEachRowText(QSize size, const RowFiller& fillRow, auto onRow) {
    constexpr std::size_t maxDigitCount = 11;
    std::vector<std::uint32_t> numbers(static_cast<std::size_t>(size.width()));
    std::string text(numbers.size() * maxDigitCount, ' ');
    for (int y = 0; y < size.height(); ++y) {
        throwIfCancelled();
        fillRow(y, numbers);
        char* end = text.data();
        for (const std::uint32_t number : numbers) {
            end = std::to_chars(end, end + maxDigitCount, number).ptr;
            *end++ = ',';
        }
        onRow(std::string_view(text.data(), end - 1), y + 1 == size.height());
    }
}

std::pair<const char*, TiledOutput::Value> toTiledValue(const PropertyValue& value,
                                                        const QString& path) {
    using Typed = std::pair<const char*, TiledOutput::Value>;
    return std::visit(
        Overloaded{[](bool flag) { return Typed("bool", flag); },
                   [](std::int64_t number) { return Typed("int", number); },
                   [](double number) { return Typed("float", number); },
                   [](AlphaColour colour) { return Typed("color", formatColour(colour)); },
                   [&](const FilePath& file) { return Typed("file", getRelativePath(path, file)); },
                   [](const ObjectRef& target) {
                       return Typed(
                           "object",
                           std::int64_t{toText(getForeignId(target).value_or("0")).toInt()});
                   },
                   [&](const auto&) { return Typed("string", formatPropertyValue(value)); }},
        value);
}

class XmlOutput : public TiledOutput {
public:
    explicit XmlOutput(QString path) : path_(std::move(path)), buffer_(&bytes_), xml_(&buffer_) {
        buffer_.open(QIODevice::WriteOnly);
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
    }

    void writeElement(const char* tag, const char*, const ContentWriter& writeContent) override {
        writeMember(tag, writeContent);
    }
    void writeMember(const char* name, const ContentWriter& writeContent) override {
        xml_.writeStartElement(name);
        writeContent();
        xml_.writeEndElement();
    }
    void writeList(const char* name, bool wrapped, const ContentWriter& writeContent) override {
        wrapped ? writeMember(name, writeContent) : writeContent();
    }
    void writeAttribute(const char* name, const Value& value) override {
        const auto* flag = std::get_if<bool>(&value);
        xml_.writeAttribute(name, flag ? QString::number(*flag ? 1 : 0) : formatValue(value));
    }
    void writeJsonAttribute(const char*, const Value&) override {}

    void writeProperties(const Properties& properties) override {
        if (properties.empty()) {
            return;
        }
        writeMember("properties", [&] {
            for (const Property& property : properties) {
                writeMember("property", [&] {
                    const auto [type, value] = toTiledValue(property.value, path_);
                    writeAttribute("name", property.name);
                    xml_.writeAttribute("type", type);
                    xml_.writeAttribute("value", formatValue(value));
                });
            }
        });
    }

    void writeImage(const ImageFile& file, QSize size) override {
        writeMember("image", [&] {
            writeAttribute("source", getRelativePath(path_, file.path));
            if (file.transparent) {
                writeAttribute("trans", formatColour(*file.transparent).substr(1));
            }
            if (!size.isEmpty()) {
                writeAttribute("width", std::int64_t{size.width()});
                writeAttribute("height", std::int64_t{size.height()});
            }
        });
    }

    void writePoint() override { xml_.writeEmptyElement("point"); }

    void writeCorners(const char* name, const Ring& offsets) override {
        QStringList pairs;
        for (const Vec at : offsets) {
            pairs << formatValue(at.x) + ',' + formatValue(at.y);
        }
        writeMember(name, [&] { xml_.writeAttribute("points", pairs.join(' ')); });
    }

    void writeTileData(QSize size, const RowFiller& fillRow) override {
        writeMember("data", [&] {
            xml_.writeAttribute("encoding", "csv");
            xml_.writeCharacters("\n");
            // Digits need no escaping, so they bypass the XML writer.
            forEachRowText(size, fillRow, [this](std::string_view row, bool isLast) {
                buffer_.write(row.data(), std::ssize(row));
                buffer_.write(isLast ? "\n" : ",\n");
            });
        });
    }

    QByteArray finish() override {
        xml_.writeEndDocument();
        return bytes_;
    }

private:
    static QString formatValue(const Value& value) {
        const QString text =
            toText(std::visit([](const auto& each) { return formatPropertyValue(each); }, value));
        return std::holds_alternative<std::string>(value) ? encodeControlCharacters(text) : text;
    }

    QString path_;
    QByteArray bytes_;
    QBuffer buffer_;
    QXmlStreamWriter xml_;
};

class JsonOutput : public TiledOutput {
public:
    explicit JsonOutput(QString path) : path_(std::move(path)) {}

    void writeElement(const char* tag, const char* type,
                      const ContentWriter& writeContent) override {
        const bool isSmall = std::string_view(tag) == "object" || std::string_view(tag) == "tile" ||
                             std::string_view(tag) == "frame";
        json_.writeObject(
            [&] {
                if (*type != '\0') {
                    json_.writeField("type", type);
                }
                writeContent();
            },
            isSmall ? JsonLayout::Inline : JsonLayout::Lines);
    }
    void writeMember(const char* name, const ContentWriter& writeContent) override {
        json_.writeKey(name).writeObject(writeContent);
    }
    void writeList(const char* name, bool wrapped, const ContentWriter& writeContent) override {
        json_.writeKey(name).writeArray(writeContent,
                                        wrapped ? JsonLayout::Inline : JsonLayout::Lines);
    }
    void writeAttribute(const char* name, const Value& value) override {
        json_.writeKey(name);
        std::visit(Overloaded{[this](double number) { json_.writeNumber(number); },
                              [this](const auto& each) { json_.writeValue(each); }},
                   value);
    }
    void writeJsonAttribute(const char* name, const Value& value) override {
        writeAttribute(name, value);
    }

    void writeProperties(const Properties& properties) override {
        if (properties.empty()) {
            return;
        }
        json_.writeKey("properties").writeList(properties, [this](const Property& property) {
            json_.writeObject([&] {
                const auto [type, value] = toTiledValue(property.value, path_);
                json_.writeField("name", property.name);
                json_.writeField("type", type);
                writeAttribute("value", value);
            });
        });
    }

    void writeImage(const ImageFile& file, QSize size) override {
        json_.writeField("image", getRelativePath(path_, file.path));
        if (file.transparent) {
            json_.writeField("transparentcolor", formatColour(*file.transparent));
        }
        if (!size.isEmpty()) {
            json_.writeField("imagewidth", size.width());
            json_.writeField("imageheight", size.height());
        }
    }

    void writePoint() override { json_.writeField("point", true); }

    void writeCorners(const char* name, const Ring& offsets) override {
        json_.writeKey(name).writeList(offsets, [this](Vec at) {
            json_.writeObject([&] {
                writeAttribute("x", at.x);
                writeAttribute("y", at.y);
            });
        });
    }

    void writeTileData(QSize size, const RowFiller& fillRow) override {
        writeList("data", false, [&] {
            forEachRowText(size, fillRow,
                           [this](std::string_view row, bool) { json_.writeRaw(row); });
        });
    }

    QByteArray finish() override { return json_.finish(); }

private:
    QString path_;
    JsonWriter json_;
};

} // namespace

std::unique_ptr<TiledOutput> TiledOutput::make(TiledSyntax syntax, const QString& path) {
    if (syntax == TiledSyntax::Xml) {
        return std::make_unique<XmlOutput>(path);
    }
    return std::make_unique<JsonOutput>(path);
}

} // namespace hedgerow
