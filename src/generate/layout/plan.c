#include "plan.h"

enum {
    MOST_DIVIDED = 16 /* sites, so that a large level has no more shapes than one can work with */
};

float skrov_sketch_get_least_side(const SkrovSketch *sketch)
{
    return 85 + 2.3F * sketch->unit;
}

float skrov_sketch_count_sites(const SkrovSketch *sketch)
{
    float side = 190 + 2.6F * sketch->unit;
    return sketch->size.x * sketch->size.y / (side * side);
}

void skrov_plan_add_site(SkrovPlan *plan, SkrovBox box, SkrovSiteKind kind)
{
    g_assert(plan->site_count < SKROV_MOST_SITES);
    plan->sites[plan->site_count++] = (SkrovSite){box, kind, .step = -1, .inside = box};
}

static void split(SkrovPlan *plan, SkrovSketch *sketch, SkrovSite *site, float stretch)
{
    float least = skrov_sketch_get_least_side(sketch);
    SkrovBox box = site->box;
    /* The first cut is upright in a narrow level, or every floor would have a shaft in it. */
    bool is_upright =
        box.half.x >= least && (box.half.y < least || box.half.x > stretch * box.half.y ||
                                (plan->site_count == 1 && box.half.x < 2 * least));
    if (fmaxf(box.half.x, box.half.y) > 2.1F * fminf(box.half.x, box.half.y) &&
        plan->site_count > 1)
        is_upright = box.half.x > box.half.y;
    float half = is_upright ? box.half.x : box.half.y;
    float cut = skrov_sketch_pick(sketch, -1, 1) * fminf(1 - least / half, 0.5F);
    site->box = site->inside = skrov_box_between(skrov_box_get_point(box, -1, -1),
                                                 is_upright ? skrov_box_get_point(box, cut, 1)
                                                            : skrov_box_get_point(box, 1, cut));
    skrov_plan_add_site(plan,
                        skrov_box_between(is_upright ? skrov_box_get_point(box, cut, -1)
                                                     : skrov_box_get_point(box, -1, cut),
                                          skrov_box_get_point(box, 1, 1)),
                        SKROV_SITE_CHAMBER);
}

void skrov_plan_divide(SkrovPlan *plan, SkrovSketch *sketch, SkrovBox box, float count,
                       float stretch)
{
    float least = skrov_sketch_get_least_side(sketch);
    SkrovVector share = skrov_sketch_pick_vector(sketch, -0.5F, 0.5F);
    SkrovVector focus = skrov_box_get_point(box, share.x, share.y);
    float weights[SKROV_MOST_SITES] = {1};
    skrov_plan_add_site(plan, box, SKROV_SITE_CHAMBER);
    while ((float)plan->site_count < CLAMP(count, 2, MOST_DIVIDED)) {
        int32_t best = -1;
        float most = 0;
        for (int32_t i = 0; i < plan->site_count; i++) {
            SkrovBox own = plan->sites[i].box;
            float away = vector_distance(focus, skrov_box_clamp(own, focus)) / (20 * sketch->unit);
            float longer = fmaxf(own.half.x, own.half.y);
            float need = weights[i] * fmaxf(own.half.x * own.half.y, longer * longer / 2) /
                         (1 + away * away * away);
            if (longer >= least && need > most) {
                most = need;
                best = i;
            }
        }
        if (best < 0)
            break;
        split(plan, sketch, &plan->sites[best], stretch);
        weights[best] = skrov_sketch_pick(sketch, 0.5F, 1.5F);
        weights[plan->site_count - 1] = skrov_sketch_pick(sketch, 0.5F, 1.5F);
    }
}

static void try_link(SkrovPlan *plan, SkrovSketch *sketch, SkrovLink link)
{
    const SkrovSite *first = &plan->sites[link.sites[0]];
    const SkrovSite *second = &plan->sites[link.sites[1]];
    SkrovVector from = skrov_box_get_point(second->box, -1, -1);
    SkrovVector to = skrov_box_get_point(first->box, 1, 1);
    if (fabsf(vector_dot(vector_subtract(to, from), link.axis)) > 1)
        return;
    SkrovBox edge =
        skrov_box_between(skrov_box_clamp(first->box, from), skrov_box_clamp(second->box, to));
    bool is_shaft = link.axis.y > 0;
    bool has_valley = first->kind == SKROV_SITE_VALLEY || second->kind == SKROV_SITE_VALLEY;
    bool has_sky = first->kind == SKROV_SITE_SKY || second->kind == SKROV_SITE_SKY;
    bool is_open = has_sky && (first->kind == second->kind || (has_valley && is_shaft));
    float spare =
        (is_shaft ? edge.half.x : edge.half.y) - sketch->unit / 2 - (is_open ? 10.0F : 42.0F);
    if (spare < 0 || (has_sky && has_valley && !is_open) || plan->link_count == SKROV_MOST_LINKS)
        return;
    link.role = is_open ? SKROV_LINK_OPEN : SKROV_LINK_UNUSED;
    link.at = vector_along(edge.centre, vector_normal(link.axis),
                           is_open ? 0 : skrov_sketch_pick(sketch, -0.85F, 0.85F) * spare);
    link.edge = (SkrovBox){edge.centre, {link.axis.y * spare, link.axis.x * spare}};
    plan->links[plan->link_count++] = link;
}

void skrov_plan_link(SkrovPlan *plan, SkrovSketch *sketch)
{
    for (int32_t first = 0; first < plan->site_count; first++) {
        for (int32_t second = 0; second < plan->site_count; second++) {
            try_link(plan, sketch, (SkrovLink){{first, second}, .axis = {1, 0}});
            try_link(plan, sketch, (SkrovLink){{first, second}, .axis = {0, 1}});
        }
    }
}

SkrovBox skrov_site_get_spine(const SkrovSite *site)
{
    return skrov_box_grow(site->inside, -0.8F * fminf(site->inside.half.x, site->inside.half.y));
}

static SkrovVector draw_near(const SkrovSite *site, SkrovVector at)
{
    return site->kind == SKROV_SITE_SKY || site->is_bend
               ? at
               : skrov_box_clamp(skrov_site_get_spine(site), at);
}

void skrov_plan_align_links(SkrovPlan *plan)
{
    for (SkrovLink *link = plan->links; link < plan->links + plan->link_count; link++) {
        const SkrovSite *first = &plan->sites[link->sites[0]];
        SkrovVector one = draw_near(&plan->sites[link->sites[1]], draw_near(first, link->at));
        SkrovVector other = draw_near(first, one);
        if (link->role != SKROV_LINK_OPEN)
            link->at = skrov_box_clamp(link->edge, vector_scale(vector_add(one, other), 0.5F));
        link->ends[0] = link->ends[1] = link->elbows[0] = link->elbows[1] = link->at;
    }
}

float skrov_plan_measure_link(const SkrovPlan *plan, const SkrovLink *link)
{
    /* A flight cuts the corners. */
    return 0.85F * (vector_distance(plan->sites[link->sites[0]].box.centre, link->at) +
                    vector_distance(plan->sites[link->sites[1]].box.centre, link->at));
}

SkrovPlanWays skrov_plan_find_ways(const SkrovPlan *plan, int32_t from, int32_t without)
{
    SkrovPlanWays ways;
    for (int32_t i = 0; i < SKROV_MOST_SITES; i++) {
        ways.lengths[i] = i == from ? 0 : INFINITY;
        ways.links[i] = SKROV_NO_LINK;
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int32_t i = 0; i < 2 * plan->link_count; i++) {
            const SkrovLink *link = &plan->links[i / 2];
            if (link->role == SKROV_LINK_UNUSED || i / 2 == without)
                continue;
            int32_t to = link->sites[1 - i % 2];
            float length = ways.lengths[link->sites[i % 2]] + skrov_plan_measure_link(plan, link);
            if (length < ways.lengths[to]) {
                ways.lengths[to] = length;
                ways.links[to] = i / 2;
                has_changed = true;
            }
        }
    }
    return ways;
}

int32_t skrov_plan_list_links(const SkrovPlan *plan, int32_t site, int32_t found[2])
{
    int32_t count = 0;
    for (int32_t i = 0; i < plan->link_count; i++) {
        if (plan->links[i].role == SKROV_LINK_UNUSED || !skrov_link_touches(&plan->links[i], site))
            continue;
        if (count < 2)
            found[count] = i;
        count++;
    }
    return count;
}

bool skrov_plan_has_floor(const SkrovPlan *plan, const SkrovSketch *sketch, int32_t site)
{
    int32_t shafts = 0;
    for (const SkrovLink *link = plan->links; link < plan->links + plan->link_count; link++) {
        if (link->sites[0] != site || link->axis.y == 0)
            continue;
        if (plan->sites[link->sites[1]].kind == SKROV_SITE_VALLEY)
            return false;
        shafts += skrov_link_is_tunnel(link);
    }
    return shafts == 0 || (shafts == 1 && plan->sites[site].kind == SKROV_SITE_SKY &&
                           plan->sites[site].box.half.x > 110 + 2.5F * sketch->unit);
}
