/* Reading a level inside the web page. The page makes an instance of the WebAssembly for each
 * level, so nothing is ever freed, and running out of memory is a trap. */
#pragma once

#include "physics/skrov-physics.h"

/* The survey has a byte of these flags for each square of the level, by rows. The page's survey.js
 * draws the map from it, and finds what to introduce. */
enum {
    SURVEY_SIDE = 4, /* pixels */
    SURVEY_SOLID = 1 << 0,
    SURVEY_GOAL = 1 << 1,
    SURVEY_FUEL = 1 << 2,
    SURVEY_REPAIR = 1 << 3,
    SURVEY_DRAIN = 1 << 4,  /* it takes fuel or shield */
    SURVEY_MEDIUM = 1 << 5, /* such as water */
    SURVEY_CURRENT = 1 << 6,
};

typedef struct {
    const SkrovWorld *world;
    const uint8_t *survey;
} WebLevel;

/* Gives zeroed memory. */
SKROV_API void *web_allocate(size_t size);

/* `data` is as level-data.h describes it, and must stay. */
WebLevel web_read_level(const uint8_t *data);
