#include "tests/core/operations/random_operations.h"

#include "core/formats/hedge/map_file.h"
#include "core/operations/arranging/clip.h"
#include "core/operations/art/layers.h"
#include "core/operations/art/tile_block.h"
#include "core/operations/art/tilesets.h"
#include "core/operations/fences.h"
#include "core/operations/ground.h"
#include "core/operations/links.h"
#include "core/operations/provinces/provinces.h"
#include "core/operations/provinces/scatter.h"
#include "core/operations/provinces/sea_links.h"
#include "core/operations/review.h"
#include "core/operations/rulesets.h"
#include "core/operations/units.h"
#include "core/operations/zones.h"

namespace hedgerow::test {

namespace {

using Map = const CompiledLevel&;
using Arguments = RandomArguments&;
using Operations = std::vector<RandomOperation>;

template <class Key> RandomOperation makeEditOperation(std::string_view listKey) {
    return {"edit " + std::string(listKey), [](Map map, Arguments in) {
                return editObjects<Key>(map.level(), {in.pickKey<Key>()},
                                        [&in](auto& object) { in.mutateField(object); });
            }};
}

void addKindOperations(Operations& all) {
    forEachObjectKind([&all]<class Kind>(Kind kind) {
        using Key = Kind::Key;
        all.push_back(makeEditOperation<Key>(kind.key));
        all.push_back({"add " + std::string(kind.key), [](Map map, Arguments in) {
                           return addObject<Key>(map.level(), in.makeObject<ObjectOf<Key>>());
                       }});
    });
    all.push_back(makeEditOperation<Edge>("fences"));
    all.push_back({"removeObjects", [](Map map, Arguments in) {
                       return removeObjects(map.level(), in.pickObjects());
                   }});
    forEachTableKind([&all]<class Kind>(Kind kind) {
        using Key = Kind::Key;
        const std::string listKey(kind.key);
        all.push_back({"add " + listKey, [](Map map, Arguments in) {
                           return addEntry(map.level(), in.makeObject<ObjectOf<Key>>());
                       }});
        all.push_back({"edit " + listKey, [](Map map, Arguments in) {
                           return editEntry(map.level(), in.pickKey<Key>(),
                                            [&in](auto& entry) { in.mutateField(entry); });
                       }});
        all.push_back({"remove " + listKey, [](Map map, Arguments in) {
                           return removeEntry(map.level(), in.pickKey<Key>());
                       }});
    });
}

Operations listBoardOperations() {
    const auto pickRing = [](Arguments in) {
        IntRing ring(3);
        std::ranges::generate(ring, [&in] { return in.pickPosition(); });
        return ring;
    };
    return {
        {"paintTerrainMix",
         [](Map map, Arguments in) {
             std::vector<TerrainKey> terrains(static_cast<std::size_t>(in.random.between(0, 2)));
             std::ranges::generate(terrains, [&in] { return in.pickKey<TerrainKey>(); });
             return paintTerrainMix(map.level(), in.pickCells(), terrains, 1);
         }},
        {"setHeights",
         [](Map map, Arguments in) {
             const auto height = static_cast<Height>(in.random.between(0, maxHeight + 4));
             return setHeights(map.level(), in.pickCells(), height);
         }},
        {"raiseHeights",
         [](Map map, Arguments in) {
             const int delta = in.random.between(-50, 50);
             return raiseHeights(map.level(), in.pickCells(), delta);
         }},
        {"clearGround",
         [](Map map, Arguments in) { return clearGround(map.level(), in.pickCells()); }},
        {"editCellProperties",
         [](Map map, Arguments in) {
             return editCellProperties(map.level(), in.pickCells(),
                                       [&in](Properties& each) { in.mutateProperties(each); });
         }},
        {"placeUnits",
         [](Map map, Arguments in) {
             const auto team = in.pickKey<TeamKey>();
             const auto type = in.pickKey<UnitTypeKey>();
             return placeUnits(map, in.pickCells(), team, type);
         }},
        {"moveUnit",
         [](Map map, Arguments in) {
             const auto unit = in.pickKey<UnitKey>();
             return moveUnit(map, unit, in.pickCell());
         }},
        {"placeFences",
         [](Map map, Arguments in) {
             std::vector<DirectedEdge> edges{{in.pickCell(), in.pickCell()}};
             if (in.random.percent(80) && map.board().contains(edges[0].from)) {
                 edges = getBoundaryEdges(map.board(), CellSet::fromCells({edges[0].from}));
             }
             const bool isReversed = in.random.percent(50);
             return placeFences(map, edges, in.pickKey<FenceTypeKey>(), isReversed);
         }},
        {"reverseFences",
         [](Map map, Arguments in) { return reverseFences(map, {in.pickKey<Edge>()}); }},
        {"addLink",
         [](Map map, Arguments in) { return addLink(map.level(), in.makeObject<Link>()); }},
        {"paintZone",
         [](Map map, Arguments in) {
             const auto zone = in.pickKey<ZoneKey>();
             const ZonePaint paint = in.random.oneOf({ZonePaint::Add, ZonePaint::Remove});
             return paintZone(map.level(), zone, in.pickCells(), paint);
         }},
        {"addPoint",
         [](Map map, Arguments in) {
             const Position at = in.pickPosition();
             const bool isGhost = in.random.percent(20);
             return addPoint(map.level(), at, isGhost, in.pickKey<TerrainKey>());
         }},
        {"paintOwner",
         [](Map map, Arguments in) {
             const auto owner = in.pickKey<TeamKey>();
             return paintOwner(map.level(), in.pickCells(), owner);
         }},
        {"editOutline",
         [pickRing](Map map, Arguments in) {
             const OutlineEdit edit = in.random.oneOf({OutlineEdit::AddLand, OutlineEdit::CutSea});
             return editOutline(map.level(), pickRing(in), edit);
         }},
        {"scatterPoints",
         [](Map map, Arguments in) {
             return scatterPoints(map, {4,
                                        in.random.oneOf({Cost(), Cost{maxCoordinate}}),
                                        1,
                                        {in.pickKey<TerrainKey>()},
                                        in.random.percent(10)});
         }},
        {"relaxPoints", [](Map map, Arguments) { return relaxPoints(map, 1); }, false},
        {"linkIslands",
         [](Map map, Arguments in) {
             return linkIslands(map, in.random.oneOf({Cost(), Cost::whole(2)}));
         },
         false},
        {"editRules",
         [](Map map, Arguments in) {
             return editRules(map.level(), [&in](Rules& rules) { in.mutateField(rules); });
         }},
        {"editMapSettings",
         [](Map map, Arguments in) {
             return editMapSettings(map.level(), [&](MapSettings& settings) {
                 if (in.random.percent(30)) {
                     settings.board = VoronoiShape{{map.level().bounds().min, in.pickPosition()}};
                 } else {
                     in.mutateProperties(settings.properties);
                 }
             });
         }},
    };
}

Operations listClipOperations() {
    const auto pickClip = [](Map map, Arguments in) {
        ObjectSet objects = in.pickObjects();
        return makeClip(map, in.pickCells(), std::move(objects));
    };
    const auto pickTransform = [](const Clip& clip, Arguments in) {
        const Level& level = clip.source.level();
        const Transform rotation =
            Transform::makeRotation(getRotationStep(level) * in.random.between(0, 3));
        const Vec from =
            Segment{toVec(level.bounds().min), toVec(level.bounds().max)}.getMidpoint();
        return clip.getPlacementTransform(rotation, level, {from, from + Vec{1, 0}});
    };
    return {
        {"clearClip", [=](Map map, Arguments in) { return clearClip(pickClip(map, in)); }},
        {"moveClip",
         [=](Map map, Arguments in) {
             const Clip clip = pickClip(map, in);
             return moveClip(clip, pickTransform(clip, in)).transform(getPatch);
         }},
        {"pasteClip",
         [=](Map map, Arguments in) {
             const Clip clip = pickClip(map, in);
             return pasteClip(clip, map, pickTransform(clip, in)).transform(getPatch);
         }},
    };
}

Operations listArtOperations() {
    return {
        {"addLayer",
         [](Map map, Arguments in) {
             return addLayer(map.level(), {.name = in.pickName(),
                                           .kind = static_cast<LayerKind>(in.random.between(0, 3)),
                                           .image = {{in.random.oneOf({"", "/art/a.png"})}}});
         }},
        {"editLayer",
         [](Map map, Arguments in) {
             return editLayer(map.level(), in.pickKey<LayerKey>(),
                              [&in](ArtLayer& layer) { in.mutateField(layer); });
         }},
        {"removeLayer",
         [](Map map, Arguments in) { return removeLayer(map.level(), in.pickKey<LayerKey>()); }},
        {"moveLayer",
         [](Map map, Arguments in) {
             const int offset = in.random.between(-2, 2);
             return moveLayer(map.level(), in.pickKey<LayerKey>(), offset);
         }},
        {"editArtGrid",
         [](Map map, Arguments in) {
             return editArtGrid(map.level(), [&in](ArtGrid& grid) {
                 grid.cellWidth = in.random.between(0, 4);
                 grid.isometric = in.random.percent(20);
             });
         }},
        {"addTileset",
         [](Map map, Arguments in) {
             return addTileset(map.level(), {.name = in.pickName(),
                                             .image = {{"/art/a.png"}},
                                             .tileWidth = in.random.between(0, 8),
                                             .count = 4});
         }},
        {"editTileset",
         [](Map map, Arguments in) {
             return editTileset(map.level(), in.pickKey<TilesetKey>(), [&in](Tileset& tileset) {
                 tileset.name = in.random.percent(50) ? in.pickName() : tileset.name;
                 tileset.count += in.random.between(-3, 1);
             });
         }},
        {"editTileInfo",
         [](Map map, Arguments in) {
             return editTileInfo(map.level(), std::array{in.pickTile()}, [&in](TileInfo& info) {
                 info.terrain = in.pickKey<TerrainKey>();
             });
         }},
        {"removeTileset",
         [](Map map, Arguments in) {
             return removeTileset(map.level(), in.pickKey<TilesetKey>());
         }},
        {"growTilesets",
         [](Map map, Arguments) {
             return growTilesets(map.level(), [](const FilePath&) { return Coord{20, 20}; });
         },
         false},
        {"relinkImages",
         [](Map map, Arguments in) {
             const char* path = in.random.oneOf({"", "/art/b.png"});
             return relinkImages(map.level(), [path](const FilePath&) { return FilePath{path}; });
         }},
        {"paintTiles",
         [](Map map, Arguments in) {
             const auto layer = in.pickKey<LayerKey>();
             const TileBlock block{in.random.between(0, 2), {in.pickTile(), in.pickTile()}};
             return paintTiles(map.level(), layer, in.pickCells(), block, {}, 1);
         }},
        {"eraseTiles",
         [](Map map, Arguments in) {
             const auto layer = in.pickKey<LayerKey>();
             return eraseTiles(map.level(), layer, in.pickCells());
         }},
    };
}

Operations listReviewOperations() {
    const auto pickItem = []<class Item>(const std::vector<Item>& items, Arguments in) {
        return items.empty() || in.random.percent(20) ? Item() : in.random.pick(items);
    };
    return {
        {"addExpectation",
         [](Map map, Arguments in) {
             return addExpectation(map.level(), {ExpectationKind::Reaches, in.pickName(),
                                                 in.pickCell(), in.random.between(0, 5)});
         }},
        {"removeExpectation",
         [=](Map map, Arguments in) {
             return removeExpectation(map.level(), pickItem(map.level().review->expectations, in));
         }},
        {"addWaiver",
         [](Map map, Arguments in) {
             return addWaiver(map.level(),
                              {CheckKind::StuckUnit, in.pickName(), in.pickCell(), in.pickName()});
         }},
        {"removeWaiver",
         [=](Map map, Arguments in) {
             return removeWaiver(map.level(), pickItem(map.level().review->waivers, in));
         }},
        {"setCheckSettings",
         [](Map map, Arguments in) {
             return setCheckSettings(
                 map.level(), {{in.random.oneOf({CheckKind::MergeConflict, CheckKind::ClosePoints}),
                                {Severity::Error, Cost::whole(in.random.between(-1, 5))}}});
         }},
    };
}

Operations listRulesetOperations(const QString& path) {
    const auto synchronize = [path](auto operation) {
        return [path, operation](Map map, Arguments in) -> PatchResult {
            if (!map.level().tables.ruleset) {
                return Patch();
            }
            const auto entry = in.random.oneOf<EntryKey>(
                {std::monostate(), in.pickKey<TerrainKey>(), in.pickKey<UnitTypeKey>()});
            return operation(map.level(), readRuleset(path), entry);
        };
    };
    return {
        {"extractRuleset",
         [path](Map map, Arguments) { return extractRuleset(map.level(), {path.toStdString()}); },
         false},
        {"detachRuleset", [](Map map, Arguments) { return detachRuleset(map.level()); }, false},
        {"publishToRuleset", synchronize(publishToRuleset), false},
        {"revertToRuleset", synchronize(revertToRuleset), false},
    };
}

} // namespace

std::vector<RandomOperation> listRandomOperations(const QString& rulesetPath) {
    Operations all = listBoardOperations();
    addKindOperations(all);
    for (const Operations& more : {listClipOperations(), listArtOperations(),
                                   listReviewOperations(), listRulesetOperations(rulesetPath)}) {
        all.insert(all.end(), more.begin(), more.end());
    }
    return all;
}

} // namespace hedgerow::test
