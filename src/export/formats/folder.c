/* A copy that works anywhere. It is saved in a temporary folder by the usual means, whatever the
 * game's layout, and its files are then copied into place. */
#include "export/released-records.h"
#include "format.h"
#include "io/formats/format.h"
#include "io/journal/journal-file.h"
#include "io/pictures/sprite-file.h"
#include "io/pictures/theme-file.h"
#include "io/profile/game-file.h"
#include "io/typed-name.h"
#include "level/settings/scope.h"

typedef struct {
    char *folder;
    GHashTable *copies; /* from a sprite, a picture, a profile or a theme to its copy */
    GHashTable *names;
    SkrovPack *pack;
    GHashTable *sources; /* from the main file of a level to its SkrovOutput source */
    GPtrArray *absent;   /* parts that the levels do not have, as paths in the folder */
} Stage;

/* The files and folders under a folder, each after the one that holds it. */
static GPtrArray *list_tree(const char *top)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, g_strdup(top));
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(SkrovListing) listing = skrov_listing_new(paths->pdata[i]);
        for (const char *name; (name = skrov_listing_next(listing));)
            g_ptr_array_add(paths, skrov_path_join(paths->pdata[i], name));
    }
    return paths;
}

static void stage_clear(Stage *stage)
{
    g_autoptr(GPtrArray) paths = list_tree(stage->folder);
    for (guint i = paths->len; i-- > 0;) {
        if (!skrov_os_remove(paths->pdata[i]))
            skrov_os_remove_folder(paths->pdata[i]);
    }
    g_free(stage->folder);
    g_hash_table_unref(stage->copies);
    g_hash_table_unref(stage->names);
    g_clear_pointer(&stage->pack, skrov_pack_free);
    g_hash_table_unref(stage->sources);
    g_ptr_array_unref(stage->absent);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stage, stage_clear)

static const char *name_copy(Stage *stage, const char *source, const char *subfolder,
                             const char *ending)
{
    g_autofree char *base = g_path_get_basename(source);
    g_autofree char *name = skrov_take_free_name(stage->names, base, ending);
    g_autofree char *folder = skrov_path_join(stage->folder, subfolder);
    skrov_os_make_folders(folder, 0777);
    char *copy = skrov_path_join(folder, name);
    g_hash_table_insert(stage->copies, g_strdup(source), copy);
    return copy;
}

static bool copy_bytes(const char *source, const char *copy, GError **error)
{
    g_autoptr(GBytes) bytes = skrov_file_read(source, G_MAXINT, _("the file is too large"), error);
    return bytes && skrov_file_replace(copy, skrov_write_bytes, bytes, error);
}

/* Returns the path of the copy, which is made once. */
static const char *copy_file(Stage *stage, const char *source, const char *subfolder,
                             const char *ending, GError **error)
{
    const char *copy =
        skrov_path_is_builtin(source) ? source : g_hash_table_lookup(stage->copies, source);
    if (copy)
        return copy;
    copy = name_copy(stage, source, subfolder, ending);
    return copy_bytes(source, copy, error) ? copy : NULL;
}

/* Copies a profile or a theme's file. The names in it of files that have been copied are changed to
 * match, and if there are none to change it keeps its very bytes. */
static bool copy_json(const Stage *stage, const char *source, const char *copy, GError **error)
{
    g_autofree char *text = skrov_file_read_text(source, error);
    g_autoptr(JsonNode) root = text ? skrov_json_parse(text, source, error) : NULL;
    g_autofree char *absolute = skrov_path_absolute(source);
    g_autofree char *folder = g_path_get_dirname(absolute);
    bool changed = false;
    for (GList *waiting = root ? g_list_append(NULL, root) : NULL; waiting;
         waiting = g_list_delete_link(waiting, waiting)) {
        JsonNode *node = waiting->data;
        if (JSON_NODE_HOLDS_OBJECT(node))
            waiting = g_list_concat(waiting, json_object_get_values(json_node_get_object(node)));
        if (JSON_NODE_HOLDS_ARRAY(node))
            waiting = g_list_concat(waiting, json_array_get_elements(json_node_get_array(node)));
        g_autofree char *named = skrov_json_get_text(node)
                                     ? skrov_resolve_typed_name(json_node_get_string(node), folder)
                                     : NULL;
        const char *target = named && !skrov_path_is_folder(named)
                                 ? g_hash_table_lookup(stage->copies, named)
                                 : NULL;
        g_autofree char *name = target ? skrov_format_typed_name(target, copy) : NULL;
        if (name && !g_str_equal(name, json_node_get_string(node))) {
            json_node_set_string(node, name);
            changed = true;
        }
    }
    g_autofree char *rewritten =
        changed ? skrov_json_format(json_node_get_object(root), true) : NULL;
    return root && (changed ? skrov_file_replace(copy, skrov_write_text, rewritten, error)
                            : copy_bytes(source, copy, error));
}

static SkrovSprite *copy_sprite(Stage *stage, const SkrovSprite *sprite, const char *subfolder,
                                GError **error)
{
    if (sprite->problem)
        skrov_fail(error, SKROV_ERROR_INVALID, NULL, "%s", sprite->problem);
    const char *copy =
        sprite->problem ? NULL : copy_file(stage, sprite->path, subfolder, ".png", error);
    return copy ? skrov_sprite_load(copy, error) : NULL;
}

static bool copy_profile(Stage *stage, SkrovSettings *settings, GError **error)
{
    const SkrovGame *game = settings->game;
    if (game->built_in)
        return true;
    const char *copy = g_hash_table_lookup(stage->copies, game->id);
    if (!copy) {
        g_autoptr(SkrovSprite) ship =
            game->ship ? copy_sprite(stage, game->ship, "sprites", error) : NULL;
        copy = name_copy(stage, game->id, "", SKROV_GAME_ENDING);
        if ((game->ship && !ship) || !copy_json(stage, game->id, copy, error))
            return false;
    }
    g_autoptr(SkrovGame) copied = skrov_game_load(copy, error);
    if (copied)
        skrov_settings_set_game(settings, copied);
    return copied != NULL;
}

static bool copy_theme(Stage *stage, SkrovSettings *settings, GError **error)
{
    const SkrovTheme *theme = settings->look.theme;
    if (!theme || theme->draw)
        return true;
    if (theme->problem)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL, "%s", theme->problem);
    const char *copy = g_hash_table_lookup(stage->copies, theme->id);
    if (!copy) {
        copy = name_copy(stage, theme->id, "themes", "");
        const char *subfolder = copy + strlen(stage->folder);
        for (guint i = 1; i < theme->files->len; i++) {
            if (!copy_file(stage, theme->files->pdata[i], subfolder, ".png", error))
                return false;
        }
        g_autofree char *file = skrov_path_join(copy, "theme.json");
        skrov_os_make_folders(copy, 0777);
        if (!copy_json(stage, theme->files->pdata[0], file, error))
            return false;
    }
    g_autoptr(SkrovTheme) copied = skrov_theme_load(copy, error);
    SkrovDressing look = settings->look;
    look.theme = copied;
    if (copied)
        skrov_settings_set_look(settings, look);
    return copied != NULL;
}

static bool copy_sprites(Stage *stage, SkrovSettings *settings, GError **error)
{
    /* SpaceRace's ship is the ship.png beside its levels. */
    if (settings->ship_beside && settings->game->has_ship_beside &&
        !copy_file(stage, settings->ship_beside->path, "", ".png", error))
        return false;
    g_autoptr(GHashTable) copied =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)skrov_sprite_unref);
    g_autoptr(GPtrArray) sprites = skrov_settings_list_sprites(settings);
    for (guint i = 0; i < sprites->len; i++) {
        const SkrovSprite *sprite = sprites->pdata[i];
        /* The profile's own ship is a copy already. */
        SkrovSprite *copy = g_str_has_prefix(sprite->path, stage->folder)
                                ? skrov_sprite_ref(sprite)
                                : copy_sprite(stage, sprite, "sprites", error);
        if (!copy)
            return false;
        g_hash_table_insert(copied, g_strdup(sprite->path), copy);
    }
    skrov_settings_set_ship(settings, g_hash_table_lookup(copied, settings->ship->path));
    for (guint i = 0; i < settings->objects->len; i++) {
        SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        skrov_level_object_set_sprite(object, g_hash_table_lookup(copied, object->sprite->path));
    }
    return true;
}

typedef struct {
    Stage *stage;
    const SkrovExportLevel *source;
} StagedLevel;

static bool copy_music(const char *typed, const char *path, const char **new_name, gpointer data,
                       GError **error)
{
    const StagedLevel *level = data;
    SkrovExport *export = level->source->export;
    g_autofree char *music = skrov_path_absolute(path);
    if (!skrov_path_is_plain_file(music)) {
        skrov_export_warn(export, _("%s: its music, %s, is missing"), level->source->label, typed);
        return true;
    }
    skrov_output_guard_add_file(export->request->guard, music, SKROV_FILE_ROLE_OTHER);
    const char *ending = strrchr(strrchr(music, '/'), '.');
    const char *copy = copy_file(level->stage, music, "music", ending ? ending : "", error);
    *new_name = copy ? copy + strlen(level->stage->folder) + 1 : NULL;
    return copy != NULL;
}

static char *name_level(Stage *stage, const char *wanted, const SkrovGame *game)
{
    for (;;) {
        g_autofree char *name = skrov_take_free_name(stage->names, wanted, ".png");
        g_autofree char *stem = skrov_path_stem(name);
        g_autofree char *file = skrov_game_dup_file_name(game, stem);
        g_autofree char *path = skrov_path_join(stage->folder, file);
        if (!skrov_file_exists(path))
            return g_steal_pointer(&path);
    }
}

static bool stage_level(const SkrovExportLevel *source, gpointer data, GError **error)
{
    Stage *stage = data;
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(source->level->settings);
    if (!copy_profile(stage, settings, error) || !copy_theme(stage, settings, error) ||
        !copy_sprites(stage, settings, error))
        return false;
    g_autoptr(SkrovLevel) level = skrov_level_copy(source->level);
    skrov_level_set_settings(level, settings);
    g_autofree char *path = name_level(stage, source->name, settings->game);
    g_autoptr(SkrovDiskState) disk = skrov_storage_save(
        level, &(SkrovSaveRequest){path, .progress = source->export->progress}, error);
    if (!disk ||
        (settings->game->own_file && source->files &&
         !skrov_game_get_format(settings->game)
              ->own_file->rename_attachments(disk->path, skrov_file_set_get_main(source->files),
                                             copy_music, &(StagedLevel){stage, source}, error)))
        return false;
    g_hash_table_insert(stage->sources, g_strdup(disk->path), g_strdup(source->source));
    for (SkrovPart part = 0; part < SKROV_N_PARTS; part++) {
        if (disk->files->paths[part] && !skrov_file_exists(disk->files->paths[part]))
            g_ptr_array_add(stage->absent, g_strdup(disk->files->paths[part]));
    }
    g_autofree char *proof = source->files ? skrov_file_set_dup_proof(source->files) : NULL;
    g_autofree char *proof_copy = skrov_file_set_dup_proof(disk->files);
    g_ptr_array_add(stage->absent, g_strdup(proof_copy));
    return (!proof || !skrov_path_is_plain_file(proof) || copy_bytes(proof, proof_copy, error)) &&
           (!stage->pack || skrov_pack_append(stage->pack, disk->path, error));
}

/* ---- Copying into place ---- */

typedef struct {
    SkrovExport *export;
    const Stage *stage;
    GHashTable *released; /* see skrov_released_folder_read() */
} Delivery;

static char *find_target(const Delivery *delivery, const char *staged)
{
    return skrov_path_join(delivery->export->folder, staged + strlen(delivery->stage->folder));
}

static SkrovOutput describe_output(const Delivery *delivery, const char *target)
{
    const SkrovExportRequest *request = delivery->export->request;
    const char *source = skrov_export_request_get_source(request);
    return (SkrovOutput){target, skrov_export_get_kind(delivery->export),
                         .is_vouched_for = skrov_released_folder_has(
                             delivery->released, source ? source : request->name, target)};
}

static bool put_file(const Delivery *delivery, const char *staged, GError **error)
{
    g_autofree char *target = find_target(delivery, staged);
    SkrovOutput output = describe_output(delivery, target);
    output.source = g_hash_table_lookup(delivery->stage->sources, staged);
    /* Such as a sprite that another pack's copy in this folder has too. */
    output.is_vouched_for |=
        skrov_digest_equal(skrov_digest_file(target), skrov_digest_file(staged));
    return skrov_export_copy(delivery->export, output, staged, error);
}

/* A mask, settings or a proof that lies there would be taken for a part of the level. */
static void remove_stray_parts(const Delivery *delivery)
{
    const GPtrArray *absent = delivery->stage->absent;
    for (guint i = 0; i < absent->len; i++) {
        g_autofree char *target = find_target(delivery, absent->pdata[i]);
        g_autofree char *absolute = skrov_path_tidy(target, NULL);
        g_autofree char *found = skrov_path_find_in_any_case(absolute);
        if (found && !skrov_file_exists(absent->pdata[i]))
            skrov_export_remove(delivery->export, describe_output(delivery, found));
    }
}

/* What the last export wrote and this one does not, such as a level that has left the pack. If any
 * of that has been worked on since, the rest may be needed by it, and all stays. */
static void remove_leftovers(SkrovExport *export)
{
    g_autoptr(GHashTable) planned = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (guint i = 0; i < export->outputs->len; i++)
        g_hash_table_add(
            planned, skrov_path_tidy(g_array_index(export->outputs, SkrovOutput, i).path, NULL));
    const char *kind = skrov_export_get_kind(export);
    g_autoptr(GArray) left = skrov_output_record_list(export->record, kind);
    for (guint i = left->len; i-- > 0;) {
        SkrovOutput output = g_array_index(left, SkrovOutput, i);
        if (g_hash_table_contains(planned, output.path) || !skrov_file_exists(output.path) ||
            skrov_export_writes(export, output.path) ||
            !skrov_path_is_within(output.path, export->folder) ||
            skrov_output_record_is_shared(export->record, output)) {
            g_array_remove_index(left, i);
        } else if (!skrov_output_record_has(export->record, output) ||
                   skrov_output_guard_has_input(export->request->guard, output.path)) {
            skrov_export_warn(export,
                              _("%s is no longer a part of the export, but has been worked on, so "
                                "no old files were removed"),
                              output.path);
            return;
        }
    }
    for (guint i = 0; i < left->len; i++)
        skrov_export_remove(export, (SkrovOutput){g_array_index(left, SkrovOutput, i).path, kind});
}

/* The older record has no names, so it cannot show whether the rest of a level has been worked on.
 */
static void warn_of_released_leftovers(const Delivery *delivery)
{
    SkrovExport *export = delivery->export;
    g_autoptr(GArray) recorded =
        skrov_output_record_list(export->record, skrov_export_get_kind(export));
    if (recorded->len > 0 || g_hash_table_size(delivery->released) == 0)
        return;
    g_autoptr(SkrovListing) listing = skrov_listing_new(export->folder);
    for (const char *name; (name = skrov_listing_next(listing));) {
        g_autofree char *path = skrov_path_join(export->folder, name);
        g_autofree char *staged = skrov_path_join(delivery->stage->folder, name);
        if (!skrov_file_exists(staged) && describe_output(delivery, path).is_vouched_for)
            skrov_export_warn(export, _("%s is no longer a part of the export, and can be removed"),
                              path);
    }
}

static bool deliver(SkrovExport *export, const Stage *stage, GError **error)
{
    g_autoptr(GHashTable) released = skrov_released_folder_read(export->folder);
    Delivery delivery = {export, stage, released};
    g_autoptr(GPtrArray) paths = list_tree(stage->folder);
    g_ptr_array_sort(paths, skrov_compare_strings);
    for (guint i = 0; i < paths->len; i++) {
        if (!skrov_path_is_folder(paths->pdata[i]) && !put_file(&delivery, paths->pdata[i], error))
            return false;
    }
    remove_stray_parts(&delivery);
    remove_leftovers(export);
    warn_of_released_leftovers(&delivery);
    return true;
}

static bool run(SkrovExport *export, GError **error)
{
    g_autofree char *temporary = g_dir_make_tmp("skrov-XXXXXX", error);
    if (!temporary)
        return false;
    g_auto(Stage) stage = {skrov_path_resolve(skrov_os_use_slashes(temporary)),
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                           skrov_taken_names_new(),
                           NULL,
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                           g_ptr_array_new_with_free_func(g_free)};
    const SkrovPack *pack = export->request->pack;
    if (pack) {
        stage.pack = skrov_pack_copy(pack);
        g_ptr_array_set_size(stage.pack->names, 0);
        g_ptr_array_set_size(stage.pack->paths, 0);
        g_free(stage.pack->path);
        stage.pack->path = g_strdup(name_copy(
            &stage,
            pack->path + (skrov_path_is_builtin(pack->path) ? strlen(SKROV_BUILTIN_PREFIX) : 0), "",
            SKROV_PACK_ENDING));
    }
    return skrov_export_each_level(export, stage_level, &stage, error) &&
           (!pack || skrov_pack_save(stage.pack, error)) && deliver(export, &stage, error);
}

const SkrovExporter skrov_exporter_folder = {
    .id = "folder",
    .label = N_("A folder that works anywhere"),
    .help = N_("The levels with their sprites, themes and profile, and no path that leads out of "
               "the folder."),
    .output = SKROV_OUTPUT_FOLDER,
    .run = run,
};
