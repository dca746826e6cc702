/* A temporary folder that goes away with all that is in it:
 *
 *     g_autoptr(Scratch) scratch = scratch_new();
 *     const char *level = scratch_copy_fixture(scratch, "conformance", "box.png");
 *
 * The paths that it returns last as long as it does. */
#pragma once

#include <glib.h>

typedef struct Scratch Scratch;

Scratch *scratch_new(void);
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

const char *scratch_get_folder(const Scratch *scratch);

/* A name may have folders in it, which are made. The file itself is not. */
const char *scratch_path(Scratch *scratch, const char *name);

/* These make a file, and return its path. A `size` of -1 means a string. */
const char *scratch_write(Scratch *scratch, const char *name, gconstpointer data, gssize size);
const char *scratch_copy(Scratch *scratch, const char *source, const char *name);
const char *scratch_copy_fixture(Scratch *scratch, const char *folder, const char *name);

/* All the files in a folder of tests/fixtures, and in the folders within it. */
void scratch_copy_fixtures(Scratch *scratch, const char *folder);

/* A line for every file in the folder or below it, with a checksum of its contents. */
const char *scratch_describe(Scratch *scratch);

/* The names in the folder, hidden ones too, sorted and parted by spaces. */
const char *scratch_list(Scratch *scratch);
