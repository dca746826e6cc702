#include "storage.h"

SkrovStored *skrov_stored_new(const char *path)
{
    SkrovStored *stored = g_atomic_rc_box_new0(SkrovStored);
    stored->path = skrov_path_absolute(path);
    return stored;
}

SkrovStored *skrov_stored_ref(const SkrovStored *stored)
{
    return g_atomic_rc_box_acquire((SkrovStored *)stored);
}

static void clear_stored(gpointer data)
{
    SkrovStored *stored = data;
    g_free(stored->path);
    g_free(stored->notice);
    g_clear_pointer(&stored->level, skrov_level_free);
}

void skrov_stored_unref(SkrovStored *stored)
{
    g_atomic_rc_box_release_full(stored, clear_stored);
}

void skrov_take_stamps(const SkrovFileSet *files, SkrovStamp stamps[SKROV_N_PARTS])
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        stamps[part] = skrov_stamp_take(files->paths[part]);
}

bool skrov_stored_is_current(const SkrovStored *stored)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_new(stored->path);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (!skrov_stamp_equal(skrov_stamp_take(files->paths[part]), stored->stamps[part]))
            return false;
    }
    return true;
}
