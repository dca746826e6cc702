/* Which part of a level a view shows, and how large. */
#pragma once

#include "base/rect.h"

#define SKROV_MIN_ZOOM (1.0 / 32)
#define SKROV_MAX_ZOOM 64.0

typedef struct {
    double x, y;
} SkrovPlace;

typedef struct {
    int32_t width, height; /* in the window's units */
    int32_t scale;         /* device pixels to such a unit */
    double zoom;           /* units to a pixel of the level */
    double left, top;      /* the view's corner, in units from the level's */
} SkrovViewport;

/* The corner is rounded to a whole unit, so that pixels keep their size while the view pans. */
SkrovPlace skrov_viewport_to_screen(const SkrovViewport *view, double x, double y);
SkrovPlace skrov_viewport_to_level(const SkrovViewport *view, double x, double y);

SkrovPlace skrov_viewport_get_centre(const SkrovViewport *view);
void skrov_viewport_centre_on(SkrovViewport *view, SkrovPlace place);

/* The pixels that show, inside the level or not. */
SkrovRect skrov_viewport_get_visible(const SkrovViewport *view);

/* Keeps what is at `anchor`, a place on the screen, where it is. */
void skrov_viewport_set_zoom(SkrovViewport *view, double zoom, SkrovPlace anchor);

/* The next round zoom above (`steps` > 0) or below. */
double skrov_zoom_step(double zoom, int32_t steps);

/* Shows all of `area` as large as fits, up to `most_zoom`. */
void skrov_viewport_fit(SkrovViewport *view, SkrovRect area, double most_zoom);

/* Pans as little as keeps `place` well inside the view, as a camera that follows a ship. */
void skrov_viewport_follow(SkrovViewport *view, SkrovPlace place, SkrovPoint level_size);
