#pragma once

#include "core/document/document.h"
#include "core/operations/art/tile_block.h"
#include "core/operations/selection/hit_test.h"
#include "core/operations/tables.h"

namespace hedgerow {

/// The member of ToolChoices that the inspector shows.
enum class ArtPart : std::uint8_t { None, Layer, Tiles };

struct Selection {
    CellSet cells; ///< If not empty, painting is restricted to these cells.
    ObjectSet objects;
    EntryKey entry; ///< Shown by the inspector while `objects` is empty.
    ZoneKey zone = ZoneKey::None;
    Cell pen = Cell::Outside; ///< The inspector shows the enclosure that contains this cell.
    ArtPart art = ArtPart::None;

    friend bool operator==(const Selection&, const Selection&) = default;
};

/// The values that tools paint with. Each key is valid, or None where its table allows that.
struct ToolChoices {
    std::vector<TerrainKey> terrains; ///< Never empty. Several terrains are mixed at random.
    FenceTypeKey fenceType = FenceTypeKey::None;
    TeamKey team = TeamKey::None;
    UnitTypeKey unitType = UnitTypeKey::None;
    LayerKey layer = LayerKey::None; ///< None paints terrain instead of tiles.
    TileBlock tiles;                 ///< Empty only if the map has no tiles.
    Cell goal = Cell::Outside;       ///< For the overlay of dead ends; may be off the board.

    friend bool operator==(const ToolChoices&, const ToolChoices&) = default;
};

/// An open document, with the editor state that is neither saved nor undone: the selection, the
/// tool choices and the game state. Keys that an edit invalidates are removed from these before any
/// signal is emitted.
class MapSession : public QObject {
    Q_OBJECT

public:
    explicit MapSession(std::unique_ptr<Document> document);

    [[nodiscard]] Document& getDocument() const { return *document_; }
    [[nodiscard]] const Level& getLevel() const { return document_->getLevel(); }

    [[nodiscard]] const Selection& getSelection() const { return selection_; }
    void setSelection(Selection selection);
    [[nodiscard]] const ToolChoices& getChoices() const { return choices_; }
    void setChoices(ToolChoices choices);

    /// The turn and the switches for which overlays and query tools answer.
    [[nodiscard]] const GameState& getGameState() const { return gameState_; }
    /// Clamps the turn to getLastArrivalTurn().
    void setGameState(GameState state);
    void setSwitchOn(SwitchKey key, bool isOn);
    /// Returns 0 if no unit has an arrival turn.
    [[nodiscard]] int getLastArrivalTurn() const;
    /// The document's level in getGameState(). It is for queries only.
    [[nodiscard]] const CompiledLevel& getLevelInState() const {
        return levelInState_ ? *levelInState_ : document_->getCompiled();
    }

    /// Raises the panel that shows the selection.
    void requestInspector() { emit inspectorRequested(); }
    /// Moves the keyboard focus to the canvas of this session.
    void requestCanvasFocus() { emit canvasFocusRequested(); }

signals:
    /// `dirtied` holds the old and new state of everything that changed; null means the whole
    /// level.
    void levelChanged(const hedgerow::Patch* dirtied);
    /// The selection, the tool choices or the symmetry changed.
    void selectionChanged();
    /// Emitted by setGameState(), but not for an edit that clamps the state.
    void gameStateChanged();
    void inspectorRequested();
    void canvasFocusRequested();

private:
    void onDocumentChanged(const Patch* dirtied);
    /// Removes from `gameState_` what the level lacks, and updates `levelInState_`.
    void applyGameState();

    std::unique_ptr<Document> document_;
    Selection selection_;
    ToolChoices choices_;
    GameState gameState_;
    std::optional<CompiledLevel> levelInState_; ///< Nullopt for the initial state.
    bool levelWasReplaced_ = false;
};

} // namespace hedgerow
