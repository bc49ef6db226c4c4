#include "core/model/name_counters.h"

#include <algorithm>
#include <charconv>
#include <memory>

namespace hedgerow {

namespace {

/// Splits `stem-N`. Any other name is its own stem, with the number 0.
std::pair<std::string_view, std::uint64_t> splitNumberedName(std::string_view name) {
    constexpr std::size_t maxDigits = 15;
    const std::size_t dash = name.find_last_not_of("0123456789");
    if (dash == std::string_view::npos || name[dash] != '-') {
        return {name, 0};
    }
    const std::string_view digits = name.substr(dash + 1);
    if (digits.empty() || digits.size() > maxDigits || digits.front() == '0') {
        return {name, 0};
    }
    std::uint64_t number = 0;
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), number);
    return {name.substr(0, dash), number};
}

} // namespace

void NameCounters::addName(std::string_view name) {
    if (const auto [stem, number] = splitNumberedName(name); number > 0) {
        auto entry = counters_.find(stem);
        entry = entry == counters_.end() ? counters_.emplace(stem, 0).first : entry;
        entry->second = std::max(entry->second, number);
    }
}

void NameCounters::removeName(std::string_view name) {
    const auto [stem, number] = splitNumberedName(name);
    if (const auto entry = counters_.find(stem);
        number > 0 && entry != counters_.end() && entry->second == number) {
        --entry->second;
    }
}

bool NameCounters::mayContain(std::string_view name) const {
    const auto [stem, number] = splitNumberedName(name);
    const auto entry = counters_.find(stem);
    return number <= (entry == counters_.end() ? 0 : entry->second);
}

std::string NameCounters::generateName(std::string_view stem) {
    return std::string(stem) + '-' + std::to_string(++counters_[std::string(stem)]);
}

std::string NameCounters::generateCopyName(std::string_view original) {
    const auto [stem, number] = splitNumberedName(original);
    std::uint64_t& counter = counters_[std::string(stem)];
    counter = std::max({counter, number, std::uint64_t{1}});
    return generateName(stem);
}

} // namespace hedgerow
