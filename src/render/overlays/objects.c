/* The objects: at their start, at a previewed time, or in flight. */
#include "level/settings/placement.h"
#include "mission.h"

#include <math.h>

enum {
    BURST_TICKS = 36,
    PATH_TICKS = 60 * SKROV_TICKS_PER_SECOND,
    PATH_STRETCH = 32, /* pixels of a path that are drawn straight */
};

static void for_each_object(SkrovDrawing *drawing,
                            void (*draw)(SkrovDrawing *, const SkrovShownObject *))
{
    const SkrovFrame *frame = drawing->frame;
    const SkrovSettings *settings = skrov_frame_get_settings(frame);
    uint32_t turn = 0;
    const SkrovObjectState *states = frame->moment ? frame->moment->objects : frame->objects;
    for (size_t i = 0; i < settings->objects->len; i++) {
        const SkrovLevelObject *object = skrov_settings_get_object(settings, i);
        draw(drawing,
             &(SkrovShownObject){object, states ? states[i] : skrov_object_start(&object->physics),
                                 i, turn});
        turn += object->behaviour.role == SKROV_ROLE_CHECKPOINT;
    }
}

static bool shows(const SkrovDrawing *drawing, const SkrovShownObject *item)
{
    const SkrovSprite *sprite = item->object->sprite;
    SkrovBody body = item->object->physics.body;
    return item->state.alive &&
           skrov_draw_is_visible(drawing, item->state.position,
                                 fmax(sprite->width + sprite->height, body.width + body.height));
}

static void draw_health(SkrovDrawing *drawing, const SkrovShownObject *item)
{
    const SkrovSprite *sprite = item->object->sprite;
    double width = fmax(sprite->width * drawing->view->zoom * 0.7, 12);
    double share = item->state.health / fmaxf(item->object->physics.health, 1e-6F);
    SkrovPlace at = skrov_draw_place(drawing, item->state.position);
    at = (SkrovPlace){round(at.x - width / 2),
                      round(at.y - sprite->height * drawing->view->zoom / 2 - 8)};
    cairo_rectangle(drawing->cr, at.x - 1, at.y - 1, round(width) + 2, 4);
    skrov_colour_fill(drawing->cr, skrov_colour_fade(SKROV_COLOUR_DARK, 0.7));
    cairo_rectangle(drawing->cr, at.x, at.y, round(width * CLAMP(share, 0, 1)), 2);
    skrov_colour_fill(drawing->cr, share < 1 ? SKROV_COLOUR_ORANGE : SKROV_COLOUR_GREY);
}

/* A ring that spreads from where a pickup was. */
static void draw_taken(SkrovDrawing *drawing, SkrovVector centre, double age)
{
    skrov_path_circle(drawing->cr, skrov_draw_place(drawing, centre), 10 + 30 * age);
    skrov_colour_stroke(drawing->cr, skrov_colour_fade(SKROV_COLOUR_YELLOW, 1 - age), 3);
}

static void draw_object(SkrovDrawing *drawing, const SkrovShownObject *item)
{
    const SkrovMoment *moment = drawing->frame->moment;
    const SkrovSprite *sprite = item->object->sprite;
    uint32_t died = moment ? moment->destroyed_at[item->index] : 0;
    bool is_hazard = item->object->behaviour.role == SKROV_ROLE_HAZARD;
    double age = died > 0 ? (double)(moment->tick - died) / BURST_TICKS : 1;
    if (age < 1 && is_hazard)
        skrov_draw_burst(drawing, item->state.position, skrov_hull_get_radius(sprite->hull), age);
    else if (age < 1)
        draw_taken(drawing, item->state.position, age);
    if (!shows(drawing, item))
        return;
    skrov_draw_object(drawing, item);
    skrov_draw_object_badge(drawing, item);
    if (moment && is_hazard)
        draw_health(drawing, item);
}

static void draw_objects(SkrovDrawing *drawing)
{
    for_each_object(drawing, skrov_draw_object_lines);
    for_each_object(drawing, draw_object);
}

static void draw_sprite_bounds(SkrovDrawing *drawing, const SkrovShownObject *item)
{
    if (!shows(drawing, item))
        return;
    SkrovVector size = skrov_level_object_get_size(item->object);
    SkrovBody bounds = {SKROV_SHAPE_BOX, size.x, size.y};
    skrov_draw_path_box(
        drawing, &(SkrovPlacedBody){NULL, bounds, item->state.position, item->state.rotation});
    skrov_colour_stroke_dashed(drawing->cr, SKROV_COLOUR_WHITE, 1);
}

static void draw_bounds(SkrovDrawing *drawing)
{
    for_each_object(drawing, draw_sprite_bounds);
}

static void draw_body(const SkrovDrawing *drawing, const SkrovPlacedBody *placed)
{
    if (placed->body.shape == SKROV_SHAPE_BOX) {
        skrov_draw_path_box(drawing, placed);
        skrov_colour_stroke_outlined(drawing->cr, SKROV_COLOUR_YELLOW, 1.5);
        return;
    }
    SkrovPoint size = skrov_hull_get_size(placed->hull);
    const SkrovPoint *points = skrov_hull_get_points(placed->hull);
    skrov_draw_enter_sprite_space(drawing, placed->position, placed->rotation);
    for (size_t i = 0; i < skrov_hull_get_count(placed->hull); i++)
        cairo_rectangle(drawing->cr, points[i].x - size.x % 2 / 2.0, points[i].y - size.y % 2 / 2.0,
                        1, 1);
    cairo_restore(drawing->cr);
    skrov_colour_fill(drawing->cr, SKROV_COLOUR_YELLOW);
}

static void draw_object_body(SkrovDrawing *drawing, const SkrovShownObject *item)
{
    const SkrovObject *object = &item->object->physics;
    if (shows(drawing, item))
        draw_body(drawing, &(SkrovPlacedBody){object->hull, object->body, item->state.position,
                                              item->state.rotation});
}

static void draw_bodies(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    const SkrovSettings *settings = frame->level->settings;
    for_each_object(drawing, draw_object_body);
    SkrovPoint start = skrov_level_get_start(frame->level);
    SkrovPlacedBody ship = {
        settings->ship->hull, settings->ship_body, {(float)start.x, (float)start.y}};
    if (frame->moment) {
        ship.position = frame->moment->flight.position;
        ship.rotation = frame->moment->flight.rotation;
    }
    draw_body(drawing, &ship);
}

static SkrovVector predict(const SkrovShownObject *item, int32_t ticks)
{
    return skrov_object_predict(&item->object->physics, &item->state, (float)ticks);
}

static bool is_within(const SkrovLevel *level, SkrovVector at)
{
    return at.x >= 0 && at.y >= 0 && at.x <= (float)level->width && at.y <= (float)level->height;
}

/* As far as the object stays in the level, with an arrow for the last stretch. */
static void draw_path(SkrovDrawing *drawing, const SkrovShownObject *item)
{
    const SkrovLevel *level = drawing->frame->level;
    float speed = skrov_object_get_top_speed(&item->object->physics, &item->state);
    if (!item->state.alive || speed == 0)
        return;
    int32_t end = 0;
    for (int32_t ticks = 1; ticks <= PATH_TICKS; ticks++) {
        if (is_within(level, predict(item, ticks)))
            end = ticks;
        else if (end > 0)
            break;
    }
    int32_t step = (int32_t)CLAMP(PATH_STRETCH / speed, 1, PATH_TICKS);
    int32_t ticks = 0;
    cairo_new_sub_path(drawing->cr);
    for (; ticks + 2 * step <= end; ticks += step) {
        SkrovPlace place = skrov_draw_place(drawing, predict(item, ticks + step));
        SkrovPlace from = skrov_draw_place(drawing, predict(item, ticks));
        cairo_line_to(drawing->cr, from.x, from.y);
        cairo_line_to(drawing->cr, place.x, place.y);
    }
    if (end > 0)
        skrov_path_arrow(drawing->cr, skrov_draw_place(drawing, predict(item, ticks)),
                         skrov_draw_place(drawing, predict(item, end)));
    skrov_colour_stroke(drawing->cr, skrov_colour_fade(SKROV_COLOUR_ORANGE, 0.75), 1);
}

static void draw_paths(SkrovDrawing *drawing)
{
    for_each_object(drawing, draw_path);
}

const SkrovOverlay skrov_overlay_objects = {
    .id = "objects",
    .label = N_("Objects"),
    .group = SKROV_GROUP_OBJECTS,
    .initially_shown = true,
    .in_game = true,
    .draw = draw_objects,
};

const SkrovOverlay skrov_overlay_bounds = {
    .id = "bounds",
    .label = N_("Sprite bounds"),
    .group = SKROV_GROUP_OBJECTS,
    .draw = draw_bounds,
};

const SkrovOverlay skrov_overlay_bodies = {
    .id = "bodies",
    .label = N_("Bodies"),
    .group = SKROV_GROUP_OBJECTS,
    .draw = draw_bodies,
};

const SkrovOverlay skrov_overlay_paths = {
    .id = "paths",
    .label = N_("Objects’ paths"),
    .group = SKROV_GROUP_OBJECTS,
    .draw = draw_paths,
};
