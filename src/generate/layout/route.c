#include "route.h"

enum {
    WALKS = 32
};

/* A mission that leaves the way, or flies it twice, has a shorter one. */
static const float way_shares[] = {[SKROV_MISSION_LAND] = 0.9F,
                                   [SKROV_MISSION_COLLECT] = 0.8F,
                                   [SKROV_MISSION_RETURN] = 0.72F,
                                   [SKROV_MISSION_RACE] = 1.1F,
                                   [SKROV_MISSION_DOORS] = 0.7F};

bool skrov_plan_can_dig(SkrovPlan *plan, const SkrovSketch *sketch, SkrovLink *link)
{
    if (link->role != SKROV_LINK_UNUSED)
        return false;
    link->role = SKROV_LINK_SIDE;
    bool keeps_floor =
        !plan->sites[link->sites[0]].pad || skrov_plan_has_floor(plan, sketch, link->sites[0]);
    link->role = SKROV_LINK_UNUSED;
    return keeps_floor;
}

/* The link that saves most of the way, without saving nearly all of it; or NULL. */
static SkrovLink *find_short_cut(SkrovPlan *plan, const SkrovSketch *sketch)
{
    SkrovPlanWays ways = skrov_plan_find_ways(plan, plan->start, SKROV_NO_LINK);
    SkrovLink *best = NULL;
    float most = 0.17F * ways.lengths[plan->end];
    for (SkrovLink *link = plan->links; link < plan->links + plan->link_count; link++) {
        bool joins_way =
            plan->sites[link->sites[0]].step >= 0 && plan->sites[link->sites[1]].step >= 0;
        /* The last tunnel is where the door goes. */
        if (!joins_way || !skrov_plan_can_dig(plan, sketch, link) ||
            (sketch->mission == SKROV_MISSION_DOORS && skrov_link_touches(link, plan->end)))
            continue;
        float saved = fabsf(ways.lengths[link->sites[0]] - ways.lengths[link->sites[1]]) -
                      skrov_plan_measure_link(plan, link);
        if (saved > most && saved < 0.65F * ways.lengths[plan->end]) {
            most = saved;
            best = link;
        }
    }
    return best;
}

/* A good way has the right length, several tunnels, and no detour that open air would cut off. */
static float judge(SkrovPlan *plan, const SkrovSketch *sketch, float walked, bool wants_short_cut)
{
    float wanted = way_shares[sketch->mission] * sketch->distance;
    float length = skrov_plan_find_ways(plan, plan->start, SKROV_NO_LINK).lengths[plan->end];
    float score = -(8 * fabsf(length - wanted) + 12 * (walked - length)) / wanted;
    int32_t tunnels = 0;
    for (int32_t i = 0; i < plan->link_count; i++)
        tunnels += plan->links[i].role == SKROV_LINK_WAY;
    const SkrovSite *start = &plan->sites[plan->start];
    const SkrovSite *end = &plan->sites[plan->end];
    score += 0.5F * (float)MIN(tunnels, 3) +
             1.5F * vector_distance(start->box.centre, end->box.centre) / length;
    score += sketch->mission == SKROV_MISSION_RACE ? 1.2F * (float)MIN(end->step, 4) : 0;
    score += start->kind == SKROV_SITE_CHAMBER ? 0 : sketch->is_built ? 0.3F : 1.5F;
    score -= end->kind == SKROV_SITE_CHAMBER ? 0 : 100;
    score -= skrov_plan_has_floor(plan, sketch, plan->start) &&
                     skrov_plan_has_floor(plan, sketch, plan->end)
                 ? 0
                 : 50;
    if (wants_short_cut && find_short_cut(plan, sketch))
        score += sketch->extras.featured & SKROV_EXTRA_SHORT_CUT ? 8 : 3.5F;
    return score;
}

/* Goes on to a site that the way has not passed. Returns the link, or NULL if there is none. */
static const SkrovLink *take_step(SkrovPlan *plan, SkrovSketch *sketch)
{
    SkrovLink *choices[SKROV_MOST_LINKS];
    size_t count = 0;
    for (SkrovLink *link = plan->links; link < plan->links + plan->link_count; link++) {
        if (skrov_link_touches(link, plan->end) &&
            plan->sites[skrov_link_get_other(link, plan->end)].step < 0)
            choices[count++] = link;
    }
    if (count == 0)
        return NULL;
    SkrovLink *link = choices[skrov_sketch_pick_index(sketch, count)];
    SkrovSite *last = &plan->sites[plan->end];
    link->role = link->role == SKROV_LINK_OPEN ? SKROV_LINK_OPEN : SKROV_LINK_WAY;
    last->pad = plan->end == plan->start ? SKROV_PAD_START : SKROV_PAD_NONE;
    plan->end = skrov_link_get_other(link, plan->end);
    plan->sites[plan->end].step = last->step + 1;
    plan->sites[plan->end].pad = SKROV_PAD_GOAL;
    return link;
}

static float lay_way(SkrovPlan *plan, SkrovSketch *sketch, bool wants_short_cut)
{
    g_autofree SkrovPlan *bare = g_memdup2(plan, sizeof *plan);
    g_autofree SkrovPlan *walk = g_new(SkrovPlan, 1);
    float best = -INFINITY;
    for (int32_t i = 0; i < WALKS; i++) {
        *walk = *bare;
        walk->start = walk->end = skrov_sketch_pick_index(sketch, walk->site_count);
        walk->sites[walk->start].step = 0;
        float luck = skrov_sketch_pick(sketch, 0, 1);
        float walked = 0;
        for (const SkrovLink *link;
             walked < 1.3F * sketch->distance && (link = take_step(walk, sketch));) {
            walked += skrov_plan_measure_link(walk, link);
            float score = luck + judge(walk, sketch, walked, wants_short_cut);
            if (score > best) {
                best = score;
                *plan = *walk;
            }
        }
    }
    return best;
}

/* Joins one more site to those that the start leads to. False if none is left. */
static bool dig_side_tunnel(SkrovPlan *plan, SkrovSketch *sketch)
{
    SkrovPlanWays ways = skrov_plan_find_ways(plan, plan->start, SKROV_NO_LINK);
    for (int32_t i = 0; i < plan->site_count; i++)
        plan->sites[i].is_used = ways.lengths[i] < INFINITY;
    SkrovLink *best = NULL;
    float least = INFINITY;
    for (SkrovLink *link = plan->links; link < plan->links + plan->link_count; link++) {
        if (plan->sites[link->sites[0]].is_used == plan->sites[link->sites[1]].is_used ||
            !skrov_plan_can_dig(plan, sketch, link))
            continue;
        /* Few would fly on past the goal. */
        float cost =
            skrov_sketch_pick(sketch, 0, 1) + (skrov_link_touches(link, plan->end) ? 1.0F : 0);
        if (cost < least) {
            least = cost;
            best = link;
        }
    }
    if (best)
        best->role = SKROV_LINK_SIDE;
    return best != NULL;
}

float skrov_plan_lay_route(SkrovPlan *plan, SkrovSketch *sketch, bool wants_short_cut)
{
    float score = lay_way(plan, sketch, wants_short_cut);
    SkrovLink *short_cut = wants_short_cut ? find_short_cut(plan, sketch) : NULL;
    if (short_cut)
        short_cut->role = SKROV_LINK_SHORT_CUT;
    while (dig_side_tunnel(plan, sketch))
        continue;
    return score;
}
