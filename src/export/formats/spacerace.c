/* Puts levels into the SpaceRace game, as its next numbers. */
#include "export/spacerace/content-list.h"
#include "export/spacerace/content.h"
#include "export/spacerace/level-check.h"
#include "format.h"
#include "io/pictures/sprite-file.h"
#include "io/png/plain-writer.h"
#include "io/profile/game-file.h"
#include "paint/dress/dress.h"
#include "paint/form.h"

typedef struct {
    SkrovExport *export;
    SkrovContent *content;
    GString *list;
    char *origin;
    GHashTable *own_images; /* the paths that are as Skrov wrote them, before this export */
    GArray *places;         /* for each level that is put into the game, its guint index there */
    guint delivered;
} Delivery;

static void delivery_clear(Delivery *delivery)
{
    g_clear_pointer(&delivery->content, skrov_content_free);
    if (delivery->list)
        g_string_free(delivery->list, TRUE);
    g_free(delivery->origin);
    g_hash_table_unref(delivery->own_images);
    g_array_unref(delivery->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Delivery, delivery_clear)

/* The game's folder has a record of its own, since the numbers must be kept track of anyway. */
static void find_own_images(const Delivery *delivery)
{
    for (guint i = 0; i < delivery->content->levels->len * SKROV_N_LAYERS; i++) {
        guint index = i / SKROV_N_LAYERS;
        if (skrov_content_get(delivery->content, index)->source &&
            skrov_content_has_own_image(delivery->content, index, i % SKROV_N_LAYERS))
            g_hash_table_add(delivery->own_images,
                             skrov_content_dup_path(delivery->content, index, i % SKROV_N_LAYERS));
    }
}

static SkrovOutput describe_image(const Delivery *delivery, const char *path)
{
    return (SkrovOutput){path, .is_vouched_for = g_hash_table_contains(delivery->own_images, path)};
}

static char *dup_identity(const char *path)
{
    return skrov_path_is_builtin(path) ? g_strdup(path) : skrov_path_resolve(path);
}

static bool is_same(const char *a, const char *b)
{
    /* The record can only hold names in UTF-8. */
    g_autofree char *valid = g_utf8_make_valid(b, -1);
    return g_str_equal(a, valid) || skrov_paths_same_place(a, b);
}

/* ---- Which numbers ---- */

/* A pack also takes over the numbers of its levels that were exported by themselves. */
static bool is_replaced(const Delivery *delivery, const SkrovContentLevel *level)
{
    const SkrovPack *pack = delivery->export->request->pack;
    if (!level->source)
        return false;
    if (!pack)
        return delivery->places->len == 0 && is_same(level->source, delivery->origin);
    for (guint i = 0; g_str_equal(level->source, level->origin) && i < pack->paths->len; i++) {
        if (is_same(level->source, pack->paths->pdata[i]))
            return true;
    }
    return is_same(level->origin, delivery->origin);
}

/* A pack may list the levels that the game came with, which are in their places already. */
static bool is_in_the_game(const Delivery *delivery, guint index_in_pack)
{
    const SkrovPack *pack = delivery->export->request->pack;
    g_autoptr(SkrovFileSet) files =
        pack ? skrov_file_set_new(pack->paths->pdata[index_in_pack]) : NULL;
    for (guint i = 0; files && i < delivery->content->levels->len; i++) {
        g_autofree char *path = skrov_content_dup_path(delivery->content, i, SKROV_LAYER_ART);
        if (skrov_paths_same_place(path, skrov_file_set_get_main(files)))
            return true;
    }
    return false;
}

static void list_images(const Delivery *delivery, guint index,
                        void (*edit)(GString *list, const char *file))
{
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        g_autofree char *path = skrov_content_dup_path(delivery->content, index, layer);
        edit(delivery->list, strrchr(path, '/') + 1);
    }
}

static bool move_level(const Delivery *delivery, guint from, guint to, GError **error)
{
    SkrovContent *content = delivery->content;
    for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
        g_autofree char *source = skrov_content_dup_path(content, from, layer);
        g_autofree char *target = skrov_content_dup_path(content, to, layer);
        if (!g_hash_table_contains(delivery->own_images, source))
            return skrov_fail(
                error, SKROV_ERROR_INVALID, source,
                _("the pack has shrunk, and the game would stop at the gap before this "
                  "level, which Skrov may not move; "
                  "move it out of the game, export, and give it the next free number"));
        if (!skrov_export_copy(delivery->export, describe_image(delivery, target), source, error))
            return false;
    }
    list_images(delivery, to, skrov_content_list_add);
    *skrov_content_get(content, to) = *skrov_content_get(content, from);
    *skrov_content_get(content, from) = (SkrovContentLevel){0};
    return true;
}

/* Gives up the places that a pack no longer needs. Other exported levels move down into them. */
static bool shrink(Delivery *delivery, guint count, GError **error)
{
    SkrovContent *content = delivery->content;
    guint next = g_array_index(delivery->places, guint, count);
    for (guint i = count; i < delivery->places->len; i++)
        skrov_content_level_clear(
            skrov_content_get(content, g_array_index(delivery->places, guint, i)));
    for (guint i = next; i < content->levels->len; i++) {
        if (!skrov_content_get(content, i)->exists)
            skrov_content_level_clear(skrov_content_get(content, i));
        else if (!move_level(delivery, i, next++, error))
            return false;
    }
    for (guint i = next; i < content->levels->len; i++) {
        list_images(delivery, i, skrov_content_list_remove);
        for (SkrovLayer layer = 0; layer < SKROV_N_LAYERS; layer++) {
            g_autofree char *path = skrov_content_dup_path(content, i, layer);
            skrov_export_remove(delivery->export, describe_image(delivery, path));
        }
    }
    g_array_set_size(delivery->places, count);
    return true;
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return (int)*(const guint *)a - (int)*(const guint *)b;
}

static bool choose_places(Delivery *delivery, GError **error)
{
    guint count = 0;
    for (guint i = 0; i < skrov_export_count_levels(delivery->export); i++)
        count += !is_in_the_game(delivery, i);
    for (guint i = 0; i < delivery->content->levels->len; i++) {
        if (is_replaced(delivery, skrov_content_get(delivery->content, i)))
            g_array_append_val(delivery->places, i);
    }
    /* One that has been deleted in the game still has its number, and its lines in the list. */
    for (guint i = 0; i < delivery->places->len; i++)
        skrov_content_get(delivery->content, g_array_index(delivery->places, guint, i))->exists =
            true;
    if (delivery->places->len > count)
        return shrink(delivery, count, error);
    for (guint i = 0; delivery->places->len < count; i++) {
        if (!skrov_content_get(delivery->content, i)->exists)
            g_array_append_val(delivery->places, i);
    }
    g_array_sort(delivery->places, compare_places);
    return true;
}

static void warn_of_gaps(const Delivery *delivery)
{
    const GArray *places = delivery->places;
    guint last = places->len ? g_array_index(places, guint, places->len - 1) : 0;
    for (guint i = 0; i < 2 * last; i++) {
        g_autofree char *path = skrov_content_dup_path(delivery->content, i / 2, i % 2);
        if (!skrov_file_exists(path) &&
            !g_ptr_array_find_with_equal_func(delivery->export->plan->written, path, g_str_equal,
                                              NULL))
            skrov_export_warn(delivery->export,
                              _("%s is missing, so the game will not get to the levels after it"),
                              path);
    }
}

/* It may as well be another level of that name, of which the game has the only copy. */
static void warn_if_moved(const Delivery *delivery, const SkrovExportLevel *source)
{
    g_autofree char *name = g_path_get_basename(skrov_file_set_get_main(source->files));
    for (guint i = 0; i < delivery->content->levels->len; i++) {
        const SkrovContentLevel *level = skrov_content_get(delivery->content, i);
        g_autofree char *earlier = level->source ? g_path_get_basename(level->source) : NULL;
        if (!level->exists || g_strcmp0(name, earlier) != 0 || skrov_file_exists(level->source) ||
            is_replaced(delivery, level))
            continue;
        g_autofree char *path = skrov_content_dup_path(delivery->content, i, SKROV_LAYER_ART);
        skrov_export_warn(delivery->export,
                          _("%s came from %s, which is gone. If that level has only moved, the "
                            "game now has it twice: delete both copies there, and export again"),
                          path, level->source);
    }
}

/* ---- One level ---- */

/* It keeps the ship and the rules that it was judged with, for the checks to compare. */
static SkrovLevel *new_converted(const Delivery *delivery, const SkrovLevel *level, GError **error)
{
    g_autoptr(SkrovGame) game = skrov_game_load("spacerace", NULL);
    SkrovLevel *converted =
        skrov_level_new_for_game(level, game, delivery->export->progress, error);
    if (!converted)
        return NULL;
    if (converted->form != level->form || !skrov_level_is_standard(level))
        skrov_level_redress(converted, NULL);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(converted->settings);
    g_autoptr(SkrovSprite) ship = skrov_sprite_load_ship_beside(delivery->content->list_path);
    skrov_settings_set_ship_beside(settings, ship);
    skrov_settings_set_ship(settings, level->settings->ship);
    settings->preset = level->settings->preset;
    settings->rules = level->settings->rules;

    skrov_level_set_settings(converted, settings);
    return converted;
}

typedef struct {
    const SkrovLevel *level;
    SkrovLayer layer;
    char **checksum;
} Image;

static void read_row(int32_t y, SkrovPixel *row, gconstpointer data)
{
    const Image *image = data;
    skrov_level_read_row(image->level, image->layer, y, row);
}

static bool write_image(FILE *file, const char *path, gconstpointer data, GError **error)
{
    const Image *image = data;
    g_autoptr(GBytes) png = skrov_write_to_memory(
        skrov_png_write_plain,
        &(SkrovPlainPng){skrov_level_get_size(image->level), read_row, image}, path, error);
    if (png) {
        g_free(*image->checksum);
        *image->checksum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, png);
    }
    return png && skrov_write_bytes(file, path, png, error);
}

static bool put_level(const SkrovExportLevel *source, gpointer data, GError **error)
{
    Delivery *delivery = data;
    if (is_in_the_game(delivery, source->index)) {
        skrov_export_warn(delivery->export, _("%s is in the game already, and keeps its number"),
                          source->label);
        return true;
    }
    g_autoptr(SkrovLevel) level = new_converted(delivery, source->level, error);
    if (!level || !skrov_spacerace_check_level(source, level, error))
        return false;
    warn_if_moved(delivery, source);
    guint index = g_array_index(delivery->places, guint, delivery->delivered++);
    SkrovContentLevel *record = skrov_content_get(delivery->content, index);
    /* A level that is exported by itself stays one of the pack that it came with. */
    bool stays = !delivery->export->request->pack && record->exists && record->origin;
    char *origin = g_strdup(stays ? record->origin : delivery->origin);
    skrov_content_level_clear(record);
    *record = (SkrovContentLevel){true,
                                  dup_identity(skrov_file_set_get_main(source->files)),
                                  origin,
                                  {g_strdup(""), g_strdup("")}};
    /* The mask first, since the game ends on a level that has none. */
    for (SkrovLayer layer = SKROV_N_LAYERS; layer-- > 0;) {
        g_autofree char *path = skrov_content_dup_path(delivery->content, index, layer);
        if (!skrov_export_put(delivery->export, describe_image(delivery, path), write_image,
                              &(Image){level, layer, &record->checksums[layer]}, error))
            return false;
    }
    list_images(delivery, index, skrov_content_list_add);
    return true;
}

static bool run(SkrovExport *export, GError **error)
{
    const SkrovExportRequest *request = export->request;
    if (!request->pack && !request->path)
        return skrov_fail(
            error, SKROV_ERROR_INVALID, NULL,
            _("Save the level first, so that the next export knows which number it has."));
    g_auto(Delivery) delivery = {export, skrov_content_open(export->folder, error),
                                 .origin = dup_identity(skrov_export_request_get_source(request)),
                                 g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                                 g_array_new(FALSE, FALSE, sizeof(guint))};
    delivery.list =
        delivery.content ? skrov_content_list_load(delivery.content->list_path, error) : NULL;
    if (!delivery.list)
        return false;
    find_own_images(&delivery);
    g_autofree char *old_list = g_strdup(delivery.list->str);
    if (!choose_places(&delivery, error) ||
        !skrov_export_each_level(export, put_level, &delivery, error))
        return false;
    warn_of_gaps(&delivery);
    g_autofree char *record = skrov_content_format_record(delivery.content);
    /* Both were read just now, and keep all that they held. */
    SkrovOutput record_file = {delivery.content->record_path, .is_vouched_for = true};
    SkrovOutput list_file = {delivery.content->list_path, .is_vouched_for = true};
    return skrov_export_put(export, record_file, skrov_write_text, record, error) &&
           (g_str_equal(old_list, delivery.list->str) ||
            skrov_export_put(export, list_file, skrov_write_text, delivery.list->str, error));
}

const SkrovExporter skrov_exporter_spacerace = {
    .id = "spacerace",
    .label = N_("Into the SpaceRace game"),
    .help = N_("The levels become the game’s next numbers. Choose its folder, and build the game "
               "afterwards."),
    .output = SKROV_OUTPUT_FOLDER,
    .run = run,
    .find_folder = skrov_content_find_folder,
};
