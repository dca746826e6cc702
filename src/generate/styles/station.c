/* Modules in a hull, joined by straight corridors, with bays that are open to space. */
#include "generate/layout/chambers.h"
#include "generate/style.h"

enum {
    WALL = 14, /* half the thickness of that between two modules */
    BEVEL = 24,
};

static void divide_station(SkrovSketch *sketch, SkrovPlan *plan)
{
    /* Towers, blocks or decks. */
    static const float stretches[] = {0.6F, 1, 1.4F, 2.4F};
    float stretch = stretches[skrov_sketch_pick_index(sketch, G_N_ELEMENTS(stretches))];
    float count = skrov_sketch_count_sites(sketch) * skrov_sketch_pick(sketch, 0.75F, 1.1F);
    SkrovBox all = skrov_box_between((SkrovVector){0}, sketch->size);
    skrov_plan_divide(plan, sketch, all, count, stretch);
    int32_t bays = (int32_t)((float)plan->site_count * skrov_sketch_pick(sketch, 0.15F, 0.42F));
    for (int32_t i = 0; i < 40 && bays > 0; i++) {
        SkrovSite *site = &plan->sites[skrov_sketch_pick_index(sketch, plan->site_count)];
        /* Space is seen where there is sky above. */
        if (site->kind == SKROV_SITE_CHAMBER && site->box.centre.y - site->box.half.y < 1 &&
            site->box.half.x * site->box.half.y < 0.2F * all.half.x * all.half.y) {
            site->kind = SKROV_SITE_SKY;
            bays--;
        }
    }
}

static bool is_in_space(const SkrovPlan *plan, SkrovVector at)
{
    for (const SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->kind == SKROV_SITE_SKY &&
            vector_distance(skrov_box_clamp(site->box, at), at) == 0)
            return true;
    }
    return false;
}

/* Its lower corners are cut off, unless it goes on into another bay there. */
static void open_bay(SkrovSketch *sketch, const SkrovPlan *plan, SkrovBox box)
{
    SkrovBox within =
        skrov_box_grow(skrov_box_between((SkrovVector){0}, sketch->size), -SKROV_SKETCH_FRAME);
    SkrovPolyline line = {0};
    for (int32_t side = -1; side <= 1; side += 2) {
        SkrovVector top = skrov_box_clamp(within, skrov_box_get_point(box, (float)side, -1));
        SkrovVector foot = skrov_box_clamp(within, skrov_box_get_point(box, (float)side, 1));
        float bevel =
            is_in_space(plan, (SkrovVector){foot.x + 9 * (float)side, foot.y - BEVEL}) ? 0 : BEVEL;
        SkrovVector corners[] = {
            top, {foot.x, foot.y - bevel}, {foot.x - (float)side * bevel, foot.y}};
        for (int32_t i = 0; i < 3; i++)
            skrov_polyline_add(&line, corners[side < 0 ? i : 2 - i], 0);
    }
    skrov_sketch_area(sketch, (SkrovPen){SKROV_CELL_AIR}, &line);
}

static void draw_station(SkrovSketch *sketch, SkrovPlan *plan)
{
    for (const SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->kind == SKROV_SITE_SKY)
            open_bay(sketch, plan, site->box);
    }
    float least = skrov_sketch_pick(sketch, 0.62F, 0.95F);
    for (SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->kind == SKROV_SITE_CHAMBER && site->is_used && !site->is_bend) {
            site->inside =
                skrov_sketch_pick_chamber(sketch, skrov_box_grow(site->box, -WALL - 4), least, 1);
            skrov_sketch_chamber(sketch, site);
        }
    }
}

/* An aerial, a dish and solar panels, each on a mast. */
static const SkrovSilhouette masts[] = {
    {{{-12, 100},
      {-12, -30},
      {-70, -30},
      {-70, -44},
      {-12, -44},
      {-12, -100},
      {12, -100},
      {12, -44},
      {70, -44},
      {70, -30},
      {12, -30},
      {12, 100}}},
    {{{-40, 100},
      {-12, 60},
      {-12, -30},
      {-70, -55},
      {-100, -100},
      {0, -68},
      {100, -100},
      {70, -55},
      {12, -30},
      {12, 60},
      {40, 100}}},
    {{{-12, 100},
      {-12, 30},
      {-100, 30},
      {-100, -100},
      {-22, -100},
      {-22, 5},
      {22, 5},
      {22, -100},
      {100, -100},
      {100, 30},
      {12, 30},
      {12, 100}}},
};

static void raise_masts(SkrovSketch *sketch, const SkrovPlan *plan)
{
    for (int32_t i = 0; i < 4 * plan->site_count; i++) {
        const SkrovSite *site = &plan->sites[i / 4];
        if (site->kind != SKROV_SITE_SKY || site->has_patrol)
            continue;
        SkrovVector foot =
            skrov_box_get_point(site->box, skrov_sketch_pick(sketch, -0.55F, 0.55F), 1);
        float height = fminf(2 * site->box.half.y * skrov_sketch_pick(sketch, 0.3F, 0.6F),
                             fminf(foot.y - 2 * sketch->unit - 50, 170));
        float half = fminf(22 + 0.12F * height, 0.3F * site->box.half.x);
        SkrovLane lane = {foot, {foot.x, foot.y - height}, half};
        if (height < 50 || foot.y > sketch->size.y - 20 || !skrov_sketch_is_free(sketch, lane))
            continue;
        const SkrovSilhouette *form = &masts[skrov_sketch_pick_index(sketch, G_N_ELEMENTS(masts))];
        SkrovPolyline line =
            skrov_sketch_fit(sketch, form,
                             skrov_box_between((SkrovVector){foot.x - half, lane.to.y},
                                               (SkrovVector){foot.x + half, foot.y + 2}));
        skrov_sketch_area(sketch, (SkrovPen){SKROV_CELL_ROCK}, &line);
        lane.radius += sketch->unit + 20;
        skrov_sketch_reserve(sketch, lane);
    }
}

const SkrovStyle skrov_style_station = {
    "station",        N_("Station"),  "station",      .is_underground = true,
    .is_built = true, .bends = 0.45F, divide_station, draw_station,
    raise_masts};
