#include "core/operations/review.h"

namespace hedgerow {

namespace {

template <class Item>
PatchResult addReviewItem(const Level& level, std::vector<Item> Review::* list, const Item& item) {
    Review review = *level.review;
    std::erase(review.*list, item);
    (review.*list).push_back(item);
    return checkPatch(level, {.review = std::move(review)});
}

template <class Item>
PatchResult removeReviewItem(const Level& level, std::vector<Item> Review::* list,
                             const Item& item) {
    Review review = *level.review;
    return std::erase(review.*list, item) > 0 ? checkPatch(level, {.review = std::move(review)})
                                              : makeNotFoundError();
}

} // namespace

PatchResult addExpectation(const Level& level, const Expectation& expectation) {
    return addReviewItem(level, &Review::expectations, expectation);
}

PatchResult removeExpectation(const Level& level, const Expectation& expectation) {
    return removeReviewItem(level, &Review::expectations, expectation);
}

PatchResult addWaiver(const Level& level, const Waiver& waiver) {
    return addReviewItem(level, &Review::waivers, waiver);
}

PatchResult removeWaiver(const Level& level, const Waiver& waiver) {
    return removeReviewItem(level, &Review::waivers, waiver);
}

PatchResult setCheckSettings(const Level& level, std::map<CheckKind, CheckSetting> settings) {
    std::erase_if(settings, [](const auto& entry) { return entry.second == CheckSetting(); });
    Review review = *level.review;
    review.checks = std::move(settings);
    return checkPatch(level, {.review = std::move(review)});
}

} // namespace hedgerow
