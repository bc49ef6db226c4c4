#include "core/geometry/closest_pairs.h"

#include "core/geometry/globe.h"

#include <boost/geometry.hpp>
#include <boost/geometry/index/rtree.hpp>

#include <numbers>

namespace hedgerow {

namespace {

/// The unpaired points of one side. Coincident points share a site, so that they cost one query.
class SiteIndex {
public:
    using UnitVector = boost::geometry::model::point<double, 3, boost::geometry::cs::cartesian>;

    struct Site {
        GeoPoint geo;
        UnitVector direction;
        std::vector<std::size_t> unpaired; ///< Indices of the points, in descending order.
    };

    explicit SiteIndex(std::span<const GeoPoint> points) {
        std::map<std::pair<double, double>, std::size_t> siteByPosition;
        for (std::size_t i = points.size(); i-- > 0;) {
            const auto [entry, isNew] =
                siteByPosition.try_emplace({points[i].longitude, points[i].latitude}, sites.size());
            if (isNew) {
                sites.push_back({points[i], toUnitVector(points[i]), {}});
                tree_.insert({sites.back().direction, entry->second});
            }
            sites[entry->second].unpaired.push_back(i);
        }
    }

    [[nodiscard]] std::optional<std::size_t> findNearest(const UnitVector& direction) const {
        Entry nearest;
        return tree_.query(boost::geometry::index::nearest(direction, 1), &nearest) > 0
                   ? std::optional(nearest.second)
                   : std::nullopt;
    }

    /// Removes and returns the lowest unpaired index of `site`.
    std::size_t takePoint(std::size_t site) {
        const std::size_t index = sites[site].unpaired.back();
        sites[site].unpaired.pop_back();
        if (sites[site].unpaired.empty()) {
            tree_.remove(Entry(sites[site].direction, site));
        }
        return index;
    }

    std::vector<Site> sites;

private:
    using Entry = std::pair<UnitVector, std::size_t>;

    static UnitVector toUnitVector(GeoPoint point) {
        const double longitude = point.longitude * std::numbers::pi / 180;
        const double latitude = point.latitude * std::numbers::pi / 180;
        return {std::cos(latitude) * std::cos(longitude), std::cos(latitude) * std::sin(longitude),
                std::sin(latitude)};
    }

    boost::geometry::index::rtree<Entry, boost::geometry::index::quadratic<16>> tree_;
};

} // namespace

// The nearest-neighbour chain algorithm: follows nearest neighbours from side to side until two
// are mutual. Such a pair is in the greedy matching, and the rest of the chain remains valid.
std::vector<std::pair<std::size_t, std::size_t>> findClosestPairs(std::span<const GeoPoint> first,
                                                                  std::span<const GeoPoint> second,
                                                                  double maxKilometres) {
    struct ChainLink {
        std::size_t site;
        double distanceToPrevious;
    };
    std::array sides{SiteIndex(first), SiteIndex(second)};
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    std::vector<ChainLink> chain; // Even positions are sites of `first`.
    for (std::size_t start = 0; start < sides[0].sites.size();) {
        if (chain.empty()) {
            if (sides[0].sites[start].unpaired.empty()) {
                ++start;
                continue;
            }
            chain.push_back({start, std::numeric_limits<double>::infinity()});
        }
        const std::size_t side = (chain.size() - 1) % 2;
        const SiteIndex::Site& top = sides[side].sites[chain.back().site];
        const std::optional<std::size_t> nearest = sides[1 - side].findNearest(top.direction);
        if (!nearest) {
            break;
        }
        const SiteIndex::Site& neighbour = sides[1 - side].sites[*nearest];
        const double distance = boost::geometry::distance(top.direction, neighbour.direction);
        if (chain.size() == 1 && getGreatCircleDistance(top.geo, neighbour.geo) > maxKilometres) {
            sides[0].takePoint(start);
            chain.clear();
        } else if (distance < chain.back().distanceToPrevious) {
            chain.push_back({*nearest, distance});
        } else {
            const std::size_t topIndex = sides[side].takePoint(chain.back().site);
            chain.pop_back();
            const std::size_t previousIndex = sides[1 - side].takePoint(chain.back().site);
            chain.pop_back();
            pairs.emplace_back(side == 0 ? topIndex : previousIndex,
                               side == 0 ? previousIndex : topIndex);
        }
    }
    return pairs;
}

} // namespace hedgerow
