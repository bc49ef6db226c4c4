#pragma once

#include "core/formats/common/keywords.h"
#include "core/model/review.h"

namespace hedgerow {

template <>
inline constexpr auto keywords<CheckKind> = std::to_array<Keyword<CheckKind>>({
    {CheckKind::MergeConflict, "merge-conflict"},
    {CheckKind::FailedExpectation, "expectation"},
    {CheckKind::MissingImage, "missing-image"},
    {CheckKind::BadGround, "bad-ground"},
    {CheckKind::StuckUnit, "stuck-unit"},
    {CheckKind::NoEnemyInReach, "no-enemy-in-reach"},
    {CheckKind::UnreachedPoint, "unreached-point"},
    {CheckKind::OneWayTrap, "one-way-trap"},
    {CheckKind::LeakyPen, "leaky-pen"},
    {CheckKind::ClosePoints, "close-points"},
    {CheckKind::SmallCell, "small-cell"},
    {CheckKind::CutOffProvince, "cut-off-province"},
    {CheckKind::UnfairStarts, "unfair-starts"},
    {CheckKind::OutOfPlay, "out-of-play"},
    {CheckKind::LockedDoor, "locked-door"},
    {CheckKind::OversizedUnit, "oversized-unit"},
    {CheckKind::BlockedArrival, "blocked-arrival"},
});

template <>
inline constexpr auto keywords<Severity> = std::to_array<Keyword<Severity>>({
    {Severity::Off, "off"},
    {Severity::Warning, "warning"},
    {Severity::Error, "error"},
});

template <>
inline constexpr auto keywords<ExpectationKind> = std::to_array<Keyword<ExpectationKind>>({
    {ExpectationKind::Reaches, "reaches"},
    {ExpectationKind::CannotReach, "cannot-reach"},
    {ExpectationKind::Enclosed, "enclosed"},
    {ExpectationKind::Penned, "penned"},
    {ExpectationKind::FirstContact, "first-contact"},
    {ExpectationKind::NotAttacked, "not-attacked"},
    {ExpectationKind::NoDeadEnd, "no-dead-end"},
    {ExpectationKind::Wins, "wins"},
});

} // namespace hedgerow
