#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

namespace hedgerow {

/// For each stem, an upper bound on N among a set of names of the form `stem-N`. It generates
/// unused names, and proves a name unused, without a search of the set.
class NameCounters {
public:
    void addName(std::string_view name);
    /// Lowers the bound if `name` attains it, so that an undone insertion frees its number.
    void removeName(std::string_view name);
    /// Returns false only if `name` is certainly not in the set.
    [[nodiscard]] bool mayContain(std::string_view name) const;

    /// Adds and returns the next name with `stem`, such as `archer-2`.
    [[nodiscard]] std::string generateName(std::string_view stem);
    /// The same for a copy of `original`, which may have a number already.
    [[nodiscard]] std::string generateCopyName(std::string_view original);

private:
    std::map<std::string, std::uint64_t, std::less<>> counters_;
};

} // namespace hedgerow
