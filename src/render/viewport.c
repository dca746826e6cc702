#include "viewport.h"

#include <math.h>

SkrovPlace skrov_viewport_to_screen(const SkrovViewport *view, double x, double y)
{
    return (SkrovPlace){x * view->zoom - round(view->left), y * view->zoom - round(view->top)};
}

SkrovPlace skrov_viewport_to_level(const SkrovViewport *view, double x, double y)
{
    return (SkrovPlace){(x + round(view->left)) / view->zoom, (y + round(view->top)) / view->zoom};
}

SkrovPlace skrov_viewport_get_centre(const SkrovViewport *view)
{
    return (SkrovPlace){(view->left + view->width / 2.0) / view->zoom,
                        (view->top + view->height / 2.0) / view->zoom};
}

void skrov_viewport_centre_on(SkrovViewport *view, SkrovPlace place)
{
    view->left = place.x * view->zoom - view->width / 2.0;
    view->top = place.y * view->zoom - view->height / 2.0;
}

/* A camera can follow a ship to the end of the range of an int. */
static int32_t to_pixel(double place)
{
    return (int32_t)floor(fmin(fmax(place, -1e9), 1e9));
}

SkrovRect skrov_viewport_get_visible(const SkrovViewport *view)
{
    SkrovPlace first = skrov_viewport_to_level(view, 0, 0);
    SkrovPlace last = skrov_viewport_to_level(view, view->width, view->height);
    return skrov_rect_between((SkrovPoint){to_pixel(first.x), to_pixel(first.y)},
                              (SkrovPoint){to_pixel(last.x), to_pixel(last.y)});
}

void skrov_viewport_set_zoom(SkrovViewport *view, double zoom, SkrovPlace anchor)
{
    zoom = CLAMP(zoom, SKROV_MIN_ZOOM, SKROV_MAX_ZOOM);
    view->left = (view->left + anchor.x) * zoom / view->zoom - anchor.x;
    view->top = (view->top + anchor.y) * zoom / view->zoom - anchor.y;
    view->zoom = zoom;
}

double skrov_zoom_step(double zoom, int32_t steps)
{
    static const double zooms[] = {1.0 / 32, 1.0 / 24, 1.0 / 16, 1.0 / 12, 1.0 / 8, 1.0 / 6,
                                   1.0 / 4,  1.0 / 3,  1.0 / 2,  2.0 / 3,  1,       1.5,
                                   2,        3,        4,        6,        8,       12,
                                   16,       24,       32,       48,       64};
    const double noticeable = 1.02;
    for (size_t i = 0; i < G_N_ELEMENTS(zooms); i++) {
        double candidate = zooms[steps > 0 ? i : G_N_ELEMENTS(zooms) - 1 - i];
        if (steps > 0 ? candidate > zoom * noticeable : candidate < zoom / noticeable)
            return candidate;
    }
    return steps > 0 ? SKROV_MAX_ZOOM : SKROV_MIN_ZOOM;
}

void skrov_viewport_fit(SkrovViewport *view, SkrovRect area, double most_zoom)
{
    const double margin = 16;
    double zoom = fmin((view->width - margin) / area.width, (view->height - margin) / area.height);
    /* Where there is room for it, every pixel gets the same size. */
    if (zoom >= 2 || (zoom >= 1 && zoom < 1.25))
        zoom = floor(zoom);
    view->zoom = CLAMP(zoom, SKROV_MIN_ZOOM, most_zoom);
    skrov_viewport_centre_on(view,
                             (SkrovPlace){area.x + area.width / 2.0, area.y + area.height / 2.0});
}

static double follow_axis(double corner, double place, double view, double level)
{
    if (level <= view)
        corner = (level - view) / 2;
    else
        corner =
            fmin(fmax(fmin(fmax(corner, place - 0.6 * view), place - 0.4 * view), 0), level - view);
    /* Beyond the level's edge the ship still pulls the view along. */
    double edge = fmin(24, view / 4);
    return fmin(fmax(corner, place - view + edge), place - edge);
}

void skrov_viewport_follow(SkrovViewport *view, SkrovPlace place, SkrovPoint level_size)
{
    view->left =
        follow_axis(view->left, place.x * view->zoom, view->width, level_size.x * view->zoom);
    view->top =
        follow_axis(view->top, place.y * view->zoom, view->height, level_size.y * view->zoom);
}
