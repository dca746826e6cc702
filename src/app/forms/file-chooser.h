/* Asks for a file. The chooser is modal to its window and ends with it. */
#pragma once

#include "app/widgets/widgets.h"
#include "io/formats/format.h"

typedef enum {
    SKROV_FILES_PNG,
    SKROV_FILES_PICTURES,
    SKROV_FILES_LEVELS,
    SKROV_FILES_OPENABLE, /* levels, packs, and pictures to make a level of */

    SKROV_FILES_PROFILE,
    SKROV_FILES_REPLAY,
    SKROV_FILES_TRACE,
    SKROV_FILES_FLIGHTS,
    SKROV_FILES_PACK,
    SKROV_FILES_ANY,
    SKROV_FILES_FOLDER,
} SkrovFileKind;

typedef struct {
    const char *title;
    SkrovFileKind kind;
    bool saves;
    void (*chosen)(gpointer owner, const char *path_or_null);
    gpointer owner;        /* it must last as long as the window */
    const char *neighbour; /* a file to start beside, or NULL */
    const char *stem;      /* of the name to suggest when saving */
    const char *name;      /* the whole of it instead, if not NULL */
    /* If not NULL, several files may be chosen, and this is called instead, unless none is. */
    void (*chosen_many)(gpointer owner, const char *const *paths);
    const SkrovLevelFormat *format; /* of the level that is to be saved; mostly NULL */
} SkrovFileQuestion;

void skrov_choose_file(GtkWindow *window, const SkrovFileQuestion *question);

/* Asks for the name of a new pack, beside `neighbour`, which may be empty. */
void skrov_choose_new_pack(GtkWindow *window, const char *neighbour,
                           void (*chosen)(gpointer owner, const char *path_or_null),
                           gpointer owner);

/* NULL, with a report, for a file that is not on a mounted disk. */
char *skrov_dup_local_path(GtkWindow *window, GFile *file);
