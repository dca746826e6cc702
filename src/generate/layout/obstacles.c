#include "obstacles.h"

enum {
    SHORTEST_TOOTH = 22, /* pixels */
    ROOT = 14,           /* how far a tooth reaches into the wall */
    SMALLEST_ROCK = 11,  /* half its size */
    MOST_PIECES = 14,    /* in a level, so that it has few shapes */
};

static const SkrovSilhouette boulder = {
    {{-100, -15}, {-55, -90}, {40, -100}, {100, -25}, {70, 75}, {-35, 100}}};
static const SkrovSilhouette crate = {{{-100, -70},
                                       {-70, -100},
                                       {70, -100},
                                       {100, -70},
                                       {100, 70},
                                       {70, 100},
                                       {-70, 100},
                                       {-100, 70}}};

float skrov_sketch_get_gap(const SkrovSketch *sketch, SkrovVector direction)
{
    return 2 *
           (skrov_sketch_measure_ship(sketch, direction) + CLAMP(1.1F * sketch->room + 11, 12, 46));
}

/* The long axis of a hollow. */
static SkrovVector get_axis(const SkrovSite *site)
{
    return site->inside.half.x > site->inside.half.y ? (SkrovVector){1, 0} : (SkrovVector){0, 1};
}

/* The air across a hollow, from one wall. */
typedef struct {
    SkrovVector root, direction;
    float length;
} Chord;

/* Its length is 0 unless there is a wall at both ends. */
static Chord find_chord(const SkrovSketch *sketch, const SkrovSite *site, SkrovVector at,
                        SkrovVector direction)
{
    float most = skrov_box_measure(site->inside, direction) + 20;
    float behind = skrov_sketch_look(sketch, at, vector_scale(direction, -1), most);
    float ahead = skrov_sketch_look(sketch, at, direction, most);
    return (Chord){vector_along(at, direction, -behind), direction,
                   behind < most ? behind + ahead : 0};
}

/* It is left out if it would be in a lane, or has no wall to grow from. */
static void add_tooth(SkrovSketch *sketch, Chord chord, float length)
{
    float half = sketch->is_built ? 8 : 12 + 0.13F * length;
    float lean = sketch->is_built ? 0 : skrov_sketch_pick(sketch, -0.12F, 0.12F);
    SkrovVector across = vector_normal(chord.direction);
    SkrovVector tip =
        vector_along(vector_along(chord.root, chord.direction, length), across, lean * length);
    if (length < SHORTEST_TOOTH ||
        !skrov_sketch_is_free(sketch, (SkrovLane){chord.root, tip, 0.6F * half}))
        return;
    SkrovPolyline line = {0};
    for (int32_t side = -1; side <= 1; side += 2) {
        SkrovVector middle = vector_along(chord.root, chord.direction, 0.3F * length);
        SkrovVector flank = vector_along(middle, across, (float)side * half);
        float wall =
            skrov_sketch_look(sketch, flank, vector_scale(chord.direction, -1), length + 30);
        SkrovVector corners[] = {
            vector_along(flank, chord.direction, -wall - (sketch->is_built ? 4 : ROOT / 2.0F)),
            vector_along(middle, across, (float)side * (sketch->is_built ? half : 0.6F * half)),
            vector_along(tip, across, (float)side * (sketch->is_built ? half : 3))};
        for (int32_t i = 0; i < 3; i++) {
            if (i != 1 || !sketch->is_built)
                skrov_polyline_add(&line, corners[side < 0 ? i : 2 - i], 0);
        }
    }
    skrov_polyline_add(&line,
                       vector_along(chord.root, chord.direction, sketch->is_built ? -4 : -ROOT), 0);
    skrov_sketch_area(sketch, (SkrovPen){SKROV_CELL_ROCK, false, 2}, &line);
}

/* Rows of teeth along a hollow: from each side in turn, or from both at once. */
static void add_rows(SkrovSketch *sketch, const SkrovSite *site, bool in_pairs)
{
    SkrovVector axis = get_axis(site);
    SkrovVector across = vector_scale(vector_normal(axis), skrov_sketch_pick_side(sketch));
    float spacing = 1.6F * sketch->unit + (in_pairs ? 90.0F : 52.0F);
    int32_t count = CLAMP((int32_t)(2 * skrov_box_measure(site->inside, axis) / spacing - 0.5F), 1,
                          in_pairs ? 2 : 4);
    spacing = fmaxf(spacing, 2 * skrov_box_measure(site->inside, axis) / (float)(count + 2));
    for (int32_t i = 0; i < count; i++) {
        SkrovVector at =
            vector_along(site->inside.centre, axis, ((float)i - (float)(count - 1) / 2) * spacing);
        Chord chord = find_chord(sketch, site, at, across);
        across = vector_scale(across, -1);
        Chord opposite = find_chord(sketch, site, at, across);
        float rock = chord.length - skrov_sketch_get_gap(sketch, across);
        float share = skrov_sketch_pick(sketch, 0.25F, 0.75F);
        add_tooth(sketch, chord, in_pairs ? share * rock : fminf(rock, 0.62F * chord.length));
        if (in_pairs && opposite.length > 0)
            add_tooth(sketch, opposite, (1 - share) * rock);
    }
}

static void add_slalom(SkrovSketch *sketch, const SkrovSite *site)
{
    add_rows(sketch, site, false);
}

static void add_jaws(SkrovSketch *sketch, const SkrovSite *site)
{
    add_rows(sketch, site, true);
}

static void add_rock(SkrovSketch *sketch, SkrovBox box)
{
    SkrovPolyline line = skrov_sketch_fit(sketch, sketch->is_built ? &crate : &boulder, box);
    if (fminf(box.half.x, box.half.y) >= SMALLEST_ROCK)
        skrov_sketch_area(sketch, (SkrovPen){SKROV_CELL_ROCK, box.half.x > 30, 3}, &line);
}

/* One large rock, with a way on each side. */
static void add_core(SkrovSketch *sketch, const SkrovSite *site)
{
    SkrovVector axis = get_axis(site);
    SkrovVector at = site->inside.centre;
    float gap = skrov_sketch_get_gap(sketch, vector_normal(axis));
    float radius = skrov_sketch_look_round(sketch, at, 900) - gap;
    float length = fmaxf(skrov_box_measure(site->inside, axis) -
                             skrov_box_measure(site->inside, vector_normal(axis)),
                         0) /
                   2;
    SkrovLane lane = {vector_along(at, axis, -length), vector_along(at, axis, length), radius};
    while (lane.radius >= SMALLEST_ROCK && !skrov_sketch_is_free(sketch, lane))
        lane.radius -= 6;
    add_rock(sketch, (SkrovBox){at, vector_along((SkrovVector){lane.radius, lane.radius}, axis,
                                                 lane.radius > 0 ? length : 0)});
}

static void add_rubble(SkrovSketch *sketch, const SkrovSite *site)
{
    float gap = skrov_sketch_get_gap(sketch, (SkrovVector){0, 1});
    guint most = sketch->shapes->len + 4;
    for (int32_t i = 0; i < 30 && sketch->shapes->len < most; i++) {
        skrov_sketch_turn_to(sketch, "rubble", (int32_t)site->box.centre.x + 4096 * i);
        SkrovVector share = skrov_sketch_pick_vector(sketch, -0.7F, 0.7F);
        SkrovVector at = skrov_box_get_point(site->inside, share.x, share.y);
        float wanted = skrov_sketch_pick(
            sketch, 14, 12 + 0.15F * fminf(site->inside.half.x, site->inside.half.y));
        float radius = skrov_sketch_look_round(sketch, at, wanted + gap) - gap;
        if (skrov_sketch_is_free(sketch, (SkrovLane){at, at, radius}))
            add_rock(sketch, (SkrovBox){at, {radius, radius}});
    }
}

/* Short teeth under the ceiling, which keep a ship from hugging it. */
static void add_fringe(SkrovSketch *sketch, const SkrovSite *site)
{
    float across = skrov_sketch_pick(sketch, -0.55F, 0);
    for (int32_t i = 0; i < 3 && site->kind == SKROV_SITE_CHAMBER; i++) {
        SkrovVector at = skrov_box_get_point(site->inside, across, 0);
        at.x += (float)i * (sketch->is_built ? 34.0F : 30.0F);
        Chord chord = find_chord(sketch, site, at, (SkrovVector){0, 1});
        float length = sketch->is_built ? SHORTEST_TOOTH
                                        : skrov_sketch_pick(sketch, 0.15F, 0.4F) * chord.length;
        add_tooth(sketch, chord,
                  fminf(length, chord.length - skrov_sketch_get_gap(sketch, chord.direction)));
    }
}

void skrov_sketch_obstacles(SkrovSketch *sketch, const SkrovPlan *plan)
{
    static void (*const kinds[])(SkrovSketch *, const SkrovSite *) = {
        add_slalom, add_core, add_jaws, add_rubble, add_fringe};
    guint most = sketch->shapes->len + MOST_PIECES;
    skrov_sketch_turn_to(sketch, "obstacles", 0);
    /* A level has a favourite, which gives it a character. */
    int32_t favourite = skrov_sketch_pick_index(sketch, G_N_ELEMENTS(kinds) - 1);
    /* The way comes first, in case there are too many. */
    for (int32_t i = 0; i < 2 * plan->site_count && sketch->shapes->len < most; i++) {
        const SkrovSite *site = &plan->sites[i % plan->site_count];
        if (!site->is_used || site->is_bend || site->has_patrol || site->kind == SKROV_SITE_SKY ||
            (site->step >= 0) != (i < plan->site_count))
            continue;
        skrov_sketch_turn_to(sketch, "obstacle", i);
        int32_t first = skrov_sketch_pick_index(sketch, G_N_ELEMENTS(kinds));
        first = skrov_sketch_chance(sketch, 0.5F) ? favourite : first;
        guint before = sketch->shapes->len;
        size_t tries = site->inside.half.x * site->inside.half.y > 7 * sketch->unit * sketch->unit
                           ? G_N_ELEMENTS(kinds)
                           : 1;
        for (size_t k = 0; k < tries && sketch->shapes->len == before; k++)
            kinds[(first + k) % G_N_ELEMENTS(kinds)](sketch, site);
    }
}
