#pragma once

#include "core/formats/geo/columns.h"
#include "core/model/properties.h"

#include <optional>

namespace hedgerow {

/// The narrowest type that represents every value of a column. A column that contains the code
/// `001001` is therefore text.
class ColumnType {
public:
    enum class Purpose : std::uint8_t {
        Property,
        Ranking, ///< Infers the type from the values that are numbers, and ignores the others.
    };

    /// Throws UserError if a value such as `2.873` has two readings, and neither the table nor
    /// PlaceColumns::decimalMark selects one. Appends to `warnings` if the evidence is weak.
    [[nodiscard]] static ColumnType infer(const PlaceTable& table, Column column,
                                          const PlaceColumns& columns, Purpose purpose,
                                          QStringList& warnings);

    /// `field` must be a non-empty field of this column.
    [[nodiscard]] PropertyValue parseValue(const PlaceField& field) const;
    /// Also accepts numbers that a property would keep as text, such as `007`.
    [[nodiscard]] std::optional<double> parseNumber(const PlaceField& field) const;

private:
    /// The column's interpretation under one decimal mark.
    struct Reading {
        char decimalMark;
        bool isInteger = true;
    };

    ColumnType(const PlaceTable& table, Column column, Purpose purpose);
    [[nodiscard]] static char inferDecimalMark(const PlaceTable& table,
                                               const PlaceColumns& columns);

    bool isBoolean_ = false;
    /// Those under which every value is a number. Empty for text.
    std::vector<Reading> readings_{{'.'}, {','}};
    const PlaceRow* firstRowWithMark_ = nullptr;
};

} // namespace hedgerow
