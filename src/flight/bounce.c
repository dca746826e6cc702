#include "bounce.h"

#include <math.h>

enum {
    MOST_LISTED = 12
};

SkrovBounce skrov_bounce_sum(const GArray *contacts)
{
    const SkrovContact *first = &g_array_index(contacts, SkrovContact, 0);
    SkrovBounce bounce = {
        .before = first->velocity_before,
        .after = first[contacts->len - 1].velocity_after,
        .along = first->along,
        .across = {first->velocity_before.x - first->along.x,
                   first->velocity_before.y - first->along.y},
    };
    float share = 1 / (float)contacts->len;
    for (size_t i = 0; i < contacts->len; i++) {
        bounce.push.x += first[i].push.x * share;
        bounce.push.y += first[i].push.y * share;
        bounce.spin += first[i].spin * share;
    }
    return bounce;
}

static void add_vector(GString *text, const char *name, SkrovVector v)
{
    g_string_append_printf(text, "%s: %+.3f; %+.3f\n", name, v.x, v.y);
}

static void add_bounce(GString *text, const GArray *contacts)
{
    SkrovBounce bounce = skrov_bounce_sum(contacts);
    g_string_append_printf(text, ngettext("%u pixel touches", "%u pixels touch", contacts->len),
                           contacts->len);
    g_string_append_c(text, '\n');
    add_vector(text, _("Before"), bounce.before);
    add_vector(text, _("Along"), bounce.along);
    add_vector(text, _("Across"), bounce.across);
    add_vector(text, _("After"), bounce.after);
    add_vector(text, _("Push"), bounce.push);
    g_string_append_printf(text, _("Spin: %+.4f rad/tick"), bounce.spin);
    g_string_append_c(text, '\n');
    for (size_t i = 0; i < MIN(contacts->len, MOST_LISTED); i++) {
        const SkrovContact *contact = &g_array_index(contacts, SkrovContact, i);
        g_string_append_printf(text, _("Pixel %d, %d: lever %+.1f; %+.1f"), contact->pixel.x,
                               contact->pixel.y, contact->lever.x, contact->lever.y);
        g_string_append_c(text, '\n');
    }
    if (contacts->len > MOST_LISTED)
        g_string_append(text, "…\n");
}

static double per_second(SkrovVector velocity)
{
    return SKROV_TICKS_PER_SECOND * hypot((double)velocity.x, (double)velocity.y);
}

static void add_impact(GString *text, const SkrovMoment *moment)
{
    SkrovBounce bounce = skrov_bounce_sum(moment->contacts);
    g_string_append_printf(text,
                           _("Impact at %.1f px/s into the surface and %.1f px/s along it. The "
                             "ship leaves at %.1f px/s."),
                           per_second(bounce.along), per_second(bounce.across),
                           per_second(bounce.after));
    g_string_append_c(text, '\n');
}

char *skrov_describe_contacts(const SkrovMoment *moment)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (moment->contacts->len > 0 && skrov_scene_is_swept(moment->scene))
        add_impact(text, moment);
    else if (moment->contacts->len > 0)
        add_bounce(text, moment->contacts);
    for (size_t i = 0; i < MIN(moment->hits->len, MOST_LISTED); i++) {
        const SkrovHit *hit = &g_array_index(moment->hits, SkrovHit, i);
        g_string_append_printf(text, _("The ship overlaps object %zu, whose health is now %g"),
                               hit->object + 1, moment->objects[hit->object].health);
        g_string_append_c(text, '\n');
        if (hit->repelled) {
            add_vector(text, _("The ship’s new velocity"), hit->ship_velocity);
            add_vector(text, _("The object’s new velocity"), hit->object_velocity);
        }
    }
    return text->len > 0 ? g_strndup(text->str, text->len - 1) : NULL;
}
