/* The kinds of level on disk. Each is a row that says how such a level is found, loaded and saved,
 * and what it can hold. The journal, the guard and the settings file are the same for all. */
#pragma once

#include "io/journal/journal.h"
#include "io/pictures/level-images.h"
#include "io/storage/file-set.h"

typedef struct SkrovSavePlan SkrovSavePlan;

/* A level's files, opened at one moment. */
typedef struct {
    SkrovFileSet *files;
    const SkrovJournal *journal;
    const SkrovGame *given_game; /* that it is to be read as; may be NULL */
    SkrovFileVersion versions[SKROV_N_PARTS];
    SkrovImages images;
    SkrovGame *own_game; /* that the level's own file describes; or NULL */
} SkrovLevelSources;

/* Hears of a file that a level only names, such as its music, and that need not exist. It may set
 * `*new_name`, to a string that it keeps. */
typedef bool (*SkrovAttachmentFunc)(const char *typed, const char *path, const char **new_name,
                                    gpointer data, GError **error);

/* What only a format has whose main file is no image, but names the images or holds them. */
typedef struct {
    const char *game;  /* the built-in game that such a file is always for */
    const char *label; /* of such files in a file chooser, to be translated */

    /* The level that `path` is the main file or the settings file of; NULL if it is neither. */
    SkrovFileSet *(*claim)(const char *path);
    /* Does what is left to do for a level whose game came from such a file, once it is read. */
    void (*complete)(SkrovLevel *level);

    /* Gives the plan its `own_file`, and the names of the images. */
    void (*plan_files)(SkrovSavePlan *plan);
    /* Chooses the steps of the parts after the settings. */
    void (*plan_steps)(SkrovSavePlan *plan);
    /* Fails if the steps would lose something that the old file holds. */
    bool (*check_steps)(const SkrovSavePlan *plan, GError **error);
    /* The contents of a part after the settings. */
    GBytes *(*format_part)(const SkrovSavePlan *plan, SkrovPart part, GError **error);
    GDestroyNotify free_own_file;

    /* The level's own file without its images, for a recovery copy, and the game in such a copy. */
    GBytes *(*format_copy)(const SkrovLevel *level);
    SkrovGame *(*load_copy)(const char *copy, const char *original, GError **error);

    /* Goes through the attachments of the file `copy`, as they are seen from `original`. */
    bool (*rename_attachments)(const char *copy, const char *original, SkrovAttachmentFunc rename,
                               gpointer data, GError **error);
    /* Names the images of a level whose game has a `cut_name` so that the game finds them. */
    void (*mend_names)(SkrovLevel *level);
} SkrovOwnFile;

typedef struct {
    const char *ending;           /* of the main file; NULL if the game's profile decides */
    const SkrovOwnFile *own_file; /* mostly NULL */

    /* The files of the level that `path` belongs to, none of which need exist. NULL if this format
     * cannot have such a name. */
    SkrovFileSet *(*find)(const char *path, const SkrovGame *game);
    /* Opens the images. It may replace `files` with a fuller set, and then takes their versions. */
    bool (*open)(SkrovLevelSources *sources, GError **error);
    /* May be NULL. Fails unless the plan's files can hold its level. It is asked both for the
     * format of the files and for that of the level's game. */
    bool (*check_fit)(const SkrovSavePlan *plan, GError **error);
} SkrovLevelFormat;

/* By SkrovLayout. */
extern const SkrovLevelFormat *const skrov_level_formats[SKROV_N_LAYOUTS];
extern const SkrovLevelFormat skrov_format_standard, skrov_format_patterns, skrov_format_luola;

/* The format whose own file has a name like `path`; NULL if there is none. */
static inline const SkrovLevelFormat *skrov_format_find_by_ending(const char *path)
{
    for (SkrovLayout layout = 0; layout < SKROV_N_LAYOUTS; layout++) {
        const SkrovLevelFormat *format = skrov_level_formats[layout];
        if (format->own_file && skrov_path_ends_with(path, format->ending))
            return format;
    }
    return NULL;
}

static inline const SkrovLevelFormat *skrov_game_get_format(const SkrovGame *game)
{
    return skrov_level_formats[game->layout];
}

static inline const SkrovLevelFormat *skrov_file_set_get_format(const SkrovFileSet *files)
{
    return skrov_level_formats[files->layout];
}
