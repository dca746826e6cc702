/* Levels for tests. Whatever cannot be loaded fails the test. */
#pragma once

#include "level/game/standard.h"
#include "level/scene.h"

SkrovLevel *load_level(const char *path);

/* With this ship, and this preset by its name. NULL leaves either as the level has it. */
SkrovLevel *load_level_with(const char *path, const char *ship_path, const char *preset);

/* The same for files in one folder of tests/fixtures. */
SkrovLevel *load_fixture_level(const char *folder, const char *name, const char *ship,
                               const char *preset);

/* Mostly a colour that means something to the game, or nearly does; sometimes any at all. */
SkrovPixel random_pixel(GRand *random);

/* Rectangles and noise of such pixels, so that some tiles are uniform and some are not. It may
 * have any number of spawns. */
SkrovLevel *random_level(GRand *random, SkrovPoint size, SkrovForm form);

/* Sets every pixel of a rectangle. */
void fill_rect(SkrovLevel *level, SkrovRect rect, SkrovTexel texel);

/* Every texel by rows, read one at a time: a plain picture to compare a level with. */
GBytes *dup_texels(const SkrovLevel *level);

/* Compares the size, the form and each texel, and names the first that differs. */
void assert_same_pixels(const SkrovLevel *actual, const SkrovLevel *expected);

/* Saves to a new place, or over whatever is there. */
void save_level(const SkrovLevel *level, const char *path);

/* Why a level cannot be loaded. Fails the test if it can. */
GError *load_refused(const char *path);

/* A level with the default settings, in which every pixel is the same. */
SkrovLevel *filled_level(SkrovPoint size, SkrovForm form, SkrovTexel fill);

/* Draws a list of shapes that is given as JSON, with ' for each ". */
void set_shapes(SkrovLevel *level, const char *json);

/* Paints a rectangle as the brush would, and dresses it. */
void paint_kind(SkrovLevel *level, SkrovRect rect, SkrovKind kind);
