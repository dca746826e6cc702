/* Rocks that float in the sky. The large ones are hollow, or are split by a tunnel. */
#include "generate/layout/chambers.h"
#include "generate/style.h"

enum {
    MOST_ISLETS = 11
};

/* Each has room for a chamber a little above its centre. */
static const SkrovSilhouette hollow_islands[] = {
    {{{-100, -58},
      {-55, -88},
      {10, -100},
      {65, -82},
      {100, -55},
      {92, 10},
      {58, 55},
      {12, 100},
      {-20, 66},
      {-62, 58},
      {-92, 5}}},
    {{{-100, -84},
      {0, -90},
      {100, -86},
      {94, -10},
      {74, 48},
      {52, 100},
      {18, 58},
      {-30, 62},
      {-58, 92},
      {-90, 15}}},
    {{{-100, -25},
      {-78, -72},
      {-42, -100},
      {-5, -80},
      {48, -100},
      {100, -35},
      {86, 35},
      {35, 70},
      {-25, 100},
      {-78, 45}}},
    {{{-100, -10}, {-80, -72}, {-20, -100}, {55, -92}, {100, -25}, {88, 48}, {30, 92}, {-55, 78}}},
};

/* The first two are flat enough for a pad. */
static const SkrovSilhouette islets[] = {
    {{{-100, -85}, {0, -100}, {100, -88}, {62, 0}, {8, 100}, {-48, 15}}},
    {{{-100, -90}, {100, -95}, {80, -10}, {48, 70}, {15, 5}, {-35, 100}, {-75, -10}}},
    {{{-100, -25}, {-35, -100}, {20, -60}, {100, -35}, {45, 35}, {-15, 100}, {-55, 25}}},
};

static float measure_area(const SkrovSite *site)
{
    return fminf(site->box.half.x, 1.6F * site->box.half.y) *
           fminf(site->box.half.y, 1.3F * site->box.half.x);
}

static void divide_islands(SkrovSketch *sketch, SkrovPlan *plan)
{
    float stretch = skrov_sketch_pick(sketch, 0.8F, 1.5F);
    float count = skrov_sketch_count_sites(sketch) * skrov_sketch_pick(sketch, 0.5F, 0.9F);
    skrov_plan_divide(plan, sketch, skrov_box_between((SkrovVector){0}, sketch->size), count,
                      stretch);
    int32_t hollow =
        (int32_t)((float)plan->site_count * skrov_sketch_pick(sketch, 0.3F, 0.5F) + 0.3F);
    for (int32_t i = 0; i < plan->site_count; i++)
        plan->sites[i].kind = SKROV_SITE_SKY;
    for (int32_t i = 0; i < CLAMP(hollow, 1, plan->site_count - 1); i++) {
        SkrovSite *best = plan->sites;
        float most = 0;
        for (SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
            float fitness = measure_area(site) * skrov_sketch_pick(sketch, 0.6F, 1);
            if (site->kind == SKROV_SITE_SKY && fitness > most) {
                most = fitness;
                best = site;
            }
        }
        best->kind = SKROV_SITE_CHAMBER;
    }
}

static void raise_island(SkrovSketch *sketch, const SkrovSilhouette *form, SkrovBox box)
{
    SkrovPolyline line = skrov_sketch_fit(sketch, form, box);
    skrov_sketch_area(sketch, (SkrovPen){SKROV_CELL_ROCK, false, box.half.y > 50 ? 6 : 3}, &line);
}

static void raise_hollow_island(SkrovSketch *sketch, SkrovSite *site)
{
    SkrovBox sky = skrov_box_grow(skrov_box_between((SkrovVector){0}, sketch->size),
                                  site->box.half.y > 4 * sketch->unit ? -24 : 0);
    SkrovBox box = skrov_box_between(skrov_box_clamp(sky, skrov_box_get_point(site->box, -1, -1)),
                                     skrov_box_clamp(sky, skrov_box_get_point(site->box, 1, 1)));
    raise_island(sketch,
                 &hollow_islands[skrov_sketch_pick_index(sketch, G_N_ELEMENTS(hollow_islands))],
                 box);
    SkrovBox core = {skrov_box_get_point(box, 0, -0.14F), {0.62F * box.half.x, 0.46F * box.half.y}};
    site->inside = site->is_bend ? skrov_box_grow(core, 12)
                                 : skrov_sketch_pick_chamber(sketch, core, 0.65F, 1);
}

/* Rock round the tunnel between two islands. */
static void join_islands(SkrovSketch *sketch, const SkrovPlan *plan, const SkrovLink *link)
{
    SkrovPolyline line = {0};
    for (int32_t i = 0; i < 2; i++) {
        const SkrovSite *site = &plan->sites[link->sites[i]];
        float width = 1.7F * fminf(site->box.half.x, site->box.half.y);
        skrov_polyline_add(&line, skrov_box_clamp(skrov_site_get_spine(site), link->at), width);
        if (i == 0)
            skrov_polyline_add(&line, link->at, sketch->unit + 190);
    }
    skrov_sketch_tunnel(sketch, (SkrovPen){SKROV_CELL_ROCK, true, 6}, &line);
}

static void raise_perch(SkrovSketch *sketch, SkrovSite *site)
{
    SkrovBox box = {skrov_box_get_point(site->box, 0, 0.3F)};
    box.half.x =
        fmaxf(site->box.half.x * skrov_sketch_pick(sketch, 0.3F, 0.5F), sketch->ship.x + 40);
    box.half.y = fminf(0.7F * box.half.x, 0.4F * site->box.half.y);
    raise_island(sketch, &islets[skrov_sketch_pick_index(sketch, 2)], box);
    float top = box.centre.y - box.half.y;
    site->inside = skrov_box_between(
        (SkrovVector){box.centre.x - 10, fmaxf(top - 2 * sketch->headroom - 60, 0)},
        (SkrovVector){box.centre.x + 10, top});
}

static void draw_islands(SkrovSketch *sketch, SkrovPlan *plan)
{
    for (SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->kind == SKROV_SITE_CHAMBER)
            raise_hollow_island(sketch, site);
        else if (site->pad)
            raise_perch(sketch, site);
    }
    skrov_plan_align_links(plan);
    for (const SkrovLink *link = plan->links; link < plan->links + plan->link_count; link++) {
        if (skrov_link_is_tunnel(link) &&
            plan->sites[link->sites[0]].kind == plan->sites[link->sites[1]].kind)
            join_islands(sketch, plan, link);
    }
    for (const SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->kind == SKROV_SITE_CHAMBER && site->is_used && !site->is_bend)
            skrov_sketch_chamber(sketch, site);
    }
}

/* The largest first, each with a passage round it. */
static void scatter_islets(SkrovSketch *sketch, const SkrovPlan *plan)
{
    const int32_t tries = 160;
    guint most = sketch->shapes->len + MOST_ISLETS;
    float gap = sketch->unit + 36;
    for (int32_t i = 0; i < tries && sketch->shapes->len < most; i++) {
        const SkrovSite *site = &plan->sites[skrov_sketch_pick_index(sketch, plan->site_count)];
        SkrovVector share = skrov_sketch_pick_vector(sketch, -0.95F, 0.95F);
        SkrovVector at = skrov_box_get_point(site->box, share.x, share.y);
        float least = 16 + 0.4F * fminf(site->box.half.x, site->box.half.y) *
                               (float)MAX(tries - 2 * i, 0) / (float)tries;
        if (site->kind != SKROV_SITE_SKY || site->has_patrol)
            continue;
        float radius = skrov_sketch_look_round(sketch, at, 1.5F * least + gap) - gap;
        if (radius < least || !skrov_sketch_is_free(sketch, (SkrovLane){at, at, radius}))
            continue;
        float flatness = skrov_sketch_pick(sketch, 0.55F, 1.1F);
        raise_island(sketch, &islets[skrov_sketch_pick_index(sketch, G_N_ELEMENTS(islets))],
                     (SkrovBox){at, {1.1F * radius, flatness * radius}});
        skrov_sketch_reserve(sketch, (SkrovLane){at, at, radius + gap});
    }
}

const SkrovStyle skrov_style_islands = {"islands",           N_("Islands"), "jungle",
                                        .is_outdoors = true, .bends = 0.4F, divide_islands,
                                        draw_islands,        scatter_islets};
