#include "core/formats/geo/crs.h"

#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace hedgerow {

namespace {

struct EpsgRange {
    int first;
    int last;
};

/// The codes of EPSG 10.076 that are in degrees from Greenwich. A range may also span vertical and
/// geocentric codes, whose coordinates fail the range check, but no projected one.
constexpr auto greenwichDegreeCodes = std::to_array<EpsgRange>(
    {{3819, 3824}, {3888, 3889}, {3906, 3906},   {4001, 4025},   {4027, 4036},  {4040, 4047},
     {4052, 4055}, {4074, 4081}, {4120, 4216},   {4218, 4388},   {4463, 4466},  {4469, 4470},
     {4472, 4472}, {4475, 4483}, {4490, 4490},   {4555, 4558},   {4600, 4646},  {4657, 4765},
     {4823, 4824}, {4883, 4900}, {4907, 5013},   {5132, 5132},   {5228, 5228},  {5233, 5233},
     {5245, 5246}, {5251, 5252}, {5263, 5264},   {5323, 5324},   {5340, 5342},  {5353, 5354},
     {5359, 5360}, {5364, 5365}, {5370, 5381},   {5392, 5393},   {5451, 5451},  {5464, 5464},
     {5467, 5467}, {5488, 5489}, {5498, 5500},   {5524, 5527},   {5545, 5546},  {5560, 5561},
     {5592, 5593}, {5628, 5628}, {5681, 5681},   {5830, 5830},   {5885, 5886},  {5942, 5942},
     {6134, 6135}, {6144, 6144}, {6207, 6207},   {6310, 6311},   {6318, 6325},  {6349, 6349},
     {6364, 6365}, {6649, 6649}, {6667, 6668},   {6696, 6700},   {6705, 6706},  {6782, 6783},
     {6881, 6883}, {6892, 6892}, {6894, 6894},   {6917, 6917},   {6979, 6983},  {6986, 6990},
     {7034, 7042}, {7072, 7073}, {7084, 7088},   {7133, 7139},   {7372, 7373},  {7404, 7404},
     {7406, 7406}, {7408, 7410}, {7414, 7414},   {7423, 7423},   {7657, 7686},  {7797, 7798},
     {7816, 7816}, {7843, 7844}, {7880, 7881},   {7885, 7886},   {7900, 7931},  {8085, 8086},
     {8231, 8255}, {8349, 8351}, {8360, 8360},   {8399, 8431},   {8449, 8449},  {8542, 8545},
     {8684, 8685}, {8694, 8699}, {8817, 8818},   {8860, 8902},   {8906, 8907},  {8916, 8949},
     {8972, 9019}, {9053, 9140}, {9147, 9148},   {9152, 9153},   {9183, 9184},  {9248, 9248},
     {9251, 9251}, {9253, 9253}, {9267, 9267},   {9286, 9294},   {9299, 9299},  {9308, 9309},
     {9332, 9333}, {9364, 9364}, {9372, 9372},   {9379, 9384},   {9403, 9403},  {9422, 9453},
     {9462, 9470}, {9474, 9475}, {9500, 9657},   {9695, 9696},   {9701, 9707},  {9723, 9739},
     {9754, 9758}, {9763, 9763}, {9776, 9785},   {9866, 9866},   {9871, 9871},  {9883, 9893},
     {9907, 9907}, {9924, 9924}, {9939, 9939},   {9948, 9950},   {9964, 9964},  {9969, 9969},
     {9974, 9974}, {9989, 9990}, {20001, 20001}, {20033, 20041}, {20043, 20043}});

constexpr double convertDms(double degrees, double minutes, double seconds) {
    return degrees + (minutes / 60) + (seconds / 3600);
}

std::optional<Crs> findEpsgCrs(int code) {
    constexpr double degreesPerGrad = 0.9;
    static const std::vector<std::pair<std::vector<int>, Crs>> otherSystems{
        {{3857, 3785, 900913, 102100, 102113}, {.isWebMercator = true}},
        {{4807, 4810, 4811, 4816, 4819, 4821, 4902, 7400}, {2.33722917, degreesPerGrad}}, // Paris
        {{4901}, {convertDms(2, 20, 13.95), degreesPerGrad}},       // Paris RGS
        {{4801}, {convertDms(7, 26, 22.5)}},                        // Bern
        {{4802}, {-convertDms(74, 4, 51.3)}},                       // Bogota
        {{4803, 4904}, {-convertDms(9, 7, 54.862)}},                // Lisbon
        {{4804, 4808, 4813, 4820}, {convertDms(106, 48, 27.79)}},   // Jakarta
        {{4805, 4818, 5229, 8042, 8043}, {-convertDms(17, 40, 0)}}, // Ferro
        {{4806}, {convertDms(12, 27, 8.4)}},                        // Rome
        {{4809}, {convertDms(4, 22, 4.71)}},                        // Brussels
        {{4814}, {convertDms(18, 3, 29.8)}},                        // Stockholm
        {{4815}, {convertDms(23, 42, 58.815)}},                     // Athens
        {{4817}, {convertDms(10, 43, 22.5)}},                       // Oslo
        {{4903}, {-convertDms(3, 41, 14.55)}}};                     // Madrid
    for (const auto& [codes, crs] : otherSystems) {
        if (std::ranges::contains(codes, code)) {
            return crs;
        }
    }
    const bool isGeographic = std::ranges::any_of(greenwichDegreeCodes, [code](EpsgRange range) {
        return range.first <= code && code <= range.last;
    });
    return isGeographic ? std::optional(Crs()) : std::nullopt;
}

} // namespace

GeoPoint Crs::toDegrees(double x, double y) const {
    if (isWebMercator) {
        constexpr double radius = 6'378'137;
        constexpr double degreesPerRadian = 180 / std::numbers::pi;
        return {x / radius * degreesPerRadian, std::atan(std::sinh(y / radius)) * degreesPerRadian};
    }
    const double longitude = x * degreesPerUnit;
    // A value that is out of range stays so, for the caller's range check.
    return {std::abs(longitude) > 180 ? longitude : std::remainder(longitude + primeMeridian, 360),
            y * degreesPerUnit};
}

std::optional<Crs> findCrs(const QString& name) {
    static const QRegularExpression ogcName(R"(CRS:?(84|83|27))",
                                            QRegularExpression::CaseInsensitiveOption);
    // A version may precede the code, as in EPSG:6.6:4326 and EPSG/0/4326.
    static const QRegularExpression epsgName(R"((?:EPSG|ESRI)\D+(?:[\d.]+[:/](?=\d))?(\d+))",
                                             QRegularExpression::CaseInsensitiveOption);
    return name.contains(ogcName) ? Crs() : findEpsgCrs(epsgName.match(name).captured(1).toInt());
}

} // namespace hedgerow
