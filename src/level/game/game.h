/* A game's profile: which files make a level, what their pixels mean, and what the game can load.
 * It is the one owner of a pixel's meaning. Immutable once finished, and shared between threads. */
#pragma once

#include "level/pixels/palette.h"
#include "level/settings/rules.h"
#include "sprite.h"

/* A kind of terrain, by its place in its game's list. */
typedef int32_t SkrovKind;

enum {
    SKROV_NO_KIND = -1,
    SKROV_KIND_AIR = 0, /* the first kind of any game, which the eraser paints */
    SKROV_MAX_KINDS = 256,
};

typedef struct {
    const char *id;
    const char *label, *help; /* see skrov_game_get_kind_label(); `help` may be NULL */
    SkrovPixel colour;        /* where the index decides, only how the kind is shown */
    SkrovCell cell;
    int32_t index; /* the one that it paints, where the index decides; -1 if it has none */
} SkrovKindInfo;

/* What decides a pixel's kind. */
typedef enum {
    SKROV_READ_STANDARD, /* see standard.h */
    SKROV_READ_COLOUR,
    SKROV_READ_INDEX,
} SkrovReading;

/* How a level is stored. Each is a row in io/formats/. */
typedef enum {
    SKROV_LAYOUT_STANDARD, /* name.png, and name_masked.png if there is one */
    SKROV_LAYOUT_PATTERNS,
    SKROV_LAYOUT_LUOLA, /* name.lev, which names the images or holds them */
    SKROV_N_LAYOUTS,
} SkrovLayout;

/* A set of forms. */
typedef uint32_t SkrovForms;
#define SKROV_IN_FORM(form) (1U << (form))
#define SKROV_ANY_FORM (SKROV_IN_FORM(SKROV_FORM_SINGLE) | SKROV_IN_FORM(SKROV_FORM_MASKED))

typedef struct {
    const char *id; /* a built-in name, or the profile's absolute path; NULL for no game at all */
    const char *name;
    bool built_in;
    SkrovFileVersion version; /* of the profile */
    const char *problem;      /* if not NULL: why the profile is unusable. This is a stand-in. */

    SkrovLayout layout;
    const char *patterns[SKROV_N_LAYERS]; /* with "{name}"; NULL for a layer that it lacks */
    GBytes *own_file; /* of the level that these kinds came from, such as a .lev; or NULL */

    const char *cut_name; /* an image's name in it that the game would misread; or NULL */

    SkrovReading reading;
    SkrovKindInfo kinds[SKROV_MAX_KINDS];
    int32_t kind_count;
    SkrovMaterial materials[SKROV_MAX_KINDS];  /* by kind; see skrov_material_resolve() */
    SkrovKind other;                           /* of pixels that match nothing */
    int16_t kind_of_index[SKROV_PALETTE_SIZE]; /* or SKROV_NO_KIND */

    /* What a level has unless its settings say otherwise. */
    SkrovSprite *ship; /* NULL for the built-in one */
    SkrovPreset preset;
    SkrovRules rules;

    /* What the game can load. */
    SkrovForms forms;
    SkrovPoint view, min_size, max_size;
    int32_t
        least_air; /* if not 0: ships start anywhere in air, of which it needs 1 pixel in so many */
    bool has_own_rules;        /* so it would ignore others */
    bool has_own_ships;        /* which no file can replace */
    bool has_ship_beside;      /* its ship is ship.png in the level's folder */
    bool has_closed_edge;      /* nothing leaves the level */
    bool has_black_craters;    /* ground that is shot away turns black, whatever the backdrop */
    bool needs_opaque_palette; /* in its terrain image, but for one entry that is wholly clear */
    bool reads_settings;

    /* Made by skrov_game_finish(). */
    SkrovCell cells;        /* all that some kind has */
    uint64_t meaning;       /* the same for games that make the same of every pixel */
    uint64_t material_hash; /* of the materials; 0 if all are plain */
    GHashTable *kind_of_colour;
    GStringChunk *strings;
} SkrovGame;

/* With no kinds and no limits. */
SkrovGame *skrov_game_new(void);

/* Keeps a string for as long as the game lasts. */
const char *skrov_game_keep(SkrovGame *game, const char *text);

/* Works out what follows from the kinds, and returns the game. */
SkrovGame *skrov_game_finish(SkrovGame *game);

SkrovGame *skrov_game_ref(const SkrovGame *game);
void skrov_game_unref(const SkrovGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovGame, skrov_game_unref)

/* Whether two games are the same profile, as it was at the same time. */
bool skrov_game_equal(const SkrovGame *a, const SkrovGame *b);

/* Whether a level is made of the same files in both. */
bool skrov_games_store_alike(const SkrovGame *a, const SkrovGame *b);

/* Of a pixel of the terrain image, unless the colours are standard; SKROV_NO_KIND if none fits. */
SkrovKind skrov_game_match(const SkrovGame *game, SkrovPixel pixel, uint8_t index);
SkrovKind skrov_game_get_kind(const SkrovGame *game, SkrovForm form, SkrovTexel texel);

/* The one colour that stands for a texel in the editor. */
SkrovPixel skrov_game_get_picture(const SkrovGame *game, SkrovTexel texel);

/* The opaque colour that the player sees. */
SkrovPixel skrov_game_compose(const SkrovGame *game, SkrovTexel texel);

/* Looking for a kind gives SKROV_NO_KIND if there is none. The id may be in any case. */
SkrovKind skrov_game_find_kind(const SkrovGame *game, const char *id);
SkrovKind skrov_game_find_colour(const SkrovGame *game, SkrovPixel colour);
SkrovKind skrov_game_find_marker(const SkrovGame *game, SkrovCell spawn_pad_or_goal);

/* The kind that can be painted and is most like a cell; air if none is. */
SkrovKind skrov_game_find_likest(const SkrovGame *game, SkrovForm form, SkrovCell cell);

bool skrov_game_can_paint(const SkrovGame *game, SkrovForm form, SkrovKind kind);

/* Translated, unless they are the user's own words. */
const char *skrov_game_get_name(const SkrovGame *game);
const char *skrov_game_get_kind_label(const SkrovGame *game, SkrovKind kind);

/* An opaque colour that stands for a kind. */
SkrovPixel skrov_game_get_kind_colour(const SkrovGame *game, SkrovKind kind);

/* What the game makes of a cell, translated: "wall, harmful". */
const char *skrov_cell_describe(SkrovCell cell);

/* The form of a new level. */
static inline SkrovForm skrov_game_choose_form(const SkrovGame *game, SkrovForm wanted)
{
    if (game->forms & SKROV_IN_FORM(wanted))
        return wanted;
    return wanted == SKROV_FORM_SINGLE ? SKROV_FORM_MASKED : SKROV_FORM_SINGLE;
}

static inline bool skrov_game_is_standard(const SkrovGame *game)
{
    return game->reading == SKROV_READ_STANDARD;
}

/* Whether its levels have pixels that may be given any colour. */
static inline bool skrov_game_has_free_art(const SkrovGame *game, SkrovForm form)
{
    return !game->problem && (form == SKROV_FORM_MASKED || skrov_game_is_standard(game) ||
                              (game->reading == SKROV_READ_COLOUR &&
                               game->kinds[game->other].cell == SKROV_CELL_AIR));
}
