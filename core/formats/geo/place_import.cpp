#include "core/formats/geo/place_import.h"

#include "core/base/text.h"
#include "core/formats/geo/layout.h"
#include "core/formats/geo/matching.h"
#include "core/geometry/globe.h"
#include "core/model/labels.h"
#include "core/operations/provinces/sea_links.h"

namespace hedgerow {

namespace {

/// Works on a copy of the level, so that each step sees the result of the earlier ones.
class PlaceImporter {
public:
    PlaceImporter(const PlaceTable& table, const PlaceList& list, const ImportOptions& options,
                  const Level* target)
        : table_(table), list_(list), options_(options), isNewMap_(!target),
          level_(target ? *target : Level(VoronoiShape())), firstNewKey_(level_.points.nextKey()),
          import_{.result = CompiledLevel(),
                  .filteredOut = list.filteredOut,
                  .rejected = list.rejected,
                  .warnings = list.warnings} {}

    PlaceImport run() && {
        const bool fitsExistingBounds = !isNewMap_ && !level_.settings.projection;
        const bool needsGhosts =
            options_.addsGhosts && (level_.points.empty() || !findGeneratedGhosts(level_).empty());
        setProjectionAndOutline();
        if (!table_.rows.empty()) {
            mergePlaces();
        }
        if (!level_.grid()) {
            if (needsGhosts && level_.settings.outline.empty()) {
                applyStep(surroundWithGhosts(level_, positionedPoints_));
            }
            if (!fitsExistingBounds) {
                expandBounds();
            }
        }
        import_.result = CompiledLevel(level_);
        if (options_.addsSeaLinks) {
            Patch links = getOrThrow(linkIslands(import_.result));
            import_.result.apply(links);
            import_.patch.append(std::move(links));
        }
        warnOfPointsWithoutCell();
        std::ranges::stable_sort(import_.rejected, {}, &RejectedRow::row);
        return std::move(import_);
    }

private:
    void applyStep(Patch patch) {
        applyPatch(level_, patch);
        if (!isNewMap_) {
            import_.patch.append(std::move(patch));
        }
    }

    void setProjectionAndOutline() {
        MapSettings settings = level_.settings;
        Patch patch;
        if (!settings.projection) {
            settings.projection =
                chooseProjection(list_.places, options_.outline, options_.projection,
                                 isNewMap_ ? std::nullopt : std::optional(level_.bounds()));
            patch.settings = settings;
        } else if (options_.projection && options_.projection != settings.projection->kind) {
            throw UserError(
                FormatTr::tr("The map has another projection already, which an import keeps."));
        }
        if (!options_.outline.empty()) {
            if (level_.grid()) {
                throw UserError(FormatTr::tr("Only a Voronoi board can have an outline."));
            }
            settings.outline = projectRegions(options_.outline, *settings.projection);
            patch.settings = settings;
            for (const PointKey ghost : findGeneratedGhosts(level_)) {
                patch.points.push_back({ghost, std::nullopt});
            }
        }
        applyStep(std::move(patch));
    }

    void mergePlaces() {
        const SourceSettings& source = options_.source;
        const std::vector<KnownPlace> known = listKnownPlaces(level_);
        // Rows that the filter drops take part in matching, so that no other row gets their points.
        const bool needsAllRows = !known.empty() && list_.filteredOut > 0;
        const PlaceList allRows = needsAllRows ? readPlaces(table_, source.columns) : PlaceList();
        const std::vector<Place>& places = needsAllRows ? allRows.places : list_.places;
        const std::vector<std::size_t> matches = matchRows(places, known);
        std::vector<bool> passesFilter(table_.rows.size());
        for (const Place& place : list_.places) {
            passesFilter[place.row] = true;
        }
        std::vector<PointKey> unrecordedPoints;
        for (const KnownPlace& each : known) {
            if (each.recordIndex == noMatch) {
                unrecordedPoints.push_back(each.point);
            }
        }

        Patch patch{.imports = level_.imports};
        ImportHistory& history = patch.imports->edit();
        const std::string sourceName = storeSettings(history, table_, source);
        const Projector projector(*level_.settings.projection);
        PlaceMerger merger(level_, table_, unrecordedPoints, options_.conflictPolicy);
        PointIds ids(level_);
        const KnownPlace newPlace;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Place& place = places[i];
            const KnownPlace& match = matches[i] == noMatch ? newPlace : known[matches[i]];
            const Point* oldPoint = level_.points.find(match.point);
            if (!passesFilter[place.row]) {
                if (!oldPoint || !source.isFilterStored) {
                    continue;
                }
                import_.filteredOut -= import_.filteredOut > 0 ? 1 : 0;
            }
            const std::optional<Vec> at = projector.toMap(place.geo);
            if (!at) {
                import_.rejected.push_back(
                    {place.row, FormatTr::tr("the projection cannot show it")});
                continue;
            }
            const ImportedPlace* base =
                match.recordIndex == noMatch ? nullptr : &history.places[match.recordIndex];
            ImportedPlace record{base ? base->pointId : std::string(),
                                 {},
                                 place.name,
                                 place.key,
                                 place.geo,
                                 place.properties};
            if (oldPoint) {
                warnOfTakeover(match.identity, place);
                Point point = *oldPoint;
                record = merger.mergePlace(point, base, place, toPosition(*at));
                updatePoint(patch, match.point, std::move(point), place.row);
            } else if (base && !options_.restoresDeleted) {
                ++import_.deleted;
            } else {
                record.pointId =
                    base ? ids.restoreId(base->pointId, place) : ids.makeId(place.name, place.geo);
                addPoint(patch, record.pointId, place, toPosition(*at));
            }
            record.source = base ? base->source : sourceName;
            (base ? history.places[match.recordIndex] : history.places.emplace_back()) =
                std::move(record);
        }
        if (level_.points.size() + import_.added > maxPoints) {
            throw UserError(FormatTr::tr("The map would have more points than the limit of %1.")
                                .arg(maxPoints));
        }
        import_.conflicts = merger.takeConflicts();
        warnOfUnmatchedPoints(places, known, matches, passesFilter);
        applyStep(std::move(patch));
    }

    [[nodiscard]] std::vector<std::size_t> matchRows(const std::vector<Place>& places,
                                                     const std::vector<KnownPlace>& known) const {
        std::vector<PlaceIdentity> rows(places.size());
        std::ranges::transform(places, rows.begin(), [](const Place& place) {
            return PlaceIdentity{place.key, place.name, place.geo};
        });
        std::vector<PlaceIdentity> identities(known.size());
        std::ranges::transform(known, identities.begin(), &KnownPlace::identity);
        return matchPlaces(rows, identities,
                           {.rowCount = table_.rows.size(),
                            .isKeyChosen = options_.source.chosenColumns.key != noColumn,
                            .isKnownSource = !options_.source.sourceName.empty()});
    }

    void addPoint(Patch& patch, const std::string& id, const Place& place, Position at) {
        const PointKey key = level_.points.nextKey(import_.added++);
        patch.points.push_back({key, Point{.id = id,
                                           .name = place.name,
                                           .at = at,
                                           .geo = place.geo,
                                           .properties = place.properties,
                                           .key = place.key,
                                           .importedName = place.name}});
        if (!level_.grid()) {
            appendCell(patch.terrain, cellOf(key), level_.tables.terrains.firstKey());
        }
        pointRows_.emplace_back(key, place.row);
        positionedPoints_.push_back(key);
    }

    void updatePoint(Patch& patch, PointKey key, Point point, std::size_t row) {
        pointRows_.emplace_back(key, row);
        if (point.at != level_.points[key].at) {
            positionedPoints_.push_back(key);
        }
        if (point == level_.points[key]) {
            ++import_.unchanged;
        } else {
            ++import_.updated;
            patch.points.push_back({key, std::move(point)});
        }
    }

    /// Only a key that the user chose can match places that are this different.
    void warnOfTakeover(const PlaceIdentity& known, const Place& place) {
        if (!place.name.empty() && place.name != known.name &&
            getGreatCircleDistance(known.geo, place.geo) > samePlaceKilometres) {
            addWarning(
                place.row,
                FormatTr::tr("\"%1\" replaces the distant \"%2\", since both have the key %3")
                    .arg(toText(place.name), toText(known.name), toText(place.key)));
        }
    }

    /// Reports the points that left this source, and new places that have the name of a point
    /// that no row matched: the source may have corrected a position by a large distance.
    void warnOfUnmatchedPoints(const std::vector<Place>& places,
                               const std::vector<KnownPlace>& known,
                               const std::vector<std::size_t>& matches,
                               const std::vector<bool>& passesFilter) {
        std::vector<bool> isMatched(known.size());
        for (const std::size_t match : matches) {
            if (match != noMatch) {
                isMatched[match] = true;
            }
        }
        std::map<std::string_view, GeoPoint> positionByName;
        QStringList absentLabels;
        for (std::size_t i = 0; i < known.size(); ++i) {
            const auto& [point, recordIndex, identity] = known[i];
            if (isMatched[i] || point == PointKey::None) {
                continue;
            }
            positionByName.emplace(identity.name, identity.geo);
            if (recordIndex != noMatch &&
                level_.imports->places[recordIndex].source == options_.source.sourceName) {
                absentLabels.push_back('"' + getPointLabel(level_.points[point]) + '"');
            }
        }
        positionByName.erase(std::string_view());
        for (std::size_t i = 0; i < places.size(); ++i) {
            const auto namesake = positionByName.find(places[i].name);
            if (matches[i] == noMatch && passesFilter[places[i].row] &&
                namesake != positionByName.end()) {
                const double distance = getGreatCircleDistance(namesake->second, places[i].geo);
                addWarning(
                    places[i].row,
                    FormatTr::tr("\"%1\" is added as a new place, %2 km from the one of that name")
                        .arg(toText(places[i].name), QString::number(distance, 'f', 0)));
            }
        }
        if (const auto count = static_cast<int>(absentLabels.size()); count > 0) {
            constexpr int maxListed = 10;
            const QString list =
                absentLabels.mid(0, maxListed).join(", ") + (count > maxListed ? ", …" : "");
            import_.warnings << table_.source + ": " +
                                    FormatTr::tr(
                                        "the map keeps %n place(s) that the list no longer "
                                        "has: %1",
                                        nullptr, count)
                                        .arg(list);
        }
    }

    void expandBounds() {
        Box bounds = level_.bounds();
        const bool isAnyOutside = std::ranges::any_of(pointRows_, [&](const auto& entry) {
            return !bounds.contains(level_.points[entry.first].at);
        });
        if (!positionedPoints_.empty() || isAnyOutside || !options_.outline.empty()) {
            if (const std::optional<Box> required =
                    computeBounds(level_, isAnyOutside ? PointKey::None : firstNewKey_)) {
                bounds = isNewMap_ ? *required : bounds;
                bounds.include(required->min);
                bounds.include(required->max);
            }
        } else if (isNewMap_) {
            bounds = {{0, 0}, {1000, 1000}};
        }
        if (bounds != level_.bounds()) {
            Patch patch{.settings = level_.settings};
            patch.settings->board = VoronoiShape{bounds};
            applyStep(std::move(patch));
        }
    }

    void warnOfPointsWithoutCell() {
        std::map<Position, PointKey> firstPointAt;
        for (const auto& [key, point] : level_.points) {
            firstPointAt.emplace(point.at, key);
        }
        const Box bounds = level_.bounds();
        for (const auto& [key, row] : pointRows_) {
            const Point& point = level_.points[key];
            if (const PointKey first = firstPointAt[point.at]; first != key) {
                addWarning(
                    row,
                    (level_.grid()
                         ? FormatTr::tr("\"%1\" has the position of \"%2\"")
                         : FormatTr::tr(
                               "\"%1\" has the position of \"%2\", so it is kept but has no cell"))
                        .arg(getPointLabel(point), getPointLabel(level_.points[first])));
            } else if (!bounds.contains(point.at)) {
                addWarning(row,
                           FormatTr::tr("\"%1\" lies off the board").arg(getPointLabel(point)));
            } else if (!level_.grid() && !import_.result.cells()->diagram().has(cellOf(key))) {
                addWarning(
                    row, FormatTr::tr(
                             "\"%1\" is too far outside the outline, so it is kept but has no cell")
                             .arg(getPointLabel(point)));
            }
        }
    }

    void addWarning(std::size_t row, const QString& message) {
        import_.warnings << table_.formatRowLocation(row) + ": " + message;
    }

    const PlaceTable& table_;
    const PlaceList& list_;
    const ImportOptions& options_;
    bool isNewMap_;
    Level level_;
    PointKey firstNewKey_;
    std::vector<std::pair<PointKey, std::size_t>> pointRows_; ///< The row of each imported point.
    std::vector<PointKey> positionedPoints_;                  ///< Added or moved by this import.
    PlaceImport import_;
};

} // namespace

PlaceImport importPlaces(const PlaceTable& table, const PlaceList& list,
                         const ImportOptions& options, const Level* target) {
    PlaceImport import = PlaceImporter(table, list, options, target).run();
    if (target) {
        import.patch = getOrThrow(checkPatch(*target, std::move(import.patch)));
    }
    return import;
}

QString summarizeImport(const PlaceImport& import) {
    QStringList parts{FormatTr::tr("%n place(s) added", nullptr, static_cast<int>(import.added))};
    const auto addCount = [&parts](const QString& text, std::size_t count) {
        if (count > 0) {
            parts << text.arg(count);
        }
    };
    addCount(FormatTr::tr("%1 updated"), import.updated);
    addCount(FormatTr::tr("%1 unchanged"), import.unchanged);
    addCount(FormatTr::tr("%1 deleted earlier"), import.deleted);
    addCount(FormatTr::tr("%1 filtered out"), import.filteredOut);
    addCount(FormatTr::tr("%1 rejected"), import.rejected.size());
    if (!import.conflicts.empty()) {
        parts << FormatTr::tr("%n conflict(s)", nullptr, static_cast<int>(import.conflicts.size()));
    }
    return parts.join(", ");
}

} // namespace hedgerow
