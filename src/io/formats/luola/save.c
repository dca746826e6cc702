/* The part of a save's plan that is about a .lev. */
#include "io/png/reader.h"
#include "io/png/writer.h"
#include "io/storage/save-plan.h"
#include "luola.h"

static const char *get_path(const SkrovSavePlan *plan)
{
    return plan->files->paths[SKROV_PART_OWN_FILE];
}

/* The .lev as it is to be, but for an archive's images. */
static SkrovLev *get_lev(const SkrovSavePlan *plan)
{
    return plan->own_file;
}

static SkrovLev *load_if_plain(const char *path)
{
    return skrov_path_is_plain_file(path) ? skrov_lev_load(path, NULL) : NULL;
}

static SkrovLayer get_layer(const SkrovLevel *level, SkrovLevImage image)
{
    return image == SKROV_LEV_COLLISION ? skrov_form_last_layer(level->form) : SKROV_LAYER_ART;
}

static bool has_image(const SkrovDiskState *disk, const SkrovLevel *level, SkrovLevImage image)
{
    return disk && disk->level && disk->level->form == level->form &&
           skrov_disk_state_has_layer(disk, level, get_layer(level, image)) &&
           (image != SKROV_LEV_THUMBNAIL ||
            skrov_disk_state_has_layer(disk, level, skrov_form_last_layer(level->form)));
}

/* What is written is a PNG image, and a thumbnail must never replace anything but a thumbnail. */
static bool can_hold(const char *path, SkrovLevImage image)
{
    if (!skrov_file_exists(path))
        return skrov_path_is_png(path);
    g_autoptr(SkrovPngReader) reader =
        skrov_file_is_special(path) ? NULL : skrov_png_reader_open(path, INT32_MAX, NULL);
    return reader && (image != SKROV_LEV_THUMBNAIL ||
                      skrov_png_reader_get_size(reader).y == SKROV_LEV_THUMBNAIL_HEIGHT);
}

static char *dup_name(const SkrovLev *lev, SkrovLevImage image)
{
    return lev ? skrov_lev_dup_image_name(lev, image) : NULL;
}

/* "./" before a name only keeps the game from dropping its first letter. */
static const char *get_bare_name(const char *name)
{
    return name && g_str_has_prefix(name, "./") ? name + 2 : name;
}

static bool is_same_name(const char *a, const char *b)
{
    return g_strcmp0(get_bare_name(a), get_bare_name(b)) == 0;
}

static bool names_image(const char *lev_path, const char *image)
{
    g_autoptr(SkrovFileSet) files = skrov_luola_claim(lev_path);
    return skrov_file_set_find_part(files, image) != SKROV_N_PARTS;
}

/* Whether another .lev in a folder, or in the folders within it, names the image. */
static bool has_other_user(const SkrovSavePlan *plan, const char *top, const char *image)
{
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(folders, g_strdup(top));
    for (guint i = 0; i < folders->len; i++) {
        g_autoptr(SkrovListing) listing = skrov_listing_new(folders->pdata[i]);
        for (const char *name; (name = skrov_listing_next(listing));) {
            g_autofree char *path = skrov_path_join(folders->pdata[i], name);
            if (skrov_path_ends_with(name, SKROV_LEV_ENDING) &&
                !skrov_paths_same_place(path, get_path(plan)) && names_image(path, image))
                return true;
            if (i == 0 && skrov_path_is_folder(path))
                g_ptr_array_add(folders, g_steal_pointer(&path));
        }
    }
    return false;
}

/* A level that shares an image with another gets one of its own when it changes. */
static bool is_shared(const SkrovSavePlan *plan, const char *image)
{
    g_autofree char *real = skrov_path_resolve(image);
    g_autofree char *folder = g_path_get_dirname(real);
    return skrov_file_exists(image) && (has_other_user(plan, plan->files->folder, image) ||
                                        (!skrov_paths_same_file(folder, plan->files->folder) &&
                                         has_other_user(plan, folder, image)));
}

/* Whether a new file may have this name: there is none, or it is that of the .lev being replaced.
 */
static bool is_free(const SkrovSavePlan *plan, const SkrovLev *there, SkrovLevImage image,
                    const char *name)
{
    g_autofree char *path = skrov_path_join(plan->files->folder, name);
    g_autofree char *absolute = skrov_path_absolute(path);
    g_autofree char *similar = skrov_path_find_in_any_case(absolute);
    if (!similar && !skrov_path_is_link(path))
        return true;
    const SkrovDiskState *source = plan->request->previous;
    g_autofree char *replaced = plan->previous ? NULL : dup_name(there, image);
    return is_same_name(replaced, name) && can_hold(path, image) && !is_shared(plan, path) &&
           !(source && skrov_file_set_find_part(source->files, path) != SKROV_N_PARTS);
}

static char *dup_level_name(const char *path)
{
    g_autofree char *name = g_path_get_basename(path);
    return skrov_level_file_dup_stem(name);
}

static char *choose_new_name(const SkrovSavePlan *plan, const SkrovLev *there, SkrovLevImage image)
{
    static const char *const roles[] = {[SKROV_LEV_COLLISION] = "collision",
                                        [SKROV_LEV_ARTWORK] = "art",
                                        [SKROV_LEV_THUMBNAIL] = "thumbnail"};
    g_autofree char *stem = dup_level_name(get_path(plan));
    /* The text could not hold these. */
    g_strstrip(g_strdelimit(stem, "\r\n=#", '_'));
    char *name = g_strdup_printf("%s-%s.png", stem, roles[image]);
    for (uint32_t number = 2; !is_free(plan, there, image, name); number++) {
        g_free(name);
        name = g_strdup_printf("%s-%s-%u.png", stem, roles[image], number);
    }
    return name;
}

/* A level that is saved under its own name in another folder stays the same text. */
static bool is_moving(const SkrovSavePlan *plan)
{
    const SkrovDiskState *source = plan->request->previous;
    g_autofree char *before = source ? g_path_get_basename(source->path) : NULL;
    g_autofree char *after = g_path_get_basename(get_path(plan));
    return !plan->previous && g_strcmp0(before, after) == 0;
}

/* NULL if the level is to have no such image. */
static char *choose_name(const SkrovSavePlan *plan, const SkrovLev *there, SkrovLevImage image,
                         const char *collision)
{
    const SkrovLev *model = plan->previous ? there : get_lev(plan);
    g_autofree char *name = dup_name(model, image);
    g_autofree char *path = name ? skrov_lev_dup_image_path(model, image, get_path(plan)) : NULL;
    g_autofree char *terrain =
        name ? skrov_lev_dup_image_path(model, SKROV_LEV_COLLISION, get_path(plan)) : NULL;
    bool is_terrain =
        image != SKROV_LEV_COLLISION && terrain && skrov_paths_same_place(path, terrain);
    if (image == SKROV_LEV_ARTWORK && plan->level->form == SKROV_FORM_SINGLE)
        return is_terrain ? g_strdup(collision) : NULL;
    if (plan->previous && there && !there->items && has_image(plan->previous, plan->level, image) &&
        (image == SKROV_LEV_THUMBNAIL || skrov_file_exists(path)))
        return g_steal_pointer(&name);
    bool stays = name && !is_terrain && can_hold(path, image) && !is_shared(plan, path) &&
                 (plan->previous || (is_moving(plan) && !strchr(get_bare_name(name), '/') &&
                                     is_free(plan, there, image, name)));
    return stays ? g_steal_pointer(&name) : choose_new_name(plan, there, image);
}

void skrov_luola_plan_files(SkrovSavePlan *plan)
{
    g_autoptr(SkrovLev) there = load_if_plain(get_path(plan));
    g_autofree char *stem = dup_level_name(get_path(plan));
    const char *title = plan->level->settings->title;
    SkrovLev *lev = plan->own_file = skrov_lev_new_for_level(plan->level, title ? title : stem);
    if (title)
        skrov_lev_set_name(lev, title);

    bool is_packed =
        lev->items && !plan->request->unpack && !(plan->previous && there && !there->items);

    g_autoptr(GPtrArray) chosen = g_ptr_array_new_with_free_func(g_free);
    for (SkrovLevImage image = 0; !is_packed && image < SKROV_N_LEV_IMAGES; image++)
        g_ptr_array_add(chosen, choose_name(plan, there, image,
                                            image ? chosen->pdata[SKROV_LEV_COLLISION] : NULL));
    if (!is_packed)
        g_clear_pointer(&lev->items, g_array_unref);
    for (SkrovLevImage image = 0; image < chosen->len; image++) {
        g_autofree char *old = dup_name(lev, image);
        if (!is_same_name(old, chosen->pdata[image]))
            skrov_lev_set_image(lev, image, chosen->pdata[image]);
    }
    plan->packs_images = is_packed;
    g_autoptr(SkrovFileSet) named = plan->files;
    plan->files = skrov_luola_new_file_set(named->paths[SKROV_PART_OWN_FILE], lev);
}

static bool is_on_disk(const SkrovSavePlan *plan)
{
    g_autoptr(SkrovLev) there = plan->previous ? load_if_plain(get_path(plan)) : NULL;
    if (!there || !there->items != !get_lev(plan)->items ||
        !g_string_equal(there->text, get_lev(plan)->text))
        return false;
    return !there->items || (skrov_disk_state_is_current(plan->previous) &&
                             has_image(plan->previous, plan->level, SKROV_LEV_THUMBNAIL));
}

void skrov_luola_plan_steps(SkrovSavePlan *plan)
{
    SkrovStep *steps = plan->steps;
    bool is_redrawn =
        steps[SKROV_PART_ART] != SKROV_STEP_KEEP || steps[SKROV_PART_MASK] != SKROV_STEP_KEEP;
    if (plan->files->paths[SKROV_PART_THUMBNAIL] && is_redrawn)
        steps[SKROV_PART_THUMBNAIL] = SKROV_STEP_REPLACE;
    if (!is_on_disk(plan))
        steps[SKROV_PART_OWN_FILE] = SKROV_STEP_REPLACE;
}

bool skrov_luola_check_steps(const SkrovSavePlan *plan, GError **error)
{
    g_autoptr(SkrovLev) there =
        !plan->previous || !get_lev(plan)->items ? load_if_plain(get_path(plan)) : NULL;
    if (!there || !there->items ||
        (get_lev(plan)->items && get_lev(plan)->items->len >= there->items->len))
        return true;
    guint known = skrov_archive_get(there->items, "CONFIG") != NULL;
    for (SkrovLevImage image = 0; image < SKROV_N_LEV_IMAGES; image++)
        known += skrov_archive_get(there->items, skrov_lev_images[image].item) != NULL;
    return there->items->len == known ||
           skrov_fail(error, SKROV_ERROR_INVALID, get_path(plan),
                      _("the archive holds more than this level’s text "
                        "and images; save under another name"));
}

static GBytes *encode(const SkrovSavePlan *plan, SkrovLevImage image, GError **error)
{
    g_autoptr(SkrovLevel) thumbnail =
        image == SKROV_LEV_THUMBNAIL ? skrov_lev_new_thumbnail(plan->level) : NULL;
    SkrovPngJob job = {thumbnail ? thumbnail : plan->level, get_layer(plan->level, image),
                       plan->request->progress};
    return skrov_png_encode(&job, get_path(plan), error);
}

GBytes *skrov_luola_format_part(const SkrovSavePlan *plan, SkrovPart part, GError **error)
{
    if (part == SKROV_PART_THUMBNAIL)
        return encode(plan, SKROV_LEV_THUMBNAIL, error);
    /* An image that has not changed stays byte for byte. */
    const SkrovDiskState *source = plan->request->previous;
    bool is_known = get_lev(plan)->items && source && source->files->layout == SKROV_LAYOUT_LUOLA;
    g_autoptr(SkrovLev) old = is_known ? load_if_plain(source->path) : NULL;
    is_known = old && old->items && skrov_disk_state_is_current(source);
    for (SkrovLevImage image = 0; get_lev(plan)->items && image < SKROV_N_LEV_IMAGES; image++) {
        const char *item = skrov_lev_images[image].item;
        bool is_wanted = image != SKROV_LEV_ARTWORK || plan->level->form == SKROV_FORM_MASKED;
        bool stays = is_known && has_image(source, plan->level, image);
        g_autoptr(GBytes) fresh = is_wanted && !stays ? encode(plan, image, error) : NULL;
        if (is_wanted && !stays && !fresh)
            return NULL;
        skrov_archive_set(get_lev(plan)->items, item,
                          stays ? skrov_archive_get(old->items, item) : fresh);
    }
    g_autoptr(GBytes) bytes = skrov_lev_format(get_lev(plan));
    if (g_bytes_get_size(bytes) <= SKROV_MAX_ARCHIVE_BYTES)
        return g_steal_pointer(&bytes);
    skrov_fail(error, SKROV_ERROR_TOO_LARGE, get_path(plan),
               _("a .lev file may be at most 256 MiB"));
    return NULL;
}
