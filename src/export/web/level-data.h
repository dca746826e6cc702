/* A level as the web page hands it to the physics. Every field is four bytes, little-endian.
 *
 * After the header come the objects, the points of their paths, the materials, then each sprite's
 * size and a byte for each of its pixels, which is 255 where it is opaque, and last a SkrovCell
 * byte for each pixel of the level, as in runs.h. With materials, each pixel's kind follows in the
 * same way. The first sprite is the ship. */
#pragma once

#include "physics/skrov-physics.h"

typedef struct {
    SkrovPoint size, spawn;
    SkrovRules rules;
    SkrovBody ship_body;

    uint32_t object_count, point_count, material_count, sprite_count;
} SkrovWebHeader;

typedef struct {
    SkrovRole role;
    int32_t score;
    float fuel, shield, max_speed;
    uint32_t required, finish, number;
    int32_t ticks;
    uint32_t low_channels, high_channels;
    int32_t open, shut, phase;
} SkrovWebBehaviour;

typedef struct {
    uint32_t count; /* 0 for an object that has none */
    float speed;
    int32_t pause;
    uint32_t loops;
} SkrovWebPath;

typedef struct {
    uint32_t sprite;
    SkrovBody body;
    SkrovVector position, velocity;
    float spin, health, damage_to_ship, damage_taken;
    uint32_t repel;
    SkrovWebBehaviour behaviour;
    SkrovWebPath path;
} SkrovWebObject;
