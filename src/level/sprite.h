/* The picture of a ship or an object, with its hull. Immutable, and shared between threads. */
#pragma once

#include "file.h"
#include "pixel.h"
#include "stencil.h"

#define SKROV_DEFAULT_SHIP SKROV_BUILTIN_PREFIX "skiff"

typedef struct {
    char *path; /* absolute, or "builtin:NAME" */
    char *name; /* for people */
    SkrovStamp stamp;
    int32_t width, height;
    SkrovPixel *pixels;
    SkrovHull *hull;
    char *problem; /* if not NULL: why the file could not be used. The pixels are a stand-in. */
} SkrovSprite;

/* The built-in sprites that are offered as objects, ending with NULL. */
extern const char *const skrov_builtin_objects[];

/* Fails if the image is too large or has no opaque pixel. */
SkrovSprite *skrov_sprite_load(const char *path, GError **error);

/* Never fails: a sprite that cannot be used gets a `problem`, and the pixels of `stand_in`. That
 * keeps its path in the settings until the file is back. */
SkrovSprite *skrov_sprite_load_or_stand_in(const char *path, const char *stand_in);

/* A `stand_in` that is plainly a placeholder. */
#define SKROV_PLACEHOLDER_SPRITE SKROV_BUILTIN_PREFIX "missing"

SkrovSprite *skrov_sprite_ref(const SkrovSprite *sprite);
void skrov_sprite_unref(SkrovSprite *sprite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSprite, skrov_sprite_unref)

/* The same file with the same pixels. */
bool skrov_sprite_equal(const SkrovSprite *a, const SkrovSprite *b);

/* The rectangle round the opaque part, which may be much less than the sprite; from the centre. */
SkrovRect skrov_hull_get_extent(const SkrovHull *hull);

/* The opaque pixels, from the sprite's top left corner. */
SkrovStencil *skrov_hull_find_opaque(const SkrovHull *hull);
