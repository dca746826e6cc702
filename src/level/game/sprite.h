/* The picture of a ship or an object, with its hull. Immutable, and shared between threads. */
#pragma once

#include "base/error.h"
#include "base/file-version.h"
#include "base/path.h"
#include "level/pixels/pixel.h"
#include "level/pixels/stencil.h"

#define SKROV_DEFAULT_SHIP SKROV_BUILTIN_PREFIX "skiff"

typedef struct {
    char *path; /* absolute, or "builtin:NAME" */
    char *name; /* for people */
    SkrovFileVersion version;
    int32_t width, height;
    SkrovPixel *pixels;
    SkrovHull *hull;
    bool is_spaceraces; /* it is the ship.png among that game's own levels */
    char *problem; /* if not NULL: why the file could not be used. The pixels are a stand-in. */
} SkrovSprite;

/* The built-in sprites that are offered as objects, ending with NULL. */
extern const char *const skrov_builtin_objects[];

/* Takes the pixels. The maker may set `version` and `problem` before the sprite is shared. */
SkrovSprite *skrov_sprite_new(const char *path, SkrovPixel *pixels, SkrovPoint size);

/* The picture of `builtin`, which must exist, under the name `path`. */
SkrovSprite *skrov_sprite_new_builtin(const char *builtin, const char *path);

SkrovSprite *skrov_sprite_ref(const SkrovSprite *sprite);
void skrov_sprite_unref(SkrovSprite *sprite);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovSprite, skrov_sprite_unref)

/* Whether two sprites are the same file with the same pixels. */
bool skrov_sprite_equal(const SkrovSprite *a, const SkrovSprite *b);

/* The rectangle round the opaque part, which may be much less than the sprite; from the centre. */
SkrovRect skrov_hull_get_extent(const SkrovHull *hull);

/* The opaque pixels, from the sprite's top left corner. */
SkrovStencil *skrov_hull_find_opaque(const SkrovHull *hull);

/* Finds a point's place in the hull's order, from 0. False if it is no edge pixel. */
bool skrov_hull_find_place(const SkrovHull *hull, SkrovPoint point, size_t *place);

/* Whether two sprites have the same pixels, from whatever files. */
bool skrov_sprites_look_alike(const SkrovSprite *a, const SkrovSprite *b);

/* The sprite that stands in for an object's missing one, and is plainly a placeholder. */
#define SKROV_PLACEHOLDER_SPRITE SKROV_BUILTIN_PREFIX "missing"
