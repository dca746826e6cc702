/* The names by which one typed file, such as a level's settings, refers to another. */
#pragma once

#include <glib.h>

/* With "/" for each backslash, even one that JSON has read as an escape, as in "art\tank.png". */
char *skrov_typed_name_with_slashes(const char *name);

/* The file that a name in a typed file stands for, even if it was typed on Windows. */
char *skrov_resolve_typed_name(const char *name, const char *folder);

/* The name by which a file at `from` refers to `path`. */
char *skrov_format_typed_name(const char *path, const char *from);

/* The files of all that looks like the name of a PNG file, in a text that need not be valid JSON.
 */
GPtrArray *skrov_text_list_named_pictures(const char *text, const char *folder);
