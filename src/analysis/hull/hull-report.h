/* The figures of the hull inspector. Points are relative to the sprite's centre, as in a hull. */
#pragma once

#include "base/rect.h"
#include "level/game/sprite.h"

/* What does not depend on the angle. */
typedef struct {
    SkrovHull *hull; /* traced at the threshold; it may be empty */
    size_t sprite_pixels, opaque_pixels, edge_pixels;
    GArray *strays; /* SkrovPoint: specks that lie apart from the body */
    GStrv warnings; /* translated sentences */
} SkrovHullReport;

/* The game's threshold is SKROV_ALPHA_THRESHOLD. */
SkrovHullReport *skrov_hull_report_new(const SkrovSprite *sprite, uint8_t threshold);
void skrov_hull_report_free(SkrovHullReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovHullReport, skrov_hull_report_free)
