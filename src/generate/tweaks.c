#include "tweaks.h"

#include "paint/kinds.h"
#include "paint/noise.h"
#include "paint/raster.h"
#include "shape-tweaks.h"

enum {
    SIGHT = 240,  /* pixels, within which a wall is looked for */
    STRETCH = 16, /* points of the leg on each side of a place that is widened */
    APART = 18,   /* points between places */
    MOST_PLACES = 5,
    LONGEST_SPUR = 90, /* pixels */

    LONGEST_CUT = 260, /* pixels */
};

/* From -1 to 1, with a new turn for each 1 along. */
static float wave(uint32_t seed, float along)
{
    int32_t before = (int32_t)floorf(along);
    float share = skrov_ease(0, 1, along - (float)before);
    return 2 * (skrov_noise_at(seed, before, 0) * (1 - share) +
                skrov_noise_at(seed, before + 1, 0) * share) -
           1;
}

/* The pixels that a wall gives way by. */
static float widen_by(float strength)
{
    return 2 * powf(14, strength);
}

/* The share of the room that is left after narrowing it. */
static float narrow_by(float strength)
{
    return 0.7F * powf(0.06F, strength);
}

static SkrovPoint round_vector(SkrovVector at)
{
    return (SkrovPoint){(int32_t)lroundf(at.x), (int32_t)lroundf(at.y)};
}

static SkrovCell get_cell(const SkrovLevel *level, SkrovVector at)
{
    SkrovPoint pixel = round_vector(at);
    return skrov_level_get_cell(level, pixel.x, pixel.y);
}

/* How far the nearest solid is in a direction, up to SIGHT. */
static float look(const SkrovLevel *level, SkrovVector from, SkrovVector direction)
{
    int32_t gone = 0;
    while (gone < SIGHT &&
           !(get_cell(level, vector_along(from, direction, (float)gone)) & SKROV_CELL_SOLID))
        gone++;
    return (float)gone;
}

/* Half the upright ship's size along a direction. */
static float measure_ship(const SkrovLevel *level, SkrovVector direction)
{
    SkrovRect hull = skrov_hull_get_extent(level->settings->ship->hull);
    return hypotf(direction.x * (float)hull.width, direction.y * (float)hull.height) / 2;
}

static void add_line(SkrovStencil *stencil, SkrovVector from, SkrovVector to, float width)
{
    skrov_raster_stroke(stencil, (SkrovTip){MAX((int32_t)width, 1)}, round_vector(from),
                        round_vector(to));
}

static void widen(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                  SkrovTweakPaint paint)
{
    float gain = widen_by(strength);
    const SkrovLegPoint *middle = skrov_leg_get(tweak->leg, tweak->point);
    for (int32_t i = -STRETCH; i <= STRETCH; i++) {
        const SkrovLegPoint *point = skrov_leg_get(tweak->leg, tweak->point + i);
        float radius = measure_ship(level, vector_normal(point->direction)) +
                       fminf(middle->room, 20) +
                       gain * skrov_ease(STRETCH, STRETCH / 2.0F, fabsf((float)i)) +
                       1.5F * wave(1, (float)(tweak->point + i) / 2);
        add_line(paint.air, point->position, point->position, 2 * radius);
    }
}

/* A blunt spur of wall grows from each side. */
static void narrow(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                   SkrovTweakPaint paint)
{
    const int32_t half = 64;
    const float tip = 16;
    const SkrovLegPoint *point = skrov_leg_get(tweak->leg, tweak->point);
    for (int32_t side = -1; side <= 1; side += 2) {
        SkrovVector outward = vector_scale(vector_normal(point->direction), (float)side);
        float gap = measure_ship(level, outward) + fminf(point->room, 40) * narrow_by(strength);
        float wall = look(level, point->position, outward);
        for (int32_t along = -half; along <= half && wall - gap < LONGEST_SPUR; along++) {
            SkrovVector from = vector_along(point->position, point->direction, (float)along);
            float flank = fmaxf(fabsf((float)along) - tip, 0) / ((float)half - tip);
            float begin = gap + (wall + 24 - gap) * powf(flank, 1.4F) +
                          1.5F * (1 + wave(2 + side, (float)along / 9));
            float end = fminf(look(level, from, outward), wall + 24);
            if (begin < end)
                add_line(paint.wall, vector_along(from, outward, begin + 1),
                         vector_along(from, outward, end + 1), 3);
        }
    }
}

static bool push_walls(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                       GPtrArray *shapes, bool narrows)
{
    const SkrovLegPoint *point = skrov_leg_get(tweak->leg, tweak->point);
    bool has_pushed = false;
    for (int32_t side = -1; side <= 1; side += 2) {
        SkrovVector outward = vector_scale(vector_normal(point->direction), (float)side);
        float wall = look(level, point->position, outward);
        float gap = measure_ship(level, outward) + fminf(point->room, 40) * narrow_by(strength);
        SkrovWallPush push = {vector_along(point->position, outward, wall), outward,
                              narrows ? fminf(gap - wall, 0) : widen_by(strength),
                              narrows ? 70 : 170};
        /* A wall that is far off makes no difference to the gap. */
        if (wall - gap >= LONGEST_SPUR * (narrows ? 1 : 0.5F))
            push.amount = 0;
        has_pushed |= skrov_shapes_push_wall(shapes, push);
    }
    return has_pushed;
}

static bool widen_shapes(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                         GPtrArray *shapes)
{
    return push_walls(tweak, level, strength, shapes, false);
}

static bool narrow_shapes(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                          GPtrArray *shapes)
{
    return push_walls(tweak, level, strength, shapes, true);
}

typedef struct {
    SkrovVector from, to;
    float width;
} Opening;

static Opening plan_opening(const SkrovTweak *tweak, const SkrovLevel *level, float strength)
{
    float ship = 2 * (float)skrov_hull_get_radius(level->settings->ship->hull);
    Opening opening = {tweak->place, tweak->end, ship + 8 + 56 * strength};
    if (tweak->is_across_gap) {
        SkrovVector middle = vector_scale(vector_add(tweak->place, tweak->end), 0.5F);
        SkrovVector through = vector_scale(
            vector_normal(vector_unit(vector_subtract(tweak->end, tweak->place))), 120 * strength);
        opening.from = vector_add(middle, through);
        opening.to = vector_subtract(middle, through);
    }
    return opening;
}

static void cut_opening(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                        SkrovTweakPaint paint)
{
    Opening opening = plan_opening(tweak, level, strength);
    add_line(paint.air, opening.from, opening.to, opening.width);
}

static SkrovShapePoint make_point(SkrovVector at, float width)
{
    return (SkrovShapePoint){round_vector(at).x, round_vector(at).y, (int32_t)width};
}

static bool dig_tunnel(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                       GPtrArray *shapes)
{
    Opening opening = plan_opening(tweak, level, strength);
    SkrovShapePoint points[] = {make_point(opening.from, opening.width),
                                make_point(opening.to, opening.width)};
    return skrov_shapes_add_matching(
        shapes,
        (SkrovLevelShape){SKROV_SHAPE_TYPE_TUNNEL,
                          skrov_level_get_game(level)->kinds[SKROV_KIND_AIR].id, points, 2});
}

/* The row of goal that the leg ends above; empty if it ends beside a goal. */
static SkrovRect find_goal_top(const SkrovLevel *level, SkrovVector spot)
{
    spot.y += look(level, spot, (SkrovVector){0, 1});
    if (!(get_cell(level, spot) & SKROV_CELL_GOAL))
        return (SkrovRect){0};
    SkrovPoint left = round_vector(spot);
    SkrovPoint right = left;
    while (skrov_level_get_cell(level, left.x - 1, left.y) & SKROV_CELL_GOAL)
        left.x--;
    while (skrov_level_get_cell(level, right.x + 1, right.y) & SKROV_CELL_GOAL)
        right.x++;
    return skrov_rect_between(left, right);
}

/* Pixels at each end. */
static int32_t lengthen_by(float strength)
{
    return (int32_t)(10 + 40 * strength);
}

static void lengthen_goal(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                          SkrovTweakPaint paint)
{
    SkrovRect top = find_goal_top(level, tweak->place);
    int32_t more = lengthen_by(strength);
    int32_t headroom = level->settings->ship->height + 12;
    if (skrov_rect_is_empty(top))
        return;
    skrov_stencil_add_rect(paint.goal, (SkrovRect){top.x - more, top.y, top.width + 2 * more, 4});
    skrov_stencil_add_rect(
        paint.air, (SkrovRect){top.x - more, top.y - headroom, top.width + 2 * more, headroom});
}

static bool lengthen_pad(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                         GPtrArray *shapes)
{
    SkrovRect top = find_goal_top(level, tweak->place);
    return skrov_shapes_resize_pad(shapes, (SkrovPoint){top.x + top.width / 2, top.y},
                                   2 * lengthen_by(strength));
}

enum {
    FLANK_CORNERS = 7
};

/* Of a wall that takes the place of the goal beyond `half` from its middle, and rises to `height`.
 * False if there is none. */
static bool list_flank(const SkrovLevel *level, SkrovRect top, SkrovVector size, float side,
                       SkrovPoint corners[FLANK_CORNERS])
{
    int32_t depth = 0;
    while (skrov_level_get_cell(level, top.x + top.width / 2, top.y + depth) & SKROV_CELL_GOAL)
        depth++;
    float half = size.x;
    float height = size.y;
    float foot = fmaxf((float)top.width / 2 - half, 0.4F * height);
    const SkrovVector outline[FLANK_CORNERS] = {
        {0, (float)depth},        {0, -0.85F * height},
        {0.1F * height, -height}, {0.25F * height, -0.35F * height},
        {0.4F * height, 0},       {foot, 0},
        {foot, (float)depth}};
    for (size_t i = 0; i < FLANK_CORNERS; i++)
        corners[i] = round_vector(
            (SkrovVector){(float)top.x + (float)top.width / 2 + side * (half + outline[i].x),
                          (float)top.y + outline[i].y});
    return depth > 0 && foot > 0;
}

static void flank_goal(const SkrovLevel *level, SkrovRect top, SkrovVector size, SkrovStencil *wall)
{
    SkrovPoint corners[FLANK_CORNERS];
    for (int32_t side = -1; side <= 1; side += 2) {
        if (list_flank(level, top, size, (float)side, corners))
            skrov_raster_polygon(wall, corners, FLANK_CORNERS);
    }
}

/* Half the width that is left of the goal. */
static float shorten_to(const SkrovLevel *level, SkrovRect top, float strength)
{
    float least = 0.6F * measure_ship(level, (SkrovVector){1, 0});
    return least + fminf((float)top.width / 2 - least, 50) * narrow_by(strength);
}

static void shorten_goal(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                         SkrovTweakPaint paint)
{
    SkrovRect top = find_goal_top(level, tweak->place);
    flank_goal(level, top, (SkrovVector){shorten_to(level, top, strength), 0}, paint.wall);
}

static bool shorten_pad(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                        GPtrArray *shapes)
{
    SkrovRect top = find_goal_top(level, tweak->place);
    return skrov_shapes_resize_pad(shapes, (SkrovPoint){top.x + top.width / 2, top.y},
                                   2 * (int32_t)shorten_to(level, top, strength) - top.width);
}

/* Half the gap between the walls beside a goal, and their height. */
static SkrovVector measure_walls(const SkrovLevel *level, float strength)
{
    return (SkrovVector){measure_ship(level, (SkrovVector){1, 0}) + 2 + 36 * narrow_by(strength),
                         2.2F * (float)level->settings->ship->height};
}

static void wall_in_goal(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                         SkrovTweakPaint paint)
{
    flank_goal(level, find_goal_top(level, tweak->place), measure_walls(level, strength),
               paint.wall);
}

static bool wall_in_pad(const SkrovTweak *tweak, const SkrovLevel *level, float strength,
                        GPtrArray *shapes)
{
    SkrovRect top = find_goal_top(level, tweak->place);
    SkrovVector size = measure_walls(level, strength);
    /* The pad lies above the walls, and would clear them away. */
    if (!skrov_shapes_resize_pad(shapes, (SkrovPoint){top.x + top.width / 2, top.y},
                                 2 * (int32_t)size.x - top.width))
        return false;
    SkrovPoint corners[FLANK_CORNERS];
    for (int32_t side = -1; side <= 1 && list_flank(level, top, size, (float)side, corners);
         side += 2) {
        SkrovShapePoint points[5];
        for (size_t i = 0; i < G_N_ELEMENTS(points); i++)
            points[i] = (SkrovShapePoint){corners[i].x, corners[i].y};
        /* They stand on whatever is below. */
        for (size_t i = 0; i < G_N_ELEMENTS(points); i += 4)
            points[i].y +=
                4 + (int32_t)fminf(look(level, vector_from_point(corners[i]), (SkrovVector){0, 1}),
                                   LONGEST_SPUR);
        skrov_shapes_add_matching(
            shapes, (SkrovLevelShape){
                        SKROV_SHAPE_TYPE_AREA,
                        skrov_level_get_game(level)->kinds[skrov_level_find_wall_kind(level)].id,
                        points, G_N_ELEMENTS(points)});
    }
    return true;
}

/* ---- Where to try them ---- */

static bool is_within(const SkrovStencil *area, SkrovVector at, int32_t reach)
{
    SkrovPoint pixel = round_vector(at);
    return !area || skrov_stencil_get_cover(area, skrov_rect_grow(skrov_rect_between(pixel, pixel),
                                                                  reach)) != SKROV_COVER_NONE;
}

/* The more flights come to harm there and the tighter it is, the more a change will tell. */
static float weigh_place(const SkrovPlaytest *playtest, const SkrovLegPoint *point,
                         SkrovShift shift)
{
    float weight = 1 / (point->room + 8);
    for (guint i = 0; shift == SKROV_EASIER && i < playtest->hotspots->len; i++) {
        const SkrovHotspot *spot = &g_array_index(playtest->hotspots, SkrovHotspot, i);
        weight += spot->share * 20 /
                  (vector_distance(vector_from_point(spot->position), point->position) + 40);
    }
    SkrovVector normal = vector_normal(point->direction);
    const SkrovLevel *level = playtest->scene->level;
    float across = look(level, point->position, normal) +
                   look(level, point->position, vector_scale(normal, -1));
    return shift == SKROV_EASIER ? weight : 1 / across;
}

static void list_places(GArray *tweaks, const SkrovPlaytest *playtest, const SkrovLeg *leg,
                        SkrovShift shift, const SkrovStencil *area)
{
    int32_t ship = skrov_hull_get_radius(playtest->scene->hull);
    /* Nothing is built over a pad. */
    int32_t margin = shift == SKROV_HARDER ? (int32_t)((float)(2 * ship + 40) / leg->spacing) : 0;
    g_autofree float *weights = g_new0(float, leg->count);
    for (int32_t i = margin; i < leg->count - margin; i++) {
        if (is_within(area, leg->points[i].position, ship + (int32_t)leg->points[i].room))
            weights[i] = weigh_place(playtest, &leg->points[i], shift);
    }
    for (int32_t found = 0; found < MOST_PLACES; found++) {
        int32_t best = 0;
        for (int32_t i = 0; i < leg->count; i++)
            best = weights[i] > weights[best] ? i : best;
        if (weights[best] == 0)
            break;
        SkrovTweak tweak = {shift == SKROV_EASIER ? N_("Widen the gap") : N_("Narrow the gap"),
                            shift == SKROV_EASIER ? widen : narrow,
                            shift == SKROV_EASIER ? widen_shapes : narrow_shapes,
                            leg->points[best].position,
                            leg,
                            best};
        g_array_append_val(tweaks, tweak);
        for (int32_t i = MAX(best - APART, 0); i < MIN(best + APART, leg->count); i++)
            weights[i] = 0;
    }
}

static void list_short_cut(GArray *tweaks, const SkrovLeg *leg, const SkrovStencil *area)
{
    SkrovTweak tweak = {N_("Dig a short cut"), cut_opening, dig_tunnel};
    float most_saved = 150;
    int32_t step = 1 + leg->count / 200;
    for (int32_t from = 0; from < leg->count; from += step) {
        for (int32_t to = from; to < leg->count; to += step) {
            SkrovVector a = leg->points[from].position;
            SkrovVector b = leg->points[to].position;
            float length = vector_distance(a, b);
            float saved = (float)(to - from) * leg->spacing - 1.5F * length;
            if (length < LONGEST_CUT && saved > most_saved &&
                is_within(area, vector_scale(vector_add(a, b), 0.5F), 0)) {
                most_saved = saved;
                tweak.place = a;
                tweak.end = b;
                tweak.leg = leg;
            }
        }
    }
    if (tweak.leg)
        g_array_append_val(tweaks, tweak);
}

GArray *skrov_tweaks_list(const SkrovAnalysis *analysis, const SkrovPlaytest *playtest,
                          SkrovShift shift, const SkrovStencil *area)
{
    GArray *tweaks = g_array_new(FALSE, FALSE, sizeof(SkrovTweak));
    if (playtest->ways->list->len == 0) {
        SkrovTweak opening = {N_("Open the way"),
                              cut_opening,
                              dig_tunnel,
                              vector_from_point(analysis->passage.ends[0]),
                              .end = vector_from_point(analysis->passage.ends[1]),
                              .is_across_gap = analysis->passage.kind != SKROV_PASSAGE_WALL};
        bool can_open = shift == SKROV_EASIER && analysis->passage.kind != SKROV_PASSAGE_NONE;
        return g_array_append_vals(tweaks, &opening, can_open);
    }
    const SkrovWay *way = playtest->ways->list->pdata[playtest->deciding_way];
    const SkrovLeg *leg = way->legs->pdata[way->legs->len - 1];
    for (guint i = 0; i < way->legs->len; i++)
        list_places(tweaks, playtest, way->legs->pdata[i], shift, area);
    SkrovVector goal = skrov_leg_get_end(leg)->position;
    bool lands = leg->objective == SKROV_NO_OBJECT;
    if (shift == SKROV_HARDER) {
        const SkrovTweak at_goal[] = {
            {N_("Shorten the goal pad"), shorten_goal, shorten_pad, goal},
            {N_("Raise walls beside the goal"), wall_in_goal, wall_in_pad, goal}};
        return g_array_append_vals(tweaks, at_goal, lands ? G_N_ELEMENTS(at_goal) : 0);
    }
    list_short_cut(tweaks, leg, area);
    return g_array_append_vals(
        tweaks, &(SkrovTweak){N_("Lengthen the goal pad"), lengthen_goal, lengthen_pad, goal},
        lands);
}
