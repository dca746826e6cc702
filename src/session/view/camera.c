#include "camera.h"

#include <math.h>

enum {
    GLIDE_MICROSECONDS = 500000,
    EDGE = 24, /* nearer to the view's edge than this, the ship counts as out of sight */
};

static bool sees_ship(const SkrovCamera *camera, const SkrovViewport *port)
{
    SkrovPlace at = skrov_viewport_to_screen(port, camera->ship.x, camera->ship.y);
    return at.x >= EDGE && at.y >= EDGE && at.x <= port->width - EDGE &&
           at.y <= port->height - EDGE;
}

static bool sees_whole_level(const SkrovCamera *camera, const SkrovViewport *port)
{
    SkrovPlace corner = skrov_viewport_to_screen(port, camera->level_size.x, camera->level_size.y);
    return port->left <= 0 && port->top <= 0 && corner.x <= port->width && corner.y <= port->height;
}

static void begin_glide(SkrovCamera *camera, double zoom)
{
    *camera = (SkrovCamera){SKROV_CAMERA_GLIDING, camera->ship, camera->level_size, zoom};
}

SkrovCamera skrov_camera_start(const SkrovViewport *port, SkrovPlace ship, SkrovPoint level_size)
{
    SkrovCamera camera = {SKROV_CAMERA_STILL, ship, level_size};
    /* Much further out there is no ship to see, and much further in nothing to steer by. */
    double zoom = port->zoom < 0.5 ? 1 : fmin(port->zoom, 3);
    if (zoom != port->zoom || !sees_ship(&camera, port))
        begin_glide(&camera, zoom);
    return camera;
}

void skrov_camera_resize(SkrovCamera *camera, const SkrovViewport *port,
                         const SkrovViewport *before)
{
    if (camera->mode == SKROV_CAMERA_GLIDING)
        return;
    bool holds = camera->mode == SKROV_CAMERA_HELD || sees_whole_level(camera, before);
    camera->mode = holds ? SKROV_CAMERA_HELD : SKROV_CAMERA_STILL;
    if (!sees_ship(camera, port))
        begin_glide(camera, port->zoom);
}

void skrov_camera_follow(SkrovCamera *camera, SkrovViewport *port, SkrovPlace ship)
{
    camera->ship = ship;
    if (camera->mode == SKROV_CAMERA_FOLLOWING)
        skrov_viewport_follow(port, ship, camera->level_size);
    else if (camera->mode != SKROV_CAMERA_GLIDING &&
             !(sees_ship(camera, port) &&
               (camera->mode == SKROV_CAMERA_HELD || sees_whole_level(camera, port))))
        begin_glide(camera, port->zoom);
}

static double ease(double progress)
{
    return progress * progress * (3 - 2 * progress);
}

void skrov_camera_advance(SkrovCamera *camera, SkrovViewport *port, int64_t now)
{
    if (camera->mode != SKROV_CAMERA_GLIDING)
        return;
    double done = ease(camera->progress);
    if (camera->time)
        camera->progress += (double)(now - camera->time) / GLIDE_MICROSECONDS;
    camera->time = now;

    SkrovPlace ship = camera->ship;
    SkrovPlace from = {ship.x * port->zoom - port->left, ship.y * port->zoom - port->top};
    SkrovViewport end = *port;
    skrov_viewport_set_zoom(&end, camera->zoom, from);
    skrov_viewport_follow(&end, ship, camera->level_size);
    if (camera->progress >= 0.999) {
        *port = end;
        camera->mode = SKROV_CAMERA_FOLLOWING;
        return;
    }
    /* The end moves with the ship, so each step covers a share of the way that is left. */
    double share = (ease(camera->progress) - done) / (1 - done);
    SkrovPlace to = {ship.x * end.zoom - end.left, ship.y * end.zoom - end.top};
    port->zoom *= pow(end.zoom / port->zoom, share);
    port->left = ship.x * port->zoom - (from.x + (to.x - from.x) * share);
    port->top = ship.y * port->zoom - (from.y + (to.y - from.y) * share);
}
