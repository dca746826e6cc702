/* Dialogs end with the window that they are shown over. They hand what was chosen to a function
 * together with its `owner`, which must last as long as that window. */
#pragma once

#include "app/widgets/widgets.h"
#include "session/session.h"

/* What a start without a file shows. */
#define SKROV_FIRST_SAMPLE SKROV_BUILTIN_PREFIX "first-hop"

typedef enum {
    SKROV_SIZE_FOR_NEW,
    SKROV_SIZE_FOR_RESIZE,
    SKROV_SIZE_FOR_SCALE,
} SkrovSizePurpose;

typedef struct {
    SkrovRect frame; /* when resizing, in the coordinates of the old level */
    SkrovForm form;
    bool border;
} SkrovSizeChoice;

typedef void (*SkrovSizeFunc)(gpointer owner, const SkrovSizeChoice *choice);

/* It starts from the size and the form of `level`. */
void skrov_show_size_dialog(GtkWindow *window, SkrovSizePurpose purpose, const SkrovLevel *level,
                            SkrovSizeFunc chosen, gpointer owner);

/* Takes the level. */
typedef void (*SkrovImportedFunc)(gpointer owner, SkrovLevel *level, const char *title);

void skrov_show_import_dialog(GtkWindow *window, const SkrovLevel *picture, const char *path,
                              SkrovImportedFunc imported, gpointer owner);

typedef void (*SkrovPathFunc)(gpointer owner, const char *path);

void skrov_show_samples(GtkWindow *window, SkrovPathFunc chosen, gpointer owner);

void skrov_show_inspector(GtkWindow *window, SkrovSession *session);
void skrov_show_shortcuts(GtkWindow *window);
void skrov_show_about(GtkWindow *window);
