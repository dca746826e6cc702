/* A grid of places, joined into one way from a start to a goal, with dead ends off it. */
#pragma once

#include "generate/sketch.h"

typedef struct {
    SkrovVector centre;
    int32_t
        parent;   /* the next place towards the start; -1 for the start, and where there is none */
    int32_t step; /* along the way, from 0; -1 off it */
    int32_t children;
    bool used;
} SkrovMazePlace;

typedef struct {
    SkrovVector cell; /* the size of each */
    int32_t columns, count;
    int32_t start, goal; /* neither is joined to the place below, where its pad has to stand */
    SkrovMazePlace places[];
} SkrovMaze;

/* It keeps `margin` pixels off the level's edges. Free with g_free(). */
SkrovMaze *skrov_maze_new(SkrovSketch *sketch, float margin);
