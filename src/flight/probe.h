/* The ship's hull held against the level. */
#pragma once

#include "level/scene.h"

typedef struct {
    SkrovPoint position;
    float rotation;
    GArray *points;   /* SkrovPoint: the rotated hull in order, as pixels of the level */
    GArray *touching; /* SkrovPoint: those of them that lie on solid */
} SkrovProbe;

SkrovProbe *skrov_probe_new(const SkrovScene *scene, SkrovPoint position, float rotation);
void skrov_probe_free(SkrovProbe *probe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovProbe, skrov_probe_free)

/* Whether any of an array of SkrovPoint, moved to `position`, lies on solid. */
bool skrov_points_touch_solid(const GArray *points, const SkrovLevel *level, SkrovPoint position);

/* Whether no point of the hull lies on solid. */
bool skrov_ship_fits(const SkrovScene *scene, SkrovPoint position, float rotation);

/* Writes that for each of the angles i·360°/count, and returns at how many the ship fits. */
size_t skrov_ship_fits_by_angle(const SkrovScene *scene, SkrovPoint position, bool *fits,
                                size_t count);
