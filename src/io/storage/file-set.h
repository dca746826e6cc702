/* The names of a level's files, which all follow from any one of them. How, its game says. */
#pragma once

#include "io/file.h"
#include "level/game/game.h"

#define SKROV_SETTINGS_ENDING ".skrov.json"
#define SKROV_LAYERS_ENDING ".skrov.layers"

typedef enum {
    SKROV_PART_ART = SKROV_LAYER_ART,
    SKROV_PART_MASK = SKROV_LAYER_MASK,
    SKROV_PART_SETTINGS,
    SKROV_PART_THUMBNAIL,
    SKROV_PART_OWN_FILE, /* such as a .lev; see SkrovOwnFile */
    SKROV_PART_LAYERS,   /* of a level with shapes; it lies beside the settings file */
    SKROV_N_PARTS,
    SKROV_N_STANDARD_PARTS = SKROV_PART_SETTINGS + 1,
} SkrovPart;

typedef struct {
    SkrovLayout layout;
    const SkrovGame *game; /* whose patterns gave the names; otherwise NULL */
    SkrovPart main;        /* the one that the level is known by */
    char *folder;          /* the level's own; NULL in the standard layout */

    char *paths[SKROV_N_PARTS]; /* NULL for a part that this layout lacks */
    /* The file that would be found instead if this one were removed; mostly NULL. */
    char *fallbacks[SKROV_N_PARTS];
    /* The art of another level that has the better claim to this file, as name.png has against
     * name.PNG; mostly NULL. */
    char *other_owners[SKROV_N_PARTS];
} SkrovFileSet;

/* Of the level that `path` belongs to, going by the settings files round it. None need exist. */
SkrovFileSet *skrov_file_set_new(const char *path);

/* The files of the level that `path` belongs to in this game, or in its own if that is NULL. */
SkrovFileSet *skrov_file_set_new_for_game(const char *path, const SkrovGame *game);

/* In the standard layout, with the companions right beside `art`, even if that is a link. */
SkrovFileSet *skrov_file_set_new_beside(const char *art);

/* A level's files as they would be found now. */
SkrovFileSet *skrov_file_set_find_again(const SkrovFileSet *files);

void skrov_file_set_free(SkrovFileSet *files);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovFileSet, skrov_file_set_free)

/* The part that lies at `path`; SKROV_N_PARTS if none does. */
SkrovPart skrov_file_set_find_part(const SkrovFileSet *files, const char *path);

/* Whether a .lev or a profile has put this part outside the level's folder. */
bool skrov_file_set_is_outside(const SkrovFileSet *files, SkrovPart part);

/* Whether both are of one level. */
bool skrov_file_sets_equal(const SkrovFileSet *a, const SkrovFileSet *b);

/* Whether two paths lead to the same level. */
bool skrov_paths_same_level(const char *a, const char *b);

/* The images beside a settings file that have its level's name in theirs. */
GPtrArray *skrov_settings_list_namesakes(const char *settings);

/* Whether each image that it has a name for exists. */
bool skrov_file_set_has_images(const SkrovFileSet *files);

/* The path without the ending of a settings file; NULL if it has no such ending. */
char *skrov_settings_path_dup_stem(const char *path);

/* The name without ".png" or ".lev". */
char *skrov_level_file_dup_stem(const char *name);
/* What a level is called: its file's name without the ending, or else its folder's. */
char *skrov_file_set_dup_level_name(const SkrovFileSet *files);
/* Where the keys that prove a level beatable are kept: NAME.keys beside its main file. */
char *skrov_file_set_dup_proof(const SkrovFileSet *files);

/* The file name that a new level of this game is saved under, such as "cave.lev". */
char *skrov_game_dup_file_name(const SkrovGame *game, const char *name);

/* Names the layers' file after the settings file, and returns `files`. */
static inline SkrovFileSet *skrov_file_set_name_layers(SkrovFileSet *files)
{
    g_assert(files->paths[SKROV_PART_SETTINGS]);
    /* A settings file that is a link is shared with another place, and so must its layers be. */
    g_autofree char *target = skrov_path_follow_links(files->paths[SKROV_PART_SETTINGS]);
    const char *settings = skrov_path_ends_with(target, SKROV_SETTINGS_ENDING)
                               ? target
                               : files->paths[SKROV_PART_SETTINGS];
    int stem = (int)(strlen(settings) - strlen(SKROV_SETTINGS_ENDING));
    files->paths[SKROV_PART_LAYERS] = g_strdup_printf("%.*s" SKROV_LAYERS_ENDING, stem, settings);
    files->other_owners[SKROV_PART_LAYERS] = g_strdup(files->other_owners[SKROV_PART_SETTINGS]);
    return files;
}

static inline const char *skrov_file_set_get_main(const SkrovFileSet *files)
{
    return files->paths[files->main];
}
