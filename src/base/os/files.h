/* Files and folders, where the systems differ. posix/ and windows/ each implement this.
 *
 * On every system a path is parted by "/", as in "C:/Games/cave.png". Whatever can fail sets errno.
 * GLib's own functions for these jobs are not enough on Windows: they stop at 260 characters, and
 * keep a file from being renamed while they have it open. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, fclose)

/* ---- Names ---- */

/* Turns the separators that the user or GLib has written into "/", in place. Returns `path`. */
char *skrov_os_use_slashes(char *path);

/* A path from the user or from GLib, parted by "/". Where names match in any letter case, those
 * that exist are spelled as they are on the disk, so that one file has one name. */
char *skrov_os_import_path(const char *path);

/* The form in which another library can open a path of any length. */
char *skrov_os_export_path(const char *path);

/* Whether two names in one folder are the same file, whether or not it exists. */
bool skrov_os_names_equal(const char *a, const char *b);

/* The absolute path with every link followed; NULL if there is no such file. */
char *skrov_os_real_path(const char *path);

/* What a symbolic link leads to; NULL for anything else. */
char *skrov_os_read_link(const char *path);

/* ---- Looking ---- */

typedef enum {
    SKROV_FILE_NONE,
    SKROV_FILE_PLAIN,
    SKROV_FILE_FOLDER,
    SKROV_FILE_DEVICE, /* or a pipe */
} SkrovFileType;

typedef struct {
    SkrovFileType type;
    uint64_t inode; /* stays when the file is renamed; 0 where nothing does */
    uint64_t size;
    uint64_t modified_ns; /* since 1970 */
    uint64_t changed_ns;  /* a rename counts too */
} SkrovFileStatus;

/* Follows links. All zero if there is no file. */
SkrovFileStatus skrov_os_get_status(const char *path);

/* Whether both paths lead to one file or folder that exists. */
bool skrov_os_same_file(const char *a, const char *b);

/* Whether an open file still has this name. */
bool skrov_os_has_name(FILE *file, const char *path);

/* The names in a folder, in no order. A folder that cannot be read has none. */
typedef struct SkrovListing SkrovListing;
SkrovListing *skrov_listing_new(const char *folder);
/* The next name, which lasts until the one after it; NULL at the end. */
const char *skrov_listing_next(SkrovListing *listing);
void skrov_listing_free(SkrovListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovListing, skrov_listing_free)

/* ---- Opening ---- */

typedef enum {
    SKROV_OPEN_READ,
    SKROV_OPEN_PROBE,  /* to read, but neither through a link nor by waiting for a pipe */
    SKROV_OPEN_NEW,    /* to write; fails with EEXIST if the name is taken */
    SKROV_OPEN_APPEND, /* makes the file if need be; "/dev/stdout" works on every system */
} SkrovOpenMode;

/* The file is binary, is not passed to child processes, and can be renamed while it is open. */
FILE *skrov_os_open(const char *path, SkrovOpenMode mode);

/* A file that reads `bytes`, which must outlive it. */
FILE *skrov_os_open_bytes(GBytes *bytes);

/* A file without a name, whose contents become a GBytes. It must stay where it is while open. */
typedef struct {
    FILE *file;
    char *data;
    size_t size;
} SkrovMemoryFile;
bool skrov_memory_file_open(SkrovMemoryFile *memory);
/* What was written to it; NULL if that cannot be read back. */
GBytes *skrov_memory_file_close(SkrovMemoryFile *memory);

/* ---- Changing ----
 *
 * On Windows, a file that another program has open cannot be replaced or removed. These wait a
 * moment for it, as a virus scanner soon lets go, and then fail with EBUSY. */

/* Whether the file could be made, replaced or removed now. A read-only one does not count. */
bool skrov_os_may_replace(const char *path);

/* Replaces `to`, if it exists, in one step. */
bool skrov_os_rename(const char *from, const char *to);

bool skrov_os_remove(const char *path);
bool skrov_os_remove_folder(const char *folder);

/* Makes a folder and those above it. `mode` is for systems that have modes. */
bool skrov_os_make_folders(const char *folder, int mode);

/* Makes what fflush() has written last through a power cut. */
bool skrov_os_sync_file(FILE *file);

/* Makes the names in a folder last through a power cut, as far as the system can. */
void skrov_os_sync_folder(const char *folder);

/* Gives an open file the owner, the access rights and the extended attributes of the file at
 * `path`, as far as the user and the file system allow. Fails only if it would end up open to
 * people that the old one was closed to. */
bool skrov_os_copy_permissions(const char *path, FILE *file);

/* What a value of errno means, as the end of a message. */
const char *skrov_os_describe_error(int number);
