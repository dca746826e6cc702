#include "kinds.h"
#include "paint.h"
#include "paint/shapes/draw.h"
#include "reshape.h"

/* A vault on a level floor. */
static const SkrovLevelShape *new_room(const char *air, SkrovRect box)
{
    static const SkrovPoint percents[] = {{6, 100}, {0, 62},  {8, 24},   {32, 0},
                                          {68, 0},  {92, 24}, {100, 62}, {94, 100}};
    SkrovShapePoint points[G_N_ELEMENTS(percents)];
    for (size_t i = 0; i < G_N_ELEMENTS(percents); i++)
        points[i] = (SkrovShapePoint){box.x + box.width * percents[i].x / 100,
                                      box.y + box.height * percents[i].y / 100};
    return skrov_shape_new(
        &(SkrovLevelShape){SKROV_SHAPE_TYPE_AREA, air, points, G_N_ELEMENTS(points)});
}

static SkrovRect place_pad(SkrovRect room)
{
    int32_t width = room.width * 3 / 5;
    return (SkrovRect){room.x + (room.width - width) / 2,
                       room.y + room.height - SKROV_PAD_THICKNESS, width, SKROV_PAD_THICKNESS};
}

SkrovLevel *skrov_level_new_solid_starter(SkrovPoint size, SkrovForm form,
                                          const SkrovSettings *settings)
{
    g_autoptr(SkrovLevel) model = skrov_level_new_model(settings, form);
    const SkrovGame *game = skrov_level_get_game(model);
    SkrovLevel *level = skrov_level_new_empty(size, model);
    g_autoptr(SkrovStencil) all = skrov_stencil_new_rect(size, skrov_level_get_bounds(level));
    skrov_level_paint(level, all, skrov_level_find_wall_kind(level));

    /* The goal stays within a tankful of the start, however wide the level. */
    int32_t span = MIN(size.x, 1200);
    int32_t ship =
        2 * skrov_hull_get_radius(model->settings->ship->hull) + model->settings->rules.spawn_gap;
    int32_t margin = span / 14;
    SkrovPoint room = {MIN(2 * ship + 70, span / 2 - margin), MIN(2 * ship + 70, size.y * 3 / 4)};
    SkrovRect start = {margin, MIN((size.y - room.y) / 2, 300), room.x, room.y};
    SkrovRect end = {span - margin - room.x, start.y, room.x, room.y};
    int32_t width = MIN(ship + 50, room.y * 3 / 4);
    int32_t middle = start.y + room.y * 2 / 5;
    const SkrovShapePoint way[] = {{start.x + room.x / 2, middle, width},
                                   {span / 2, middle, width},
                                   {end.x + room.x / 2, middle, width}};

    const char *air = game->kinds[skrov_game_find_likest(game, form, SKROV_CELL_AIR)].id;
    const SkrovCell soft = SKROV_CELL_SOLID | SKROV_CELL_PAD;
    bool has_marker = skrov_level_find_spawn_kind(level) != SKROV_NO_KIND;
    SkrovRect launch = place_pad(start);
    g_autoptr(GPtrArray) shapes = skrov_shapes_new();
    skrov_shapes_add(shapes, new_room(air, start));
    skrov_shapes_add(shapes, new_room(air, end));
    skrov_shapes_add(shapes,
                     skrov_shape_new(&(SkrovLevelShape){SKROV_SHAPE_TYPE_TUNNEL, air, way,
                                                        G_N_ELEMENTS(way), .smooth = true}));
    skrov_shapes_add(shapes,
                     skrov_shape_new_pad(game->kinds[skrov_game_find_likest(game, form, soft)].id,
                                         launch, has_marker));
    skrov_shapes_add(shapes,
                     skrov_shape_new_pad(
                         game->kinds[skrov_game_find_likest(game, form, soft | SKROV_CELL_GOAL)].id,
                         place_pad(end), false));
    skrov_level_set_shapes(level, shapes, NULL);
    if (!has_marker && !game->least_air)
        skrov_level_put_spawn(level, (SkrovPoint){launch.x + launch.width / 2, launch.y});
    return level;
}
