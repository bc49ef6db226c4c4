#include "core/formats/geo/column_types.h"

#include "core/base/executor.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace hedgerow {

namespace {

std::optional<bool> parseBoolean(const std::string& text) {
    const QByteArrayView word(text.data(), std::ssize(text));
    const bool isTrue = word.compare("true", Qt::CaseInsensitive) == 0;
    return isTrue || word.compare("false", Qt::CaseInsensitive) == 0 ? std::optional(isTrue)
                                                                     : std::nullopt;
}

/// Returns the number in the C locale, or an empty array. A leading zero or plus sign marks a code.
QByteArray normalizeNumber(const std::string& text, char decimalMark) {
    const std::string_view digits = std::string_view(text).substr(text.starts_with('-') ? 1 : 0);
    const std::size_t nonDigit = digits.find_first_not_of("0123456789");
    if (digits.empty() || (digits[0] == '0' && std::min(nonDigit, digits.size()) > 1)) {
        return {};
    }
    QByteArray number = QByteArray::fromStdString(text);
    if (nonDigit == std::string_view::npos ||
        (nonDigit > 0 && digits[nonDigit] == decimalMark && nonDigit + 1 < digits.size() &&
         digits.find_first_not_of("0123456789", nonDigit + 1) == std::string_view::npos)) {
        return number.replace(decimalMark, '.');
    }
    static const QString pattern =
        R"(^([-−]?)(0|[1-9]\d{0,2}(?:[%1 '’\x{a0}\x{202f}]\d{3})+|[1-9]\d*)(?:[%2](\d+))?([eE][-+]\d{1,2})?$)";
    static const QRegularExpression withPoint(pattern.arg(",", "."));
    static const QRegularExpression withComma(pattern.arg(".", ","));
    static const QRegularExpression groupSeparator("\\D");
    const auto match = (decimalMark == '.' ? withPoint : withComma).match(toText(text));
    if (!match.hasMatch()) {
        return {};
    }
    return ((match.capturedLength(1) > 0 ? "-" : "") + match.captured(2).remove(groupSeparator) +
            (match.capturedLength(3) > 0 ? '.' + match.captured(3) : QString()) + match.captured(4))
        .toLatin1();
}

/// Returns the first decimal mark in the coordinates, or 0.
char findCoordinateMark(const PlaceTable& table, const PlaceColumns& columns) {
    for (const PlaceRow& row : table.rows) {
        const std::string text = row[columns.latitude].text + row[columns.longitude].text;
        if (const std::size_t index = text.find_first_of(".,"); index != std::string::npos) {
            return text[index];
        }
    }
    return 0;
}

} // namespace

ColumnType::ColumnType(const PlaceTable& table, Column column, Purpose purpose) {
    throwIfCancelled();
    const auto isIgnored = [&](const PlaceRow& row) {
        return row[column].text.empty() || !row.error.isEmpty() ||
               (row[column].isText && purpose == Purpose::Property);
    };
    isBoolean_ = std::ranges::all_of(table.rows, [&](const PlaceRow& row) {
        return isIgnored(row) || parseBoolean(row[column].text).has_value();
    });
    std::vector<Reading> remaining;
    for (const PlaceRow& row : table.rows) {
        if (isIgnored(row)) {
            continue;
        }
        const std::string& text = row[column].text;
        const bool hasMark = text.find_first_of(".,") != std::string::npos;
        remaining.clear();
        bool isInteger = false;
        bool isNumber = false;
        for (const Reading& reading : readings_) {
            if (hasMark || &reading == readings_.data()) {
                const QByteArray number = normalizeNumber(text, reading.decimalMark);
                number.toLongLong(&isInteger);
                // An integer beyond 64 bits is a code.
                isNumber = isInteger || (number.size() < 100 &&
                                         (number.contains('.') || number.toLower().contains('e')));
            }
            if (isNumber) {
                remaining.push_back({reading.decimalMark, reading.isInteger && isInteger});
            }
        }
        if (!remaining.empty()) {
            readings_.swap(remaining);
            firstRowWithMark_ = hasMark && !firstRowWithMark_ ? &row : firstRowWithMark_;
        } else if (purpose == Purpose::Property) {
            readings_.clear();
            return;
        }
    }
}

/// Returns the decimal mark that the rest of the table uses, or 0 if it has none or both.
char ColumnType::inferDecimalMark(const PlaceTable& table, const PlaceColumns& columns) {
    char mark = findCoordinateMark(table, columns);
    if (table.separator == 0 || table.separator == ',') {
        return mark == 0 ? '.' : mark;
    }
    for (Column column = 0; column < table.getColumnCount(); ++column) {
        if (const ColumnType type(table, column, Purpose::Property); type.readings_.size() == 1) {
            if (mark != 0 && mark != type.readings_[0].decimalMark) {
                return 0;
            }
            mark = type.readings_[0].decimalMark;
        }
    }
    return mark;
}

ColumnType ColumnType::infer(const PlaceTable& table, Column column, const PlaceColumns& columns,
                             Purpose purpose, QStringList& warnings) {
    ColumnType type(table, column, purpose);
    if (type.readings_.size() < 2 || !type.firstRowWithMark_) {
        return type;
    }
    const char mark =
        columns.decimalMark != 0 ? columns.decimalMark : inferDecimalMark(table, columns);
    const std::string& text = (*type.firstRowWithMark_)[column].text;
    const auto describe = [&](const QString& message) {
        return Error{ErrorCode::AmbiguousInput,
                     message.arg(toText(text), table.headers[column], normalizeNumber(text, '.'),
                                 normalizeNumber(text, ',')),
                     table.getLocation(*type.firstRowWithMark_)};
    };
    if (mark == 0) {
        throw UserError(describe(FormatTr::tr(
            "\"%1\" in column \"%2\" is %3 with a decimal point, and %4 with a decimal comma. "
            "Set \"Decimal mark\" (--decimal-mark) to point or comma.")));
    }
    // Semicolons usually accompany decimal commas, even where coordinates were pasted with points.
    if (columns.decimalMark == 0 && mark == '.' && table.separator == ';') {
        warnings << describe(
                        FormatTr::tr("\"%1\" in column \"%2\" is read as %3, since the table has "
                                     "decimal points. With --decimal-mark comma it is %4."))
                        .toString();
    }
    std::erase_if(type.readings_, [mark](Reading reading) { return reading.decimalMark != mark; });
    return type;
}

PropertyValue ColumnType::parseValue(const PlaceField& field) const {
    if (!field.isText && isBoolean_) {
        return parseBoolean(field.text).value_or(false);
    }
    if (field.isText || readings_.empty()) {
        return field.text;
    }
    const QByteArray number = normalizeNumber(field.text, readings_[0].decimalMark);
    if (readings_[0].isInteger) {
        return std::int64_t{number.toLongLong()};
    }
    return number.toDouble();
}

std::optional<double> ColumnType::parseNumber(const PlaceField& field) const {
    const char mark = readings_.empty() ? '.' : readings_[0].decimalMark;
    QByteArray number = normalizeNumber(field.text, mark);
    if (number.isEmpty() && (mark == '.' || !field.text.contains('.'))) {
        number = QByteArray::fromStdString(field.text).replace(mark, '.');
    }
    bool isNumber = false;
    const double value = number.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace hedgerow
