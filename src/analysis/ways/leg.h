/* A flight to the next standstill or objective: a line, and the room on each side of it at each
 * tilt. It comes from the level's shape alone, and no flight is tried to make it. Immutable. */
#pragma once

#include "analysis/mission/itinerary.h"
#include "line.h"

enum {
    SKROV_TILTS = 16
};

/* Where the ship fits, in pixels along a point's normal. At a tilt at which it fits nowhere,
 * `least` is above `most`, and the more so the further the ship would have to turn. */
typedef struct {
    float least, most;
} SkrovSpan;

typedef struct {
    SkrovVector position, direction;
    float room; /* to spare on each side, for a ship in the middle at its best tilt */
    SkrovSpan spans[SKROV_TILTS + 1]; /* clockwise from upright, and upright again */
} SkrovLegPoint;

typedef struct {
    float spacing;
    bool ends_on_pad; /* or else at an objective, or in something that refuels the ship */
    int32_t count;    /* at least 2 */
    SkrovLegPoint *points;
    float pad_reach;   /* how far to each side of the end it will do to come down, or to pass */
    int32_t objective; /* the object to touch at the end, or SKROV_NO_OBJECT */
    bool is_for_fuel;  /* the mission can be done without that object */
    bool starts_in_flight;
    GArray *crossings; /* SkrovCrossing, in order; NULL with none */
    /* For each cell of the chart's grid within `cells`, the point that is nearest without passing a
     * wall; -1 if none is near. It is NULL until skrov_leg_map_surroundings(). */
    int32_t *nearest;
    SkrovRect cells;
} SkrovLeg;

/* Measures the room along a line of two points or more. A door that the line does not go through
 * counts as a wall. */
SkrovLeg *skrov_leg_new(const SkrovChart *chart, const GArray *line, int32_t objective);
void skrov_leg_free(SkrovLeg *leg);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovLeg, skrov_leg_free)

/* Makes a leg ready to be flown. */
void skrov_leg_map_surroundings(SkrovLeg *leg, const SkrovChart *chart);

/* The point that is nearest to a cell of the chart's grid; -1 if none is near. */
static inline int32_t skrov_leg_get_nearest(const SkrovLeg *leg, const SkrovNavGrid *grid,
                                            int32_t cell)
{
    int32_t x = cell % grid->columns;
    int32_t y = cell / grid->columns;
    return skrov_rect_contains(leg->cells, x, y)
               ? leg->nearest[(y - leg->cells.y) * leg->cells.width + x - leg->cells.x]
               : -1;
}

/* Moves from a point along the leg for as long as that comes nearer to a place. */
int32_t skrov_leg_find_nearest(const SkrovLeg *leg, int32_t point, SkrovVector at);

/* Before the start it is the first point, and past the end the last. */
static inline const SkrovLegPoint *skrov_leg_get(const SkrovLeg *leg, int32_t index)
{
    return &leg->points[CLAMP(index, 0, leg->count - 1)];
}

static inline const SkrovLegPoint *skrov_leg_get_end(const SkrovLeg *leg)
{
    return &leg->points[leg->count - 1];
}

static inline float skrov_leg_get_length(const SkrovLeg *leg)
{
    return leg->spacing * (float)(leg->count - 1);
}
