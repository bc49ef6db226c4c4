#include "core/formats/tiled/tiled_node.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/xml_text.h"
#include "core/formats/common/encoding.h"

#include <cmath>

namespace hedgerow {

std::string sanitizeXmlText(const char* text) {
    const std::string_view view(text);
    const bool isAscii = std::ranges::all_of(view, [](unsigned char byte) { return byte < 0x80; });
    return isAscii ? std::string(view) : decodeControlCharacters(toText(view)).toStdString();
}

TiledFile::TiledFile(QString path) : path_(std::move(path)) {
    const QByteArray bytes = readFile(path_);
    const auto first =
        std::ranges::find_if(bytes, [](char byte) { return byte == '<' || byte == '{'; });
    if (first == bytes.end() ? bytes.trimmed().isEmpty() : *first == '{') {
        json_ = std::make_unique<JsonDocument>(bytes, path_);
    } else {
        xml_ = std::make_unique<XmlDocument>(
            decodeToUtf8(bytes, path_, getDeclaredEncoding(bytes, "UTF-8")), path_);
    }
}

TiledNode TiledFile::root() const {
    return json_ ? TiledNode(*this, json_->root()) : TiledNode(*this, xml_->getRoot());
}

const QString& TiledNode::path() const {
    return file_->path_;
}

bool TiledNode::has(const char* name) const {
    if (!json()) {
        return *xml().attribute(name).value() != '\0' || !xml().child(name).empty();
    }
    const auto member = json()->find(name);
    if (!member) {
        return false;
    }
    const bool isBlank = member->isNull() || (member->isBool() && !member->boolean()) ||
                         (member->isText() && member->text().empty()) ||
                         (member->isArray() && member->size() == 0);
    return !isBlank;
}

std::string TiledNode::text(const char* name, std::string_view defaultValue) const {
    if (!has(name)) {
        return std::string(defaultValue);
    }
    return json() ? std::string((*json())[name].text())
                  : sanitizeXmlText(xml().attribute(name).value());
}

double TiledNode::number(const char* name, double defaultValue) const {
    constexpr double maxMagnitude = 1e10;
    if (!has(name)) {
        return defaultValue;
    }
    bool valid = true;
    const double value = json() ? (*json())[name].number()
                                : QByteArray(xml().attribute(name).value()).toDouble(&valid);
    if (!valid || std::isnan(value)) {
        fail(name, FormatTr::tr("must be a number"));
    }
    if (std::abs(value) > maxMagnitude) {
        fail(
            name,
            FormatTr::tr("must be from %1 to %2").arg(toText(-maxMagnitude), toText(maxMagnitude)));
    }
    return value;
}

std::int64_t TiledNode::getInt64(const char* name, std::int64_t min, std::int64_t max,
                                 std::optional<std::int64_t> defaultValue) const {
    if (!has(name)) {
        if (!defaultValue) {
            fail(FormatTr::tr("\"%1\" is missing").arg(name));
        }
        return *defaultValue;
    }
    const double value = number(name);
    if (value != std::trunc(value)) {
        fail(name, FormatTr::tr("must be a whole number"));
    }
    const auto result = static_cast<std::int64_t>(value);
    if (result < min || result > max) {
        fail(name, FormatTr::tr("must be from %1 to %2").arg(min).arg(max));
    }
    return result;
}

bool TiledNode::getBool(const char* name, bool defaultValue) const {
    if (!json()) {
        return xml().attribute(name).as_bool(defaultValue);
    }
    const auto member = json()->find(name);
    return member ? member->boolean() : defaultValue;
}

std::optional<TiledNode> TiledNode::child(const char* name) const {
    if (!json()) {
        return xml().child(name).empty() ? std::nullopt
                                         : std::optional(wrapNode(xml().child(name)));
    }
    return has(name) ? std::optional(wrapNode((*json())[name])) : std::nullopt;
}

void TiledNode::forEach(const char* tag, const char* key,
                        const std::function<void(const TiledNode&)>& visit) const {
    if (json() && has(key)) {
        (*json())[key].forEachItem([&](JsonNode item) { visit(wrapNode(item)); });
    }
    for (const pugi::xml_node each : xml().children()) {
        if (each.type() == pugi::node_element && (!tag || std::string_view(tag) == each.name())) {
            visit(wrapNode(each));
        }
    }
}

void TiledNode::fail(const QString& reason) const {
    if (json()) {
        json()->fail(reason);
    }
    throw UserError(reason, getXmlLocation({}));
}

void TiledNode::fail(const char* name, const QString& reason) const {
    if (json()) {
        json()->find(name).value_or(*json()).fail(reason);
    }
    throw UserError(reason, getXmlLocation(name));
}

SourceLocation TiledNode::getXmlLocation(std::string_view attribute) const {
    SourceLocation location = file_->xml_->getLocation(xml());
    location.path =
        QString("<%1>").arg(xml().name()) + (attribute.empty() ? "" : ": ") + toText(attribute);
    return location;
}

} // namespace hedgerow
