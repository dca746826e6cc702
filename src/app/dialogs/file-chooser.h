/* Asks for a file. The chooser is modal to its window and ends with it. */
#pragma once

#include "app/window/window.h"

typedef enum {
    SKROV_FILES_PNG,
    SKROV_FILES_PICTURES,
    SKROV_FILES_REPLAY,
    SKROV_FILES_TRACE,
} SkrovFileKind;

typedef struct {
    const char *title;
    SkrovFileKind kind;
    bool saves;
    void (*chosen)(SkrovWindow *window, const char *path_or_null);
} SkrovFileQuestion;

/* Starts beside the window's level, or else the latest one. */
void skrov_choose_file(SkrovWindow *window, const SkrovFileQuestion *question);

/* NULL, with a report, for a file that is not on a mounted disk. */
char *skrov_dup_local_path(SkrovWindow *window, GFile *file);
