/* What a change to a document touched, and where. */
#pragma once

#include "level/pixels/patch.h"

typedef enum {
    SKROV_CHANGE_ART = 1 << 0,   /* the colour of a pixel, in either layer */
    SKROV_CHANGE_CELLS = 1 << 1, /* what the game makes of a pixel */
    SKROV_CHANGE_RULES = 1 << 2, /* or the ship, or another setting that a flight depends on */
    SKROV_CHANGE_OBJECTS = 1 << 3,
    SKROV_CHANGE_SIZE = 1 << 4,    /* the size or the form */
    SKROV_CHANGE_HISTORY = 1 << 5, /* a step was finished, undone or redone */
    SKROV_CHANGE_FILE = 1 << 6,    /* the place on disk, or what is there */
    SKROV_CHANGE_SPRITES = 1 << 7, /* they were read anew, which is no step */

    SKROV_CHANGE_GAME = 1 << 8, /* or its profile; the pixels and the rules change with it */

    SKROV_CHANGE_DETAILS = 1 << 9, /* a setting that no flight depends on, such as the title */

    SKROV_CHANGE_SHAPES = 1 << 10, /* or their layers */

    SKROV_CHANGE_PIXELS = SKROV_CHANGE_ART | SKROV_CHANGE_CELLS,
    SKROV_CHANGE_SETTINGS = SKROV_CHANGE_RULES | SKROV_CHANGE_OBJECTS | SKROV_CHANGE_DETAILS,
    SKROV_CHANGE_FLIGHT = SKROV_CHANGE_CELLS | SKROV_CHANGE_RULES | SKROV_CHANGE_OBJECTS,
} SkrovChangeFlags;

typedef struct {
    SkrovChangeFlags what;
    SkrovRect area; /* covers every pixel that changed; empty if none did */
} SkrovChange;

/* For a patch that has been swapped with `level`, within `area`. */
SkrovChange skrov_change_for_patch(const SkrovPatch *patch, const SkrovLevel *level,
                                   SkrovRect area);
SkrovChangeFlags skrov_change_between_settings(const SkrovSettings *a, const SkrovSettings *b);

/* Compares tiles by identity first, so it is quick where the two share them. */
SkrovChange skrov_change_between_levels(const SkrovLevel *a, const SkrovLevel *b);
