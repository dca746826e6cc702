#include "settings.h"

#include "ignored-mission.h"
#include "level/game/games.h"
#include "level/shapes/layers.h"

static char *share(char *unknown)
{
    return unknown ? g_ref_string_acquire(unknown) : NULL;
}

static void clear_settings(gpointer data)
{
    SkrovSettings *settings = data;
    skrov_sprite_unref(settings->ship);
    skrov_game_unref(settings->game);
    g_clear_pointer(&settings->look.theme, skrov_theme_unref);
    skrov_decor_clear(&settings->decor);
    g_clear_pointer(&settings->ship_beside, skrov_sprite_unref);
    g_clear_pointer(&settings->title, g_ref_string_release);
    g_array_unref(settings->objects);
    g_ptr_array_unref(settings->shapes);
    g_clear_pointer(&settings->layers, skrov_layers_unref);
    g_clear_pointer(&settings->unknown, g_ref_string_release);
    g_clear_pointer(&settings->unknown_in_rules, g_ref_string_release);
    g_clear_pointer(&settings->unknown_in_ship_body, g_ref_string_release);
    g_clear_pointer(&settings->unknown_in_look, g_ref_string_release);
}

static GArray *new_object_list(void)
{
    GArray *objects = g_array_new(FALSE, FALSE, sizeof(SkrovLevelObject));
    g_array_set_clear_func(objects, (GDestroyNotify)skrov_level_object_clear);
    return objects;
}

/* NULL for the built-in one. SpaceRace's own levels name no game, since it reads no settings. */
static const SkrovSprite *find_games_ship(const SkrovSettings *settings)
{
    const SkrovGame *game = settings->game;
    const SkrovSprite *beside = settings->ship_beside;
    return beside && (game->has_ship_beside || (!game->id && beside->is_spaceraces)) ? beside
                                                                                     : game->ship;
}

const char *skrov_settings_get_games_ship_path(const SkrovSettings *settings)
{
    const SkrovSprite *ship = find_games_ship(settings);
    return ship ? ship->path : SKROV_DEFAULT_SHIP;
}

static void use_games_ship(SkrovSettings *settings)
{
    const SkrovSprite *ship = find_games_ship(settings);
    g_clear_pointer(&settings->ship, skrov_sprite_unref);
    settings->ship = ship ? skrov_sprite_ref(ship)
                          : skrov_sprite_new_builtin(SKROV_DEFAULT_SHIP, SKROV_DEFAULT_SHIP);
}

SkrovSettings *skrov_settings_new_for_game(const SkrovGame *game)
{
    SkrovSettings *settings = g_atomic_rc_box_new0(SkrovSettings);
    settings->decor = skrov_decor_new();
    settings->game = skrov_game_ref(game);
    use_games_ship(settings);
    settings->objects = new_object_list();
    settings->shapes = skrov_shapes_new();
    skrov_settings_use_games_rules(settings);
    return settings;
}

SkrovSettings *skrov_settings_new(void)
{
    return skrov_settings_new_for_game(skrov_no_game());
}

SkrovSettings *skrov_settings_new_like(const SkrovSettings *model, const SkrovGame *game)
{
    SkrovSettings *settings = skrov_settings_new_for_game(game);
    bool is_same_game = g_strcmp0(model->game->id, game->id) == 0;
    if (is_same_game || (!model->game->id && !game->ship))
        skrov_settings_set_ship(settings, model->ship);
    if (is_same_game) {
        settings->ship_body = model->ship_body;
        settings->preset = model->preset;
        settings->rules = model->rules;
    }
    return settings;
}

SkrovSettings *skrov_settings_copy(const SkrovSettings *settings)
{
    SkrovSettings *copy = g_atomic_rc_box_dup(sizeof *settings, (SkrovSettings *)settings);
    skrov_sprite_ref(copy->ship);
    skrov_game_ref(copy->game);
    if (copy->ship_beside)
        skrov_sprite_ref(copy->ship_beside);
    if (copy->look.theme)
        skrov_theme_ref(copy->look.theme);
    g_ptr_array_ref(copy->shapes);
    if (copy->layers)
        skrov_layers_ref(copy->layers);
    copy->decor = skrov_decor_copy(&settings->decor);
    share(copy->title);
    share(copy->unknown);
    share(copy->unknown_in_rules);
    share(copy->unknown_in_ship_body);
    share(copy->unknown_in_look);
    copy->objects = new_object_list();
    for (size_t i = 0; i < settings->objects->len; i++)
        skrov_settings_add_object_like(copy, *skrov_settings_get_object(settings, i));
    return copy;
}

SkrovSettings *skrov_settings_ref(const SkrovSettings *settings)
{
    return g_atomic_rc_box_acquire((SkrovSettings *)settings);
}

void skrov_settings_unref(const SkrovSettings *settings)
{
    g_atomic_rc_box_release_full((SkrovSettings *)settings, clear_settings);
}

static void set_sprite(SkrovSprite **slot, const SkrovSprite *sprite)
{
    SkrovSprite *old = *slot;
    *slot = skrov_sprite_ref(sprite);
    skrov_sprite_unref(old);
}

void skrov_settings_set_ship(SkrovSettings *settings, const SkrovSprite *ship)
{
    set_sprite(&settings->ship, ship);
}

void skrov_settings_set_look(SkrovSettings *settings, SkrovDressing look)
{
    if (look.theme)
        skrov_theme_ref(look.theme);
    g_clear_pointer(&settings->look.theme, skrov_theme_unref);
    settings->look = look;
}

void skrov_settings_set_shapes(SkrovSettings *settings, const GPtrArray *shapes,
                               const SkrovLayers *layers)
{
    G_GNUC_UNUSED g_autoptr(GPtrArray) old_shapes = settings->shapes;
    G_GNUC_UNUSED g_autoptr(SkrovLayers) old_layers = (SkrovLayers *)settings->layers;
    settings->shapes = shapes ? g_ptr_array_ref((GPtrArray *)shapes) : skrov_shapes_new();
    settings->layers = layers ? skrov_layers_ref(layers) : NULL;
}

void skrov_settings_set_ship_beside(SkrovSettings *settings, const SkrovSprite *ship_or_null)
{
    bool has_none = !find_games_ship(settings) && skrov_settings_have_games_ship(settings);
    g_autoptr(SkrovSprite) old G_GNUC_UNUSED = settings->ship_beside;
    settings->ship_beside = ship_or_null ? skrov_sprite_ref(ship_or_null) : NULL;
    if (has_none && find_games_ship(settings))
        use_games_ship(settings);
}

bool skrov_settings_have_games_ship(const SkrovSettings *settings)
{
    return g_str_equal(settings->ship->path, skrov_settings_get_games_ship_path(settings));
}

const SkrovSprite *skrov_settings_get_offered_ship(const SkrovSettings *settings)
{
    const SkrovSprite *ship = settings->ship_beside;
    return ship && !ship->problem && !find_games_ship(settings) && !settings->game->has_own_ships &&
                   skrov_settings_have_games_ship(settings) &&
                   !skrov_sprites_look_alike(ship, settings->ship)
               ? ship
               : NULL;
}

bool skrov_settings_have_games_rules(const SkrovSettings *settings)
{
    const SkrovGame *game = settings->game;
    return settings->preset == game->preset &&
           skrov_fields_equal(skrov_preset_get_fields(game->preset), &settings->rules,
                              &game->rules);
}

void skrov_settings_use_games_rules(SkrovSettings *settings)
{
    settings->preset = settings->game->preset;
    settings->rules = settings->game->rules;
}

void skrov_settings_set_game(SkrovSettings *settings, const SkrovGame *game)
{
    bool own_ship = !skrov_settings_have_games_ship(settings);
    bool own_rules = !skrov_settings_have_games_rules(settings);
    const SkrovGame *old = settings->game;
    settings->game = skrov_game_ref(game);
    skrov_game_unref(old);
    if (!own_ship)
        use_games_ship(settings);
    if (!own_rules)
        skrov_settings_use_games_rules(settings);
}

char *skrov_settings_dup_flight_obstacle(const SkrovSettings *settings)
{
    if (settings->game->problem)
        return g_strdup_printf(
            _("What the pixels mean is not known without the game’s profile. %s"),
            settings->game->problem);
    return NULL;
}

void skrov_settings_set_preset(SkrovSettings *settings, SkrovPreset preset)
{
    settings->preset = preset;

    settings->rules = skrov_rules_preset(preset);
}

SkrovLevelObject *skrov_settings_add_object_like(SkrovSettings *settings, SkrovLevelObject model)
{
    if (settings->objects->len >= SKROV_MAX_OBJECTS)
        return NULL;
    skrov_level_object_share(&model);
    g_array_append_val(settings->objects, model);
    return skrov_settings_get_object(settings, settings->objects->len - 1);
}

SkrovLevelObject *skrov_settings_add_object(SkrovSettings *settings, const SkrovSprite *sprite)
{
    return skrov_settings_add_object_like(settings, skrov_level_object_default(sprite));
}

GPtrArray *skrov_settings_list_sprites(const SkrovSettings *settings)
{
    GPtrArray *sprites = g_ptr_array_new();
    g_autoptr(GHashTable) listed = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i <= settings->objects->len; i++) {
        SkrovSprite *sprite =
            i == 0 ? settings->ship : skrov_settings_get_object(settings, i - 1)->sprite;
        if (g_hash_table_add(listed, sprite))
            g_ptr_array_add(sprites, sprite);
    }
    return sprites;
}

int32_t skrov_settings_find_object(const SkrovSettings *settings, const char *id)
{
    for (guint i = 0; i < settings->objects->len; i++) {
        if (g_strcmp0(skrov_settings_get_object(settings, i)->id, id) == 0)
            return (int32_t)i;
    }
    return -1;
}

char *skrov_settings_dup_object_name(const SkrovSettings *settings, size_t index)
{
    const SkrovLevelObject *object = skrov_settings_get_object(settings, index);
    return object->id
               ? g_strdup(object->id)
               : g_strdup_printf("%s %zu", skrov_roles[object->behaviour.role].name, index + 1);
}

bool skrov_settings_have_mission(const SkrovSettings *settings)
{
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        if (object->behaviour.role != SKROV_ROLE_HAZARD || object->physics.path)
            return true;
    }
    return false;
}

bool skrov_settings_have_new_look(const SkrovSettings *settings)
{
    return (settings->look.theme && !settings->look.is_first_edition) ||
           !skrov_decor_is_empty(&settings->decor);
}

bool skrov_settings_have_finish(const SkrovSettings *settings)
{
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovBehaviour *behaviour = &skrov_settings_get_object(settings, i)->behaviour;
        if (behaviour->role == SKROV_ROLE_CHECKPOINT && behaviour->finish)
            return !skrov_settings_ignore_mission(settings);
    }
    return false;
}

bool skrov_settings_check_limits(const SkrovSettings *settings, const char *path, GError **error)
{
    int32_t objectives = 0;
    int32_t doors = 0;
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovBehaviour *behaviour = &skrov_settings_get_object(settings, i)->behaviour;
        objectives +=
            skrov_behaviour_is_required(behaviour) || behaviour->role == SKROV_ROLE_SWITCH;
        doors += behaviour->role == SKROV_ROLE_DOOR;
    }
    if (objectives > SKROV_MAX_OBJECTIVES)
        return skrov_fail(
            error, SKROV_ERROR_TOO_LARGE, path,
            _("a level may have at most %d required pickups, checkpoints and switches in all"),
            SKROV_MAX_OBJECTIVES);
    return doors <= SKROV_MAX_DOORS ||
           skrov_fail(error, SKROV_ERROR_TOO_LARGE, path, _("a level may have at most %d doors"),
                      SKROV_MAX_DOORS);
}
