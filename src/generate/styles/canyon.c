/* Mesas, valleys and peaks under an open sky, with slots and caves in them. */
#include "generate/layout/chambers.h"
#include "generate/layout/obstacles.h"
#include "generate/style.h"

enum {
    MOST_COLUMNS = 7,
    MOST_STOREYS = 3,
    MOST_PILLARS = 5,
};

typedef enum {
    MESA,
    VALLEY,
    PLAIN, /* low ground, which lays bare the cliffs beside it */
    PEAK,  /* reaches the top of the level, so that the only way is through it */
} Landform;

/* Its first and last corners are on the rim. */
static const SkrovSilhouette valleys[] = {
    {{{-100, -100},
      {-85, -45},
      {-58, -30},
      {-52, 45},
      {-36, 100},
      {40, 100},
      {58, 20},
      {88, 0},
      {100, -100}}},
    {{{-80, -100},
      {-62, -60},
      {-100, 15},
      {-92, 85},
      {-40, 100},
      {70, 100},
      {100, 45},
      {82, -25},
      {52, -65},
      {70, -100}}},
    {{{-100, -100}, {-96, 30}, {-70, 96}, {10, 100}, {75, 92}, {100, 10}, {92, -100}}},
    {{{-100, -100},
      {-92, -35},
      {-48, 10},
      {-38, 92},
      {30, 100},
      {100, 85},
      {95, 5},
      {55, -45},
      {50, -100}}},
};

static const SkrovSilhouette pillars[] = {
    {{{-100, 100},
      {-48, 45},
      {-34, -55},
      {-92, -68},
      {-78, -96},
      {70, -100},
      {96, -70},
      {36, -54},
      {50, 40},
      {100, 100}}},
    {{{-100, 100}, {-62, 10}, {-40, 0}, {-18, -100}, {22, -94}, {50, 30}, {100, 100}}},
};

static Landform pick_landform(SkrovSketch *sketch, int32_t column, int32_t count, Landform before)
{
    static const Landform choices[][5] = {
        [MESA] = {VALLEY, VALLEY, VALLEY, PLAIN, PLAIN},
        [VALLEY] = {MESA, MESA, PEAK, VALLEY, MESA},
        [PLAIN] = {MESA, MESA, PEAK, MESA, PEAK},
        [PEAK] = {VALLEY, PLAIN, VALLEY, PLAIN, MESA},
    };
    Landform form = choices[before][skrov_sketch_pick_index(sketch, G_N_ELEMENTS(choices[0]))];
    /* There must be a chamber somewhere, and a sky. */
    return (column == 1 && before == VALLEY && form == VALLEY) || (count == 2 && form == PEAK)
               ? MESA
               : form;
}

static void add_column(SkrovSketch *sketch, SkrovPlan *plan, float left, float right, Landform form,
                       float skyline)
{
    float least = skrov_sketch_get_least_side(sketch);
    float bottom = sketch->size.y - 8;
    float rim = skyline + skrov_sketch_pick(sketch, -0.07F, 0.1F) * sketch->size.y;
    if (form == PLAIN)
        rim = fmaxf(sketch->size.y * skrov_sketch_pick(sketch, 0.55F, 0.9F), rim);
    if (form == PEAK)
        rim = 0.7F * skyline;
    rim = fmaxf(fminf(rim, bottom - (form == PLAIN ? 30 : least)), sketch->unit + 26);
    if (form != PEAK)
        skrov_plan_add_site(plan,
                            skrov_box_between((SkrovVector){left, 0}, (SkrovVector){right, rim}),
                            SKROV_SITE_SKY);
    int32_t fitting = (int32_t)((bottom - rim) / least + 0.1F);
    int32_t storeys = MIN(fitting, MOST_STOREYS);
    if (storeys > 1 && skrov_sketch_chance(sketch, form == VALLEY ? 0.8F : 0.45F))
        storeys--;
    float top = rim;
    for (int32_t i = storeys; i > 0; i--) {
        float spare = fmaxf(bottom - top - (float)i * least, 0);
        float floor = i == 1 ? bottom : top + least + spare * skrov_sketch_pick(sketch, 0.1F, 0.8F);
        skrov_plan_add_site(
            plan, skrov_box_between((SkrovVector){left, top}, (SkrovVector){right, floor}),
            form == VALLEY && i == storeys ? SKROV_SITE_VALLEY : SKROV_SITE_CHAMBER);
        top = floor;
    }
}

static void divide_canyon(SkrovSketch *sketch, SkrovPlan *plan)
{
    float least = skrov_sketch_get_least_side(sketch);
    float width = sketch->size.x - 2 * SKROV_SKETCH_FRAME;
    int32_t count = (int32_t)(width / (least * skrov_sketch_pick(sketch, 1.4F, 2.1F)) + 0.3F);
    count = CLAMP(count, 2, MOST_COLUMNS);
    float shares[MOST_COLUMNS];
    float total = 0;
    for (int32_t i = 0; i < count; i++) {
        float share = skrov_sketch_pick(sketch, 0.2F, 1);
        total += shares[i] = share * share;
    }
    float skyline = fminf(sketch->size.y * skrov_sketch_pick(sketch, 0.24F, 0.38F), 2.5F * least);
    Landform form = (Landform)skrov_sketch_pick_index(sketch, PEAK + 1);
    float left = SKROV_SKETCH_FRAME;
    for (int32_t i = 0; i < count; i++) {
        float right = left + least + (width - (float)count * least) * shares[i] / total;
        form = pick_landform(sketch, i, count, form);
        add_column(sketch, plan, left, right, form, skyline);
        left = right;
    }
}

/* The top of a column's rock. A peak has no sky, and its highest chamber stands for it. */
typedef struct {
    float left, right, rim;
    bool is_peak;
} Column;

static size_t list_columns(const SkrovPlan *plan, Column columns[MOST_COLUMNS])
{
    size_t count = 0;
    for (const SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        SkrovVector from = skrov_box_get_point(site->box, -1, -1);
        SkrovVector to = skrov_box_get_point(site->box, 1, 1);
        bool is_peak = site->kind != SKROV_SITE_SKY;
        if (count == 0 || from.x > columns[count - 1].left + 1)
            columns[count++] = (Column){from.x, to.x, is_peak ? from.y : to.y, is_peak};
    }
    return count;
}

static void raise_land(SkrovSketch *sketch, const SkrovPlan *plan)
{
    Column columns[MOST_COLUMNS];
    size_t count = list_columns(plan, columns);
    SkrovPolyline line = {0};
    skrov_polyline_add(&line, (SkrovVector){-20, sketch->size.y + 20}, 0);
    for (size_t i = 0; i < count; i++) {
        Column own = columns[i];
        float width = own.right - own.left;
        /* A cliff leans out over the lower of the two columns. */
        float before = i > 0 ? own.rim - columns[i - 1].rim : 0;
        float after = i + 1 < count ? own.rim - columns[i + 1].rim : 0;
        float left =
            i == 0 ? -20 : own.left + (before > 0 ? fminf(14 + 0.16F * before, 0.2F * width) : 0);
        float right = i + 1 == count
                          ? own.right + 26
                          : own.right - (after > 0 ? fminf(14 + 0.16F * after, 0.2F * width) : 0);
        if (before > 90)
            skrov_polyline_add(
                &line,
                (SkrovVector){own.left + 10,
                              own.rim - before * skrov_sketch_pick(sketch, 0.25F, 0.5F)},
                0);
        skrov_polyline_add(&line, (SkrovVector){left, own.rim - (own.is_peak ? 0 : 8.0F)}, 0);
        float middle = own.left + width * skrov_sketch_pick(sketch, 0.35F, 0.65F);
        if (own.is_peak) {
            skrov_polyline_add(&line, (SkrovVector){middle - 0.2F * width, -12}, 0);
            skrov_polyline_add(&line, (SkrovVector){middle + 0.2F * width, -12}, 0);
        }
        skrov_polyline_add(
            &line,
            (SkrovVector){right, own.rim - (own.is_peak ? 0 : skrov_sketch_pick(sketch, 2, 18))},
            0);
        if (after > 90)
            skrov_polyline_add(
                &line,
                (SkrovVector){own.right - 10,
                              own.rim - after * skrov_sketch_pick(sketch, 0.25F, 0.5F)},
                0);
    }
    skrov_polyline_add(&line, (SkrovVector){sketch->size.x + 20, sketch->size.y + 20}, 0);
    skrov_sketch_area(sketch, (SkrovPen){SKROV_CELL_ROCK, false, 5}, &line);
}

static void carve_valley(SkrovSketch *sketch, SkrovSite *site)
{
    SkrovBox box = skrov_box_grow(site->box, -16);
    float rim = site->box.centre.y - site->box.half.y;
    site->inside = skrov_box_between((SkrovVector){box.centre.x - box.half.x, rim},
                                     skrov_box_get_point(box, 1, 1));
    bool is_narrow = box.half.x < 2.6F * sketch->unit;
    int32_t form = skrov_sketch_pick_index(sketch, G_N_ELEMENTS(valleys));
    SkrovPolyline line =
        skrov_sketch_fit(sketch, &valleys[is_narrow ? 1 + form % 2 : form], site->inside);
    /* It must break through the highest ground that there can be. */
    line.points[0].y = line.points[line.count - 1].y = (int32_t)rim - 34;
    skrov_sketch_area(sketch, (SkrovPen){SKROV_CELL_AIR, false, 6}, &line);
}

static void draw_canyon(SkrovSketch *sketch, SkrovPlan *plan)
{
    raise_land(sketch, plan);
    for (SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->kind == SKROV_SITE_VALLEY) {
            carve_valley(sketch, site);
        } else if (site->kind == SKROV_SITE_CHAMBER && site->is_used && !site->is_bend) {
            site->inside =
                skrov_sketch_pick_chamber(sketch, skrov_box_grow(site->box, -22), 0.4F, 0.9F);
            skrov_sketch_chamber(sketch, site);
        }
    }
}

/* Pillars that the weather has left standing, which a ship must climb over. */
static void raise_pillars(SkrovSketch *sketch, const SkrovPlan *plan)
{
    guint most = sketch->shapes->len + MOST_PILLARS;
    for (int32_t i = 0; i < 24 && sketch->shapes->len < most; i++) {
        skrov_sketch_turn_to(sketch, "pillar", i);
        const SkrovSite *site = &plan->sites[skrov_sketch_pick_index(sketch, plan->site_count)];
        SkrovVector at =
            skrov_box_get_point(site->inside, skrov_sketch_pick(sketch, -0.6F, 0.6F), 0);
        float depth = skrov_sketch_look(sketch, at, (SkrovVector){0, 1}, site->inside.half.y + 20);
        SkrovVector foot = {at.x, at.y + depth};
        float height = fminf(2 * site->inside.half.y * skrov_sketch_pick(sketch, 0.4F, 0.8F),
                             foot.y - 2 * sketch->unit - 60);
        float half = 16 + 0.09F * height;
        SkrovVector top = {at.x, foot.y - height};
        bool stands = skrov_sketch_is_rock(sketch, (SkrovVector){foot.x - half, foot.y + 14}) &&
                      skrov_sketch_is_rock(sketch, (SkrovVector){foot.x + half, foot.y + 14});
        float needed = half + sketch->unit + 24;
        if (site->kind == SKROV_SITE_CHAMBER || site->has_patrol || !stands || height < 50 ||
            skrov_sketch_look_round(sketch, top, needed) < fminf(needed, height - 6) ||
            !skrov_sketch_is_free(sketch, (SkrovLane){foot, top, half}))
            continue;
        const SkrovSilhouette *form =
            &pillars[skrov_sketch_pick_index(sketch, G_N_ELEMENTS(pillars))];
        SkrovPolyline line =
            skrov_sketch_fit(sketch, form,
                             skrov_box_between((SkrovVector){at.x - half, top.y},
                                               (SkrovVector){at.x + half, foot.y}));
        line.points[0].y = line.points[line.count - 1].y = (int32_t)foot.y + 18;
        skrov_sketch_area(sketch, (SkrovPen){SKROV_CELL_ROCK, false, 3}, &line);
        skrov_sketch_reserve(sketch, (SkrovLane){foot, top, needed});
    }
}

const SkrovStyle skrov_style_canyon = {"canyon",      N_("Canyon"), "rock",       .bends = 0.85F,
                                       divide_canyon, draw_canyon,  raise_pillars};
