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

const SkrovStyle *skrov_order_list_get_style(const SkrovOrderList *list, uint32_t index)
{
    uint32_t count = 1;
    while (skrov_styles[count])
        count++;
    return list->first.style ? list->first.style : skrov_styles[index % count];
}

SkrovGenerated *skrov_order_list_generate(const SkrovOrderList *list, uint32_t index,
                                          SkrovProgress *progress, GError **error)
{
    SkrovOrder order = list->first;
    order.style = skrov_order_list_get_style(list, index);
    order.seed = (order.seed + index) & INT32_MAX;
    order.difficulty += (int32_t)lround((double)(list->last_difficulty - order.difficulty) * index /
                                        MAX(list->count - 1, 1));

    g_autoptr(SkrovSettings) settings = skrov_settings_copy(order.settings);
    const SkrovTheme *theme = list->theme_follows_style
                                  ? skrov_theme_find_builtin(order.style->theme)
                                  : settings->look.theme;
    if (theme)
        skrov_settings_set_look(settings,
                                (SkrovDressing){theme, (int32_t)order.seed, SKROV_DEFAULT_RIM});
    order.settings = settings;
    return skrov_generate(&order, progress, error);
}
