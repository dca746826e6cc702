/* Chambers in solid rock, joined by winding tunnels. */
#include "generate/layout/chambers.h"
#include "generate/style.h"

static void divide_cave(SkrovSketch *sketch, SkrovPlan *plan)
{
    /* Chimneys, halls or galleries. */
    static const float stretches[] = {0.55F, 1, 1.4F, 2.4F};
    float stretch = stretches[skrov_sketch_pick_index(sketch, G_N_ELEMENTS(stretches))];
    float count = skrov_sketch_count_sites(sketch) * skrov_sketch_pick(sketch, 0.55F, 1.05F);
    skrov_plan_divide(plan, sketch,
                      skrov_box_grow(skrov_box_between((SkrovVector){0}, sketch->size), -6), count,
                      stretch);
}

static void draw_cave(SkrovSketch *sketch, SkrovPlan *plan)
{
    float least = skrov_sketch_pick(sketch, 0.72F, 0.98F);
    for (SkrovSite *site = plan->sites; site < plan->sites + plan->site_count; site++) {
        if (site->is_used && !site->is_bend) {
            site->inside =
                skrov_sketch_pick_chamber(sketch, skrov_box_grow(site->box, -11), least, 1);
            skrov_sketch_chamber(sketch, site);
        }
    }
}

const SkrovStyle skrov_style_cave = {"cave",        N_("Cave"),  "rock",   .is_underground = true,
                                     .bends = 0.6F, divide_cave, draw_cave};
