#include "order-list.h"

#include "paint/themes/themes.h"

SkrovOrderList *skrov_order_list_copy(const SkrovOrderList *list)
{
    skrov_settings_ref(list->first.settings);
    return g_memdup2(list, sizeof *list);
}

void skrov_order_list_free(SkrovOrderList *list)
{
    skrov_settings_unref(list->first.settings);
    g_free(list);
}

static const SkrovStyle *get_style(const SkrovOrderList *list, uint32_t index)
{
    uint32_t count = 1;
    while (skrov_styles[count])
        count++;
    return list->first.style ? list->first.style : skrov_styles[index % count];
}

/* The first levels of a course. Each brings in a mission or an extra. */
static const struct {
    SkrovMissionKind mission;
    uint32_t extra;
} lessons[] = {
    {SKROV_MISSION_LAND},
    {SKROV_MISSION_COLLECT},
    {SKROV_MISSION_LAND, SKROV_EXTRA_SHORT_CUT},
    {SKROV_MISSION_RETURN},
    {SKROV_MISSION_RACE},
    {SKROV_MISSION_DOORS},
    {SKROV_MISSION_COLLECT, SKROV_EXTRA_PATROL},
    {SKROV_MISSION_DOORS, SKROV_EXTRA_TIMED_DOOR},
};

static void set_lesson(SkrovOrder *order, uint32_t index)
{
    bool is_lesson = index < G_N_ELEMENTS(lessons);
    SkrovMissionKind mission =
        is_lesson ? lessons[index].mission : (SkrovMissionKind)(index % SKROV_N_MISSION_KINDS);
    order->mission =
        skrov_game_can_fly_mission(order->settings->game, mission) ? mission : SKROV_MISSION_LAND;
    order->extras.featured = is_lesson ? lessons[index].extra : 0;
    for (size_t later = index + 1; later < G_N_ELEMENTS(lessons); later++)
        order->extras.withheld |= lessons[later].extra;
}

SkrovOrder skrov_order_list_get(const SkrovOrderList *list, uint32_t index)
{
    SkrovOrder order = list->first;
    order.style = get_style(list, index);
    order.seed = (order.seed + index) & INT32_MAX;
    order.difficulty += (int32_t)lround((double)(list->last_difficulty - order.difficulty) * index /
                                        MAX(list->count - 1, 1));
    if (list->is_course)
        set_lesson(&order, index);
    return order;
}

static void give_title(SkrovLevel *level, const SkrovOrder *order)
{
    g_autofree char *title = g_strdup_printf("%s: %s", _(order->style->label),
                                             _(skrov_mission_kind_labels[order->mission]));
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(level->settings);
    settings->title = g_ref_string_new(title);
    skrov_level_set_settings(level, settings);
}

SkrovGenerated *skrov_order_list_generate(const SkrovOrderList *list, uint32_t index,
                                          SkrovProgress *progress, GError **error)
{
    SkrovOrder order = skrov_order_list_get(list, index);
    g_autoptr(SkrovSettings) settings = skrov_settings_copy(order.settings);
    const SkrovTheme *theme = list->theme_follows_style
                                  ? skrov_theme_find_builtin(order.style->theme)
                                  : settings->look.theme;
    if (theme)
        skrov_settings_set_look(settings,
                                (SkrovDressing){theme, (int32_t)order.seed, SKROV_DEFAULT_RIM});
    order.settings = settings;
    SkrovGenerated *generated = skrov_generate(&order, progress, error);
    if (generated && list->is_course)
        give_title(generated->level, &order);
    return generated;
}
