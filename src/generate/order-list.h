/* Several levels to one description: candidates to choose among, or a pack that gets harder. */
#pragma once

#include "generator.h"

typedef struct {
    SkrovOrder first; /* with no style, the styles take turns; each level has the next seed */
    int32_t last_difficulty;
    uint32_t count;
    bool theme_follows_style;
    bool is_course; /* the missions vary, and no level brings in more than one new thing */
} SkrovOrderList;

/* A copy holds a reference to the settings. */
SkrovOrderList *skrov_order_list_copy(const SkrovOrderList *list);
void skrov_order_list_free(SkrovOrderList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkrovOrderList, skrov_order_list_free)

/* It borrows the list's settings, whose look may yet change. */
SkrovOrder skrov_order_list_get(const SkrovOrderList *list, uint32_t index);
SkrovGenerated *skrov_order_list_generate(const SkrovOrderList *list, uint32_t index,
                                          SkrovProgress *progress, GError **error);
