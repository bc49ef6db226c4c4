#include "core/base/executor.h"
#include "core/base/text.h"
#include "core/formats/geo/readers.h"

#include <QRegularExpression>

namespace hedgerow {

namespace {

/// A literal, an identifier or a bracketed group in source code.
struct CodeItem {
    enum class Kind : std::uint8_t { Group, Text, Number, Word };
    Kind kind = Kind::Group;
    QString key;
    bool keyIsQuoted = false;
    QString value;
    qint64 line = 0;
    bool isClosed = false;
    std::vector<CodeItem> items;

    [[nodiscard]] bool isLiteral() const { return kind == Kind::Text || kind == Kind::Number; }
    [[nodiscard]] bool containsList() const {
        return std::ranges::count_if(items,
                                     [](const CodeItem& item) {
                                         return item.kind == Kind::Group && item.key.isEmpty() &&
                                                item.items.size() > 1;
                                     }) > 1 ||
               std::ranges::any_of(items, &CodeItem::containsList);
    }
    [[nodiscard]] bool isRecord() const {
        return std::ranges::any_of(items, &CodeItem::isLiteral) && !containsList();
    }
    [[nodiscard]] int count(Kind expectedKind) const {
        int total = kind == expectedKind ? 1 : 0;
        for (const CodeItem& item : items) {
            total += item.count(expectedKind);
        }
        return total;
    }
};

QString unescape(QStringView literal) {
    QString text;
    for (qsizetype i = 1; i + 1 < literal.size(); ++i) {
        bool isCode = false;
        const bool escaped = literal[i] == '\\';
        i += escaped ? 1 : 0;
        if (escaped && literal[i] == 'u') {
            const char16_t code = literal.mid(i + 1, 4).toUShort(&isCode, 16);
            text += isCode ? QChar(code) : literal[i];
            i += isCode ? 4 : 0;
        } else {
            text += literal[i];
        }
    }
    return text;
}

/// Parses the syntax that most languages share: brackets, literals, comments and `key: value`.
CodeItem parseCode(std::string_view utf8) {
    enum Token : std::uint8_t { Text = 1, Number, Word, Assign, Open, Close, Comma, Break };
    static const QRegularExpression token(
        R"re((?://|#|--\s)[^\n]*+|/\*[\s\S]*?\*/|("(?:[^"\\\n]++|\\.)*+"|'(?:[^'\\\n]++|\\.)*+'))re"
        R"re(|([-+]?(?:\d[\d_]*+\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?)\w*+|([\pL_][\pL\d_]*+))re"
        R"re(|(=>|[:=])|([(\[{])|([)\]}])|([,;])|(\n))re");
    constexpr std::size_t maxDepth = 64;

    std::vector<CodeItem> open(1);
    CodeItem next; // Accumulates the next item's key.
    bool afterValue = false;
    qint64 line = 1;
    const auto close = [&open](bool hasClosingBracket) {
        CodeItem group = std::move(open.back());
        group.isClosed = hasClosingBracket;
        open.pop_back();
        open.back().items.push_back(std::move(group));
    };
    const QString text = toText(utf8);
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        throwIfCancelled();
        const int kind = match.lastCapturedIndex();
        std::vector<CodeItem>& items = open.back().items;
        next.line = line;
        line += match.capturedView().count('\n');
        if (kind == Text || kind == Number || kind == Word) {
            next.kind = std::array{CodeItem::Kind::Text, CodeItem::Kind::Number,
                                   CodeItem::Kind::Word}[static_cast<std::size_t>(kind - Text)];
            next.value = kind == Text ? unescape(match.capturedView(kind)) : match.captured(kind);
            if (kind == Number) {
                next.value.remove('_');
            }
            // In `Size.large` or `new City`, only the last identifier is kept.
            if (afterValue && items.back().kind == CodeItem::Kind::Word) {
                next.key = items.back().key;
                items.pop_back();
            }
            items.push_back(std::exchange(next, {}));
        } else if (kind == Assign && afterValue) {
            next.key = items.back().value;
            next.keyIsQuoted = items.back().kind == CodeItem::Kind::Text;
            items.pop_back();
        } else if (kind == Open && open.size() <= maxDepth) {
            if (afterValue && items.back().kind == CodeItem::Kind::Word) {
                next.key = items.back().key;
                next.keyIsQuoted = items.back().keyIsQuoted;
                items.pop_back();
            }
            open.push_back(std::exchange(next, {}));
        } else if (kind == Close && open.size() > 1) {
            close(true);
        }
        afterValue = kind == Text || kind == Number || kind == Word;
    }
    while (open.size() > 1) {
        close(false);
    }
    return std::move(open.front());
}

template <class Visitor> void forEachRecord(const CodeItem& list, const Visitor& visit) {
    for (const CodeItem& item : list.items) {
        item.isRecord() ? visit(item) : forEachRecord(item, visit);
    }
}

void addCodeFields(const CodeItem& group, const QString& prefix, int& fieldIndex, PlaceRow& row,
                   PlaceTable& table) {
    static const QStringList nullLiterals{"null", "nil", "None", "nullptr", "undefined"};
    for (const CodeItem& item : group.items) {
        if (item.kind == CodeItem::Kind::Group) {
            addCodeFields(item, item.key.isEmpty() ? prefix : prefix + item.key + '.', fieldIndex,
                          row, table);
            continue;
        }
        ++fieldIndex;
        const Column column = table.findOrAddColumn(
            item.key.isEmpty() ? QString("column %1").arg(fieldIndex) : prefix + item.key);
        if (!row[column].text.empty()) {
            row.error = FormatTr::tr("it gives \"%1\" twice").arg(table.headers[column]);
        }
        if (item.isLiteral() || !nullLiterals.contains(item.value)) {
            row.set(column, {item.value.toStdString(), item.kind == CodeItem::Kind::Text});
        }
    }
}

} // namespace

bool looksLikeSourceCode(std::string_view text) {
    text = text.substr(0, 1 << 14);
    if (text.find_first_of("([{") == std::string_view::npos) {
        return false;
    }
    const CodeItem all = parseCode(text);
    int recordNumberCount = 0;
    forEachRecord(all, [&recordNumberCount](const CodeItem& record) {
        // Delimited text may bracket its coordinates, but has no strings or keys in the brackets.
        if (record.count(CodeItem::Kind::Text) > 0 || record.keyIsQuoted ||
            !record.items[0].key.isEmpty()) {
            recordNumberCount += record.count(CodeItem::Kind::Number);
        }
    });
    return recordNumberCount * 2 > all.count(CodeItem::Kind::Number);
}

void readSourceRecords(std::string_view text, PlaceTable& table) {
    forEachRecord(parseCode(text), [&table](const CodeItem& record) {
        PlaceRow& row = table.addRow(record.line);
        int fieldIndex = 0;
        if (record.keyIsQuoted) {
            row.set(table.findOrAddColumn("key"), {record.key.toStdString(), true});
            ++fieldIndex;
        }
        addCodeFields(record, {}, fieldIndex, row, table);
        if (!record.isClosed) {
            row.error = FormatTr::tr("its bracket is never closed");
        }
    });
}

} // namespace hedgerow
