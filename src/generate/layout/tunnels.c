#include "tunnels.h"

#define MOST_ROOM 40.0F /* that fits between the corners of a site */

enum {
    ROUGH = 3
};

static void open_to_sky(SkrovSketch *sketch, SkrovLink *link, int32_t side)
{
    SkrovVector inward = skrov_link_get_inward(link, link->sites[side]);
    int32_t depth = 0;
    while (depth < 90 && skrov_sketch_is_rock(sketch, vector_along(link->at, inward, (float)depth)))
        depth += 3;
    link->ends[side] = vector_along(link->at, inward, (float)depth + 10);
    skrov_sketch_reserve(sketch,
                         (SkrovLane){link->at, vector_along(link->ends[side], inward, sketch->unit),
                                     sketch->unit / 2 + 24});
}

/* The tunnel turns a corner rather than slant, which could take it through another site. */
static void open_to_hollow(SkrovSketch *sketch, const SkrovSite *site, SkrovLink *link,
                           int32_t side)
{
    SkrovVector aim = skrov_box_clamp(skrov_site_get_spine(site), link->at);
    SkrovVector inward = skrov_link_get_inward(link, link->sites[side]);
    float depth = vector_dot(vector_subtract(aim, link->at), inward);
    SkrovVector corner = vector_along(link->at, inward, depth);
    float aside = vector_distance(corner, aim);
    if (aside < 0.55F * fminf(site->inside.half.x, site->inside.half.y))
        aim = sketch->is_built ? corner : aim;
    else if (sketch->is_built || aside > 0.5F * depth)
        link->elbows[side] =
            sketch->is_built ? corner : vector_along(link->at, inward, 0.75F * depth);

    SkrovVector from = link->elbows[side];
    SkrovVector back = vector_unit(vector_subtract(from, aim));
    float wall = skrov_sketch_look(sketch, aim, back, vector_distance(from, aim));
    link->ends[side] = vector_along(aim, back, fmaxf(wall - 10 - sketch->unit / 2, 0));
    skrov_sketch_reserve(
        sketch, (SkrovLane){from, vector_along(link->ends[side], back, -0.3F * sketch->unit),
                            sketch->unit / 2 + 14});
}

void skrov_sketch_place_tunnels(SkrovSketch *sketch, SkrovPlan *plan)
{
    skrov_plan_align_links(plan);
    for (SkrovLink *link = plan->links; link < plan->links + plan->link_count; link++) {
        for (int32_t side = 0; side < 2 && skrov_link_is_tunnel(link); side++) {
            const SkrovSite *site = &plan->sites[link->sites[side]];
            if (site->kind == SKROV_SITE_SKY)
                open_to_sky(sketch, link, side);
            else if (!site->is_bend)
                open_to_hollow(sketch, site, link, side);
        }
    }
}

/* A tunnel while it is drawn: its points, and the room beside the ship at each. */
typedef struct {
    SkrovVector points[SKROV_MOST_SKETCH_POINTS];
    float rooms[SKROV_MOST_SKETCH_POINTS];
    size_t count;
} Course;

static void add_point(Course *course, SkrovVector at, float room)
{
    bool is_new = course->count == 0 || vector_distance(course->points[course->count - 1], at) > 1;
    if (is_new && course->count < G_N_ELEMENTS(course->points)) {
        course->points[course->count] = at;
        course->rooms[course->count++] = fminf(room, MOST_ROOM);
    }
}

static float pick_room(SkrovSketch *sketch, const SkrovPlan *plan, const SkrovLink *link)
{
    float chance = skrov_sketch_pick(sketch, 0, 1);
    if (link->role == SKROV_LINK_SIDE)
        return 6 + 7 * chance + 0.2F * fmaxf(sketch->room, 0);
    if (link->role == SKROV_LINK_SHORT_CUT)
        return fminf(sketch->room, 2 + 0.3F * sketch->room);
    return chance < 0.45F || skrov_link_touches(link, plan->end) ? sketch->room
                                                                 : 1.2F * fabsf(sketch->room) + 4;
}

/* Leads from one link of a site to the other: in an S, round a corner, or out and back. */
static void add_bend(Course *course, SkrovSketch *sketch, const SkrovSite *site,
                     const SkrovLink *const links[2], int32_t index, float room)
{
    SkrovBox core = skrov_box_grow(site->inside, -sketch->unit / 2 - 44);
    SkrovVector in = skrov_link_get_inward(links[0], index);
    SkrovVector out = skrov_link_get_inward(links[1], index);
    SkrovVector across = vector_normal(in);
    SkrovVector from = links[0]->at;
    SkrovVector to = links[1]->at;
    float length = vector_dot(vector_subtract(to, from), in);
    float side = skrov_sketch_pick_side(sketch);
    if (vector_dot(in, out) > 0.5F) {
        float depth =
            vector_dot(vector_subtract(core.centre, from), in) + skrov_box_measure(core, in);
        /* A curve swings out beyond its points. */
        depth -= sketch->is_built ? 0 : fminf(0.2F * vector_distance(from, to), 0.4F * depth);
        add_point(course, vector_along(from, in, depth), room);
        add_point(course, vector_along(to, in, depth), room);
    } else if (vector_dot(in, out) > -0.5F) {
        SkrovVector corner = vector_along(from, in, length);
        SkrovVector far = skrov_box_get_point(core, in.x + out.x, in.y + out.y);
        if (!sketch->is_built && length > 3 * sketch->unit)
            add_point(course, skrov_box_clamp(core, vector_along(from, in, 0.45F * length)), room);
        add_point(
            course,
            sketch->is_built
                ? corner
                : skrov_box_clamp(core, vector_along(corner, vector_subtract(far, corner), 0.7F)),
            room + (sketch->is_built ? 0 : 6.0F));
    } else if (sketch->is_built) {
        add_point(course, vector_along(from, in, length / 2), room);
        add_point(course, vector_along(to, out, length / 2), room);
    } else {
        int32_t swings = CLAMP((int32_t)(length / (40 + 2 * sketch->unit)), 1, 4);
        for (int32_t i = 0; i < swings; i++) {
            float share = ((float)i + 0.7F) / ((float)swings + 0.4F);
            SkrovVector at = vector_along(from, vector_subtract(to, from), share);
            add_point(course,
                      skrov_box_clamp(core, vector_along(at, across,
                                                         (i % 2 ? side : -side) * 0.4F * length /
                                                             (float)swings)),
                      room + (i % 2 ? 0 : 4.0F));
        }
    }
}

/* Follows a link from one of its sites through any bends, and returns the link that it ends with.
 */
static int32_t follow(Course *course, SkrovSketch *sketch, const SkrovPlan *plan, int32_t index,
                      int32_t at)
{
    const SkrovLink *link = &plan->links[index];
    /* A crawl is tight all along, and any other tunnel only where it crosses an edge. */
    bool is_crawl = skrov_sketch_chance(sketch, 0.4F) || link->role == SKROV_LINK_SHORT_CUT ||
                    sketch->is_built || plan->sites[link->sites[0]].kind == SKROV_SITE_SKY ||
                    plan->sites[link->sites[1]].kind == SKROV_SITE_SKY;
    float slack = is_crawl ? 0 : 4;
    float room = pick_room(sketch, plan, link);
    add_point(course, link->ends[link->sites[1] == at], room + 2 * slack);
    add_point(course, link->elbows[link->sites[1] == at], room);
    add_point(course, link->at, room);
    for (at = skrov_link_get_other(link, at); plan->sites[at].is_bend;
         at = skrov_link_get_other(link, at)) {
        int32_t both[2];
        skrov_plan_list_links(plan, at, both);
        index = both[both[0] == index];
        const SkrovLink *next = &plan->links[index];
        float next_room =
            sketch->is_built && next->role == link->role ? room : pick_room(sketch, plan, next);
        room = sketch->is_built ? fminf(room, next_room) : fmaxf(room, next_room) + slack;
        add_bend(course, sketch, &plan->sites[at], (const SkrovLink *[]){link, next}, at, room);
        link = next;
        room = next_room;
        add_point(course, link->at, room);
    }
    add_point(course, link->elbows[link->sites[1] == at], room);
    add_point(course, link->ends[link->sites[1] == at], room + 2 * slack);
    return index;
}

static void draw_course(SkrovSketch *sketch, const Course *course)
{
    SkrovPolyline line = {0};
    for (size_t i = 0; i < course->count; i++) {
        SkrovVector way = vector_subtract(course->points[MIN(i + 1, course->count - 1)],
                                          course->points[i > 0 ? i - 1 : 0]);
        float ship = skrov_sketch_measure_ship(sketch, vector_normal(vector_unit(way)));
        /* A corridor keeps its width round corners. */
        if (sketch->is_built && course->count > 3)
            ship = fmaxf(sketch->ship.x, sketch->ship.y);
        skrov_polyline_add(
            &line, course->points[i],
            fmaxf(2 * (ship + course->rooms[i]) + (sketch->is_built ? 0 : (float)ROUGH), 4));
    }
    skrov_sketch_tunnel(sketch, (SkrovPen){SKROV_CELL_AIR, true, ROUGH}, &line);
}

void skrov_sketch_tunnels(SkrovSketch *sketch, const SkrovPlan *plan)
{
    bool is_drawn[SKROV_MOST_LINKS] = {false};
    for (int32_t i = 0; i < plan->link_count; i++) {
        const SkrovLink *link = &plan->links[i];
        int32_t from = link->sites[plan->sites[link->sites[0]].is_bend];
        if (!skrov_link_is_tunnel(link) || is_drawn[i] || plan->sites[from].is_bend)
            continue;
        Course course = {0};
        skrov_sketch_turn_to(sketch, "tunnel", i);
        is_drawn[follow(&course, sketch, plan, i, from)] = true;
        draw_course(sketch, &course);
    }
}
