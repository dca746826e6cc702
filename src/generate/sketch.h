/* The terrain of a level while a style draws it, and the shapes that it is drawn with.
 *
 * The generator draws one layout many times, with more or less room. So what a style takes from
 * `random` must never depend on `room`. */
#pragma once

#include "analysis/ways/geometry.h"
#include "level/pixels/stencil.h"

typedef struct {
    SkrovVector size;
    SkrovVector ship; /* half its width and height */
    float unit;       /* the ship's longer side, but enough for a small ship to manoeuvre in */
    float headroom;   /* that the ship needs above a pad */
    float room;       /* pixels on each side of the ship, at the tightest places of the way */
    float distance;   /* about how long the way may be */
    GRand *random;

    SkrovStencil *rock;
    SkrovRect launch, goal;
} SkrovSketch;

typedef enum {
    SKROV_FILL_AIR,
    SKROV_FILL_ROCK,
} SkrovFill;

float skrov_sketch_pick(SkrovSketch *sketch, float least, float most);
bool skrov_sketch_chance(SkrovSketch *sketch, float chance);
/* -1 or 1. */
float skrov_sketch_pick_side(SkrovSketch *sketch);
/* From -1 to 1, with a new turn for each 1 along. */
float skrov_sketch_wave(uint32_t seed, float along);

/* An empty array of SkrovPoint. */
GArray *skrov_corners_new(void);
void skrov_corners_add(GArray *corners, float x, float y);

/* Takes the corners. */
void skrov_sketch_polygon(SkrovSketch *sketch, SkrovFill fill, GArray *corners);
/* With `bevel` pixels cut off each corner. */
void skrov_sketch_box(SkrovSketch *sketch, SkrovFill fill, SkrovVector centre, SkrovVector half,
                      float bevel);
/* A lumpy ellipse. */
void skrov_sketch_blob(SkrovSketch *sketch, SkrovFill fill, SkrovVector centre, SkrovVector half);
/* A tooth of rock, which hangs from `root` or, with a negative length, stands on it. */
void skrov_sketch_tooth(SkrovSketch *sketch, SkrovVector root, float length);

typedef struct {
    SkrovVector from, to;
    float rooms[3]; /* beside the ship: at the beginning, in the middle and at the end */
    float winding;  /* how far it may stray from a straight line, as a share of its length */
} SkrovTunnel;

void skrov_sketch_tunnel(SkrovSketch *sketch, SkrovTunnel tunnel);

/* A pad is set with the middle of its top at `at`, on rock and with air above. */
void skrov_sketch_launch_pad(SkrovSketch *sketch, SkrovVector at);
void skrov_sketch_goal_pad(SkrovSketch *sketch, SkrovVector at);

/* Removes the crumbs of rock and the bubbles of air that crossing shapes have left. */
void skrov_sketch_tidy(SkrovSketch *sketch);
