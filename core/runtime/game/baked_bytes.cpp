#include "core/runtime/game/baked_level.h"

#include <algorithm>
#include <utility>

namespace hedgerow {
namespace {

constexpr std::array magic{std::byte{'H'}, std::byte{'B'}, std::byte{'I'}, std::byte{'N'}};
constexpr std::size_t wordSize = 4;
constexpr std::size_t headerSize = magic.size() + (2 * wordSize);

/// 32-bit FNV-1a.
std::uint32_t computeChecksum(std::span<const std::byte> bytes) {
    std::uint32_t hash = 2166136261U;
    for (const std::byte byte : bytes) {
        hash = (hash ^ std::to_integer<std::uint32_t>(byte)) * 16777619U;
    }
    return hash;
}

/// Calls `visit` with each field of `Described` in `record`. Version 1 had a fixed list of them.
template <class Described> void visitDescribedFields(auto& record, auto& visit) {
    if (visit.version > 1) {
        forEachField<Described>([&](const FieldInfo&, const auto&, auto& member) { visit(member); },
                                record);
    } else if constexpr (std::same_as<Described, Rules>) {
        visit(record.diagonals, record.diagonalCost, record.borderEncloses, record.nearest,
              record.lineOfSight);
    } else if constexpr (std::same_as<Described, TerrainRule>) {
        visit(record.encloses, record.blocksSight);
    } else if constexpr (std::same_as<Described, FenceRule>) {
        visit(record.passage, record.cost, record.blocksSight, record.encloses);
    } else {
        visit(record.passesEnemies, record.attack, record.move, record.sight);
    }
}

/// Calls `visit` with `fields`, which version 1 did not have.
void visitSinceVersion2(auto& visit, auto&... fields) {
    if (visit.version > 1) {
        visit(fields...);
    }
}

/// Calls `visit` with a record's fields, in the order of the file.
template <class Record> void visitFields(Record& record, auto& visit) {
    using T = std::remove_const_t<Record>;
    if constexpr (std::same_as<T, Cost>) {
        visit(record.thousandths);
    } else if constexpr (std::same_as<T, Position>) {
        visit(record.x, record.y);
    } else if constexpr (std::same_as<T, GridShape>) {
        visit(record.width, record.height, record.layout);
    } else if constexpr (std::same_as<T, CellGraph>) {
        visit(record.first, record.neighbours, record.sites);
    } else if constexpr (std::same_as<T, Rules> || std::same_as<T, FenceRule>) {
        visitDescribedFields<T>(record, visit);
    } else if constexpr (std::same_as<T, LinkStep>) {
        visit(record.from, record.to, record.cost);
    } else if constexpr (std::same_as<T, BakedProperty>) {
        visit(record.name, record.value);
    } else if constexpr (std::same_as<T, BakedTerrain>) {
        visit(record.name);
        visitDescribedFields<TerrainRule>(record, visit);
        visit(record.properties);
    } else if constexpr (std::same_as<T, BakedFenceType>) {
        visit(record.name, record.rule, record.properties);
    } else if constexpr (std::same_as<T, BakedTeam>) {
        visit(record.id, record.properties);
    } else if constexpr (std::same_as<T, BakedMovementProfile>) {
        visit(record.costs, record.jump, record.drop, record.crosses);
        visitSinceVersion2(visit, record.size);
    } else if constexpr (std::same_as<T, BakedGround>) {
        visit(record.count, record.terrain, record.height);
    } else if constexpr (std::same_as<T, BakedFence>) {
        visit(record.from, record.to, record.type, record.properties);
        visitSinceVersion2(visit, record.openedBy);
    } else if constexpr (std::same_as<T, BakedUnit>) {
        visit(record.id, record.type, record.cell, record.team, record.alliance, record.gait);
        visitDescribedFields<UnitTraits>(record, visit);
        visit(record.properties);
        visitSinceVersion2(visit, record.arrivalTurn);
    } else if constexpr (std::same_as<T, BakedPoint>) {
        visit(record.id, record.name, record.at, record.cell, record.owner, record.properties);
    } else if constexpr (std::same_as<T, BakedRun>) {
        visit(record.first, record.count);
    } else if constexpr (std::same_as<T, BakedZone>) {
        visit(record.name, record.kind, record.runs, record.properties);
    } else if constexpr (std::same_as<T, BakedPen> || std::same_as<T, BakedSwitch>) {
        visit(record.name, record.cell, record.properties);
    } else if constexpr (std::same_as<T, BakedCell>) {
        visit(record.cell, record.properties);
    } else if constexpr (std::same_as<T, BakedLevel>) {
        visit(record.grid, record.graph, record.rules, record.properties, record.terrains,
              record.fenceTypes, record.teams, record.gaits, record.ground, record.fences,
              record.links, record.units, record.points, record.zones, record.pens, record.cells);
        visitSinceVersion2(visit, record.switches);
    } else {
        auto& [first, second] = record; // The value of a PairType.
        visit(first, second);
    }
}

/// Numbers take seven bits a byte, the lowest first; a signed one has its sign in its lowest bit.
class Encoder {
public:
    void operator()(const auto&... values) { (write(values), ...); }

    static constexpr std::uint32_t version = bakedVersion;
    std::vector<std::byte> bytes;

private:
    template <class T> void write(const T& value) {
        if constexpr (std::is_enum_v<T> || std::unsigned_integral<T>) {
            auto remaining = static_cast<std::uint64_t>(value);
            for (; remaining >= 0x80; remaining >>= 7U) {
                bytes.push_back(static_cast<std::byte>((remaining & 0x7fU) | 0x80U));
            }
            bytes.push_back(static_cast<std::byte>(remaining));
        } else if constexpr (std::signed_integral<T>) {
            const std::uint64_t doubled = static_cast<std::uint64_t>(value) << 1U;
            write(value < 0 ? ~doubled : doubled);
        } else {
            visitFields(value, *this);
        }
    }
    void write(const std::string& text) {
        write(text.size());
        std::ranges::copy(std::as_bytes(std::span(text)), std::back_inserter(bytes));
    }
    template <class T> void write(const std::vector<T>& items) {
        write(items.size());
        for (const T& item : items) {
            write(item);
        }
    }
    template <class T> void write(const std::optional<T>& item) {
        write(item.has_value());
        if (item) {
            write(*item);
        }
    }
};

class Decoder {
public:
    Decoder(std::span<const std::byte> bytes, std::uint32_t fileVersion)
        : version(fileVersion), remaining_(bytes) {}

    void operator()(auto&... values) { (read(values), ...); }
    void finish() const { expect(remaining_.empty()); }

    std::uint32_t version;

private:
    static void expect(bool condition) {
        if (!condition) {
            throw BadLevel("the baked level is malformed");
        }
    }
    std::uint64_t readVarint() {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            expect(!remaining_.empty() && shift < 64);
            const auto byte = std::to_integer<std::uint64_t>(remaining_.front());
            remaining_ = remaining_.subspan(1);
            value |= (byte & 0x7fU) << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }
    /// Each item takes at least a byte.
    std::size_t readLength() {
        const std::uint64_t count = readVarint();
        expect(count <= remaining_.size());
        return static_cast<std::size_t>(count);
    }
    template <class T> void read(T& value) {
        if constexpr (std::is_enum_v<T> || std::unsigned_integral<T>) {
            const std::uint64_t encoded = readVarint();
            value = static_cast<T>(encoded);
            expect(static_cast<std::uint64_t>(value) == encoded);
        } else if constexpr (std::signed_integral<T>) {
            const std::uint64_t encoded = readVarint();
            const auto decoded =
                static_cast<std::int64_t>(encoded % 2 == 0 ? encoded / 2 : ~(encoded / 2));
            expect(std::in_range<T>(decoded));
            value = static_cast<T>(decoded);
        } else {
            visitFields(value, *this);
        }
    }
    void read(std::string& text) {
        const std::size_t size = readLength();
        text.assign(reinterpret_cast<const char*>(remaining_.data()), size);
        remaining_ = remaining_.subspan(size);
    }
    template <class T> void read(std::vector<T>& items) {
        for (std::size_t remainingCount = readLength(); remainingCount > 0; --remainingCount) {
            read(items.emplace_back());
        }
    }
    template <class T> void read(std::optional<T>& item) {
        if (readVarint() != 0) {
            read(item.emplace());
        }
    }

    std::span<const std::byte> remaining_;
};

void writeWord(std::span<std::byte> bytes, std::uint32_t word) {
    for (std::size_t i = 0; i < wordSize; ++i) {
        bytes[i] = static_cast<std::byte>((word >> (8 * i)) & 0xffU);
    }
}

std::uint32_t readWord(std::span<const std::byte> bytes) {
    std::uint32_t word = 0;
    for (std::size_t i = 0; i < wordSize; ++i) {
        word |= std::to_integer<std::uint32_t>(bytes[i]) << (8 * i);
    }
    return word;
}

} // namespace

void sealLevel(std::span<std::byte> bytes) {
    if (bytes.size() < headerSize) {
        throw BadLevel("this is not a baked Hedgerow level");
    }
    std::ranges::copy(magic, bytes.begin());
    // A supported version stays, so that a fuzzer reaches the decoder of each.
    const std::uint32_t version = readWord(bytes.subspan(magic.size()));
    writeWord(bytes.subspan(magic.size()),
              version >= 1 && version < bakedVersion ? version : bakedVersion);
    writeWord(bytes.subspan(magic.size() + wordSize), computeChecksum(bytes.subspan(headerSize)));
}

std::vector<std::byte> encodeLevel(const BakedLevel& level) {
    Encoder encode{std::vector<std::byte>(headerSize)};
    encode(level);
    sealLevel(encode.bytes);
    return std::move(encode.bytes);
}

BakedLevel decodeLevel(std::span<const std::byte> bytes) {
    if (bytes.size() < headerSize || !std::ranges::equal(bytes.first(magic.size()), magic)) {
        throw BadLevel("this is not a baked Hedgerow level");
    }
    const std::uint32_t version = readWord(bytes.subspan(magic.size()));
    if (version < 1 || version > bakedVersion) {
        throw BadLevel("the baked level has version " + std::to_string(version) +
                       ", and this runtime reads up to version " + std::to_string(bakedVersion));
    }
    if (readWord(bytes.subspan(magic.size() + wordSize)) !=
        computeChecksum(bytes.subspan(headerSize))) {
        throw BadLevel("the baked level is damaged or cut short: its checksum is wrong");
    }
    BakedLevel level;
    Decoder decode(bytes.subspan(headerSize), version);
    decode(level);
    decode.finish();
    return level;
}

} // namespace hedgerow
