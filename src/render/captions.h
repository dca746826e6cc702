/* The words of a frame: labels on the level, and the legend in the corner. They are gathered while
 * the overlays draw and laid out last, so that none covers another or a ship. */
#pragma once

#include "base/rect.h"
#include "colour.h"

typedef struct SkrovCaptions SkrovCaptions;

SkrovCaptions *skrov_captions_new(void);
void skrov_captions_free(SkrovCaptions *captions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovCaptions, skrov_captions_free)

/* Places are on the screen. Earlier labels have the first choice. */
void skrov_captions_add_label(SkrovCaptions *captions, SkrovPlace at, SkrovColour colour,
                              const char *text);
void skrov_captions_keep_clear(SkrovCaptions *captions, SkrovPlace centre, double radius);

enum {
    SKROV_MAX_KEY_COLOURS = 6
};

/* A row of the legend, unless it has one with this text. Several colours make a scale. */
void skrov_captions_add_key(SkrovCaptions *captions, const SkrovColour *colours, size_t count,
                            const char *text);

void skrov_captions_draw(SkrovCaptions *captions, cairo_t *cr, SkrovPlace view_size);

/* The place nearest to `wanted` within `room` that is clear of an array of SkrovRect. If there is
 * none within a short way, `wanted` is only moved inside. */
SkrovRect skrov_find_clear_place(SkrovRect wanted, SkrovRect room, const GArray *taken);
