#include "output.h"

#include "base/os/process.h"
#include "level/settings/ignored-mission.h"

#include <errno.h>
#include <stdio.h>

/* Failures show in the stream's error flag, which is read at the end. */
static void put(FILE *stream, const char *before, const char *text, const char *after)
{
    const char *charset = skrov_os_get_output_charset();
    g_autofree char *converted =
        charset ? g_convert_with_fallback(text, -1, charset, "UTF-8", "?", NULL, NULL, NULL) : NULL;
    g_autofree char *whole = g_strconcat(before, converted ? converted : text, after, NULL);
    skrov_os_print(stream, whole);
}

static bool prints_to_stderr;

void skrov_print_to_stderr(void)
{
    prints_to_stderr = true;
}

void skrov_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    put(prints_to_stderr ? stderr : stdout, "", text, "\n");
}

void skrov_print_json(JsonObject *json)
{
    g_autofree char *text = skrov_json_format(json, false);
    skrov_os_print(stdout, text);
}

void skrov_json_set_float(JsonObject *json, const char *key, float value)
{
    json_object_set_double_member(json, key, skrov_float_to_decimal(value));
}

static void add_game(JsonObject *json, const SkrovLevel *level)
{
    const SkrovGame *game = skrov_level_get_game(level);
    if (game->id)
        json_object_set_string_member(json, "game", game->built_in ? game->id : game->name);
    else
        json_object_set_null_member(json, "game");
    uint64_t counts[SKROV_MAX_KINDS];
    skrov_level_count_kinds(level, counts);
    JsonObject *kinds = json_object_new();
    for (SkrovKind kind = 0; kind < game->kind_count; kind++) {
        if (counts[kind] > 0)
            json_object_set_int_member(kinds, game->kinds[kind].id, (gint64)counts[kind]);
    }
    json_object_set_object_member(json, "kinds", kinds);
}

static void print_game(const SkrovLevel *level)
{
    const SkrovGame *game = skrov_level_get_game(level);
    if (game->id)
        skrov_print(_("Game: %s"), game->name);
    if (skrov_game_is_standard(game))
        return;
    uint64_t counts[SKROV_MAX_KINDS];
    skrov_level_count_kinds(level, counts);
    for (SkrovKind kind = 0; kind < game->kind_count; kind++) {
        g_autofree char *id = skrov_printable(game->kinds[kind].id);
        if (counts[kind] > 0)
            skrov_print(_("Pixels of %s: %zu"), id, (size_t)counts[kind]);
    }
}

typedef struct {
    guint roles[SKROV_N_ROLES];
    guint required, paths;
} MissionCounts;

static MissionCounts count_mission(const SkrovSettings *settings)
{
    MissionCounts counts = {0};
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        counts.roles[object->behaviour.role]++;
        counts.required += skrov_behaviour_is_required(&object->behaviour);
        counts.paths += object->physics.path != NULL;
    }
    return counts;
}

static JsonObject *new_mission(const SkrovSettings *settings)
{
    MissionCounts counts = count_mission(settings);
    JsonObject *roles = json_object_new();
    for (size_t role = 0; role < SKROV_N_ROLES; role++) {
        if (counts.roles[role] > 0)
            json_object_set_int_member(roles, skrov_roles[role].name, counts.roles[role]);
    }
    JsonObject *json = json_object_new();
    json_object_set_object_member(json, "roles", roles);
    json_object_set_int_member(json, "required", counts.required);
    json_object_set_int_member(json, "paths", counts.paths);
    json_object_set_boolean_member(json, "in_game", settings->game->reads_settings);
    return json;
}

void skrov_print_mission_caveat(const SkrovSettings *settings)
{
    g_autofree char *caveat = skrov_settings_dup_mission_caveat(settings);
    if (caveat)
        skrov_print("%s", caveat);
}

static void print_mission(const SkrovSettings *settings)
{
    MissionCounts counts = count_mission(settings);
    for (size_t role = 0; role < SKROV_N_ROLES; role++) {
        if (counts.roles[role] > 0)
            skrov_print(_("Objects with the role %s: %u"), skrov_roles[role].name,
                        counts.roles[role]);
    }
    skrov_print(_("Required objects: %u"), counts.required);
    skrov_print(_("Objects on paths: %u"), counts.paths);
    skrov_print_mission_caveat(settings);
}

JsonObject *skrov_json_new_level(const SkrovLevel *level)
{
    SkrovCellCounts counts = skrov_level_count_cells(level);
    JsonObject *json = json_object_new();
    json_object_set_int_member(json, "width", level->width);
    json_object_set_int_member(json, "height", level->height);
    json_object_set_string_member(json, "form", skrov_form_name(level->form));
    if (level->has_spawn)
        json_object_set_array_member(json, "spawn", skrov_json_new_point(level->spawn));
    else
        json_object_set_null_member(json, "spawn");
    json_object_set_int_member(json, "solid", (gint64)counts.solid);
    json_object_set_int_member(json, "harmful", (gint64)counts.harmful);
    json_object_set_int_member(json, "pad", (gint64)counts.pad);
    json_object_set_int_member(json, "goal", (gint64)counts.goal);
    add_game(json, level);
    if (skrov_settings_have_mission(level->settings))
        json_object_set_object_member(json, "mission", new_mission(level->settings));
    return json;
}

void skrov_print_level(const SkrovLevel *level, bool as_json)
{
    if (as_json) {
        g_autoptr(JsonObject) json = skrov_json_new_level(level);
        skrov_print_json(json);
        return;
    }
    SkrovCellCounts counts = skrov_level_count_cells(level);
    skrov_print(_("Size: %d×%d"), level->width, level->height);
    skrov_print("%s", level->form == SKROV_FORM_MASKED ? _("Form: masked") : _("Form: single"));
    if (level->has_spawn)
        skrov_print(_("Spawn: %d, %d"), level->spawn.x, level->spawn.y);
    else
        skrov_print(_("Spawn: none"));
    skrov_print(_("Solid pixels: %zu"), (size_t)counts.solid);
    skrov_print(_("Harmful pixels: %zu"), (size_t)counts.harmful);
    skrov_print(_("Pad pixels, goal included: %zu"), (size_t)counts.pad);
    skrov_print(_("Goal pixels: %zu"), (size_t)counts.goal);
    print_game(level);
    if (skrov_settings_have_mission(level->settings))
        print_mission(level->settings);
}

void skrov_print_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *line = skrov_printable(text);
    put(stderr, "skrov-cli: ", line, "\n");
}

void skrov_print_failure(const GError *error)
{
    if (g_error_matches(error, SKROV_ERROR, SKROV_ERROR_FOREIGN_FILE))
        skrov_print_error(_("%s; choose another name, or allow it with --force"), error->message);
    else
        skrov_print_error("%s", error->message);
}

void skrov_show_status(const char *line)
{
    const char *erase_rest_of_line = "\033[K";
    put(stderr, "\r", line, erase_rest_of_line);
}

bool skrov_output_finish(GError **error)
{
    errno = 0;
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    int number = errno ? errno : EIO;
    return skrov_fail_errno(error, _("standard output"), _("cannot write"), number);
}
