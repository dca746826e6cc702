#include "rim.h"

#include <math.h>

float skrov_level_find_fastest_hit(const SkrovLevel *level)
{
    const SkrovSettings *settings = level->settings;
    const SkrovRules *rules = &settings->rules;
    float thrust = rules->thrust * (rules->steering == SKROV_STEERING_DRIFT ? (float)G_SQRT2 : 1);
    float run = hypotf((float)level->width, (float)level->height);
    float fall_squared = 2 * fabsf(rules->gravity) * (float)level->height;
    float speed = sqrtf(2 * thrust * run + fall_squared);
    if (rules->fuel_burn > 0)
        speed = fminf(speed, thrust * (100 / rules->fuel_burn + 1) + sqrtf(fall_squared));

    /* An object may throw the ship at up to its own speed. */
    float thrown = 0;
    for (guint i = 0; i < settings->objects->len; i++) {
        const SkrovObject *object = &skrov_settings_get_object(settings, i)->physics;
        if (object->repel)
            thrown = fmaxf(thrown, hypotf(object->velocity.x, object->velocity.y));
    }
    return hypotf(speed, thrown);
}

int32_t skrov_level_find_safe_rim(const SkrovLevel *level)
{
    const SkrovSettings *settings = level->settings;
    /* The swept model stops the ship at the surface. */
    if (!skrov_level_is_standard(level) || settings->preset == SKROV_PRESET_SWEPT ||
        settings->rules.damage == 0)
        return 1;
    /* The hull also turns in that tick, and its points are rounded to pixels. */
    float swing = settings->rules.turn_step * (float)skrov_hull_get_radius(settings->ship->hull);
    return (int32_t)fminf(ceilf(skrov_level_find_fastest_hit(level) + swing + 1), SKROV_MAX_RIM);
}

int32_t skrov_level_choose_rim(const SkrovLevel *level)
{
    const SkrovDressing *look = &level->settings->look;
    return MAX(look->theme ? look->rim : SKROV_DEFAULT_RIM, skrov_level_find_safe_rim(level));
}
