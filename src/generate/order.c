#include "order.h"

#include "base/hash.h"
#include "paint/dress/dress.h"
#include "paint/kinds.h"
#include "paint/paint.h"
#include "paint/reshape.h"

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

SkrovLevel *skrov_order_draw(const SkrovOrder *order, SkrovVariant variant)
{
    const SkrovSettings *settings = order->settings;
    g_autoptr(GRand) random = g_rand_new_with_seed(
        (guint32)skrov_hash_mix(skrov_hash_mix(1, order->seed), variant.layout));
    g_autoptr(SkrovStencil) rock = skrov_stencil_new(order->size);
    SkrovSketch sketch = {
        .size = vector_from_point(order->size),
        .ship = measure_ship(settings),
        .unit = get_unit(settings),
        .headroom = (float)(settings->ship->height + MAX(settings->rules.spawn_gap, 0) + 12),
        .room = variant.room,
        .distance = variant.distance,
        .random = random,
        .rock = rock,
    };
    order->style->draw(&sketch);
    skrov_sketch_tidy(&sketch);

    g_autoptr(SkrovLevel) model = new_model(settings);
    SkrovLevel *level = skrov_level_new_empty(order->size, model);
    skrov_level_paint(level, rock, skrov_level_find_wall_kind(level));
    skrov_level_put_pads(level, sketch.launch, sketch.goal);
    return level;
}
