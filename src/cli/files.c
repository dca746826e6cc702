#include "files.h"

#include "output.h"
#include "work.h"

typedef struct {
    const char *path;
    SkrovStored *stored;
    SkrovLevel *image;
} Load;

typedef struct {
    const SkrovLevel *level;
    SkrovSaveRequest request;
} Save;

static bool load_level(gpointer data, SkrovProgress *progress, GError **error)
{
    Load *load = data;
    load->stored = skrov_storage_load(load->path, progress, error);
    return load->stored != NULL;
}

SkrovStored *skrov_load_with_progress(const char *path, GError **error)
{
    Load load = {path};
    skrov_work_run(_("Loading"), load_level, &load, error);
    return load.stored;
}

static bool load_image(gpointer data, SkrovProgress *progress, GError **error)
{
    Load *load = data;
    load->image = skrov_storage_load_image(load->path, progress, error);
    return load->image != NULL;
}

SkrovLevel *skrov_load_image_with_progress(const char *path, GError **error)
{
    Load load = {path};
    skrov_work_run(_("Loading"), load_image, &load, error);
    return load.image;
}

static bool save_level(gpointer data, SkrovProgress *progress, GError **error)
{
    Save *save = data;
    save->request.progress = progress;
    g_autoptr(SkrovStored) stored = skrov_storage_save(save->level, &save->request, error);
    return stored != NULL;
}

bool skrov_save_with_progress(const SkrovLevel *level, const char *path,
                              const SkrovStored *previous, GError **error)
{
    Save save = {level, {.path = path, .previous = previous}};
    SkrovSaveEffects effects = skrov_storage_foresee(level, &save.request);
    if (!skrov_work_run(_("Saving"), save_level, &save, error))
        return false;
    if (effects & SKROV_SAVE_REMOVES_MASK)
        skrov_complain(_("%s is now in the single form, so its mask was removed"), path);
    if (effects & SKROV_SAVE_LOSES_DEPTH)
        skrov_complain(_("%s had 16 bits a sample, and now has 8"), path);
    return true;
}
