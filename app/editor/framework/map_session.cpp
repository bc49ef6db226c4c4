#include "app/editor/framework/map_session.h"

#include "core/operations/art/tiles.h"
#include "core/operations/tables.h"

namespace hedgerow {

namespace {

Selection removeInvalidKeys(Selection selection, const Level& level) {
    selection.objects.keepExisting(level);
    if (!level.zones.find(selection.zone)) {
        selection.zone = ZoneKey::None;
    }
    const auto exists = Overloaded{
        [](std::monostate) { return true; },
        [&level]<class Key>(Key key) { return getTable<Key>(level.tables).find(key) != nullptr; }};
    if (!std::visit(exists, selection.entry)) {
        selection.entry = {};
    }
    return selection;
}

TileBlock removeInvalidKeys(TileBlock block, const Art& art) {
    const auto exists = [&art](TileRef tile) {
        const Tileset* tileset = art.tilesets.find(getTilesetKey(tile));
        return tileset && getTileId(tile) < tileset->count && tileset->imageOf(getTileId(tile));
    };
    if (block.first() != TileRef::None && std::ranges::all_of(block.tiles, [&](TileRef tile) {
            return tile == TileRef::None || exists(tile);
        })) {
        return block;
    }
    for (const auto& [key, tileset] : art.tilesets) {
        for (int id = 0; id < tileset.count; ++id) {
            if (exists(makeTileRef(key, id))) {
                return {.tiles = {makeTileRef(key, id)}};
            }
        }
    }
    return {};
}

ToolChoices removeInvalidKeys(ToolChoices choices, const Level& level) {
    const GameDefinitions& tables = level.tables;
    if (choices.layer != LayerKey::None && !level.art.find(choices.layer)) {
        choices.layer = chooseTileLayer(level.art, LayerKey::None);
    }
    choices.tiles = removeInvalidKeys(std::move(choices.tiles), level.art);
    std::erase_if(choices.terrains, [&](TerrainKey key) { return !tables.terrains.find(key); });
    if (choices.terrains.empty()) {
        choices.terrains = {tables.terrains.firstKey()};
    }
    if (!tables.fenceTypes.find(choices.fenceType)) {
        choices.fenceType = tables.fenceTypes.firstKey();
    }
    if (!tables.teams.find(choices.team)) {
        choices.team = tables.teams.firstKey();
    }
    if (!tables.unitTypes.find(choices.unitType)) {
        choices.unitType = UnitTypeKey::None;
    }
    return choices;
}

} // namespace

MapSession::MapSession(std::unique_ptr<Document> document)
    : document_(std::move(document)),
      choices_(removeInvalidKeys(
          ToolChoices{.layer = chooseTileLayer(getLevel().art, LayerKey::None)}, getLevel())) {
    connect(document_.get(), &Document::aboutToReplaceLevel, this,
            [this] { levelWasReplaced_ = true; });
    connect(document_.get(), &Document::changed, this, &MapSession::onDocumentChanged);
    connect(document_.get(), &Document::symmetryChanged, this, &MapSession::selectionChanged);
}

void MapSession::onDocumentChanged(const Patch* dirtied) {
    // The keys and cell indices of a replaced level do not identify the same objects.
    const bool replaced = std::exchange(levelWasReplaced_, false);
    Selection selection = replaced ? Selection() : removeInvalidKeys(selection_, getLevel());
    ToolChoices choices = removeInvalidKeys(choices_, getLevel());
    if (replaced) {
        choices.goal = Cell::Outside;
        gameState_.switchesOn.clear();
    }
    applyGameState();
    const bool differs = replaced || selection != selection_ || choices != choices_;
    selection_ = std::move(selection);
    choices_ = std::move(choices);
    emit levelChanged(dirtied);
    if (differs) {
        emit selectionChanged();
    }
}

void MapSession::setSelection(Selection selection) {
    if (selection = removeInvalidKeys(std::move(selection), getLevel()); selection != selection_) {
        selection_ = std::move(selection);
        emit selectionChanged();
    }
}

int MapSession::getLastArrivalTurn() const {
    int lastTurn = 0;
    for (const auto& [key, arrival] : document_->getCompiled().board().arrivals()) {
        lastTurn = std::max(lastTurn, arrival.turn);
    }
    return lastTurn;
}

void MapSession::applyGameState() {
    if (gameState_.turn > 0) {
        gameState_.turn = std::min(gameState_.turn, getLastArrivalTurn());
    }
    std::erase_if(gameState_.switchesOn,
                  [this](SwitchKey key) { return !getLevel().switches.find(key); });
    levelInState_.reset();
    if (gameState_ != GameState()) {
        levelInState_ = document_->getCompiled().withState(gameState_);
    }
}

void MapSession::setGameState(GameState state) {
    if (state != gameState_) {
        gameState_ = std::move(state);
        applyGameState();
        emit gameStateChanged();
    }
}

void MapSession::setSwitchOn(SwitchKey key, bool isOn) {
    GameState state = gameState_;
    if (isOn) {
        state.switchesOn.insert(key);
    } else {
        state.switchesOn.erase(key);
    }
    setGameState(std::move(state));
}

void MapSession::setChoices(ToolChoices choices) {
    if (choices = removeInvalidKeys(std::move(choices), getLevel()); choices != choices_) {
        choices_ = std::move(choices);
        emit selectionChanged();
    }
}

} // namespace hedgerow
