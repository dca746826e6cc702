/* What the game shows round the ship. In flight it hides the rest; while editing it shades it. */
#include "level/game/player-view.h"
#include "render/drawing.h"

/* The ship in flight, or else the pointer, or else the spawn. */
static SkrovPlace find_centre(const SkrovFrame *frame)
{
    if (frame->moment)
        return (SkrovPlace){frame->moment->flight.position.x, frame->moment->flight.position.y};
    if (frame->editor && frame->editor->hovering)
        return (SkrovPlace){frame->editor->pointer.x, frame->editor->pointer.y};
    return (SkrovPlace){frame->level->spawn.x, frame->level->spawn.y};
}

static void draw_player_view(SkrovDrawing *drawing)
{
    const SkrovFrame *frame = drawing->frame;
    SkrovPlace centre = find_centre(frame);
    SkrovRect seen = skrov_player_view(skrov_level_get_game(frame->level)->view,
                                       skrov_level_get_size(frame->level),
                                       (SkrovVector){(float)centre.x, (float)centre.y});
    cairo_rectangle(drawing->cr, 0, 0, drawing->view->width, drawing->view->height);
    skrov_draw_path_rect(drawing, seen);
    cairo_set_fill_rule(drawing->cr, CAIRO_FILL_RULE_EVEN_ODD);
    skrov_colour_fill(drawing->cr, skrov_colour_fade(SKROV_COLOUR_GROUND,
                                                     skrov_frame_is_for_pilot(frame) ? 1 : 0.6));
    cairo_set_fill_rule(drawing->cr, CAIRO_FILL_RULE_WINDING);
    skrov_draw_path_rect(drawing, seen);
    skrov_colour_stroke(drawing->cr, SKROV_COLOUR_GREY, 1);
}

const SkrovOverlay skrov_overlay_player = {
    .id = "player",
    .label = N_("What the player sees"),
    .group = SKROV_GROUP_LEVEL,
    .in_game = true,
    .draw = draw_player_view,
};
