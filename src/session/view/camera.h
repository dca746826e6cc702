/* Keeps the ship in sight without a jump. At first it leaves the level where it is. If that will
 * not do, it glides to where it can follow the ship. */
#pragma once

#include "render/viewport.h"

typedef enum {
    SKROV_CAMERA_STILL,
    SKROV_CAMERA_HELD, /* while the ship is in sight, though a bar now hides a part of the level */
    SKROV_CAMERA_GLIDING,
    SKROV_CAMERA_FOLLOWING,
} SkrovCameraMode;

typedef struct {
    SkrovCameraMode mode;
    SkrovPlace ship;
    SkrovPoint level_size;
    double zoom;     /* that the glide ends at */
    double progress; /* of the glide, from 0 to 1 */
    int64_t time;    /* of its last step; 0 before the first */
} SkrovCamera;

SkrovCamera skrov_camera_start(const SkrovViewport *port, SkrovPlace ship, SkrovPoint level_size);

/* After the view's size has changed. */
void skrov_camera_resize(SkrovCamera *camera, const SkrovViewport *port,
                         const SkrovViewport *before);

void skrov_camera_follow(SkrovCamera *camera, SkrovViewport *port, SkrovPlace ship);

/* Goes on with a glide. `now` is in microseconds. */
void skrov_camera_advance(SkrovCamera *camera, SkrovViewport *port, int64_t now);
