#pragma once

#include <QString>

#include <cstdint>
#include <expected>
#include <stdexcept>

namespace hedgerow {

/// The cause of an error, for callers that react to it.
enum class ErrorCode : std::uint8_t {
    InvalidInput,    ///< A file or a text does not follow its format.
    AmbiguousInput,  ///< It has several readings, and an option selects one.
    InvalidArgument, ///< A value is outside its range.
    Unsupported,     ///< The board or the format cannot have this.
    LimitExceeded,
    NotFound, ///< A name, key or reference denotes nothing.
    DuplicateName,
    InvalidCell, ///< The cell is outside the board, or is a ghost.
    CellOccupied,
    InUse, ///< The object cannot be removed, since the map needs it.
    ReadOnly,
    UnresolvedConflict,
    ReadFailed,
    WriteFailed,
    OverwriteRefused,
};

/// A position in an input. Each field is empty or 0 where it is unknown.
struct SourceLocation {
    QString file;
    qsizetype line = 0;   ///< From 1.
    qsizetype column = 0; ///< From 1.
    QString path;         ///< Within the document, such as `units[3].team`.
};

/// An error for users: what is wrong, and where.
struct Error {
    ErrorCode code = ErrorCode::InvalidInput;
    QString message; ///< Translated, and without the location.
    SourceLocation location;

    /// Returns `file:line:column: path: message`, without the parts that are unknown.
    [[nodiscard]] QString toString() const;
};

/// Carries an Error out of a reader or a writer. Operations return theirs in std::expected.
class UserError : public std::runtime_error {
public:
    explicit UserError(Error error);
    explicit UserError(const QString& message, SourceLocation location = {});

    [[nodiscard]] const Error& getError() const { return error_; }
    /// Returns the message with its location.
    [[nodiscard]] QString message() const { return error_.toString(); }

private:
    Error error_;
};

/// Returns the value of `result`, or throws its error as a UserError.
template <class Value> Value getOrThrow(std::expected<Value, Error> result) {
    if (!result) {
        throw UserError(std::move(result).error());
    }
    return *std::move(result);
}

} // namespace hedgerow
