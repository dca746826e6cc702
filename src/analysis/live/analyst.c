#include "analyst.h"

#include "level/signals.h"

enum {
    QUIET_MILLISECONDS = 250
};

/* What to ask of the autopilot next. */
typedef struct {
    bool wanted;
    bool first;  /* any landing will do, and the last one is tried before all else */
    bool afresh; /* the search that `skrov-cli solve` makes, so that the two agree */
    SkrovPreference preference;
    double seconds;
} Wish;

struct _SkrovAnalyst {
    GObject parent;
    SkrovDocument *document;
    guint timer;
    /* A job that an edit has overtaken is waited for, so that two never hold their memory at once.
     */
    SkrovJob *job;
    bool overtaken;
    Wish wish;

    SkrovAnalysis *analysis;
    SkrovSolution *solution;
    SkrovTrack *route;
    char *verdict;
    SkrovReplay *last_landing;
    uint32_t ticks_before_edit; /* of the landing then; 0 if there was none */
    SkrovPreference preference; /* the last that was asked for */
    bool analysis_stale, solution_stale;
};

G_DEFINE_FINAL_TYPE(SkrovAnalyst, skrov_analyst, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    SkrovScene *scene;
    SkrovAnalysis *analysis; /* the previous one, or for a search the scene's */
    SkrovReplay *try_first;
    Wish wish;
    SkrovTrack *route; /* a search's second result */
} Question;

static void question_free(gpointer data)
{
    Question *question = data;
    skrov_scene_unref(question->scene);
    g_clear_pointer(&question->analysis, skrov_analysis_unref);
    g_clear_pointer(&question->try_first, g_byte_array_unref);
    g_clear_pointer(&question->route, skrov_track_unref);
    g_free(question);
}

static void carry_on(SkrovAnalyst *self);

static gpointer analyse(gpointer input, SkrovProgress *progress, GError **error)
{
    const Question *question = input;
    return skrov_analysis_new(question->scene, question->analysis, progress, error);
}

static void analysed(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovAnalyst *self = owner;
    if (result && !self->overtaken) {
        g_clear_pointer(&self->analysis, skrov_analysis_unref);
        self->analysis = skrov_analysis_ref(result);
        self->analysis_stale = false;
    }
    carry_on(self);
}

static gpointer search(gpointer input, SkrovProgress *progress, GError **error)
{
    Question *question = input;
    SkrovAutopilotRequest request = {
        .scene = question->scene,
        .reach = question->analysis->reach,
        .preference = question->wish.preference,
        .seconds = question->wish.seconds,
        .first = question->wish.first,
        .afresh = question->wish.afresh,
        .try_first = question->try_first,
        .progress = progress,
    };
    SkrovSolution *solution = skrov_autopilot_solve(&request, error);
    if (solution)
        question->route = skrov_track_new(question->scene, NULL, solution->keys, progress, error);
    if (solution && !question->route)
        g_clear_pointer(&solution, skrov_solution_unref);
    return solution;
}

static void remember_landing(SkrovAnalyst *self, const SkrovReplay *keys)
{
    g_clear_pointer(&self->last_landing, g_byte_array_unref);
    self->last_landing = skrov_replay_copy(keys);
}

/* Takes the verdict. */
static void conclude(SkrovAnalyst *self, char *verdict)
{
    g_clear_pointer(&self->solution, skrov_solution_unref);
    g_clear_pointer(&self->route, skrov_track_unref);
    g_free(self->verdict);
    self->verdict = verdict;
    self->solution_stale = false;
}

static void searched(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovAnalyst *self = owner;
    const Question *question = input;
    const SkrovSolution *solution = result;
    if (solution && !self->overtaken) {
        conclude(self, skrov_solution_describe(solution, question->scene));
        self->solution = skrov_solution_ref(solution);
        self->route = skrov_track_ref(question->route);
        bool landed = solution->verdict == SKROV_VERDICT_LANDED;
        if (landed)
            remember_landing(self, solution->keys);
        /* A first landing is an answer, but it may scrape the walls or miss a new shortcut. */
        if (landed && question->wish.first && !self->wish.wanted)
            self->wish = (Wish){.wanted = true, .afresh = true, .preference = self->preference};
    }
    carry_on(self);
}

/* Without these there is nothing to search for, and the finding says more than the autopilot. */
static const char *find_hindrance(const SkrovAnalysis *analysis)
{
    static const char *const ids[] = {"no-spawn", "no-goal", "spawn-blocked", "missing-sprite"};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        const SkrovFinding *finding = skrov_analysis_find(analysis, ids[i]);
        if (finding)
            return finding->message;
    }
    return analysis->too_large;
}

static void start_job(SkrovAnalyst *self)
{
    static const SkrovJobKind analysing = {analyse, analysed, question_free,
                                           (GDestroyNotify)skrov_analysis_unref};
    static const SkrovJobKind searching = {search, searched, question_free,
                                           (GDestroyNotify)skrov_solution_unref};
    /* Another ship's poses are of no use, and on a large level they fill much memory. */
    const SkrovHull *hull = skrov_document_get_level(self->document)->settings->ship->hull;
    if (self->analysis && self->analysis_stale && self->analysis->scene->hull != hull)
        g_clear_pointer(&self->analysis, skrov_analysis_unref);

    Question *question = g_new0(Question, 1);
    question->analysis = self->analysis ? skrov_analysis_ref(self->analysis) : NULL;
    if (self->analysis_stale || !self->analysis) {
        question->scene = skrov_scene_new(skrov_document_get_level(self->document));
        skrov_job_start(&self->job, &analysing, question, self);
        return;
    }
    question->scene = skrov_scene_ref(self->analysis->scene);
    question->try_first = self->last_landing ? skrov_replay_copy(self->last_landing) : NULL;
    question->wish = self->wish;
    self->wish.wanted = false;
    skrov_job_start(&self->job, &searching, question, self);
}

static void carry_on(SkrovAnalyst *self)
{
    bool may_start = !self->job && !self->timer && self->wish.wanted &&
                     !skrov_document_is_editing(self->document);
    const char *hindrance =
        may_start && !self->analysis_stale ? find_hindrance(self->analysis) : NULL;
    if (hindrance) {
        conclude(self, g_strdup(hindrance));
        self->wish.wanted = false;
    } else if (may_start) {
        self->overtaken = false;
        start_job(self);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void overtake(SkrovAnalyst *self)
{
    self->overtaken = true;
    if (self->job)
        skrov_job_cancel(self->job);
}

static gboolean on_quiet(gpointer data)
{
    SkrovAnalyst *self = data;
    self->timer = 0;
    carry_on(self);
    return G_SOURCE_REMOVE;
}

static uint32_t get_landing_ticks(const SkrovAnalyst *self)
{
    const SkrovSolution *solution = self->solution;
    return solution && solution->verdict == SKROV_VERDICT_LANDED ? solution->flight.ticks : 0;
}

static void on_document_changed(SkrovAnalyst *self, SkrovChange change)
{
    bool edited = change & (SKROV_CHANGE_PIXELS | SKROV_CHANGE_SETTINGS);
    bool was_waiting = self->analysis_stale && self->wish.wanted;
    if (edited) {
        if (!self->solution_stale)
            self->ticks_before_edit = get_landing_ticks(self);
        overtake(self);
        self->analysis_stale = true;
        self->solution_stale = true;
        self->wish = (Wish){.wanted = true, .first = true};
    }
    if (edited || self->wish.wanted) {
        g_clear_handle_id(&self->timer, g_source_remove);
        self->timer = g_timeout_add(QUIET_MILLISECONDS, on_quiet, self);
    }
    if (edited && !was_waiting)
        g_signal_emit(self, changed_signal, 0);
}

SkrovAnalyst *skrov_analyst_new(SkrovDocument *document)
{
    SkrovAnalyst *self = g_object_new(SKROV_TYPE_ANALYST, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self, SKROV_CHANGE_PIXELS);
    return self;
}

SkrovOpinion skrov_analyst_get_opinion(SkrovAnalyst *self)
{
    return (SkrovOpinion){
        .analysis = self->analysis,
        .solution = self->solution,
        .route = self->route,
        .verdict = self->verdict,
        .analysis_stale = self->analysis_stale,
        .solution_stale = self->solution_stale,
        .working = self->wish.wanted || (self->job && !self->overtaken),
        .job = self->overtaken ? NULL : self->job,
    };
}

char *skrov_analyst_describe_change(SkrovAnalyst *self)
{
    uint32_t ticks = get_landing_ticks(self);
    if (self->solution_stale || ticks == 0 || self->ticks_before_edit == 0)
        return NULL;
    g_autofree char *before =
        g_strdup_printf(_("%.1f s"), (double)self->ticks_before_edit / SKROV_TICKS_PER_SECOND);
    g_autofree char *after = g_strdup_printf(_("%.1f s"), (double)ticks / SKROV_TICKS_PER_SECOND);
    return g_str_equal(before, after) ? NULL : g_strdup_printf("%s → %s", before, after);
}

static void wish_for(SkrovAnalyst *self, Wish wish)
{
    if (!self->analysis_stale || !wish.wanted)
        overtake(self);
    self->wish = wish;
    carry_on(self);
}

void skrov_analyst_search(SkrovAnalyst *self, SkrovPreference preference, double seconds)
{
    self->preference = preference;
    wish_for(self, (Wish){.wanted = true, .preference = preference, .seconds = seconds});
}

void skrov_analyst_stop(SkrovAnalyst *self)
{
    wish_for(self, (Wish){.wanted = false});
}

void skrov_analyst_offer_landing(SkrovAnalyst *self, const SkrovReplay *keys)
{
    if (!self->solution_stale && self->solution && self->solution->verdict == SKROV_VERDICT_LANDED)
        return;
    remember_landing(self, keys);
    wish_for(self, (Wish){.wanted = true, .first = true});
}

static void skrov_analyst_finalize(GObject *object)
{
    SkrovAnalyst *self = SKROV_ANALYST(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    skrov_job_abandon(&self->job);
    conclude(self, NULL);
    g_clear_pointer(&self->analysis, skrov_analysis_unref);
    g_clear_pointer(&self->last_landing, g_byte_array_unref);
    g_object_unref(self->document);
    G_OBJECT_CLASS(skrov_analyst_parent_class)->finalize(object);
}

static void skrov_analyst_class_init(SkrovAnalystClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_analyst_finalize;
    changed_signal = skrov_signal_new(class, "changed", G_TYPE_NONE);
}

static void skrov_analyst_init(SkrovAnalyst *self)
{
}
