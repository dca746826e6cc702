#include "preferences.h"

#include "base/startup.h"
#include "edit/tool.h"
#include "export/outline/outline.h"
#include "io/profile/game-file.h"
#include "level/game/games.h"
#include "render/overlay.h"
#include "skrov-config.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

enum {
    MOST_RECENT_FILES = 10
};

static GSettingsSchema *find_schema(void)
{
    g_autofree char *folder = skrov_find_data("data", SKROV_DATADIR "/glib-2.0/schemas");
    g_autoptr(GSettingsSchemaSource) own = g_settings_schema_source_new_from_directory(
        folder, g_settings_schema_source_get_default(), TRUE, NULL);
    GSettingsSchemaSource *source = own ? own : g_settings_schema_source_get_default();
    return source ? g_settings_schema_source_lookup(source, SKROV_APP_ID, TRUE) : NULL;
}

GSettings *skrov_preferences_new(bool has_bus)
{
    g_autoptr(GSettingsSchema) schema = find_schema();
    if (!schema)
        return NULL;
    g_autofree char *file = skrov_path_join(g_get_user_config_dir(), "skrov", "settings.ini");
    g_autoptr(GSettingsBackend) backend =
        has_bus || g_getenv("GSETTINGS_BACKEND")
            ? NULL
            : g_keyfile_settings_backend_new(file, "/org/skrov/", NULL);
    return g_settings_new_full(schema, backend, NULL);
}

/* "size" is that of every tool, unless there is an entry such as "eraser.size". */
static void restore_options(GVariant *stored, SkrovEditor *editor, const SkrovTool *tool)
{
    SkrovToolOptions options = skrov_tool_options_initial();
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++) {
        g_autofree char *own_key = g_strjoin(".", tool->id, skrov_options[option].id, NULL);
        int32_t value;
        if (g_variant_lookup(stored, own_key, "i", &value) ||
            g_variant_lookup(stored, skrov_options[option].id, "i", &value))
            skrov_tool_options_set(&options, option, value);
    }
    skrov_editor_set_tool_options(editor, tool, options);
}

static void add_option(GVariantBuilder *stored, const SkrovEditor *editor, SkrovOption option)
{
    const char *id = skrov_options[option].id;
    int32_t common = INT32_MIN;
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++) {
        SkrovToolOptions options = skrov_editor_get_tool_options(editor, *tool);
        int32_t value = skrov_tool_options_get(&options, option);
        if (!((*tool)->options >> option & 1) || value == common)
            continue;
        g_autofree char *own_key = g_strjoin(".", (*tool)->id, id, NULL);
        g_variant_builder_add(stored, "{si}", common == INT32_MIN ? id : own_key, value);
        common = common == INT32_MIN ? value : common;
    }
}

void skrov_preferences_restore(GSettings *preferences, SkrovSession *session)
{
    skrov_keymap_follow(skrov_session_get_keymap(session), preferences);
    g_autoptr(GVariant) options = g_settings_get_value(preferences, "tool-options");
    for (const SkrovTool *const *tool = skrov_tools; *tool; tool++)
        restore_options(options, skrov_session_get_editor(session), *tool);

    g_autoptr(GVariant) overlays = g_settings_get_value(preferences, "overlays");
    SkrovView *view = skrov_session_get_view(session);
    for (size_t i = 0; skrov_overlays[i]; i++) {
        gboolean shown;
        if (skrov_overlays[i]->id && g_variant_lookup(overlays, skrov_overlays[i]->id, "b", &shown))
            skrov_view_set_overlay(view, skrov_overlays[i], shown);
    }
}

/* Takes a floating value. A write that changes nothing would still reach the disk. */
static void store(GSettings *preferences, const char *key, GVariant *floating)
{
    g_autoptr(GVariant) value = g_variant_ref_sink(floating);
    g_autoptr(GVariant) old = g_settings_get_value(preferences, key);
    if (!g_variant_equal(value, old))
        g_settings_set_value(preferences, key, value);
}

void skrov_preferences_store(GSettings *preferences, SkrovSession *session)
{
    GVariantBuilder builder;
    g_variant_builder_init(&builder, G_VARIANT_TYPE("a{si}"));
    for (SkrovOption option = 0; option < SKROV_N_OPTIONS; option++)
        add_option(&builder, skrov_session_get_editor(session), option);
    store(preferences, "tool-options", g_variant_builder_end(&builder));

    g_variant_builder_init(&builder, G_VARIANT_TYPE("a{sb}"));
    for (size_t i = 0; skrov_overlays[i]; i++) {
        if (skrov_overlays[i]->id)
            g_variant_builder_add(
                &builder, "{sb}", skrov_overlays[i]->id,
                skrov_view_shows(skrov_session_get_view(session), skrov_overlays[i]));
    }
    store(preferences, "overlays", g_variant_builder_end(&builder));
}

/* Kept as URIs, since a path need not be UTF-8. */
static void add_recent(GSettings *preferences, const char *key, const char *path)
{
    g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
    if (!uri)
        return;
    g_auto(GStrv) old = g_settings_get_strv(preferences, key);
    const char *recent[MOST_RECENT_FILES + 1] = {uri};
    for (size_t i = 0, count = 1; old[i] && count < MOST_RECENT_FILES; i++) {
        if (!g_str_equal(old[i], uri))
            recent[count++] = old[i];
    }
    store(preferences, key, g_variant_new_strv(recent, -1));
}

void skrov_preferences_add_recent(GSettings *preferences, const char *path)
{
    add_recent(preferences, "recent-files", path);
}

void skrov_preferences_remember_game(GSettings *preferences, const SkrovGame *game)
{
    g_autofree char *name =
        game->built_in ? g_strdup(game->id) : g_filename_to_uri(game->id, NULL, NULL);
    g_settings_set_string(preferences, "game", name ? name : "");
    if (!game->built_in)
        add_recent(preferences, "recent-games", game->id);
}

/* NULL if it cannot be used. */
static SkrovGame *load_game(const char *name_or_uri)
{
    g_autofree char *path = skrov_path_from_uri(name_or_uri);
    return *name_or_uri ? skrov_game_load(path ? path : name_or_uri, NULL) : NULL;
}

SkrovGame *skrov_preferences_load_game(GSettings *preferences)
{
    g_autofree char *name = g_settings_get_string(preferences, "game");
    SkrovGame *game = load_game(name);
    return game ? game : skrov_game_ref(skrov_no_game());
}

GPtrArray *skrov_preferences_list_games(GSettings *preferences)
{
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)skrov_game_unref);
    for (const SkrovBuiltinGame *row = skrov_builtin_games; row->id; row++)
        g_ptr_array_add(games, load_game(row->id));
    g_auto(GStrv) uris = g_settings_get_strv(preferences, "recent-games");
    for (char **uri = uris; *uri; uri++) {
        SkrovGame *game = load_game(*uri);
        if (game)
            g_ptr_array_add(games, game);
    }
    g_ptr_array_add(games, skrov_game_ref(skrov_no_game()));
    return games;
}

static void remember_page_options(GSettings *preferences, const SkrovExportRequest *request)
{
    const SkrovPageOptions *page = &request->page;
    g_autofree char *uri = g_filename_to_uri(request->output, NULL, NULL);
    if (!uri)
        return;
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{s(ubay)}"));
    if (page->guidance_off || page->has_time_to_beat)
        g_variant_builder_add(&list, "{s(ub^ay)}", uri, page->guidance_off, page->has_time_to_beat,
                              page->flights ? page->flights : "");
    g_autoptr(GVariant) old = g_settings_get_value(preferences, "page-options");
    for (gsize i = 0; i < g_variant_n_children(old); i++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(old, i);
        const char *other;
        g_variant_get_child(entry, 0, "&s", &other);
        if (!g_str_equal(other, uri))
            g_variant_builder_add_value(&list, entry);
    }
    store(preferences, "page-options", g_variant_builder_end(&list));
}

static void recall_page_options(GSettings *preferences, SkrovExportRequest *request)
{
    g_autofree char *uri = g_filename_to_uri(request->output, NULL, NULL);
    g_autoptr(GVariant) list = g_settings_get_value(preferences, "page-options");
    guint32 off;
    gboolean has_time;
    const char *flights;
    if (!uri || !g_variant_lookup(list, uri, "(ub^&ay)", &off, &has_time, &flights))
        return;
    request->page.guidance_off = off;
    request->page.has_time_to_beat = has_time;
    request->page.flights = *flights ? g_strdup(flights) : NULL;
}

void skrov_preferences_remember_export(GSettings *preferences, const SkrovExportRequest *request)
{
    const gsize most = 200;
    const char *source = skrov_export_request_get_source(request);
    if (!source)
        return;
    GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a(aysayd)"));
    g_variant_builder_add(&list, "(^ays^ayd)", source, request->exporter->id, request->output,
                          request->tolerance);
    g_autoptr(GVariant) old = g_settings_get_value(preferences, "exports");
    for (gsize i = 0; i < MIN(g_variant_n_children(old), most); i++) {
        g_autoptr(GVariant) entry = g_variant_get_child_value(old, i);
        const char *other;
        g_variant_get_child(entry, 0, "^&ay", &other);
        if (!g_str_equal(other, source))
            g_variant_builder_add_value(&list, entry);
    }
    g_settings_set_value(preferences, "exports", g_variant_builder_end(&list));
    remember_page_options(preferences, request);
}

bool skrov_preferences_recall_export(GSettings *preferences, SkrovExportRequest *request)
{
    g_autoptr(GVariant) list = g_settings_get_value(preferences, "exports");
    for (gsize i = 0; i < g_variant_n_children(list); i++) {
        const char *source;
        const char *format;
        const char *output;
        double tolerance;
        g_variant_get_child(list, i, "(^&ay&s^&ayd)", &source, &format, &output, &tolerance);
        if (g_strcmp0(source, skrov_export_request_get_source(request)) == 0 &&
            skrov_exporter_find(format)) {
            request->exporter = skrov_exporter_find(format);
            request->output = g_strdup(output);
            request->tolerance =
                tolerance >= 0 ? MIN(tolerance, SKROV_MAX_TOLERANCE) : SKROV_USUAL_TOLERANCE;
            recall_page_options(preferences, request);
            return true;
        }
    }
    return false;
}

static char *recall_output(GSettings *preferences, const SkrovExporter *exporter)
{
    g_autoptr(GVariant) list = g_settings_get_value(preferences, "exports");
    for (gsize i = 0; i < g_variant_n_children(list); i++) {
        const char *format;
        const char *output;
        g_variant_get_child(list, i, "(^&ay&s^&ayd)", NULL, &format, &output, NULL);
        if (g_str_equal(format, exporter->id))
            return g_strdup(output);
    }
    return NULL;
}

/* A pack's ship is taken to be that of its first level. */
static char *dup_ship_folder(const SkrovExportRequest *request)
{
    g_autoptr(SkrovDiskState) first =
        request->pack && request->pack->paths->len > 0
            ? skrov_pack_load_level(request->pack->paths->pdata[0], NULL, NULL, NULL)
            : NULL;
    const SkrovLevel *level = first ? first->level : request->level;
    const char *ship = level ? level->settings->ship->path : NULL;
    return ship && g_path_is_absolute(ship) ? g_path_get_dirname(ship) : NULL;
}

char *skrov_preferences_find_game_folder(GSettings *preferences, const SkrovExportRequest *request)
{
    if (!request->exporter->find_folder)
        return NULL;
    const char *source = skrov_export_request_get_source(request);
    char *candidates[] = {dup_ship_folder(request),
                          source && g_path_is_absolute(source) ? g_path_get_dirname(source) : NULL,
                          recall_output(preferences, request->exporter)};
    char *found = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++) {
        g_autofree char *candidate = candidates[i];
        if (candidate && !found)
            found = request->exporter->find_folder(candidate, NULL);
    }
    return found;
}
