#pragma once

// For .cpp files of this layer only: Boost is slow to compile.

#include "core/geometry/plane.h"

#include <boost/geometry/core/cs.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/polygon.hpp>
#include <boost/geometry/geometries/register/point.hpp>

BOOST_GEOMETRY_REGISTER_POINT_2D(hedgerow::Vec, double, boost::geometry::cs::cartesian, x, y)

namespace hedgerow {

using BoostBox = boost::geometry::model::box<Vec>;
/// Open rings. Outer rings have positive orientation, which is clockwise on screen.
using BoostPolygon = boost::geometry::model::polygon<Vec, false, false>;

} // namespace hedgerow
