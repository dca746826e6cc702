/* Making a level of any picture, by saying what each of its pixels is to mean. */
#pragma once

#include "level/pixels/colours.h"

typedef struct {
    SkrovPixel colour; /* as skrov_pixel_colour() gives it */
    SkrovKind kind;
    bool by_index; /* it is for these entries of the picture's palette instead */
    uint8_t first, last;
} SkrovColourRule;

typedef enum {
    SKROV_THRESHOLD_NONE,
    SKROV_THRESHOLD_BRIGHTNESS, /* wall where darker than the threshold; transparency never is */
    SKROV_THRESHOLD_ALPHA,      /* wall where the alpha is above it; magenta has none */
} SkrovThreshold;

/* A pixel is what the last rule for its colour says; failing that, wall if it passes the
 * threshold; and failing that, `rest`. */
typedef struct {
    const SkrovColourRule *rules;
    size_t rule_count;
    SkrovThreshold by;
    uint8_t threshold;
    bool invert; /* wall on the other side of the threshold */
    SkrovKind rest;
    SkrovForm form;
    const SkrovSettings *settings; /* with the game whose kinds these are; NULL for the default */
    const SkrovLevel *art;         /* of the picture's size; NULL if the picture is the art too */
} SkrovImport;

/* Whether it has art apart, or some pixel may become a kind that the single form lacks. */
bool skrov_import_needs_mask(const SkrovImport *import);

/* The single form gets the colours of the kinds; the masked form keeps the picture as its
 * art. Of several spawn pixels the one that the game would take stays, and the others are air.
 * Fails if it is cancelled, or needs a mask and has none. */
SkrovLevel *skrov_import_picture(const SkrovLevel *picture, const SkrovImport *import,
                                 SkrovProgress *progress, GError **error);
