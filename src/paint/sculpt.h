/* Moving the edges of what is there: of a set of pixels, and of a level's rock. */
#pragma once

#include "level/level.h"
#include "level/pixels/stencil.h"

typedef enum {
    SKROV_SCULPT_GROW,
    SKROV_SCULPT_SHRINK,
    SKROV_SCULPT_SMOOTH, /* bumps and notches of about that size go, and straight edges stay */
} SkrovSculpt;

enum {
    SKROV_MOST_SCULPTING = 32
};

/* By `amount` pixels, from 1 to SKROV_MOST_SCULPTING. The level's own edges count as none. */
SkrovStencil *skrov_stencil_new_sculpted(const SkrovStencil *stencil, SkrovSculpt how,
                                         int32_t amount);

/* The pixels that are to be painted with each kind; NULL for a kind that has none. */
typedef struct {
    SkrovStencil *by_kind[SKROV_MAX_KINDS];
} SkrovRepainting;

void skrov_repainting_add(SkrovRepainting *repainting, const SkrovLevel *level, SkrovKind kind,
                          SkrovPoint at);
void skrov_repainting_clear(SkrovRepainting *repainting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkrovRepainting, skrov_repainting_clear)

/* Moves the edge of the rock within `area`. A pixel takes the kind that lies nearest to it, so a
 * lake follows its bed. Pads and the spawn stay, and do not grow. */
void skrov_level_plan_sculpting(const SkrovLevel *level, const SkrovStencil *area, SkrovSculpt how,
                                int32_t amount, SkrovRepainting *repainting);
