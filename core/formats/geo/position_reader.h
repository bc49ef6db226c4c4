#pragma once

#include "core/formats/geo/columns.h"
#include "core/geometry/projection.h"

#include <expected>

namespace hedgerow {

/// Reads the position of each row. A coordinate may be spread over columns of degrees, minutes,
/// seconds and hemisphere letters, and its header may state the hemisphere.
class PositionReader {
public:
    /// `table` must outlive the reader, and `columns` must have a position.
    PositionReader(const PlaceTable& table, const PlaceColumns& columns);

    /// Returns the position, or why the row has none. Throws UserError if the hemisphere is the
    /// letter O, and neither the table nor PlaceColumns::letterO defines it.
    [[nodiscard]] std::expected<GeoPoint, QString> readPosition(const PlaceRow& row) const;
    /// Returns true if `column` is part of a coordinate.
    [[nodiscard]] bool usesColumn(Column column) const;
    /// Returns the assumptions that the user should verify.
    [[nodiscard]] const QStringList& getWarnings() const { return warnings_; }

private:
    struct AxisLayout {
        AngleContext context;
        Column degrees = noColumn;
        Column minutes = noColumn;
        Column seconds = noColumn;
        Column hemisphere = noColumn;
        Hemisphere headerHemisphere = Hemisphere::None;
        bool hasNegativeValues = false;
        bool isSignRedundant = false; ///< A minus sign repeats `headerHemisphere`.
    };

    void findMinuteColumns();
    void findHemisphereColumns();
    void findHeaderHemisphere(AxisLayout& axis);
    void detectPackedDigits();
    [[nodiscard]] Hemisphere inferLetterO() const;
    [[nodiscard]] std::expected<double, QString> readDegrees(const PlaceRow& row,
                                                             const AxisLayout& axis) const;

    const PlaceTable& table_;
    std::vector<HeaderInfo> headers_;
    std::array<AxisLayout, 2> axes_; ///< The latitude, then the longitude.
    mutable Hemisphere letterO_;     ///< Inferred on first use, unless the user selected it.
    QStringList warnings_;
};

} // namespace hedgerow
