#include "bonuses.h"

enum {
    FEWEST_TRIES = 24
};

static bool is_bonus(const SkrovScene *scene, size_t object)
{
    return scene->behaviours[object].role == SKROV_ROLE_BONUS;
}

static void rate_ways(SkrovBonusRating *bonus, SkrovTrial trial, uint32_t tries)
{
    SkrovScore scores[SKROV_N_PILOTS];
    for (SkrovPilotKind pilot = 0; pilot < SKROV_N_PILOTS; pilot++) {
        float skill = (float)skrov_pilots[pilot].skill;
        g_autoptr(SkrovPractice) practice = skrov_practice_new(trial, (SkrovPilot){skill, 1});
        g_auto(SkrovResults) results = skrov_practice_fly(practice, tries);
        scores[pilot] = skrov_score_new(skill, practice, &results);
    }
    bonus->difficulty = skrov_difficulty_find(trial, scores, SKROV_N_PILOTS).value;
}

/* The flight must do all that the play-test's must, but end on this bonus instead of any other. */
static void rate(SkrovBonusRating *bonus, const SkrovPlaytest *playtest, uint32_t tries,
                 const SkrovProgress *progress)
{
    SkrovScene scene = *playtest->scene;
    g_autofree bool *wanted = g_new(bool, scene.object_count);
    for (size_t i = 0; i < scene.object_count; i++)
        wanted[i] = is_bonus(&scene, i) ? i == bonus->object : scene.wanted[i];
    if (memcmp(wanted, scene.wanted, scene.object_count * sizeof *wanted) == 0) {
        bonus->has_way = playtest->ways->list->len > 0;
        bonus->difficulty = playtest->difficulty;
        return;
    }
    scene.wanted = wanted;
    SkrovChart chart = *playtest->ways->chart;
    chart.scene = &scene;
    g_autoptr(GPtrArray) list = skrov_ways_list(&chart, progress);
    bonus->has_way = list->len > 0;
    if (bonus->has_way)
        rate_ways(bonus, (SkrovTrial){&(SkrovWays){&chart, list}, playtest->seed, progress}, tries);
}

static void clear_rating(gpointer bonus)
{
    g_free(((SkrovBonusRating *)bonus)->name);
}

GArray *skrov_bonuses_rate(const SkrovPlaytest *playtest, const SkrovProgress *progress)
{
    const SkrovScene *scene = playtest->scene;
    GArray *bonuses = g_array_new(FALSE, FALSE, sizeof(SkrovBonusRating));
    g_array_set_clear_func(bonuses, clear_rating);
    for (size_t i = 0; playtest->is_rated && i < scene->object_count; i++) {
        if (!is_bonus(scene, i))
            continue;
        SkrovBonusRating bonus = {i, skrov_settings_dup_object_name(scene->level->settings, i),
                                  scene->behaviours[i].score};
        g_array_append_val(bonuses, bonus);
    }
    /* They share about as many tries as the level's own rating takes. */
    uint32_t runs = playtest->pilots[0].runs->len;
    uint32_t tries = MAX(runs / (bonuses->len + 1), MIN(runs, FEWEST_TRIES));
    for (guint i = 0; i < bonuses->len && !skrov_progress_is_cancelled(progress); i++)
        rate(&g_array_index(bonuses, SkrovBonusRating, i), playtest, tries, progress);
    return bonuses;
}

char *skrov_bonus_dup_title(const SkrovBonusRating *bonus)
{
    g_autofree char *name = skrov_printable(bonus->name);
    return g_strdup_printf(ngettext("%s, %d point", "%s, %d points", (gulong)llabs(bonus->score)),
                           name, bonus->score);
}

char *skrov_bonus_describe(const SkrovBonusRating *bonus)
{
    return bonus->has_way ? skrov_difficulty_format(bonus->difficulty)
                          : g_strdup(_("The pilots find no way to land on it"));
}
