#include "mission.h"

#include "flight/objectives.h"
#include "level/settings/placement.h"
#include "render/role-art.h"
#include "render/text.h"

/* Further out, as in a thumbnail, badges and lines would hide the level. */
#define LEAST_DETAILED_ZOOM 0.3

const SkrovSettings *skrov_frame_get_settings(const SkrovFrame *frame)
{
    return (frame->moment ? frame->moment->scene->level : frame->level)->settings;
}

static bool is_open(const SkrovFrame *frame, size_t door)
{
    const SkrovMoment *moment = frame->moment;
    if (moment)
        return skrov_door_is_open(moment->scene->world, moment->objects, door,
                                  moment->flight.ticks);
    if (!frame->scene)
        return false;
    g_autofree SkrovObjectState *start =
        frame->objects ? NULL : skrov_scene_start_objects(frame->scene);
    return skrov_door_is_open(frame->scene->world, start ? start : frame->objects, door,
                              frame->objects_tick);
}

static SkrovRoleArt choose_art(const SkrovFrame *frame, const SkrovShownObject *shown)
{
    const SkrovBehaviour *behaviour = &shown->object->behaviour;
    SkrovVector size = skrov_level_object_get_size(shown->object);
    SkrovRoleArt art = {skrov_level_object_get_picture(shown->object), size.x, size.y,
                        shown->state.done, .is_finish = behaviour->finish};
    if (behaviour->role == SKROV_ROLE_DOOR)
        art.is_done = is_open(frame, shown->index);
    else if (behaviour->role == SKROV_ROLE_SWITCH && frame->moment)
        art.is_done = skrov_moment_get_ticks_held(frame->moment, shown->index) > 0;
    else if (behaviour->role == SKROV_ROLE_CHECKPOINT && frame->moment)
        art.is_next = shown->turn == frame->moment->flight.checkpoints;
    /* A finish can be flown through again. */
    art.is_done &= !behaviour->finish;
    return art;
}

void skrov_draw_object(SkrovDrawing *drawing, const SkrovShownObject *shown)
{
    const SkrovLevelObject *object = shown->object;
    const SkrovObjectState *state = &shown->state;
    SkrovRoleArt art = choose_art(drawing->frame, shown);
    bool has_own_sprite = art.role == SKROV_ROLE_HAZARD;
    /* A sprite says nothing of how far a door reaches, so the bar is drawn under it. */
    if (has_own_sprite && object->behaviour.role == SKROV_ROLE_DOOR &&
        object->physics.body.shape == SKROV_SHAPE_BOX &&
        (object->physics.body.width > art.width * 1.5 ||
         object->physics.body.height > art.height * 1.5))
        art = (SkrovRoleArt){SKROV_ROLE_DOOR, object->physics.body.width,
                             object->physics.body.height, art.is_done};
    if (art.role != SKROV_ROLE_HAZARD) {
        skrov_draw_enter_sprite_space(drawing, state->position, state->rotation);
        skrov_role_art_draw(drawing->cr, &art);
        cairo_restore(drawing->cr);
    }
    if (has_own_sprite)
        skrov_draw_sprite(drawing, object->sprite, state->position, state->rotation,
                          art.is_done ? 0.3 : 1);
}

static void draw_badge(const SkrovDrawing *drawing, SkrovPlace at, SkrovColour colour,
                       const char *text)
{
    const double height = 17;
    double length = skrov_text_measure(drawing->cr, text);
    double width = fmax(length + 10, height);
    skrov_path_rounded(drawing->cr, (SkrovPlace){at.x - width / 2, at.y - height / 2},
                       (SkrovPlace){width, height}, height / 2);
    skrov_colour_fill(drawing->cr, skrov_colour_fade(SKROV_COLOUR_DARK, 0.85));
    skrov_text_draw(drawing->cr, (SkrovPlace){at.x - length / 2, at.y}, colour, text);
    cairo_new_path(drawing->cr);
}

static bool shows_details(const SkrovDrawing *drawing)
{
    return !drawing->frame->wordless && (drawing->view->zoom >= LEAST_DETAILED_ZOOM ||
                                         drawing->frame->editor || drawing->frame->moment);
}

void skrov_draw_object_badge(SkrovDrawing *drawing, const SkrovShownObject *shown)
{
    const SkrovMoment *moment = drawing->frame->moment;
    const SkrovBehaviour *behaviour = &shown->object->behaviour;
    if (behaviour->role == SKROV_ROLE_HAZARD || !shows_details(drawing))
        return;
    SkrovPlace at = skrov_draw_place(drawing, shown->state.position);
    double height = skrov_level_object_get_size(shown->object).y * drawing->view->zoom;
    SkrovPlace above = {at.x, at.y - height / 2 - 11};
    uint32_t held = moment && behaviour->role == SKROV_ROLE_SWITCH
                        ? skrov_moment_get_ticks_held(moment, shown->index)
                        : 0;
    if (behaviour->role == SKROV_ROLE_CHECKPOINT) {
        SkrovRoleArt art = choose_art(drawing->frame, shown);
        bool is_ring = art.role == SKROV_ROLE_CHECKPOINT;
        g_autofree char *text =
            g_strdup_printf(art.is_finish && !is_ring ? _("%u, finish") : "%u", shown->turn + 1);
        SkrovColour colour = art.is_done ? SKROV_COLOUR_GREY : SKROV_COLOUR_WHITE;
        draw_badge(drawing, is_ring && height >= 26 ? at : above,
                   art.is_next ? SKROV_COLOUR_YELLOW : colour, text);
    } else if (behaviour->role == SKROV_ROLE_BONUS) {
        g_autofree char *text = g_strdup_printf("%+d", behaviour->score);
        draw_badge(drawing, above, skrov_role_get_colour(behaviour->role), text);
    } else if (held > 0 && held != UINT32_MAX) {
        g_autofree char *text = g_strdup_printf(_("%.1f s"), (double)held / SKROV_TICKS_PER_SECOND);
        draw_badge(drawing, above, SKROV_COLOUR_SKY, text);
    }
}

/* Each stretch has an arrowhead a third of the way along. */
static void draw_path(const SkrovDrawing *drawing, const SkrovPath *path, SkrovColour colour)
{
    const double head = 16;
    for (size_t i = 0; i + !path->loops < path->count; i++) {
        SkrovPlace from = skrov_draw_place(drawing, path->points[i]);
        SkrovPlace to = skrov_draw_place(drawing, path->points[(i + 1) % path->count]);
        SkrovPlace tip = {from.x + (to.x - from.x) * 0.36, from.y + (to.y - from.y) * 0.36};
        skrov_path_line(drawing->cr, from, to);
        if (hypot(tip.x - from.x, tip.y - from.y) > head)
            skrov_path_arrow(drawing->cr, from, tip);
        skrov_path_circle(drawing->cr, to, 2);
    }
    skrov_colour_stroke_outlined(drawing->cr, colour, 1.2);
}

void skrov_draw_object_lines(SkrovDrawing *drawing, const SkrovShownObject *shown)
{
    const SkrovFrame *frame = drawing->frame;
    const SkrovLevelObject *object = shown->object;
    if (!shows_details(drawing) || (skrov_frame_is_for_pilot(frame) && !frame->paused) ||
        skrov_frame_get_look(frame) == SKROV_LOOK_PLAYER)
        return;
    if (object->physics.path)
        draw_path(drawing, object->physics.path, skrov_role_get_colour(object->behaviour.role));
    const SkrovSettings *settings = skrov_frame_get_settings(frame);
    const SkrovObjectState *states = frame->moment ? frame->moment->objects : frame->objects;
    for (guint i = 0; object->opens && i < settings->objects->len; i++) {
        const SkrovLevelObject *door = skrov_settings_get_object(settings, i);
        if (!skrov_level_object_opens(object, door))
            continue;
        skrov_path_line(
            drawing->cr, skrov_draw_place(drawing, shown->state.position),
            skrov_draw_place(drawing, states ? states[i].position : door->physics.position));
        skrov_colour_stroke_dashed(drawing->cr, skrov_role_get_colour(SKROV_ROLE_SWITCH), 1.5);
    }
}
