/* The tools' options, as a table from which the window builds its controls. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef enum {
    SKROV_OPTION_SIZE,
    SKROV_OPTION_SQUARE,
    SKROV_OPTION_FILLED,
    SKROV_OPTION_MARGIN,
    SKROV_OPTION_ROUGH,
    SKROV_OPTION_BY_CELL,
    SKROV_OPTION_ONE_COLOUR,
    SKROV_OPTION_JOINED,
    SKROV_OPTION_SCATTER,
    SKROV_OPTION_COUNT,
    SKROV_OPTION_SEED,
    SKROV_OPTION_GRID,
    SKROV_OPTION_MIRROR_X,
    SKROV_OPTION_MIRROR_Y,
    SKROV_N_OPTIONS,
} SkrovOption;

/* A set of options. */
typedef uint32_t SkrovOptions;
#define SKROV_HAS(name) (1U << SKROV_OPTION_##name)
#define SKROV_PAINT_OPTIONS \
    (SKROV_HAS(ROUGH) | SKROV_HAS(GRID) | SKROV_HAS(MIRROR_X) | SKROV_HAS(MIRROR_Y))

typedef struct {
    const char *id;
    const char *label, *help; /* to be translated */
    int32_t min, max;         /* 0 and 1 for a switch */
    int32_t initial;
} SkrovOptionInfo;

extern const SkrovOptionInfo skrov_options[SKROV_N_OPTIONS];
