/* Scenes small enough to work out by hand. */
#pragma once

#include "flight/timeline.h"
#include "levels.h"

/* Rows parted by spaces: '#' is opaque, '+' has alpha 100, and '.' is clear. */
SkrovSprite *draw_sprite(const char *rows);

/* 400×400 of air, with a full 11×11 square as the ship, which starts at (200, 192). */
SkrovLevel *new_open_level(SkrovPreset preset);

/* Adds a square like the ship, and returns the level's own copy to be adjusted at once. */
SkrovObject *add_object(SkrovLevel *level, SkrovVector position, SkrovVector velocity);
void remove_object(SkrovLevel *level, guint index);

SkrovFlight moving_start(const SkrovScene *scene, SkrovVector position, SkrovVector velocity);

/* The `spacerace` flights of the fixtures that take the dart through box.png. */
SkrovScene *load_box_scene(void);
SkrovReplay *load_reference_keys(const char *name);

SkrovReplay *hold(SkrovKeys keys, uint32_t ticks);

/* Bit for bit. */
void assert_same_ship(const SkrovFlight *actual, const SkrovFlight *expected);
