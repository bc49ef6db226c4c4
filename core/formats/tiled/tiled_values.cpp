#include "core/formats/tiled/tiled_values.h"

#include "core/base/text.h"
#include "core/formats/common/paths.h"
#include "core/formats/hedge/art_format.h"

#include <QtEndian>

#include <charconv>
#include <cmath>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

namespace hedgerow {

namespace {

using GidList = std::vector<std::uint32_t>;
constexpr int maxPropertyDepth = 64;

bool isBlank(char character) {
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

GidList readCsvGids(const TiledNode& dataNode, std::string_view text, std::size_t count) {
    GidList gids;
    gids.reserve(std::min(count, (text.size() / 2) + 1));
    const char* const end = std::to_address(text.end());
    for (const char* at = std::find_if_not(text.data(), end, isBlank);
         at != end && gids.size() <= count;) {
        const auto [after, error] = std::from_chars(at, end, gids.emplace_back());
        at = std::find_if_not(after, end, isBlank);
        if (error != std::errc() || (at != end && *at != ',')) {
            dataNode.fail(FormatTr::tr("tile %1 is not a tile number").arg(gids.size()));
        }
        at = at == end ? end : std::find_if_not(at + 1, end, isBlank);
    }
    return gids;
}

/// Returns the decompressed size, capped at the size of `output`, or nothing for corrupt data.
std::optional<std::size_t> decompressZlib(const QByteArray& compressed, std::span<Bytef> output) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(compressed.constData());
    stream.avail_in = static_cast<uInt>(compressed.size());
    stream.next_out = output.data();
    stream.avail_out = static_cast<uInt>(output.size());
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK) {
        throw std::bad_alloc();
    }
    const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return ended || stream.avail_out == 0 ? std::optional<std::size_t>(stream.total_out)
                                          : std::nullopt;
}

std::optional<std::size_t> decompressZstd(const QByteArray& compressed, std::span<Bytef> output) {
    const std::size_t size = ZSTD_decompress(output.data(), output.size(), compressed.constData(),
                                             static_cast<std::size_t>(compressed.size()));
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return output.size();
    }
    return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
}

GidList readBase64Gids(const TiledNode& dataNode, std::string_view text,
                       const std::string& compression, std::size_t count) {
    QByteArray base64(text.data(), std::ssize(text));
    base64.removeIf(isBlank);
    auto decoded =
        QByteArray::fromBase64Encoding(std::move(base64), QByteArray::AbortOnBase64DecodingErrors);
    QByteArray bytes = std::move(*decoded);
    bool isValid = static_cast<bool>(decoded);
    if (isValid && !compression.empty()) {
        if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
            dataNode.fail(FormatTr::tr("\"%1\" is not a known encoding").arg(toText(compression)));
        }
        // Space for one extra gid detects excess data.
        QByteArray plain(static_cast<qsizetype>(count + 1) * 4, Qt::Uninitialized);
        const auto size = (compression == "zstd" ? decompressZstd : decompressZlib)(
            bytes,
            {reinterpret_cast<Bytef*>(plain.data()), static_cast<std::size_t>(plain.size())});
        isValid = size.has_value();
        plain.truncate(static_cast<qsizetype>(size.value_or(0)));
        bytes = plain;
    }
    if (!isValid || bytes.size() % 4 != 0) {
        dataNode.fail(FormatTr::tr("its tile data is damaged"));
    }
    GidList gids(static_cast<std::size_t>(bytes.size() / 4));
    qFromLittleEndian<std::uint32_t>(bytes.constData(), std::ssize(gids), gids.data());
    return gids;
}

GidList decodeGids(const TiledNode& dataNode, const TiledNode& encodingNode, std::size_t count) {
    constexpr std::uint32_t maxGid = std::numeric_limits<std::uint32_t>::max();
    const std::string encoding = encodingNode.text("encoding");
    GidList gids;
    if (encoding == "base64") {
        return readBase64Gids(dataNode,
                              dataNode.json() ? (*dataNode.json())["data"].text()
                                              : dataNode.xml().child_value(),
                              encodingNode.text("compression"), count);
    }
    if (!encoding.empty() && encoding != "csv") {
        encodingNode.fail(FormatTr::tr("\"%1\" is not a known encoding").arg(toText(encoding)));
    }
    if (dataNode.json()) {
        (*dataNode.json())["data"].forEachItem([&](JsonNode item) {
            gids.push_back(static_cast<std::uint32_t>(item.decimal(0, maxGid, 0)));
        });
    } else if (encoding == "csv") {
        gids = readCsvGids(dataNode, dataNode.xml().child_value(), count);
    } else {
        dataNode.forEach("tile", "", [&](const TiledNode& tile) {
            gids.push_back(static_cast<std::uint32_t>(tile.getInt64("gid", 0, maxGid, 0)));
        });
    }
    return gids;
}

/// A value that is invalid for `type` is returned as a string.
PropertyValue parseTypedValue(const TiledNode& owner, std::string_view type,
                              const std::string& text) {
    bool valid = false;
    if (type == "bool") {
        return text == "true" || text == "1";
    }
    if (type == "file") {
        return resolvePath(owner.path(), text);
    }
    if (type == "object") {
        return text.empty() || text == "0" ? ObjectRef() : makeForeignReference(text);
    }
    if (const auto colour = type == "color" ? parseColour(text) : std::nullopt) {
        return *colour;
    }
    if (const std::int64_t number = toText(text).toLongLong(&valid); valid && type == "int") {
        return number;
    }
    const double number = toText(text).toDouble(&valid);
    return valid && type == "float" && std::isfinite(number) ? PropertyValue(number) : text;
}

void addJsonProperty(Properties& properties, const TiledNode& owner, const std::string& name,
                     std::string_view type, JsonNode value) {
    if (value.isObject()) {
        value.forEachMember([&](std::string_view key, JsonNode member) {
            addJsonProperty(properties, owner, name + '.' + std::string(key), {}, member);
        });
    } else if (value.isArray()) {
        int index = 0;
        value.forEachItem([&](JsonNode item) {
            addJsonProperty(properties, owner, name + '.' + std::to_string(index++), {}, item);
        });
    } else {
        if (type.empty() && !value.isText()) {
            type = value.isInteger() ? "int" : "float";
        }
        std::string text = value.isText() ? std::string(value.text()) : value.json();
        if (value.isNumber() && text.ends_with(".0")) {
            text.resize(text.size() - 2); // Scripts also write integers as 3.0.
        }
        setProperty(properties,
                    {name, parseTypedValue(owner, value.isBool() ? "bool" : type, text)});
    }
}

void addXmlProperties(Properties& properties, const TiledNode& list, const std::string& prefix,
                      int depth) {
    if (depth > maxPropertyDepth) {
        list.fail(FormatTr::tr("is nested deeper than the limit of %1").arg(maxPropertyDepth));
    }
    int index = 0;
    list.forEach(nullptr, "", [&](const TiledNode& property) {
        const bool isItem = std::string_view(property.xml().name()) == "item";
        const std::string name =
            prefix + (isItem ? std::to_string(index++) : property.text("name"));
        const std::string type = property.text("type");
        if (type == "class" || type == "list") {
            addXmlProperties(properties, property.child("properties").value_or(property),
                             name + '.', depth + 1);
        } else {
            setProperty(
                properties,
                {name, parseTypedValue(
                           property, type,
                           property.text("value", sanitizeXmlText(property.xml().child_value())))});
        }
    });
}

} // namespace

std::vector<std::uint32_t> readGids(const TiledNode& dataNode, const TiledNode& encodingNode,
                                    std::size_t count) {
    GidList gids = decodeGids(dataNode, encodingNode, count);
    if (gids.size() > count) {
        dataNode.fail(
            FormatTr::tr("holds more than the %1 tiles that its size calls for").arg(count));
    }
    if (gids.size() < count) {
        dataNode.fail(FormatTr::tr("holds %1 of the %2 tiles that its size calls for")
                          .arg(gids.size())
                          .arg(count));
    }
    return gids;
}

Properties readLegacyProperties(const TiledNode& owner, JsonNode values,
                                std::optional<JsonNode> types) {
    Properties properties;
    values.forEachMember([&](std::string_view name, JsonNode value) {
        const auto type = types ? types->find(name) : std::nullopt;
        addJsonProperty(properties, owner, std::string(name), type ? type->text() : "", value);
    });
    return properties;
}

Properties readTiledProperties(const TiledNode& owner) {
    Properties properties;
    const std::optional<TiledNode> list = owner.child("properties");
    if (list && !list->json()) {
        addXmlProperties(properties, *list, {}, 0);
    } else if (list && list->json()->isObject()) {
        return readLegacyProperties(owner, *list->json(), owner.json()->find("propertytypes"));
    } else if (list) {
        owner.forEach("", "properties", [&](const TiledNode& property) {
            addJsonProperty(properties, owner, property.text("name"), property.text("type"),
                            (*property.json())["value"]);
        });
    }
    return properties;
}

std::string getClassName(const TiledNode& node) {
    return node.text("class", node.text("type"));
}

Properties withClass(Properties properties, const std::string& name) {
    if (!name.empty()) {
        std::string key = "class";
        while (findProperty(properties, key) &&
               *findProperty(properties, key) != PropertyValue(name)) {
            key += '_';
        }
        setProperty(properties, {key, name});
    }
    return properties;
}

std::optional<AlphaColour> readTiledColour(const TiledNode& node, const char* name) {
    const std::string text = node.text(name);
    const auto colour = parseColour(text.starts_with('#') ? text : '#' + text);
    if (!text.empty() && !colour) {
        node.fail(name, FormatTr::tr("must be a colour such as \"#80c0ff\""));
    }
    return colour;
}

TiledImage readTiledImage(const TiledNode& owner) {
    const bool isJson = owner.json() != nullptr;
    const std::optional<TiledNode> node = isJson ? owner : owner.child("image");
    if (!node) {
        return {};
    }
    TiledImage image;
    image.file.path = resolvePath(owner.path(), node->text(isJson ? "image" : "source"));
    image.width = node->integer(isJson ? "imagewidth" : "width", 0, maxImageSide, 0);
    image.height = node->integer(isJson ? "imageheight" : "height", 0, maxImageSide, 0);
    image.embedded = !isJson && node->has("data");
    if (const auto colour = readTiledColour(*node, isJson ? "transparentcolor" : "trans")) {
        image.file.transparent = Colour{static_cast<std::uint32_t>(*colour) & 0xffffffU};
    }
    return image;
}

} // namespace hedgerow
