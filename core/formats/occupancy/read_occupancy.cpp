#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/common/csv_reader.h"
#include "core/formats/common/encoding.h"
#include "core/formats/occupancy/occupancy.h"

#include <QRegularExpression>

namespace hedgerow {

namespace {

/// Also accepts `2.0` and `2e0`, as numeric libraries write them.
std::optional<double> parseOccupancyNumber(std::string_view field) {
    if (field.size() == 1 && field[0] >= '0' && field[0] <= '9') {
        return field[0] - '0';
    }
    QString text = toText(field);
    if (text.endsWith(",0") || text.endsWith(",00")) {
        text.replace(',', '.');
    }
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

/// Matches error values such as `#DIV/0!`, which are neither comments nor headers.
bool isSpreadsheetError(std::string_view field) {
    static const QRegularExpression form(R"(^#(N/?[AV]|\p{Lu}[\p{Lu}/0]*[!?])$)");
    return toText(field).contains(form);
}

char detectSeparator(QByteArrayView line) {
    for (const char separator : {'\t', ';', '|', ','}) {
        if (line.contains(separator)) {
            return separator;
        }
    }
    return ' ';
}

class OccupancyReader {
public:
    explicit OccupancyReader(const QString& source) { matrix_.source = source; }

    Occupancy read(QByteArrayView text) && {
        while (!text.isEmpty()) {
            const auto* end =
                std::ranges::find_if(text, [](char each) { return each == '\n' || each == '\r'; });
            const QByteArrayView line(text.begin(), end);
            text = QByteArrayView(end, text.end());
            text = text.sliced(text.startsWith("\r\n") ? 2 : std::min<qsizetype>(text.size(), 1));
            ++line_;
            if (line.contains('\t') || !line.trimmed().isEmpty()) {
                readLine(line);
            }
        }
        removeMarkedLabels();
        removePadding();
        if (matrix_.width == 0 || matrix_.height == 0) {
            throw UserError(FormatTr::tr("holds no numbers"), {matrix_.source});
        }
        checkSize(maxBoardSide + 1); // The first row or column may be labels.
        const bool hasIndex = headerHasBlankCorner_ && matrix_.width == headerWidth_ &&
                              findCountingEdges(matrix_).hasIndexColumn;
        return removeLabels(std::move(matrix_), {.hasIndexColumn = hasIndex});
    }

private:
    [[nodiscard]] int getFieldCount() const { return static_cast<int>(fields_.size()); }
    [[nodiscard]] std::string_view getField(int column) const {
        return fields_[static_cast<std::size_t>(column)];
    }

    void readLine(QByteArrayView line) {
        if (!hasNumbers_) {
            separator_ = detectSeparator(line);
        }
        // Far longer than any row of a board, so it is not worth splitting.
        if (line.size() > qsizetype{256} * maxBoardSide) {
            throwSizeError();
        }
        CsvReader reader(std::string_view(line.data(), line.data() + line.size()), {separator_});
        fields_.assign(reader.readRecord() ? reader.getFieldCount() : 0, {});
        for (std::size_t index = 0; index < fields_.size(); ++index) {
            fields_[index] = reader.getField(index);
        }
        int filledCount = 0;
        int numbers = 0;
        for (int x = 0; x < getFieldCount() && !hasNumbers_; ++x) {
            filledCount += getField(x).empty() ? 0 : 1;
            numbers += parseOccupancyNumber(getField(x)) ? 1 : 0;
        }

        if (filledCount > 0 && !isSpreadsheetError(getField(0)) &&
            (numbers == 0 || line.startsWith('#') ||
             (separator_ == ' ' && 2 * numbers < filledCount))) {
            matrix_.height = 0; // A title, or a row of headers.
            usedRows_.clear();
            headerHasBlankCorner_ = getField(0).empty();
            headerWidth_ = getFieldCount();
            return;
        }
        if (!hasNumbers_) {
            matrix_.width = getFieldCount();
            usedColumns_.resize(static_cast<std::size_t>(matrix_.width));
            hasNumbers_ = numbers > 0;
            startsBlank_ = getFieldCount() > 0 && getField(0).empty();
        }
        readRow();
    }

    void readRow() {
        const int y = matrix_.height++;
        usedRows_.push_back(false);
        checkSize(2 * maxBoardSide); // Some of it may yet prove to be padding.
        for (int x = 0; x < getFieldCount(); ++x) {
            if (getField(x).empty()) {
                continue;
            }
            const std::optional<double> number = parseOccupancyNumber(getField(x));
            if (!number || std::abs(*number) > 1e9 || *number != std::trunc(*number)) {
                throwLineError(
                    FormatTr::tr("\"%1\" in column %2 is not a whole number of up to 9 digits")
                        .arg(toText(getField(x).substr(0, 40)), QString::number(x + 1)));
            }
            if (x >= matrix_.width) {
                throwWidthError();
            }
            usedRows_.back() = true;
            usedColumns_[static_cast<std::size_t>(x)] = true;
            if (*number != 0) {
                matrix_.occupied.emplace_back(Coord{x, y}, static_cast<int>(*number));
            } else {
                hasExplicitZeros_ = true;
            }
        }
        if (usedRows_.back() && getFieldCount() < matrix_.width &&
            std::find(usedColumns_.begin() + getFieldCount(), usedColumns_.end(), true) !=
                usedColumns_.end()) {
            throwWidthError();
        }
        if (matrix_.occupied.size() > maxUnits + (2 * std::size_t{maxBoardSide})) {
            throwLineError(FormatTr::tr("there are more units than the limit of %1").arg(maxUnits));
        }
    }

    /// Data frames number their columns along the top and their rows down the side, and leave the
    /// corner blank.
    void removeMarkedLabels() {
        if (!startsBlank_ ||
            std::min(matrix_.width, matrix_.height) < (hasExplicitZeros_ ? 2 : 3)) {
            return;
        }
        const auto isOnEdge = [](const auto& each) {
            return each.first.x == 0 || each.first.y == 0;
        };
        for (const int first : {0, 1}) {
            const auto counts = [&](const auto& each) {
                return !isOnEdge(each) || each.second == each.first.x + each.first.y - 1 + first;
            };
            if (std::ranges::all_of(matrix_.occupied, counts) &&
                std::ranges::count_if(matrix_.occupied, isOnEdge) ==
                    matrix_.width + matrix_.height - 4 + (2 * first)) {
                std::erase_if(matrix_.occupied, isOnEdge);
                usedRows_[0] = false;
                usedColumns_[0] = false;
                hasExplicitZeros_ = true;
                return;
            }
        }
    }

    /// Where empty cells are written as 0, a row or column with nothing in it is no part of the
    /// board.
    void removePadding() {
        if (!hasExplicitZeros_ && hasNumbers_) {
            return;
        }
        const auto compact = [this](const std::vector<bool>& used, int Coord::* axis) {
            std::vector<int> newIndices;
            int keptCount = 0;
            for (const bool isUsed : used) {
                newIndices.push_back(keptCount);
                keptCount += isUsed ? 1 : 0;
            }
            for (auto& [at, number] : matrix_.occupied) {
                at.*axis = newIndices[static_cast<std::size_t>(at.*axis)];
            }
            return keptCount;
        };
        matrix_.width = compact(usedColumns_, &Coord::x);
        matrix_.height = compact(usedRows_, &Coord::y);
    }

    void checkSize(int maxSide) const {
        if (std::max(matrix_.width, matrix_.height) > maxSide) {
            throwSizeError();
        }
    }
    [[noreturn]] void throwSizeError() const {
        throw UserError(
            Error{ErrorCode::LimitExceeded,
                  FormatTr::tr("is larger than the limit of %1 cells a side").arg(maxBoardSide),
                  {matrix_.source}});
    }
    [[noreturn]] void throwWidthError() const {
        throwLineError(FormatTr::tr("this row has %1 columns, but the first has %2")
                           .arg(getFieldCount())
                           .arg(matrix_.width));
    }
    [[noreturn]] void throwLineError(const QString& reason) const {
        throw UserError(reason, {matrix_.source, line_});
    }

    Occupancy matrix_;
    std::vector<std::string_view> fields_; ///< Of the line being read.
    char separator_ = ',';
    qint64 line_ = 0;
    std::vector<bool> usedRows_;
    std::vector<bool> usedColumns_;
    bool hasNumbers_ = false;
    bool startsBlank_ = false;
    bool hasExplicitZeros_ = false;
    bool headerHasBlankCorner_ = false; ///< Of the last line of text above the numbers.
    int headerWidth_ = 0;
};

} // namespace

Occupancy readOccupancy(const QByteArray& bytes, const QString& source, const QString& encoding) {
    const QByteArray utf8 = decodeToUtf8(bytes, source, encoding);
    return OccupancyReader(source).read(utf8);
}

} // namespace hedgerow
