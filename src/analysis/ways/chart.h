/* What a pilot takes in from the look of a level: how much room there is, and which way a place
 * lies. Immutable. */
#pragma once

#include "analysis/navigation/nav-grid.h"
#include "analysis/reach/clearance.h"
#include "geometry.h"

typedef struct {
    const SkrovScene *scene;
    const SkrovPoseMap *poses;
    float unit; /* the ship's size in pixels, by which the pilots measure all lengths */
    /* The exact model puts a ship at the pixel that its position rounds down to. The swept one puts
     * it at its very position, so there a pixel of the maps stands for this much before it too. */
    float offset;
    SkrovShipClearance *room;
    SkrovNavGrid *grid;
    const SkrovObject *doors[SKROV_MAX_DOORS]; /* by the bit of its channel, unless it moves */

    /* A copy of a chart may change these, for one part of a mission. */
    uint64_t shut; /* the channels of the doors that count as walls */
    float dread;   /* what it costs to be where a door or a patrol may be, in lengths of the way */
} SkrovChart;

/* Borrows the reach map. Fails only when cancelled. */
SkrovChart *skrov_chart_new(const SkrovReach *reach, const SkrovProgress *progress, GError **error);
void skrov_chart_free(SkrovChart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovChart, skrov_chart_free)

/* How far the upright ship could move from a place, up to two units. */
float skrov_chart_get_room(const SkrovChart *chart, SkrovVector at);

/* The pixel of the maps that stands for a place. */
static inline SkrovPoint skrov_chart_locate(const SkrovChart *chart, SkrovVector at)
{
    return skrov_pose_map_clamp(chart->poses, (int32_t)floorf(at.x + chart->offset),
                                (int32_t)floorf(at.y + chart->offset));
}

/* How far the ship could move from a place before it touched a door that counts as a wall. */
float skrov_chart_get_room_by_doors(const SkrovChart *chart, SkrovVector at);

static inline bool skrov_chart_is_in_door(const SkrovChart *chart, SkrovVector at)
{
    return chart->shut && skrov_chart_get_room_by_doors(chart, at) <= 0;
}

/* Whether the ship fits at a place, at some angle. */
static inline bool skrov_chart_fits(const SkrovChart *chart, SkrovVector at)
{
    SkrovPoint pixel = skrov_chart_locate(chart, at);
    return skrov_pose_map_get_room(chart->poses, pixel.x, pixel.y) != SKROV_ROOM_NONE &&
           !skrov_chart_is_in_door(chart, at);
}

/* How far the ship can go in a direction, turning as it must, up to `most` pixels. */
float skrov_chart_measure_run(const SkrovChart *chart, SkrovVector from, SkrovVector direction,
                              float most);

/* What it costs to cross each cell of the grid: its side, and more near the walls. A `wariness` of
 * 1 is usual, and at 0 only the length counts. Free with g_free(). */
float *skrov_chart_new_costs(const SkrovChart *chart, float wariness);

/* The direction in which the ship must move from a spot to touch something; 0 in the open. */
SkrovVector skrov_chart_find_approach(const SkrovChart *chart, SkrovVector spot);

/* How far the goal reaches to both sides of the centre of a ship that touches it at a spot, up to a
 * unit and a half; -1 if the centre is beside the goal. */
float skrov_chart_measure_goal(const SkrovChart *chart, SkrovVector spot);

/* Moves such a spot well inside the goal. */
SkrovVector skrov_chart_centre_on_goal(const SkrovChart *chart, SkrovVector spot);

/* What it adds to the cost of a way to end it by landing at a spot. */
float skrov_chart_rate_landing(const SkrovChart *chart, SkrovVector spot);

/* The least cost from each cell to the target. Free with g_free(). */
float *skrov_chart_march(const SkrovChart *chart, const float *costs, SkrovNavTarget target,
                         const SkrovProgress *progress);
