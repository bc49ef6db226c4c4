#pragma once

#include "core/base/error.h"

#include <pugixml.hpp>

#include <string_view>

namespace hedgerow {

/// A parsed XML file. Namespace prefixes are not resolved, since devices omit their declarations.
class XmlDocument {
public:
    /// Throws UserError with `source` and the line if `utf8` is not well formed.
    XmlDocument(QByteArray utf8, QString source);
    Q_DISABLE_COPY_MOVE(XmlDocument)

    [[nodiscard]] pugi::xml_node getRoot() const { return tree_.document_element(); }
    /// Takes amortized constant time for nodes in document order. Not thread-safe.
    [[nodiscard]] SourceLocation getLocation(pugi::xml_node node) const;

private:
    [[nodiscard]] SourceLocation getLocation(std::ptrdiff_t offset) const;

    QByteArray utf8_;
    QString source_;
    pugi::xml_document tree_;
    mutable qsizetype cachedOffset_ = 0;
    mutable qsizetype cachedLine_ = 1;
};

/// Returns the legacy encoding that the XML declaration names, or else `defaultEncoding`.
[[nodiscard]] QString getDeclaredEncoding(const QByteArray& bytes, const QString& defaultEncoding);

/// Returns the name of an element or attribute without its namespace prefix.
[[nodiscard]] std::string_view getLocalName(const auto& node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

} // namespace hedgerow
