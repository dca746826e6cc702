#include "order.h"

#include "base/hash.h"
#include "layout/layout.h"
#include "paint/dress/dress.h"

static SkrovVector measure_ship(const SkrovSettings *settings)
{
    SkrovRect hull = skrov_hull_get_extent(settings->ship->hull);
    return (SkrovVector){(float)hull.width / 2, (float)hull.height / 2};
}

static float get_unit(const SkrovSettings *settings)
{
    SkrovVector ship = measure_ship(settings);
    return fmaxf(2 * fmaxf(ship.x, ship.y), 24);
}

SkrovSizeRange skrov_order_get_sizes(const SkrovSettings *settings)
{
    const SkrovGame *game = settings->game;
    int32_t unit = (int32_t)get_unit(settings);
    SkrovSizeRange range = {
        .least = {MAX(200 + 5 * unit, game->min_size.x), MAX(130 + 3 * unit, game->min_size.y)},
        .most = {MIN(SKROV_LARGEST_ORDER, game->max_size.x),
                 MIN(SKROV_LARGEST_ORDER, game->max_size.y)},
    };
    range.usual = (SkrovPoint){MIN(MAX(MAX(1200, 15 * unit), range.least.x), range.most.x),
                               MIN(MAX(MAX(700, 9 * unit), range.least.y), range.most.y)};
    return range;
}

static SkrovLevel *new_model(const SkrovSettings *ordered)
{
    g_autoptr(SkrovSettings) settings = skrov_settings_new_for_game(ordered->game);
    skrov_settings_set_ship_beside(settings, ordered->ship_beside);
    skrov_settings_set_ship(settings, ordered->ship);
    settings->ship_body = ordered->ship_body;
    settings->preset = ordered->preset;
    settings->rules = ordered->rules;

    SkrovForm form = skrov_game_is_standard(settings->game) ? SKROV_FORM_SINGLE : SKROV_FORM_MASKED;
    return skrov_level_new_model(settings, skrov_game_choose_form(settings->game, form));
}

bool skrov_order_check(const SkrovOrder *order, GError **error)
{
    const SkrovGame *game = order->settings->game;
    const char *name = skrov_game_get_name(game);
    if (!game->problem && !(game->cells & SKROV_CELL_GOAL))
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("%s has no goal to land on, so its levels have no difficulty and "
                            "cannot be generated"),
                          name);
    if (!skrov_game_can_fly_mission(game, order->mission))
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("%s loads no objects, so it cannot have the mission “%s”; choose "
                            "“land”, or a game that reads the level’s settings"),
                          name, skrov_mission_kind_ids[order->mission]);
    g_autofree char *obstacle = skrov_settings_dup_flight_obstacle(order->settings);
    if (obstacle || order->settings->ship->problem)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL, "%s",
                          obstacle ? obstacle : order->settings->ship->problem);
    g_autoptr(SkrovLevel) model = new_model(order->settings);
    if (order->settings->look.theme && !skrov_level_check_dressable(model, error))
        return false;
    SkrovSizeRange range = skrov_order_get_sizes(order->settings);
    if (range.least.x > range.most.x || range.least.y > range.most.y)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("a level for this ship and game needs at least %d×%d pixels, but may "
                            "have only %d×%d"),
                          range.least.x, range.least.y, range.most.x, range.most.y);
    if (order->size.x < range.least.x || order->size.y < range.least.y ||
        order->size.x > range.most.x || order->size.y > range.most.y)
        return skrov_fail(error, SKROV_ERROR_INVALID, NULL,
                          _("a level of %d×%d cannot be generated; for this ship and game the size "
                            "must be from %d×%d to %d×%d"),
                          order->size.x, order->size.y, range.least.x, range.least.y, range.most.x,
                          range.most.y);
    return true;
}

/* Where a ship can scrape along walls, they make a level hard only if it barely fits, which is no
 * fun to fly. There the tunnels stay wide, and rocks that cross them take over. */
static void post_guards(SkrovSketch *sketch, const SkrovSettings *settings)
{
    const float most_room = 24;
    bool walls_forgive = settings->rules.damage == 0 ||
                         (settings->preset == SKROV_PRESET_SWEPT && settings->rules.damage > 0);
    if (!walls_forgive || !settings->game->reads_settings ||
        (sketch->extras.withheld & SKROV_EXTRA_PATROL))
        return;
    sketch->respite = sketch->room < most_room ? fmaxf(8 * (sketch->room + 8), 1) : 0;
    sketch->distance *= 0.78F; /* waiting takes fuel */
    sketch->room = fmaxf(sketch->room, 10 + 0.6F * sketch->room);
}

SkrovLevel *skrov_order_draw(const SkrovOrder *order, SkrovVariant variant)
{
    const SkrovSettings *settings = order->settings;
    g_autoptr(SkrovLevel) model = new_model(settings);
    uint64_t seed = skrov_hash_mix(skrov_hash_mix(1, order->seed), variant.layout);
    g_auto(SkrovSketch) sketch = {
        .model = model,
        .mission = order->mission,
        .extras = order->extras,
        .size = vector_from_point(order->size),
        .ship = measure_ship(settings),
        .unit = get_unit(settings),
        .headroom = (float)(settings->ship->height + MAX(settings->rules.spawn_gap, 0) + 12),
        .room = variant.room,
        .distance = variant.distance,
        .is_underground = order->style->is_underground,
        .is_built = order->style->is_built,
        .seed = seed,
        .grain = variant.grain,
    };
    post_guards(&sketch, settings);
    skrov_sketch_begin(&sketch);
    skrov_sketch_turn_to(&sketch, order->style->id, order->mission);
    return skrov_sketch_draw(&sketch, order->style);
}
