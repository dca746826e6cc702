#include "tasks.h"

#include "route.h"

static bool is_vacant(const SkrovSite *site)
{
    return site->is_used && !site->pad && !site->item;
}

static bool is_dead_end(const SkrovPlan *plan, int32_t site)
{
    int32_t links[2];
    return plan->sites[site].step < 0 && skrov_plan_list_links(plan, site, links) == 1;
}

/* How far a site lies off the way. With `is_needed`, the tunnels to it become a part of that. */
static float follow_detour(SkrovPlan *plan, const SkrovPlanWays *ways, int32_t site, bool is_needed)
{
    int32_t at = site;
    while (plan->sites[at].step < 0) {
        SkrovLink *link = &plan->links[ways->links[at]];
        if (is_needed && link->role == SKROV_LINK_SIDE)
            link->role = SKROV_LINK_WAY;
        at = skrov_link_get_other(link, at);
    }
    return ways->lengths[site] - ways->lengths[at];
}

/* Puts an item in a vacant site among those that `ways` lead to: at best off the way, but by no
 * more than `reach`. NULL if there is none. */
static SkrovSite *hide(SkrovPlan *plan, SkrovSketch *sketch, const SkrovPlanWays *ways,
                       SkrovSiteItem item, float reach)
{
    int32_t best = -1;
    float most = 0;
    for (int32_t i = 0; i < plan->site_count; i++) {
        const SkrovSite *site = &plan->sites[i];
        if (!is_vacant(site) || ways->lengths[i] == INFINITY ||
            follow_detour(plan, ways, i, false) > reach)
            continue;
        float appeal = skrov_sketch_pick(sketch, 1, 2) + (site->step < 0 ? 2.0F : 0) +
                       (is_dead_end(plan, i) ? 1.0F : 0) +
                       (site->kind == SKROV_SITE_SKY ? 0 : 1.0F);
        if (appeal > most) {
            most = appeal;
            best = i;
        }
    }
    if (best < 0)
        return NULL;
    follow_detour(plan, ways, best, true);
    plan->sites[best].item = item;
    return &plan->sites[best];
}

/* ---- The missions ---- */

static void set_gems(SkrovPlan *plan, SkrovSketch *sketch)
{
    SkrovPlanWays ways = skrov_plan_find_ways(plan, plan->start, SKROV_NO_LINK);
    int32_t count = 3 + skrov_sketch_pick_index(sketch, 2);
    for (int32_t i = 0; i < count; i++) {
        if (!hide(plan, sketch, &ways, SKROV_ITEM_GEM, i < 2 ? 0.33F * sketch->distance : 0))
            plan->sites[plan->end].item = SKROV_ITEM_GEM;
    }
}

static void set_rescue(SkrovPlan *plan)
{
    plan->sites[plan->end].pad = SKROV_PAD_REST;
    plan->sites[plan->end].item = SKROV_ITEM_MINER;
}

/* No ring hangs where it would spoil the short cut. */
static void set_rings(SkrovPlan *plan)
{
    int32_t skipped[] = {0, 0};
    for (const SkrovLink *link = plan->links; link < plan->links + plan->link_count; link++) {
        for (int32_t i = 0; link->role == SKROV_LINK_SHORT_CUT && i < 2; i++)
            skipped[i] = plan->sites[link->sites[i]].step;
    }
    for (SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->step >= 0 && (site->step - skipped[0]) * (site->step - skipped[1]) >= 0)
            site->item = SKROV_ITEM_RING;
    }
    plan->sites[plan->end].pad = SKROV_PAD_NONE;
}

/* Locks a tunnel, if there is no way round it. The last door must have a switch somewhere. */
static bool lock(SkrovPlan *plan, SkrovSketch *sketch, int32_t link, bool is_last)
{
    SkrovPlanWays ways = skrov_plan_find_ways(plan, plan->start, link);
    if (ways.lengths[plan->end] < INFINITY)
        return false;
    SkrovSite *site =
        hide(plan, sketch, &ways, SKROV_ITEM_SWITCH, is_last ? 0.3F * sketch->distance : 0);
    site = site || !is_last ? site : &plan->sites[plan->start];
    if (site) {
        site->item = SKROV_ITEM_SWITCH;
        site->door = link;
        plan->links[link].door = SKROV_DOOR_SWITCHED;
    }
    return site != NULL;
}

static void set_doors(SkrovPlan *plan, SkrovSketch *sketch)
{
    bool is_timed = skrov_sketch_wants(sketch, SKROV_EXTRA_TIMED_DOOR, 0.6F);
    SkrovPlanWays ways = skrov_plan_find_ways(plan, plan->start, SKROV_NO_LINK);
    SkrovLink *last = NULL;
    for (int32_t at = plan->end; at != plan->start;) {
        int32_t index = ways.links[at];
        SkrovLink *link = &plan->links[index];
        at = skrov_link_get_other(link, at);
        if (!skrov_link_is_tunnel(link))
            continue;
        if (!last) {
            last = lock(plan, sketch, index, true) ? link : NULL;
        } else if (is_timed) {
            link->door = SKROV_DOOR_CYCLING;
            return;
        } else if (lock(plan, sketch, index, false)) {
            return;
        }
    }
    if (last && is_timed)
        last->door = SKROV_DOOR_TIMED;
}

/* It needs room, and in the sky it would be flown round. */
static float rate_for_patrol(const SkrovSite *site)
{
    return site->box.half.x * site->box.half.y * (site->kind == SKROV_SITE_SKY ? 0.02F : 1) *
           (site->pad ? 0.1F : 1) * (site->item ? 0.5F : 1);
}

static void set_patrol(SkrovPlan *plan, const SkrovSketch *sketch)
{
    SkrovSite *best = NULL;
    for (SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->step > 0 && (!best || rate_for_patrol(site) > rate_for_patrol(best)))
            best = site;
    }
    if (best)
        best->has_patrol = (!best->pad && best->kind != SKROV_SITE_SKY) ||
                           (sketch->extras.featured & SKROV_EXTRA_PATROL);
}

/* ---- Dead ends ---- */

static void leave_treasure(SkrovPlan *plan, SkrovSketch *sketch)
{
    SkrovPlanWays ways = skrov_plan_find_ways(plan, plan->start, SKROV_NO_LINK);
    bool may_have_bonus = sketch->mission == SKROV_MISSION_LAND;
    for (int32_t i = 0; i < plan->site_count; i++) {
        SkrovSite *site = &plan->sites[i];
        if (!is_vacant(site) || !is_dead_end(plan, i))
            continue;
        bool may_have_pad = skrov_sketch_chance(sketch, 0.55F) &&
                            site->kind == SKROV_SITE_CHAMBER &&
                            skrov_plan_has_floor(plan, sketch, i);
        float farness = ways.lengths[i] / ways.lengths[plan->end];
        site->item = SKROV_ITEM_SPARE_GEM;
        if (may_have_pad && may_have_bonus && farness > 0.85F && farness < 1.3F) {
            site->pad = SKROV_PAD_GOAL;
            site->item = SKROV_ITEM_BONUS;
            plan->links[ways.links[i]].role = SKROV_LINK_SHORT_CUT;
            may_have_bonus = false;
        } else if (may_have_pad && sketch->mission != SKROV_MISSION_RETURN &&
                   sketch->mission != SKROV_MISSION_RACE) {
            site->pad = SKROV_PAD_REST;
            site->item = SKROV_ITEM_SPARE_MINER;
        }
    }
}

/* Makes a dead end a part of another way, unless that one is far too short. */
static bool lead_on(SkrovPlan *plan, const SkrovSketch *sketch, int32_t site, SkrovLinkRole role,
                    float least)
{
    for (SkrovLink *link = plan->links; link < plan->links + plan->link_count; link++) {
        if (!skrov_link_touches(link, site) ||
            !plan->sites[skrov_link_get_other(link, site)].is_used ||
            !skrov_plan_can_dig(plan, sketch, link))
            continue;
        link->role = role;
        if (skrov_plan_find_ways(plan, plan->start, SKROV_NO_LINK).lengths[plan->end] >= least)
            return true;
        link->role = SKROV_LINK_UNUSED;
    }
    return false;
}

/* A game without objects has nothing to find. So a dead end leads on, gets a goal of its own behind
 * a tight tunnel, or is left out. */
static void resolve_dead_ends(SkrovPlan *plan, const SkrovSketch *sketch)
{
    SkrovPlanWays ways = skrov_plan_find_ways(plan, plan->start, SKROV_NO_LINK);
    float least = 0.6F * ways.lengths[plan->end];
    SkrovLinkRole role =
        sketch->extras.withheld & SKROV_EXTRA_SHORT_CUT ? SKROV_LINK_WAY : SKROV_LINK_SHORT_CUT;
    /* Under the sky, each loop cuts a piece of the land loose. */
    int32_t loops = sketch->is_underground ? SKROV_MOST_SITES : 1;
    for (int32_t i = 0; i < plan->site_count; i++) {
        SkrovSite *site = &plan->sites[i];
        int32_t links[2];
        if (!is_vacant(site) || site->step >= 0 || site->kind != SKROV_SITE_CHAMBER ||
            skrov_plan_list_links(plan, i, links) != 1)
            continue;
        if (loops > 0 && lead_on(plan, sketch, i, role, least)) {
            loops--;
            continue;
        }
        site->is_used = ways.lengths[i] >= least && skrov_plan_has_floor(plan, sketch, i);
        site->pad = site->is_used ? SKROV_PAD_GOAL : SKROV_PAD_NONE;
        plan->links[links[0]].role = site->is_used ? role : SKROV_LINK_UNUSED;
        /* The site before it may be a dead end now. */
        i = site->is_used ? i : -1;
    }
}

static void choose_bends(SkrovPlan *plan, SkrovSketch *sketch, float share)
{
    float usual = sketch->size.x * sketch->size.y / skrov_sketch_count_sites(sketch);
    for (int32_t i = 0; i < plan->site_count; i++) {
        SkrovSite *site = &plan->sites[i];
        int32_t links[2];
        site->is_bend = skrov_sketch_chance(sketch, share) && is_vacant(site) &&
                        !site->has_patrol && site->kind == SKROV_SITE_CHAMBER &&
                        4 * site->box.half.x * site->box.half.y < 1.5F * usual &&
                        skrov_plan_list_links(plan, i, links) == 2 &&
                        vector_distance(plan->links[links[0]].at, plan->links[links[1]].at) >
                            80 + 2 * sketch->unit;
    }
}

void skrov_plan_set_tasks(SkrovPlan *plan, SkrovSketch *sketch, float bends)
{
    if (sketch->mission == SKROV_MISSION_COLLECT)
        set_gems(plan, sketch);
    else if (sketch->mission == SKROV_MISSION_RETURN)
        set_rescue(plan);
    else if (sketch->mission == SKROV_MISSION_RACE)
        set_rings(plan);
    else if (sketch->mission == SKROV_MISSION_DOORS)
        set_doors(plan, sketch);

    if (skrov_level_get_game(sketch->model)->reads_settings) {
        leave_treasure(plan, sketch);
        /* A plain landing stays one for a game that is chosen later and has no objects. */
        if (skrov_sketch_wants(sketch, SKROV_EXTRA_PATROL,
                               sketch->mission == SKROV_MISSION_LAND ? 0 : 0.3F))
            set_patrol(plan, sketch);
    } else {
        resolve_dead_ends(plan, sketch);
    }
    choose_bends(plan, sketch, bends);
}
