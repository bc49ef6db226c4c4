#include "app/render/styles.h"

#include <QTextBoundaryFinder>

#include <numbers>

namespace hedgerow {

namespace {

QColor getColourOrDefault(std::optional<Colour> configured, const QColor& defaultColour) {
    return configured ? QColor(static_cast<QRgb>(*configured)) : defaultColour;
}

} // namespace

TerrainStyle getStyle(const Terrain& terrain) {
    static const std::map<std::string_view, TerrainStyle> known{
        {"grass", {0xb7d197, Pattern::Tufts}},    {"road", {0xdccba5, Pattern::None}},
        {"forest", {0x7fab78, Pattern::Trees}},   {"sand", {0xeee0ae, Pattern::Dots}},
        {"marsh", {0x9bb8a3, Pattern::Reeds}},    {"water", {0x8bbbd9, Pattern::Waves}},
        {"rock", {0x8d8f94, Pattern::Peaks}},     {"hills", {0xc5c08c, Pattern::Peaks}},
        {"mountain", {0xaaa099, Pattern::Peaks}}, {"snow", {0xeef2f5, Pattern::Dots}},
        {"field", {0xdcd088, Pattern::Reeds}},    {"mud", {0xb39a7d, Pattern::Dots}},
        {"bridge", {0xc7a474, Pattern::Planks}},  {"floor", {0xd0cbc2, Pattern::None}},
    };
    const auto found = known.find(terrain.name);
    const TerrainStyle style = found != known.end()
                                   ? found->second
                                   : TerrainStyle{getDistinctColour(terrain.symbol, 0.3F, 0.72F),
                                                  terrain.cost ? Pattern::None : Pattern::Hatch};
    return {getColourOrDefault(terrain.colour, style.colour), style.pattern};
}

TeamStyle getStyle(const Team& team, TeamKey key) {
    // The Okabe-Ito palette, which remains distinguishable under the common kinds of colour
    // blindness.
    static constexpr std::array<std::pair<std::string_view, QRgb>, 8> palette{{
        {"red", 0xd55e00},
        {"blue", 0x0072b2},
        {"gold", 0xe69f00},
        {"green", 0x009e73},
        {"purple", 0xcc79a7},
        {"sky", 0x56b4e9},
        {"yellow", 0xf0e442},
        {"grey", 0x555b61},
    }};
    const std::size_t index = indexOf(key) - 1;
    QColor colour =
        index < palette.size() ? palette[index].second : getDistinctColour(index, 0.6F, 0.42F);
    for (const auto& [name, named] : palette) {
        if (name == team.id) {
            colour = named;
        }
    }
    return {getColourOrDefault(team.colour, colour), static_cast<int>(index % 6)};
}

QColor getColour(const FenceType& type) {
    const FenceRule& rule = type.rule;
    const QColor barrier = rule.blocksSight ? 0x3d4147 : 0x7a4e25;
    const QColor passable = rule.passage == Passage::Forward ? 0xb4348f : 0x12796f;
    return getColourOrDefault(type.colour, rule.passage == Passage::None ? barrier : passable);
}

QString getInitial(const std::string& name) {
    const QString text = QString::fromStdString(name);
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, text);
    return text.left(letters.toNextBoundary()).toUpper();
}

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor getContrastColour(const QColor& colour) {
    return qGray(colour.rgb()) > 150 ? inkColour : Qt::white;
}

QColor getDistinctColour(std::size_t step, float saturation, float lightness) {
    const double hue = std::fmod(static_cast<double>(step) * std::numbers::phi, 1.0);
    return QColor::fromHslF(static_cast<float>(hue), saturation, lightness).toRgb();
}

} // namespace hedgerow
