#include "storage.h"

static char *dup_absolute(const char *path)
{
    return path ? skrov_path_absolute(path) : NULL;
}

SkrovDiskState *skrov_disk_state_new(const SkrovFileSet *files)
{
    SkrovDiskState *disk = g_atomic_rc_box_new0(SkrovDiskState);
    disk->files = g_new(SkrovFileSet, 1);
    *disk->files = (SkrovFileSet){files->layout, files->game ? skrov_game_ref(files->game) : NULL,
                                  files->main, dup_absolute(files->folder)};
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        disk->files->paths[part] = dup_absolute(files->paths[part]);
    disk->path = skrov_file_set_get_main(disk->files);
    return disk;
}

SkrovDiskState *skrov_disk_state_ref(const SkrovDiskState *disk)
{
    return g_atomic_rc_box_acquire((SkrovDiskState *)disk);
}

static void clear_disk_state(gpointer data)
{
    SkrovDiskState *disk = data;
    skrov_file_set_free(disk->files);
    g_clear_pointer(&disk->given_game, skrov_game_unref);
    g_free(disk->notice);
    g_clear_pointer(&disk->level, skrov_level_free);
}

void skrov_disk_state_unref(SkrovDiskState *disk)
{
    g_atomic_rc_box_release_full(disk, clear_disk_state);
}

void skrov_file_set_get_versions(const SkrovFileSet *files,
                                 SkrovFileVersion versions[SKROV_N_PARTS])
{
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++)
        versions[part] = skrov_file_version_get(files->paths[part]);
}

bool skrov_disk_state_is_current(const SkrovDiskState *disk)
{
    g_autoptr(SkrovFileSet) files = skrov_file_set_find_again(disk->files);
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (!skrov_file_version_equal(skrov_file_version_get(files->paths[part]),
                                      disk->versions[part]))
            return false;
    }
    return true;
}
