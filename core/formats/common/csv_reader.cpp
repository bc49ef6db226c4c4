#include "core/formats/common/csv_reader.h"

#include "core/base/executor.h"

#include <csv.h>

#include <algorithm>

namespace hedgerow {

namespace {

/// Never occurs in UTF-8, so it disables quoting.
constexpr char noQuote = '\xFF';

void destroyCsvParser(csv_parser* parser) {
    const std::unique_ptr<csv_parser> owner(parser);
    csv_free(parser);
}

} // namespace

CsvReader::CsvReader(std::string_view text, CsvDialect dialect)
    : parser_(new csv_parser{}, destroyCsvParser), remaining_(text), dialect_(dialect) {
    csv_init(parser_.get(), 0);
    csv_set_delim(parser_.get(), static_cast<unsigned char>(dialect.separator));
    csv_set_blk_size(parser_.get(), 1 << 16);
}

bool CsvReader::readRecord() {
    const std::size_t previousFieldCount = getFieldCount();
    std::string_view line;
    while (line.find_first_not_of(dialect_.separator == '\t' ? " \r\n" : " \t\r\n") ==
           std::string_view::npos) {
        if (remaining_.empty()) {
            return false;
        }
        line = takeLine();
    }
    recordLine_ = lineCount_;
    hasUnclosedQuote_ = false;
    if (!dialect_.hasQuoting || !line.contains('"')) {
        parseLiteralRecord(line);
        return true;
    }

    const std::string_view afterLine = remaining_;
    const bool isValid = parseQuotedRecord(line);
    // TSV has no quoting, although spreadsheets write it. Quotes around a tab are therefore text
    // if the line has the expected field count without them.
    const bool hidesTabs = dialect_.separator == '\t' && fieldText_.contains('\t') &&
                           std::cmp_equal(std::ranges::count(line, '\t') + 1, previousFieldCount);
    if (!isValid || hidesTabs) {
        remaining_ = afterLine;
        lineCount_ = recordLine_;
        parseLiteralRecord(line);
    }
    return true;
}

/// Returns the next line with its terminator: LF, CR or CRLF.
std::string_view CsvReader::takeLine() {
    if (++lineCount_ % 1024 == 0) {
        throwIfCancelled();
    }
    const auto terminator =
        std::ranges::find_if(remaining_, [](char each) { return each == '\n' || each == '\r'; });
    const auto length = static_cast<std::size_t>(terminator - remaining_.begin());
    const std::string_view line =
        remaining_.substr(0, length + (remaining_.substr(length).starts_with("\r\n") ? 2 : 1));
    remaining_.remove_prefix(line.size());
    return line;
}

void CsvReader::resetRecord(char quote) {
    csv_set_opts(parser_.get(), 0);
    csv_fini(parser_.get(), nullptr, nullptr, nullptr);
    csv_set_quote(parser_.get(), static_cast<unsigned char>(quote));
    fieldText_.clear();
    fieldEnds_.resize(1);
    isRecordComplete_ = false;
}

/// Returns false if a quoted field contains an unescaped quote, which is kept as text.
bool CsvReader::parseLine(std::string_view line) {
    const auto onField = [](void* data, std::size_t size, void* self) {
        auto& reader = *static_cast<CsvReader*>(self);
        if (size > 0) {
            reader.fieldText_.append(static_cast<const char*>(data), size);
        }
        if (size > 0 || reader.dialect_.separator != ' ') {
            reader.fieldEnds_.push_back(reader.fieldText_.size());
        }
    };
    const auto onRecordEnd = [](int, void* self) {
        static_cast<CsvReader*>(self)->isRecordComplete_ = true;
    };
    const auto parse = [&](std::string_view bytes, unsigned char options) {
        csv_set_opts(parser_.get(), options);
        return csv_parse(parser_.get(), bytes.data(), bytes.size(), onField, onRecordEnd, this);
    };
    const bool isTerminated = line.ends_with('\n') || line.ends_with('\r');
    bool isWellFormed = true;
    // Strict mode stops at every irregular quote, which includes seconds of arc in a bare field.
    while (line.remove_prefix(parse(line, CSV_STRICT)), !line.empty()) {
        isWellFormed = isWellFormed && parser_->quoted == 0;
        if (parse(line.substr(0, 1), 0) == 0) {
            throw std::bad_alloc();
        }
        line.remove_prefix(1);
    }
    if (!isTerminated) {
        parse("\n", 0);
    }
    return isWellFormed;
}

/// Returns false if the quotes in `firstLine` do not delimit fields.
bool CsvReader::parseQuotedRecord(std::string_view firstLine) {
    resetRecord('"');
    const bool isTabSeparated = dialect_.separator == '\t';
    if (!parseLine(firstLine)) {
        // A writer that quotes fields may omit the escapes, as in "41°54'0"N".
        return isRecordComplete_ && !isTabSeparated &&
               !fieldText_.contains(std::string{dialect_.separator, '"'});
    }
    while (!isRecordComplete_) {
        if (remaining_.empty() || !parseLine(takeLine())) {
            hasUnclosedQuote_ = !isTabSeparated;
            return false;
        }
    }
    return true;
}

void CsvReader::parseLiteralRecord(std::string_view line) {
    resetRecord(noQuote);
    parseLine(line);
}

} // namespace hedgerow
