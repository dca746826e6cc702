/* What a level is dressed in. See docs/look.md. */
#pragma once

#include "level/pixels/texture.h"

#include <stdbool.h>

enum {
    SKROV_MAX_SKY_COLOURS = 8,
    SKROV_MAX_BACKDROP_LAYERS = 8,
    SKROV_MAX_DECORATIONS = 64,
    /* The limits of trim and of small decorations bound how far most edits change the picture. */
    SKROV_MAX_TRIM_HEIGHT = 40,
    SKROV_SMALL_DECORATION_SIDE = 56,
    SKROV_MAX_DECORATION_SIDE = 256,
    SKROV_MAX_RIM = 41,    /* which makes walls black throughout, however thick they are */
    SKROV_DEFAULT_RIM = 6, /* of a settings file that gives none */
};

typedef struct {
    SkrovTexture *picture; /* it repeats sideways */
    bool is_tiled;         /* and downward too; otherwise its last row goes on */
    float top; /* if it is not tiled: where it begins, as a share of the level's height */
} SkrovBackdropLayer;

typedef enum {
    SKROV_ON_FLOOR,
    SKROV_ON_CEILING,
    SKROV_IN_ROCK,
    SKROV_IN_WATER, /* on the floor under a liquid */
    SKROV_N_PLACINGS,
} SkrovPlacing;

typedef struct {
    SkrovTexture *picture;
    SkrovPlacing placing;
} SkrovDecoration;

/* What differs between the open air and an enclosed place. Any texture may be NULL. */
typedef struct {
    SkrovTexture *top;           /* a strip along ground that faces up, from its surface inward */
    SkrovTexture *tufts, *drips; /* strips in the air: on such ground, and under a ceiling */
    SkrovPixel halo;             /* of the air beside rock; the alpha is the strength */
    SkrovPixel sky[SKROV_MAX_SKY_COLOURS]; /* from the top of the level down; none is black */
    SkrovBackdropLayer layers[SKROV_MAX_BACKDROP_LAYERS]; /* the farthest first */
    SkrovDecoration decorations[SKROV_MAX_DECORATIONS];
    int32_t sky_count, layer_count, decoration_count;
} SkrovScenery;

typedef struct {
    SkrovTexture *rock;
    SkrovTexture *glow;      /* a tile over the rock, which depth does not darken; may be NULL */
    SkrovPixel shade, light; /* of the rock's depths and its lit edges; the alpha is the strength */
    SkrovPixel board, ink;   /* of signs */
    bool is_airtight;        /* it is a hull in space, and not rock under a sky */
    SkrovScenery outside, inside;
} SkrovThemeArt;

/* Immutable, but that a built-in theme draws its art when that is first needed. */
typedef struct {
    char *id; /* a built-in name, or an absolute path */
    char *name;
    char *problem;                    /* if not NULL: why it is unusable. It then has no art. */
    GPtrArray *files;                 /* the paths that it was read from */
    void (*draw)(SkrovThemeArt *art); /* of a built-in theme */
    gsize drawn;
    SkrovThemeArt art;
} SkrovTheme;

SkrovTheme *skrov_theme_new(const char *id, const char *name);
SkrovTheme *skrov_theme_ref(const SkrovTheme *theme);
void skrov_theme_unref(const SkrovTheme *theme);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovTheme, skrov_theme_unref)

/* NULL if it has a problem. */
const SkrovThemeArt *skrov_theme_get_art(const SkrovTheme *theme);

/* Adding a layer or a decoration takes the picture. */
void skrov_scenery_add_layer(SkrovScenery *scenery, SkrovBackdropLayer layer);
void skrov_scenery_add_decoration(SkrovScenery *scenery, SkrovPlacing placing,
                                  SkrovTexture *picture);

/* A level's setting. */
typedef struct {
    const SkrovTheme *theme; /* NULL for a level that is not dressed */
    int32_t seed;
    int32_t rim;  /* the pixels of a harmful wall that stay black, where only black does harm */
    bool is_dark; /* the backdrop is nearly black, for a game whose craters are black */
    /* The level was dressed before themes had interiors. Strokes are dressed as they were then, so
     * that they match the art round them. */
    bool is_first_edition;
    /* The theme is airtight and the ship starts behind a closed hull, so the outside reaches far
     * into the yards between its parts. */
    bool is_sealed;
} SkrovDressing;

bool skrov_dressing_equal(SkrovDressing a, SkrovDressing b);
