/* name.png, with name_masked.png and name.skrov.json if it needs them. */
#include "format.h"
#include "standard-files.h"

static SkrovFileSet *find_files(const char *path, const SkrovGame *game)
{
    return skrov_file_set_new_standard(path);
}

static bool open_images(SkrovLevelSources *sources, GError **error)
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        g_autofree char *source =
            skrov_journal_dup_source(sources->journal, sources->files->paths[layer]);
        if (source && !skrov_image_open(&sources->images.layers[layer], source, error))
            return false;
    }
    return true;
}

const SkrovLevelFormat skrov_format_standard = {
    .ending = ".png",
    .find = find_files,
    .open = open_images,
};
