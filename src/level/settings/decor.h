/* What a designer tells a level's theme: where the level is indoors, and what signs it has. It
 * outlasts a change of theme. See docs/look.md. */
#pragma once

#include "base/rect.h"
#include "placement.h"

enum {
    SKROV_MAX_ZONES = 256,
    SKROV_MAX_ZONE_POINTS = 64,
    SKROV_ZONE_FEATHER = 12, /* pixels on each side of a zone's edge, in which it fades */
    SKROV_MAX_SIGNS = 256,
    SKROV_MAX_SIGN_CHARACTERS = 120,
    SKROV_LEAST_SIGN_SIZE = 8,
    SKROV_DEFAULT_SIGN_SIZE = 16,
    SKROV_MOST_SIGN_SIZE = 64,
    SKROV_FARTHEST_DECOR =
        2 * SKROV_MAX_LEVEL_SIDE, /* from the level's corner, along either axis */
};

typedef enum {
    SKROV_BACKDROP_AUTOMATIC, /* inside wherever the level is enclosed */
    SKROV_BACKDROP_INSIDE,
    SKROV_BACKDROP_OUTSIDE,
} SkrovBackdropChoice;

/* By choice, as files and commands name them, ending with NULL. */
extern const char *const skrov_backdrop_names[];

/* A polygon that is inside or outside, whatever the terrain. */
typedef struct {
    bool is_inside;
    int32_t count;
    SkrovPoint points[SKROV_MAX_ZONE_POINTS];
} SkrovZone;

typedef struct {
    SkrovPoint at; /* of its middle */
    int32_t size;  /* of its letters, in pixels */
    char text[4 * SKROV_MAX_SIGN_CHARACTERS + 1];
} SkrovSign;

typedef struct {
    SkrovBackdropChoice backdrop;
    GArray *zones; /* SkrovZone; a later one lies over an earlier one */
    GArray *signs; /* SkrovSign, likewise */
} SkrovDecor;

SkrovDecor skrov_decor_new(void);
SkrovDecor skrov_decor_copy(const SkrovDecor *decor);
void skrov_decor_clear(SkrovDecor *decor);
bool skrov_decor_is_empty(const SkrovDecor *decor);
bool skrov_decor_equal(const SkrovDecor *a, const SkrovDecor *b);

/* Moves the zones and the signs with the level's pixels. Signs keep their size. */
void skrov_decor_transform(SkrovDecor *decor, SkrovAffine map);

static inline SkrovZone *skrov_decor_get_zone(const SkrovDecor *decor, size_t index)
{
    return &g_array_index(decor->zones, SkrovZone, index);
}

static inline SkrovSign *skrov_decor_get_sign(const SkrovDecor *decor, size_t index)
{
    return &g_array_index(decor->signs, SkrovSign, index);
}

bool skrov_zone_equal(const SkrovZone *a, const SkrovZone *b);
void skrov_zone_transform(SkrovZone *zone, SkrovAffine map);

/* With the fading edge. */
SkrovRect skrov_zone_get_bounds(const SkrovZone *zone);

/* By the even-odd rule. */
bool skrov_zone_contains(const SkrovZone *zone, SkrovPoint point);

bool skrov_sign_equal(const SkrovSign *a, const SkrovSign *b);

/* False, with the sign unchanged, if the text is too long or is not UTF-8. */
bool skrov_sign_set_text(SkrovSign *sign, const char *text);

/* Its size follows from the text alone and not from any font, so it is the same on every machine.
 */
SkrovRect skrov_sign_get_board(const SkrovSign *sign);
