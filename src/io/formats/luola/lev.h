/* Luola's name.lev: a text that names the level's images, or an archive of them and that text. */
#pragma once

#include "archive.h"
#include "level/level.h"

#define SKROV_LEV_ENDING ".lev"

enum {
    SKROV_LEV_THUMBNAIL_HEIGHT = 120
};

typedef enum {
    SKROV_LEV_COLLISION,
    SKROV_LEV_ARTWORK,
    SKROV_LEV_THUMBNAIL,
    SKROV_N_LEV_IMAGES,
} SkrovLevImage;

typedef struct {
    const char *key, *item; /* in the text, and in an archive */
} SkrovLevImageNames;

extern const SkrovLevImageNames skrov_lev_images[SKROV_N_LEV_IMAGES];

typedef struct {
    GBytes *bytes; /* as it was read; NULL for a new one */
    GString *text;
    GArray *items; /* SkrovArchiveItem; NULL unless it is an archive */
} SkrovLev;

/* `path` is for messages. */
SkrovLev *skrov_lev_parse(GBytes *bytes, const char *path, GError **error);
SkrovLev *skrov_lev_load(const char *path, GError **error);

/* The one that the level came from, or a new one called `name`. Its palette block gets any lines
 * that the level's pixels now need. */
SkrovLev *skrov_lev_new_for_level(const SkrovLevel *level, const char *name);
GBytes *skrov_lev_format(SkrovLev *lev);

void skrov_lev_free(SkrovLev *lev);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovLev, skrov_lev_free)

/* The file that a name in the text of the .lev at `lev_path` stands for. */
char *skrov_lev_dup_path(const char *name, const char *lev_path);
/* An image's name as it was typed; NULL if the text names none. */
char *skrov_lev_dup_image_name(const SkrovLev *lev, SkrovLevImage image);
/* Names an image so that the game finds it. NULL removes its line. */
void skrov_lev_set_image(SkrovLev *lev, SkrovLevImage image, const char *name_or_null);
/* Sets the name that the game's menu shows. */
void skrov_lev_set_name(SkrovLev *lev, const char *name);
/* Names the images of a level whose game has a `cut_name` so that the game finds them. */
void skrov_lev_mend_names(SkrovLevel *level);
/* The file that the text names, as seen from `path`; NULL if it names none. */
char *skrov_lev_dup_image_path(const SkrovLev *lev, SkrovLevImage image, const char *path);

/* Luola, with the kinds as this level's palette block has them. */
SkrovGame *skrov_lev_new_game(const SkrovLev *lev, const char *path, GError **error);

/* Gives each kind that the palette block leaves out an index that no pixel has, so that all can be
 * painted. */
void skrov_lev_make_room_for_kinds(SkrovLevel *level);

/* The picture for the game's menu. */
SkrovLevel *skrov_lev_new_thumbnail(const SkrovLevel *level);
