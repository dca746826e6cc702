/* The names of files. A path that starts with "builtin:" names a file that is compiled into the
 * program. Names are parted by "/" on every system, so paths are made here and not by GLib. */
#pragma once

#include "os/files.h"

#define SKROV_BUILTIN_PREFIX "builtin:"

bool skrov_path_is_builtin(const char *path);

/* Whether the name ends in ".png", in any case. */
bool skrov_path_is_png(const char *path);

/* The path without that ending. */
char *skrov_path_stem(const char *path);

/* The names given, with one "/" between each two. */
#define skrov_path_join(...) g_build_path("/", __VA_ARGS__, NULL)

/* The absolute path without "." and "..", by its text alone. A relative one starts from `folder`,
 * or with NULL from the current folder. */
char *skrov_path_tidy(const char *path, const char *folder);

/* The path of a "file:" URI; NULL for any other text. */
char *skrov_path_from_uri(const char *uri);

/* What is on the disk at a path. Only the test for a link does not follow links. */
bool skrov_path_exists(const char *path);
bool skrov_path_is_plain_file(const char *path);
bool skrov_path_is_folder(const char *path);
bool skrov_path_is_link(const char *path);

/* The absolute path, with the links in its folder followed. The file need not exist. */
char *skrov_path_absolute(const char *path);

/* The absolute path with every link followed, as far as the path exists. */
char *skrov_path_resolve(const char *path);

/* Whether the name has this ending, in any case. */
bool skrov_path_ends_with(const char *path, const char *ending);

/* `path`, then each name that its chain of links leads through. */
GPtrArray *skrov_path_list_links(const char *path);

/* Where writing to `path` should land: the end of that chain, existing or not. */
char *skrov_path_follow_links(const char *path);

/* The way from a folder to a file, both absolute. To another drive it is the file's own path. */
char *skrov_path_relative(const char *folder, const char *path);

/* Whether a way from skrov_path_relative() leaves its folder. */
bool skrov_way_leads_out(const char *way);

/* Where a way from skrov_path_relative() leads from a folder. */
char *skrov_way_follow(const char *way, const char *folder);

/* Whether a name lies in a folder or below it, once the links on the way to it are followed. */
bool skrov_path_is_within(const char *path, const char *folder);
/* A hidden file beside `path`: ".NAME" and the suffix. */
char *skrov_path_hidden_sibling(const char *path, const char *suffix);

/* Whether two names differ in letter case at most, and so would be one file on Windows. */
bool skrov_names_match(const char *a, const char *b);

/* The existing file that Windows would find at an absolute path; NULL if there is none. */
char *skrov_path_find_in_any_case(const char *path);

/* Whether two paths lead to one name in one folder. The file need not exist. */
bool skrov_paths_same_place(const char *a, const char *b);

/* Whether two paths lead to the same place, if the letter case of their names is ignored. */
bool skrov_paths_match(const char *a, const char *b);

/* Whether two paths lead to the same place, or are hard links to one file. */
bool skrov_paths_same_file(const char *a, const char *b);

/* A GCompareFunc for an array of strings. */
int skrov_compare_strings(gconstpointer a, gconstpointer b);
