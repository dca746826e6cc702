#include "chambers.h"

enum {
    ROOMY_FORMS = 2, /* the first of each list, which are the only ones for a small chamber */
    MOST_POOLS = 2,
};

static const SkrovVector down = {0, 1};

static const SkrovSilhouette caverns[] = {
    {{{-100, 0}, {-78, -78}, {0, -100}, {78, -78}, {100, 0}, {80, 82}, {0, 98}, {-80, 82}}},
    {{{-100, 60},
      {-82, -25},
      {-40, -88},
      {15, -100},
      {68, -62},
      {100, 35},
      {85, 94},
      {0, 96},
      {-70, 98}}},
    {{{-100, -45}, {-72, -100}, {0, -82}, {62, -42}, {100, 35}, {78, 98}, {0, 88}, {-62, 48}}},
    {{{-100, 0},
      {-78, -92},
      {-32, -88},
      {0, -52},
      {38, -95},
      {86, -76},
      {100, 15},
      {68, 96},
      {5, 62},
      {-60, 96}}},
    {{{-98, -58},
      {-58, -100},
      {0, -84},
      {30, -38},
      {86, -22},
      {100, 55},
      {62, 98},
      {-40, 96},
      {-96, 50}}},
    {{{-100, -60},
      {-60, -98},
      {10, -88},
      {80, -100},
      {100, -35},
      {62, 40},
      {28, 98},
      {-30, 96},
      {-60, 30}}},
};

static const SkrovSilhouette modules[] = {
    {{{-100, -70},
      {-76, -100},
      {76, -100},
      {100, -70},
      {100, 80},
      {84, 100},
      {-84, 100},
      {-100, 80}}},
    {{{-100, -20},
      {-84, -64},
      {-42, -100},
      {42, -100},
      {84, -64},
      {100, -20},
      {100, 100},
      {-100, 100}}},
    {{{-100, 0}, {-62, -100}, {62, -100}, {100, 0}, {62, 100}, {-62, 100}}},
    {{{-100, -100}, {20, -100}, {100, -20}, {100, 100}, {-50, 100}, {-100, 50}}},
    {{{-100, -58},
      {-58, -58},
      {-58, -100},
      {58, -100},
      {58, -58},
      {100, -58},
      {100, 58},
      {58, 58},
      {58, 100},
      {-58, 100},
      {-58, 58},
      {-100, 58}}},
    {{{-100, -40},
      {-42, -100},
      {42, -100},
      {100, -40},
      {100, 40},
      {42, 100},
      {-42, 100},
      {-100, 40}}},
};

static SkrovVector get_least_half(const SkrovSketch *sketch)
{
    return (SkrovVector){sketch->ship.x + 46,
                         fmaxf(sketch->ship.y + 38, sketch->headroom / 2 + 24)};
}

SkrovBox skrov_sketch_pick_chamber(SkrovSketch *sketch, SkrovBox within, float least, float most)
{
    SkrovVector share = skrov_sketch_pick_vector(sketch, least, most);
    SkrovVector shift = skrov_sketch_pick_vector(sketch, -1, 1);
    SkrovVector needed = get_least_half(sketch);
    SkrovVector half = {fmaxf(share.x * within.half.x, needed.x),
                        fmaxf(share.y * within.half.y, needed.y)};
    SkrovBox play = {within.centre,
                     {fmaxf(within.half.x - half.x, 0), fmaxf(within.half.y - half.y, 0)}};
    return (SkrovBox){skrov_box_get_point(play, shift.x, shift.y), half};
}

void skrov_sketch_chamber(SkrovSketch *sketch, const SkrovSite *site)
{
    SkrovBox box = site->inside;
    SkrovVector least = get_least_half(sketch);
    bool is_small = box.half.x < 1.35F * least.x || box.half.y < 1.35F * least.y;
    const SkrovSilhouette *forms = sketch->is_built ? modules : caverns;
    G_STATIC_ASSERT(sizeof modules == sizeof caverns);
    SkrovSilhouette form =
        forms[skrov_sketch_pick_index(sketch, is_small ? ROOMY_FORMS : G_N_ELEMENTS(caverns))];
    for (size_t i = 0; !site->pad && box.half.y > box.half.x && i < G_N_ELEMENTS(form.corners);
         i++) {
        int8_t x = form.corners[i][0];
        form.corners[i][0] = form.corners[i][1];
        form.corners[i][1] = x;
    }
    SkrovPolyline line = skrov_sketch_fit(sketch, &form, box);
    skrov_sketch_area(sketch, (SkrovPen){SKROV_CELL_AIR, true, is_small ? 4 : 6}, &line);
}

/* ---- Pads ---- */

static float get_usual_half_pad(const SkrovSketch *sketch)
{
    return sketch->ship.x + 22;
}

/* The depths of the highest and the lowest ground under a pad, from the row of `at`. */
static SkrovVector sound(const SkrovSketch *sketch, SkrovVector at, float half, float most)
{
    SkrovVector depths = {INFINITY, 0};
    for (int32_t i = -1; i <= 1; i++) {
        float depth =
            skrov_sketch_look(sketch, (SkrovVector){at.x + (float)i * half, at.y}, down, most);
        depths = (SkrovVector){fminf(depths.x, depth), fmaxf(depths.y, depth)};
    }
    return depths;
}

static SkrovLane get_approach(const SkrovSketch *sketch, SkrovVector floor)
{
    return (SkrovLane){
        floor, {floor.x, floor.y - sketch->headroom - 10}, get_usual_half_pad(sketch) + 6};
}

static void place_pad(SkrovSketch *sketch, SkrovSite *site)
{
    SkrovBox inside = site->inside;
    float half = get_usual_half_pad(sketch);
    float liked = skrov_sketch_pick(sketch, -0.5F, 0.5F);
    bool is_raised = skrov_sketch_chance(sketch, 0.3F) && site->kind != SKROV_SITE_SKY;
    float best = -INFINITY;
    for (int32_t i = -5; i <= 5; i++) {
        SkrovVector at = skrov_box_get_point(inside, 0.13F * (float)i, 0);
        SkrovVector depths = sound(sketch, at, half, 2 * inside.half.y + 60);
        float above = skrov_sketch_look(sketch, at, (SkrovVector){0, -1}, inside.half.y);
        float spare = above + depths.x - sketch->headroom - 30;
        at.y += fmaxf(depths.x - 4 - (is_raised ? CLAMP(0.3F * spare, 0, 60) : 0), 0);
        SkrovLane footing = {at, {at.x, inside.centre.y + depths.y}, half};
        float score = 3 * fminf(spare, 0) - (depths.y - depths.x) -
                      30 * fabsf(0.13F * (float)i - liked) -
                      (depths.x < sketch->ship.y ? 300.0F : 0) -
                      (skrov_sketch_is_free(sketch, footing) ? 0 : 150.0F);
        if (score > best) {
            best = score;
            site->floor = (SkrovVector){roundf(at.x), roundf(at.y)};
        }
    }
}

void skrov_sketch_place_pads(SkrovSketch *sketch, SkrovPlan *plan)
{
    for (SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->pad) {
            place_pad(sketch, site);
            skrov_sketch_reserve(sketch, get_approach(sketch, site->floor));
        }
    }
}

static void draw_pad(SkrovSketch *sketch, const SkrovSite *site)
{
    bool is_start = site->pad == SKROV_PAD_START;
    bool is_goal =
        site->pad == SKROV_PAD_GOAL || (is_start && sketch->mission == SKROV_MISSION_RETURN);
    float half = site->pad == SKROV_PAD_GOAL ? sketch->ship.x + CLAMP(10 + sketch->room, 6, 28)
                                             : get_usual_half_pad(sketch);
    SkrovShapePoint top = {(int32_t)site->floor.x, (int32_t)site->floor.y, 2 * (int32_t)half};
    SkrovLevelShape pad = {SKROV_SHAPE_TYPE_PAD,
                           skrov_sketch_get_kind(sketch, SKROV_CELL_SOLID | SKROV_CELL_PAD |
                                                             (is_goal ? SKROV_CELL_GOAL : 0)),
                           &top,
                           1,
                           .spawn = is_start && !skrov_level_get_game(sketch->model)->least_air,
                           .thickness = 5,
                           .room =
                               (int32_t)fminf(sketch->headroom, site->floor.y - SKROV_SKETCH_FRAME),
                           .base = (int32_t)sound(sketch, site->floor, half, 110).y + 4};
    skrov_shapes_add(sketch->shapes, skrov_shape_new(&pad));
}

void skrov_sketch_pads(SkrovSketch *sketch, const SkrovPlan *plan)
{
    for (const SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->pad)
            draw_pad(sketch, site);
    }
}

/* ---- Pools ---- */

static const char *find_water(const SkrovSketch *sketch)
{
    const SkrovGame *game = skrov_level_get_game(sketch->model);
    for (SkrovKind kind = 0;
         skrov_settings_have_materials(sketch->model->settings) && kind < game->kind_count;
         kind++) {
        const SkrovMaterial *material = &game->materials[kind];
        if (kind != SKROV_KIND_AIR && game->kinds[kind].cell == SKROV_CELL_AIR &&
            material->drag > 0 && material->gravity > 0 && vector_length(material->push) == 0 &&
            skrov_game_can_paint(game, sketch->model->form, kind))
            return game->kinds[kind].id;
    }
    return NULL;
}

/* Whether rock lies all along the sides and the bottom of a box. */
static bool holds_water(const SkrovSketch *sketch, SkrovBox box)
{
    for (int32_t i = -24; i <= 24; i++) {
        float along = (float)i / 24;
        if (!skrov_sketch_is_rock(sketch, skrov_box_get_point(box, along, 1)) ||
            !skrov_sketch_is_rock(sketch, skrov_box_get_point(box, -1, along)) ||
            !skrov_sketch_is_rock(sketch, skrov_box_get_point(box, 1, along)))
            return false;
    }
    return true;
}

void skrov_sketch_pools(SkrovSketch *sketch, const SkrovPlan *plan)
{
    const char *water = sketch->is_built ? NULL : find_water(sketch);
    int32_t count = 0;
    for (const SkrovSite *site = plan->sites;
         water && count < MOST_POOLS && site < plan->sites + plan->site_count; site++) {
        SkrovBox basin = skrov_box_grow(site->inside, 8);
        SkrovVector from = skrov_box_get_point(basin, -1, skrov_sketch_pick(sketch, 0.05F, 0.45F));
        SkrovBox pool = skrov_box_between(from, skrov_box_get_point(basin, 1, 1));
        if (!site->is_used || site->is_bend || site->pad || site->kind == SKROV_SITE_SKY ||
            !holds_water(sketch, pool))
            continue;
        g_autoptr(SkrovLevelShape) box = (SkrovLevelShape *)skrov_shape_new_box(
            water, (SkrovRect){(int32_t)from.x, (int32_t)from.y, (int32_t)(2 * pool.half.x),
                               (int32_t)(2 * pool.half.y)});
        SkrovLevelShape model = *box;
        model.fills = SKROV_FILLS_AIR;
        skrov_shapes_add(sketch->shapes, skrov_shape_new(&model));
        count++;
    }
}
