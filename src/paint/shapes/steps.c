#include "steps.h"

#include "level/game/standard.h"
#include "paint/kinds.h"
#include "paint/paint.h"

static SkrovKind get_kind(const SkrovLayeredPixel *pixel, SkrovTexel texel)
{
    return skrov_level_classify(pixel->level, texel);
}

static SkrovCell get_cell(const SkrovLayeredPixel *pixel, SkrovTexel texel)
{
    return skrov_level_get_game(pixel->level)->kinds[get_kind(pixel, texel)].cell;
}

static SkrovTexel paint(const SkrovLayeredPixel *pixel, SkrovTexel old, SkrovPaint with)
{
    with.level = pixel->level;
    with.air = pixel->air;
    SkrovShader shader = skrov_paint_get_shader(&with);
    SkrovTexel texel = shader.shade(old, pixel->at.x, pixel->at.y, shader.data);
    return shader.sets_indices ? texel : skrov_texel_keep_indices(old, texel);
}

/* As the pass gives `shown`, so that the two can be compared. */
static SkrovTexel undress(const SkrovLayeredPixel *pixel, SkrovTexel texel)
{
    return skrov_level_draws_texel(pixel->level, texel)
               ? skrov_level_undress_texel(pixel->level, texel)
               : texel;
}

static bool shows_spawn(const SkrovLayeredPixel *pixel)
{
    return get_cell(pixel, pixel->shown) & SKROV_CELL_SPAWN;
}

static SkrovTexel get_without_spawn(const SkrovLayeredPixel *pixel)
{
    SkrovPaint filling = {
        .kind = skrov_level_find_spawn_kind(pixel->level), .moves_spawn = true, .spawn = {-1, -1}};
    return shows_spawn(pixel) ? undress(pixel, paint(pixel, pixel->shown, filling)) : pixel->shown;
}

static SkrovTexel cover_ground(const SkrovLayeredPixel *pixel, SkrovTop top)
{
    SkrovTexel ground = pixel->ground.texel;
    uint16_t code = get_cell(pixel, ground) & SKROV_CELL_SOLID ? top.on_rock : top.on_air;
    SkrovKind kind = (code & SKROV_TOP_KIND) - 1;
    if (kind == SKROV_NO_KIND || kind == get_kind(pixel, ground))
        return undress(pixel, ground);
    /* A brush would fill a marker in from its neighbours, which depends on the way there. */
    if (skrov_level_is_standard(pixel->level) && skrov_pixel_is_marker(ground.art))
        ground = (SkrovTexel){pixel->air};
    return undress(pixel, paint(pixel, ground, (SkrovPaint){.kind = kind}));
}

static bool has_art_for(const SkrovLayeredPixel *pixel, SkrovTexel texel)
{
    return pixel->art.state && get_kind(pixel, pixel->art.texel) == get_kind(pixel, texel);
}

/* What the layers give, but for a stroke and the spawn. */
static SkrovTexel compose(const SkrovLayeredPixel *pixel, SkrovTop top)
{
    SkrovTexel texel = cover_ground(pixel, top);
    return has_art_for(pixel, texel) ? undress(pixel, pixel->art.texel) : texel;
}

void skrov_step_take_note(SkrovLayeredPixel *pixel)
{
    if (!pixel->ground.state)
        pixel->ground = (SkrovKeptPixel){get_without_spawn(pixel), SKROV_KEPT_TEXEL};
    if (pixel->ground.state == SKROV_KEPT_PINNED || shows_spawn(pixel))
        return;
    SkrovTexel expected = compose(pixel, pixel->before);
    if (get_kind(pixel, expected) != get_kind(pixel, pixel->shown))
        pixel->ground.state = SKROV_KEPT_PINNED;
    else if (!skrov_texel_equal(expected, pixel->shown))
        pixel->art = (SkrovKeptPixel){pixel->shown, SKROV_KEPT_TEXEL};
}

void skrov_step_let_go(SkrovLayeredPixel *pixel)
{
    if (skrov_top_exists(pixel->after) || pixel->ground.state == SKROV_KEPT_PINNED)
        return;
    pixel->ground.state = SKROV_KEPT_NOTHING;
    if (has_art_for(pixel, pixel->shown))
        pixel->art.state = SKROV_KEPT_NOTHING;
}

static void show_layers(SkrovLayeredPixel *pixel)
{
    bool is_loose_spawn = shows_spawn(pixel) && !(pixel->before.on_air & SKROV_TOP_SPAWN);
    if (pixel->ground.state == SKROV_KEPT_PINNED || is_loose_spawn)
        return;
    pixel->shown = compose(pixel, pixel->after);
    SkrovKind spawn = skrov_level_find_spawn_kind(pixel->level);
    if (pixel->after.on_air & SKROV_TOP_SPAWN)
        pixel->shown = undress(pixel, skrov_kind_make_texel(pixel->level, spawn, pixel->shown));
}

void skrov_step_draw(SkrovLayeredPixel *pixel)
{
    skrov_step_take_note(pixel);
    show_layers(pixel);
    if (!shows_spawn(pixel))
        skrov_step_let_go(pixel);
}

void skrov_step_hide_spawn(SkrovLayeredPixel *pixel)
{
    skrov_step_take_note(pixel);
    pixel->shown = pixel->ground.state == SKROV_KEPT_PINNED ? get_without_spawn(pixel)
                                                            : compose(pixel, pixel->before);
    skrov_step_let_go(pixel);
}

void skrov_step_pin(SkrovLayeredPixel *pixel)
{
    bool is_covered = skrov_top_exists(pixel->before);
    if (is_covered && pixel->ground.state)
        pixel->ground.state = SKROV_KEPT_TEXEL;
    skrov_step_take_note(pixel);
    if (!is_covered)
        pixel->ground.state = SKROV_KEPT_PINNED;
}

void skrov_step_keep_on_top(SkrovLayeredPixel *pixel)
{
    skrov_step_take_note(pixel);
    pixel->ground.state = SKROV_KEPT_PINNED;
}

void skrov_step_unpin(SkrovLayeredPixel *pixel)
{
    skrov_step_take_note(pixel);
    pixel->ground.state = SKROV_KEPT_TEXEL;
    show_layers(pixel);
    skrov_step_let_go(pixel);
}

void skrov_step_sink(SkrovLayeredPixel *pixel)
{
    if (!skrov_top_exists(pixel->before))
        pixel->ground.state = SKROV_KEPT_NOTHING;
}

void skrov_step_bake(SkrovLayeredPixel *pixel)
{
    skrov_step_take_note(pixel);
    pixel->ground.texel = cover_ground(pixel, pixel->after);
}

void skrov_step_uncover(SkrovLayeredPixel *pixel)
{
    skrov_step_take_note(pixel);
    if (!has_art_for(pixel, pixel->shown))
        pixel->art.state = SKROV_KEPT_NOTHING;
    if (!shows_spawn(pixel) || (pixel->before.on_air & SKROV_TOP_SPAWN))
        pixel->shown = undress(pixel, pixel->ground.texel);
}
