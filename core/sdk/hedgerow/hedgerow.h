/* The Hedgerow runtime for C, and for languages that call C.
 *
 * Cells, units, fence types and enclosures are numbers from 1, and 0 is none. Costs are in
 * thousandths. Text is UTF-8 and lasts as long as its level. A call that fails changes nothing and
 * returns -1, or NULL for a pointer; hedgerow_error() then says why. A call that fills an array
 * writes up to `capacity` items and returns how many there are in all. One thread at a time may
 * use a level.
 */
#ifndef HEDGEROW_H
#define HEDGEROW_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this header is C. */
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(hedgerow_c_EXPORTS)
#define HEDGEROW_API __declspec(dllexport)
#elif defined(__GNUC__)
#define HEDGEROW_API __attribute__((visibility("default")))
#else
#define HEDGEROW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct hedgerow_level hedgerow_level;

typedef struct hedgerow_reach {
    int64_t cost;
    int32_t cell;
    int32_t from; /* The cell before it on a cheapest route; 0 for the start. */
} hedgerow_reach;

/* Why the last call on this thread failed. */
HEDGEROW_API const char* hedgerow_error(void);

/* Takes the bytes of a .hbin file, which are not needed afterwards. */
HEDGEROW_API hedgerow_level* hedgerow_load(const void* bytes, size_t size);
HEDGEROW_API void hedgerow_free(hedgerow_level* level);

/* Both are 0 on a Voronoi board, whose cells have the numbers of its points. */
HEDGEROW_API int32_t hedgerow_size(hedgerow_level* level, int32_t* width, int32_t* height);
/* Also gives the cells just off a grid, which name the far side of rim fences. */
HEDGEROW_API int32_t hedgerow_cell_at(hedgerow_level* level, int32_t x, int32_t y);
HEDGEROW_API int32_t hedgerow_cell_coord(hedgerow_level* level, int32_t cell, int32_t* x,
                                         int32_t* y);
HEDGEROW_API const char* hedgerow_cell_terrain(hedgerow_level* level, int32_t cell);
HEDGEROW_API int32_t hedgerow_cell_height(hedgerow_level* level, int32_t cell);
HEDGEROW_API int32_t hedgerow_cell_unit(hedgerow_level* level, int32_t cell);

HEDGEROW_API int32_t hedgerow_point_count(hedgerow_level* level);
HEDGEROW_API const char* hedgerow_point_id(hedgerow_level* level, int32_t point);
HEDGEROW_API int32_t hedgerow_point_cell(hedgerow_level* level, const char* id);

/* Removed units count too, since the others keep their numbers. */
HEDGEROW_API int32_t hedgerow_unit_count(hedgerow_level* level);
HEDGEROW_API int32_t hedgerow_unit_named(hedgerow_level* level, const char* id);
HEDGEROW_API const char* hedgerow_unit_id(hedgerow_level* level, int32_t unit);
HEDGEROW_API const char* hedgerow_unit_team(hedgerow_level* level, int32_t unit);
HEDGEROW_API const char* hedgerow_unit_type(hedgerow_level* level, int32_t unit);
HEDGEROW_API const char* hedgerow_unit_property(hedgerow_level* level, int32_t unit,
                                                const char* name);
HEDGEROW_API int32_t hedgerow_unit_cell(hedgerow_level* level, int32_t unit);

/* To any free cell, in range or not. */
HEDGEROW_API int32_t hedgerow_move_unit(hedgerow_level* level, int32_t unit, int32_t cell);
HEDGEROW_API int32_t hedgerow_remove_unit(hedgerow_level* level, int32_t unit);
/* Replaces what is on the edge with a fence of the named type that faces `to`. */
HEDGEROW_API int32_t hedgerow_add_fence(hedgerow_level* level, int32_t from, int32_t to,
                                        const char* type);
HEDGEROW_API int32_t hedgerow_remove_fence(hedgerow_level* level, int32_t from, int32_t to);

/* The cells where a unit can end its move. */
HEDGEROW_API int32_t hedgerow_range(hedgerow_level* level, int32_t unit, hedgerow_reach* cells,
                                    int32_t capacity);
/* Both ends included; 0 cells for no route. Unit 0 has the default abilities and passes units. */
HEDGEROW_API int32_t hedgerow_path(hedgerow_level* level, int32_t unit, int32_t from, int32_t to,
                                   hedgerow_reach* cells, int32_t capacity);
/* All enemies at the least distance. `distance` may be NULL, and is -1 when there are none. */
HEDGEROW_API int32_t hedgerow_nearest_enemies(hedgerow_level* level, int32_t unit,
                                              int64_t* distance, int32_t* enemies,
                                              int32_t capacity);
/* 0 in the open. Enclosures are numbered anew when a fence changes. */
HEDGEROW_API int32_t hedgerow_enclosure_at(hedgerow_level* level, int32_t cell);
HEDGEROW_API int32_t hedgerow_enclosure_size(hedgerow_level* level, int32_t enclosure);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
