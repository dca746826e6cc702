/* A level before it is drawn: rectangular sites, and links between those that touch. */
#pragma once

#include "sketch.h"

enum {
    SKROV_MOST_SITES = 36,
    SKROV_MOST_LINKS = 3 * SKROV_MOST_SITES, /* which no division of a plane exceeds */
    SKROV_NO_LINK = -1,
};

typedef enum {
    SKROV_SITE_CHAMBER, /* a hollow in rock */
    SKROV_SITE_VALLEY,  /* a hollow that is open to the sky above it */
    SKROV_SITE_SKY,
} SkrovSiteKind;

typedef enum {
    SKROV_PAD_NONE,
    SKROV_PAD_START,
    SKROV_PAD_GOAL,
    SKROV_PAD_REST, /* for a miner to stand on */
} SkrovSitePad;

typedef enum {
    SKROV_ITEM_NONE,
    SKROV_ITEM_GEM, /* these two are required */
    SKROV_ITEM_MINER,
    SKROV_ITEM_SPARE_GEM,
    SKROV_ITEM_SPARE_MINER,
    SKROV_ITEM_BONUS,
    SKROV_ITEM_RING,
    SKROV_ITEM_SWITCH,
} SkrovSiteItem;

typedef struct {
    SkrovBox box;
    SkrovSiteKind kind;

    /* From the route. */
    bool is_used;
    int32_t step; /* along the way, from 0; -1 off it */
    bool is_bend; /* it has no chamber, but a tunnel winds through */
    SkrovSitePad pad;
    SkrovSiteItem item;
    int32_t door; /* the link that its switch opens */
    bool has_patrol;

    /* From the drawing. */
    SkrovBox inside;   /* round its air */
    SkrovVector floor; /* the middle of its pad's top */
} SkrovSite;

typedef enum {
    SKROV_LINK_UNUSED,
    SKROV_LINK_OPEN, /* there is nothing but air between the sites */
    SKROV_LINK_WAY,  /* a tunnel that the mission leads through */
    SKROV_LINK_SHORT_CUT,
    SKROV_LINK_SIDE,
} SkrovLinkRole;

typedef enum {
    SKROV_DOOR_NONE,
    SKROV_DOOR_SWITCHED,
    SKROV_DOOR_TIMED, /* its switch holds it open for a while */
    SKROV_DOOR_CYCLING,
} SkrovLinkDoor;

typedef struct {
    int32_t sites[2];
    SkrovBox edge;    /* the part of the edge between them that it may cross */
    SkrovVector at;   /* on that */
    SkrovVector axis; /* from the first to the second: to the right, or down */
    SkrovLinkRole role;
    SkrovLinkDoor door;
    SkrovVector ends[2];   /* of its tunnel, in the air of each site */
    SkrovVector elbows[2]; /* where that turns towards them; `at` if it does not */
} SkrovLink;

typedef struct {
    SkrovSite sites[SKROV_MOST_SITES];
    SkrovLink links[SKROV_MOST_LINKS];
    int32_t site_count, link_count;
    int32_t start, end; /* of the way */
} SkrovPlan;

/* The shortest side that a site may have. */
float skrov_sketch_get_least_side(const SkrovSketch *sketch);
/* How many sites of the usual size the level has room for. */
float skrov_sketch_count_sites(const SkrovSketch *sketch);

void skrov_plan_add_site(SkrovPlan *plan, SkrovBox box, SkrovSiteKind kind);

/* Fills a box with up to `count` chambers of different sizes, which tend to be `stretch` times as
 * wide as high. In a large level they are smallest round one place, where the way will be. */
void skrov_plan_divide(SkrovPlan *plan, SkrovSketch *sketch, SkrovBox box, float count,
                       float stretch);

/* Links all sites that have enough of an edge in common. */
void skrov_plan_link(SkrovPlan *plan, SkrovSketch *sketch);

/* Moves each link along its edge, to where it lies best between the `inside` of its sites. */
void skrov_plan_align_links(SkrovPlan *plan);

/* The middle line of a hollow, which is what tunnels make for. */
SkrovBox skrov_site_get_spine(const SkrovSite *site);

/* The shortest ways from one site along the links that are used. */
typedef struct {
    float lengths[SKROV_MOST_SITES]; /* INFINITY where there is none */
    int32_t links[SKROV_MOST_SITES]; /* the last of each, or SKROV_NO_LINK */
} SkrovPlanWays;

/* `without` is a link to leave out, or SKROV_NO_LINK. */
SkrovPlanWays skrov_plan_find_ways(const SkrovPlan *plan, int32_t from, int32_t without);
float skrov_plan_measure_link(const SkrovPlan *plan, const SkrovLink *link);

/* Returns how many links of a site are used, and puts the first two in `found`. */
int32_t skrov_plan_list_links(const SkrovPlan *plan, int32_t site, int32_t found[2]);

/* Whether the tunnels that lead down from a site leave room for a pad. */
bool skrov_plan_has_floor(const SkrovPlan *plan, const SkrovSketch *sketch, int32_t site);

static inline bool skrov_link_touches(const SkrovLink *link, int32_t site)
{
    return link->sites[0] == site || link->sites[1] == site;
}

static inline int32_t skrov_link_get_other(const SkrovLink *link, int32_t site)
{
    return link->sites[link->sites[0] == site];
}

static inline bool skrov_link_is_tunnel(const SkrovLink *link)
{
    return link->role != SKROV_LINK_UNUSED && link->role != SKROV_LINK_OPEN;
}

/* The direction in which the link leads into one of its sites. */
static inline SkrovVector skrov_link_get_inward(const SkrovLink *link, int32_t site)
{
    return vector_scale(link->axis, link->sites[1] == site ? 1 : -1);
}
