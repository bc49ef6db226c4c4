#include "core/formats/common/xml_document.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace hedgerow {

XmlDocument::XmlDocument(QByteArray utf8, QString source)
    : utf8_(std::move(utf8)), source_(std::move(source)) {
    const pugi::xml_parse_result result =
        tree_.load_buffer(utf8_.constData(), static_cast<std::size_t>(utf8_.size()),
                          pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_doctype,
                          pugi::encoding_utf8);
    if (!result) {
        throw UserError(FormatTr::tr("this is not valid XML: %1").arg(result.description()),
                        getLocation(result.offset));
    }
    // The parser would leave references to such entities in the text.
    if (const pugi::xml_node first = tree_.first_child();
        first.type() == pugi::node_doctype &&
        std::string_view(first.value()).contains("<!ENTITY")) {
        throw UserError(Error{ErrorCode::Unsupported,
                              FormatTr::tr("entity declarations are not supported"),
                              getLocation(first)});
    }
}

SourceLocation XmlDocument::getLocation(pugi::xml_node node) const {
    return getLocation(node.offset_debug());
}

SourceLocation XmlDocument::getLocation(std::ptrdiff_t offset) const {
    const qsizetype target = std::clamp<qsizetype>(offset, 0, utf8_.size());
    const auto [begin, end] = std::minmax(target, cachedOffset_);
    const qsizetype lineCount = std::count(utf8_.cbegin() + begin, utf8_.cbegin() + end, '\n');
    cachedLine_ += target < cachedOffset_ ? -lineCount : lineCount;
    cachedOffset_ = target;
    return {source_, cachedLine_};
}

QString getDeclaredEncoding(const QByteArray& bytes, const QString& defaultEncoding) {
    static const QRegularExpression declaration(
        R"(^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf)([\w.:-]+))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = declaration.match(QString::fromLatin1(bytes.left(200)));
    return match.hasMatch() ? match.captured(1) : defaultEncoding;
}

} // namespace hedgerow
