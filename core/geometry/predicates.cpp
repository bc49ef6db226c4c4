#include "core/geometry/predicates.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace hedgerow {

int getProductSumSign(std::int64_t a1, std::int64_t b1, std::int64_t a2, std::int64_t b2,
                      std::int64_t a3, std::int64_t b3) {
    using Int128 = boost::multiprecision::int128_t;
    return ((Int128(a1) * b1) + (Int128(a2) * b2) + (Int128(a3) * b3)).sign();
}

} // namespace hedgerow
