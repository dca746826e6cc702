/* The tools' options, as a table from which the window builds its controls. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The values that one tool has for them. */
typedef struct {
    int32_t size, margin, rough, grid; /* in pixels */
    int32_t count, seed, degrees;
    int32_t letters, reach, amount; /* in pixels */
    int32_t into;                   /* a SkrovShapeFill */
    bool as_shape, flipped, solid, square, filled, by_cell, one_colour, joined, scatter, mirror_x,
        mirror_y, outside;
} SkrovToolOptions;

typedef enum {
    SKROV_OPTION_INTO,
    SKROV_OPTION_SIZE,
    SKROV_OPTION_REACH,
    SKROV_OPTION_SQUARE,
    SKROV_OPTION_FILLED,
    SKROV_OPTION_AS_SHAPE,
    SKROV_OPTION_MARGIN,
    SKROV_OPTION_ROUGH,
    SKROV_OPTION_BY_CELL,
    SKROV_OPTION_ONE_COLOUR,
    SKROV_OPTION_JOINED,
    SKROV_OPTION_SCATTER,
    SKROV_OPTION_COUNT,
    SKROV_OPTION_SEED,
    SKROV_OPTION_DEGREES,
    SKROV_OPTION_FLIPPED,
    SKROV_OPTION_SOLID,
    SKROV_OPTION_LETTERS,
    SKROV_OPTION_OUTSIDE,
    SKROV_OPTION_GRID,
    SKROV_OPTION_MIRROR_X,
    SKROV_OPTION_MIRROR_Y,
    SKROV_OPTION_AMOUNT,
    SKROV_N_OPTIONS,
} SkrovOption;

/* A set of options. */
typedef uint32_t SkrovOptions;
#define SKROV_HAS(name) (1U << SKROV_OPTION_##name)
#define SKROV_PAINT_OPTIONS                                                       \
    (SKROV_HAS(INTO) | SKROV_HAS(ROUGH) | SKROV_HAS(GRID) | SKROV_HAS(MIRROR_X) | \
     SKROV_HAS(MIRROR_Y))

typedef enum {
    SKROV_OPTION_TYPE_NUMBER,
    SKROV_OPTION_TYPE_SWITCH,
    SKROV_OPTION_TYPE_CHOICE,
} SkrovOptionType;

typedef struct {
    const char *id;           /* of the editor's property, and in the preferences */
    const char *label, *help; /* to be translated */
    size_t offset;
    SkrovOptionType type;
    int32_t min, max, initial;
    const char *const *choices; /* their labels, to be translated, ending with NULL */
} SkrovOptionInfo;

extern const SkrovOptionInfo skrov_options[SKROV_N_OPTIONS];

SkrovToolOptions skrov_tool_options_initial(void);

/* For code that goes through the table. A switch is 0 or 1, and a number is clamped. */
int32_t skrov_tool_options_get(const SkrovToolOptions *options, SkrovOption option);
void skrov_tool_options_set(SkrovToolOptions *options, SkrovOption option, int32_t value);
