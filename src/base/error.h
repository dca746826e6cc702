/* Errors are one sentence that names the file, the cause and, where there is one, the way out. */
#pragma once

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <stdbool.h>
#include <stdint.h>

#define SKROV_ERROR (skrov_error_quark())

typedef enum {
    SKROV_ERROR_IO,              /* the system refused */
    SKROV_ERROR_INVALID,         /* the contents or the request make no sense */
    SKROV_ERROR_TOO_LARGE,       /* past a limit */
    SKROV_ERROR_CHANGED_ON_DISK, /* saving would overwrite another program's change */
    SKROV_ERROR_FOREIGN_FILE, /* an output would replace a file, which needs the user's consent */
} SkrovError;

GQuark skrov_error_quark(void);

/* Sets `error` to "PATH: cause" and returns false. `path` may be NULL. */
bool skrov_fail(GError **error, SkrovError code, const char *path, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Sets an error for a failed system call, and returns false. `action` is like "cannot save". */
bool skrov_fail_errno(GError **error, const char *path, const char *action, int number);

/* A file name or other text of the user's as one line of valid UTF-8. */
char *skrov_printable(const char *text);

/* skrov_printable() of the last part of a path. */
char *skrov_printable_basename(const char *path);

/* The paths from index `first` on, for a sentence: "a.png, b.png", or the first few "and 7 more".
 */
char *skrov_printable_list(const GPtrArray *paths, guint first);

/* The first few of some messages, as a paragraph each; empty if there are none. */
char *skrov_printable_lines(const GPtrArray *messages);
