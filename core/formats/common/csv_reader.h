#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

struct csv_parser;

namespace hedgerow {

struct CsvDialect {
    char separator = ','; ///< A run of spaces counts as one separator.
    bool hasQuoting = true;
};

/// Reads delimited UTF-8 text one record at a time, and skips blank lines. Quoted fields follow
/// RFC 4180. A quote that does not delimit a field is text, and never joins two records.
class CsvReader {
public:
    /// `text` must outlive the reader.
    CsvReader(std::string_view text, CsvDialect dialect);

    /// Advances to the next record. Returns false at the end of the text.
    bool readRecord();

    [[nodiscard]] std::size_t getFieldCount() const { return fieldEnds_.size() - 1; }
    /// Returns the field without its quotes and padding. The view is valid until readRecord().
    [[nodiscard]] std::string_view getField(std::size_t index) const {
        return {fieldText_.data() + fieldEnds_[index], fieldEnds_[index + 1] - fieldEnds_[index]};
    }
    /// Returns the record's first line number, from 1.
    [[nodiscard]] std::ptrdiff_t getLineNumber() const { return recordLine_; }
    /// Returns true if a field opens a quote that is never closed. The record is then one line.
    [[nodiscard]] bool hasUnclosedQuote() const { return hasUnclosedQuote_; }

private:
    std::string_view takeLine();
    void resetRecord(char quote);
    bool parseLine(std::string_view line);
    bool parseQuotedRecord(std::string_view firstLine);
    void parseLiteralRecord(std::string_view line);

    std::unique_ptr<csv_parser, void (*)(csv_parser*)> parser_;
    std::string_view remaining_;
    CsvDialect dialect_;
    std::ptrdiff_t lineCount_ = 0;
    std::ptrdiff_t recordLine_ = 0;
    std::string fieldText_; ///< The record's fields, concatenated.
    std::vector<std::size_t> fieldEnds_{0};
    bool isRecordComplete_ = false;
    bool hasUnclosedQuote_ = false;
};

} // namespace hedgerow
