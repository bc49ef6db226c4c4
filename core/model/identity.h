#pragma once

#include "core/model/patch.h"

// How objects get their uids:
//
//   a file without them, or a new level    derived from the name, so that every machine agrees
//   a patch that adds an object            derived from the name and the location, so that a
//                                          command gives the same bytes each time
//   an interactive edit                    random, so that two branches never collide

namespace hedgerow {

/// Returns the uid that an object of the kind `kindKey` gets from its name alone.
[[nodiscard]] Uid deriveUidFromName(std::string_view kindKey, std::string_view name);
/// Returns the text that stands in for the name of a link from `from` to `to`.
[[nodiscard]] std::string formatLinkEnds(const Level& level, Cell from, Cell to);

/// Derives a uid from the name of each object that has none or that repeats another's. Of the
/// objects that share one, the one whose name gives that uid keeps it, or else the first.
void ensureUniqueUids(Level& level);
void ensureUniqueUids(GameDefinitions& tables);
void ensureUniqueUids(std::vector<ArtLayer>& layers);
/// Calls ensureUniqueUids() only if an object has no uid.
[[nodiscard]] Level withUids(Level level);

/// Gives a random uid to each object that `patch` adds to `level`, apart from a ruleset's entries.
void assignRandomUids(const Level& level, Patch& patch);

} // namespace hedgerow
