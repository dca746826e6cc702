#include "analysis-runner.h"

#include "analysis/assessment.h"
#include "base/signals.h"

enum {
    QUIET_MILLISECONDS = 250,
    MOST_KEPT_LANDINGS = 256,
};

/* What to ask of the autopilot next. */
typedef struct {
    bool wanted;
    bool checks_only; /* the art has changed, but nothing that a flight depends on */
    bool first;       /* any landing will do, and the last one is tried before all else */
    bool afresh;      /* the search that `skrov-cli solve` makes, so that the two agree */
    SkrovPreference preference;
    double seconds;
} SearchRequest;

struct _SkrovAnalysisRunner {
    GObject parent;
    SkrovDocument *document;
    guint timer;
    /* An outdated job is waited for, so that two never hold their memory at once. */
    SkrovJob *job;
    bool outdated;
    SearchRequest request;

    SkrovAnalysis *analysis;
    SkrovSolution *solution;
    SkrovTrack *route;
    char *verdict;
    SkrovReplay *last_landing;
    GHashTable *landings; /* by the state of the document, so that an undo finds its own again */
    uint32_t ticks_before_edit; /* of the landing then; 0 if there was none */
    SkrovPreference preference; /* the last that was asked for */
    bool analysis_stale, solution_stale;

    /* Shown in place of the verdict's landing, while it is preferred. */
    SkrovSolution *gentle;
    SkrovTrack *gentle_route;
    bool gentle_stale;

    SkrovSolution *with_all; /* the optional pickups too */
};

G_DEFINE_FINAL_TYPE(SkrovAnalysisRunner, skrov_analysis_runner, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    SkrovAssessment *assessment;
    SkrovAnalysis *earlier;
    SkrovReplay *try_first;
    SearchRequest request;
} SearchInput;

static void search_input_free(gpointer data)
{
    SearchInput *search = data;
    skrov_assessment_free(search->assessment);
    g_clear_pointer(&search->earlier, skrov_analysis_unref);
    g_clear_pointer(&search->try_first, g_byte_array_unref);
    g_free(search);
}

static void start_next_job(SkrovAnalysisRunner *self);

static gpointer analyse(gpointer input, SkrovProgress *progress, GError **error)
{
    const SearchInput *search = input;
    return skrov_assessment_run(search->assessment,
                                (SkrovAssessmentRequest){SKROV_ASSESS_CHECKS, search->earlier},
                                progress, error)
               ? skrov_analysis_ref(search->assessment->analysis)
               : NULL;
}

static void analysed(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovAnalysisRunner *self = owner;
    if (result && !self->outdated) {
        g_clear_pointer(&self->analysis, skrov_analysis_unref);
        self->analysis = skrov_analysis_ref(result);
        self->analysis_stale = false;
    }
    start_next_job(self);
}

static gpointer run_search(gpointer input, SkrovProgress *progress, GError **error)
{
    const SearchInput *search = input;
    SkrovAutopilotRequest request = {
        .preference = search->request.preference,
        .seconds = search->request.seconds,
        .first = search->request.first,
        .afresh = search->request.afresh,
        .try_first = search->try_first,
    };
    return skrov_assessment_run(search->assessment,
                                (SkrovAssessmentRequest){SKROV_ASSESS_PROOF, .search = request},
                                progress, error)
               ? skrov_solution_ref(search->assessment->solution)
               : NULL;
}

static void remember_landing(SkrovAnalysisRunner *self, const SkrovReplay *keys)
{
    g_clear_pointer(&self->last_landing, g_byte_array_unref);
    self->last_landing = skrov_replay_copy(keys);
    if (g_hash_table_size(self->landings) >= MOST_KEPT_LANDINGS)
        g_hash_table_remove_all(self->landings);
    uint64_t state = skrov_document_get_state(self->document);
    g_hash_table_insert(self->landings, g_memdup2(&state, sizeof state),
                        g_byte_array_ref(self->last_landing));
}

static void forget_gentle(SkrovAnalysisRunner *self)
{
    g_clear_pointer(&self->gentle, skrov_solution_unref);
    g_clear_pointer(&self->gentle_route, skrov_track_unref);
}

static void searched_gently(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovAnalysisRunner *self = owner;
    const SkrovSolution *solution = result;
    if (!self->outdated) {
        forget_gentle(self);
        self->gentle_stale = false;
        if (solution && solution->verdict == SKROV_VERDICT_LANDED) {
            self->gentle = skrov_solution_ref(solution);
            self->gentle_route = skrov_track_ref(((const SearchInput *)input)->assessment->route);
        }
    }
    start_next_job(self);
}

static void searched_for_all(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovAnalysisRunner *self = owner;
    if (result && !self->outdated)
        self->with_all = skrov_solution_ref(result);
    start_next_job(self);
}

/* It comes last, since it says nothing of whether the level can be beaten. */
static void start_search_for_all(SkrovAnalysisRunner *self)
{
    static const SkrovJobKind kind = {run_search, searched_for_all, search_input_free,
                                      (GDestroyNotify)skrov_solution_unref};
    g_autoptr(SkrovScene) scene = skrov_scene_new_wanting_pickups(self->analysis->scene);
    if (!scene)
        return;
    SearchInput *search = g_new(SearchInput, 1);
    *search = (SearchInput){skrov_assessment_new_for_scene(scene, NULL),
                            .try_first = skrov_replay_copy(self->solution->keys),
                            .request = {.first = true}};
    skrov_job_start(&self->job, &kind, search, self);
}

/* Takes the verdict. */
static void set_verdict(SkrovAnalysisRunner *self, char *verdict)
{
    g_clear_pointer(&self->solution, skrov_solution_unref);
    g_clear_pointer(&self->route, skrov_track_unref);
    g_free(self->verdict);
    self->verdict = verdict;
    self->solution_stale = false;
}

static void searched(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovAnalysisRunner *self = owner;
    const SearchInput *search = input;
    const SkrovSolution *solution = result;
    if (solution && !self->outdated) {
        set_verdict(self, skrov_solution_describe(solution, search->assessment->scene));
        self->solution = skrov_solution_ref(solution);
        self->route = skrov_track_ref(search->assessment->route);
        bool landed = solution->verdict == SKROV_VERDICT_LANDED;
        if (landed)
            remember_landing(self, solution->keys);
        else
            forget_gentle(self);
        /* A first landing is an answer, but it may scrape the walls or miss a new shortcut. */
        if (landed && search->request.first && !self->request.wanted)
            self->request =
                (SearchRequest){.wanted = true, .afresh = true, .preference = self->preference};
        if (landed && !self->request.wanted && !self->with_all && !self->analysis_stale)
            start_search_for_all(self);
    }
    start_next_job(self);
}

static void start_job(SkrovAnalysisRunner *self)
{
    static const SkrovJobKind analysing = {analyse, analysed, search_input_free,
                                           (GDestroyNotify)skrov_analysis_unref};
    static const SkrovJobKind searching = {run_search, searched, search_input_free,
                                           (GDestroyNotify)skrov_solution_unref};
    static const SkrovJobKind searching_gently = {run_search, searched_gently, search_input_free,
                                                  (GDestroyNotify)skrov_solution_unref};
    /* Another ship's poses are of no use, and on a large level they fill much memory. */
    const SkrovHull *hull = skrov_document_get_level(self->document)->settings->ship->hull;
    if (self->analysis && self->analysis_stale && self->analysis->scene->hull != hull)
        g_clear_pointer(&self->analysis, skrov_analysis_unref);

    SearchInput *search = g_new0(SearchInput, 1);

    if (self->analysis_stale || !self->analysis) {
        search->earlier = self->analysis ? skrov_analysis_ref(self->analysis) : NULL;
        search->assessment = skrov_assessment_new(skrov_document_get_level(self->document));
        skrov_job_start(&self->job, &analysing, search, self);
        return;
    }
    search->assessment = skrov_assessment_new_for_scene(self->analysis->scene, self->analysis);
    if (self->gentle_stale && self->preference == SKROV_PREFER_GENTLE && !self->request.first) {
        search->request = (SearchRequest){.preference = SKROV_PREFER_GENTLE};
        skrov_job_start(&self->job, &searching_gently, search, self);
        return;
    }
    uint64_t state = skrov_document_get_state(self->document);
    const SkrovReplay *known = g_hash_table_lookup(self->landings, &state);
    known = known ? known : self->last_landing;
    search->try_first = known ? skrov_replay_copy(known) : NULL;
    search->request = self->request;
    /* The verdict must not depend on whether there is a gentle landing. */
    if (search->request.preference == SKROV_PREFER_GENTLE)
        search->request.preference = SKROV_PREFER_SAFETY;
    self->request.wanted = false;
    skrov_job_start(&self->job, &searching, search, self);
}

static void start_next_job(SkrovAnalysisRunner *self)
{
    bool may_start = !self->job && !self->timer && self->request.wanted &&
                     !skrov_document_is_editing(self->document);
    char *blocker =
        may_start && !self->analysis_stale ? skrov_analysis_dup_blocker(self->analysis) : NULL;
    if (blocker) {
        set_verdict(self, blocker);
        forget_gentle(self);
        self->request.wanted = false;
    } else if (may_start && !self->analysis_stale && self->request.checks_only) {
        self->request.wanted = false;
    } else if (may_start) {
        self->outdated = false;
        start_job(self);
    }
    g_signal_emit(self, changed_signal, 0);
}

static void invalidate(SkrovAnalysisRunner *self)
{
    self->outdated = true;
    if (self->job)
        skrov_job_cancel(self->job);
}

static gboolean on_quiet(gpointer data)
{
    SkrovAnalysisRunner *self = data;
    self->timer = 0;
    start_next_job(self);
    return G_SOURCE_REMOVE;
}

static uint32_t get_landing_ticks(const SkrovAnalysisRunner *self)
{
    const SkrovSolution *solution = self->solution;
    return solution && solution->verdict == SKROV_VERDICT_LANDED ? solution->flight.ticks : 0;
}

static void on_document_changed(SkrovAnalysisRunner *self, const SkrovChange *change)
{
    bool edited =
        change->what & (SKROV_CHANGE_PIXELS | SKROV_CHANGE_SETTINGS | SKROV_CHANGE_SHAPES);
    bool was_waiting = self->analysis_stale && self->request.wanted;
    bool flies_alike = !(change->what & SKROV_CHANGE_FLIGHT);
    if (edited && flies_alike && !self->solution_stale) {
        bool searching = self->request.wanted
                             ? !self->request.checks_only
                             : self->job && !self->outdated && !self->analysis_stale;
        invalidate(self);
        self->analysis_stale = true;
        self->request = (SearchRequest){.wanted = true,
                                        .checks_only = !searching,
                                        .afresh = true,
                                        .preference = self->preference};
    } else if (edited) {
        if (!self->solution_stale)
            self->ticks_before_edit = get_landing_ticks(self);
        invalidate(self);
        self->analysis_stale = true;
        self->solution_stale = true;
        self->gentle_stale = true;
        g_clear_pointer(&self->with_all, skrov_solution_unref);
        self->request = (SearchRequest){.wanted = true, .first = true};
    }
    if (edited || self->request.wanted) {
        g_clear_handle_id(&self->timer, g_source_remove);
        self->timer = g_timeout_add(QUIET_MILLISECONDS, on_quiet, self);
    }
    if (edited && !was_waiting)
        g_signal_emit(self, changed_signal, 0);
}

SkrovAnalysisRunner *skrov_analysis_runner_new(SkrovDocument *document)
{
    SkrovAnalysisRunner *self = g_object_new(SKROV_TYPE_ANALYSIS_RUNNER, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    on_document_changed(self, &(SkrovChange){SKROV_CHANGE_PIXELS});
    return self;
}

SkrovAnalysisStatus skrov_analysis_runner_get_status(SkrovAnalysisRunner *self)
{
    bool gently = self->preference == SKROV_PREFER_GENTLE && self->gentle;
    return (SkrovAnalysisStatus){
        .analysis = self->analysis,
        .solution = self->solution,
        .shown = gently && !self->gentle_stale ? self->gentle : self->solution,
        .route = gently ? self->gentle_route : self->route,
        .route_stale = gently ? self->gentle_stale : self->solution_stale,
        .with_all = self->with_all,
        .preference = self->preference,
        .verdict = self->verdict,
        .analysis_stale = self->analysis_stale,
        .solution_stale = self->solution_stale,
        .working = self->request.wanted || (self->job && !self->outdated),
        .job = self->outdated ? NULL : self->job,
    };
}

char *skrov_analysis_runner_describe_change(SkrovAnalysisRunner *self)
{
    uint32_t ticks = get_landing_ticks(self);
    if (self->solution_stale || ticks == 0 || self->ticks_before_edit == 0)
        return NULL;
    g_autofree char *before =
        g_strdup_printf(_("%.1f s"), (double)self->ticks_before_edit / SKROV_TICKS_PER_SECOND);
    g_autofree char *after = g_strdup_printf(_("%.1f s"), (double)ticks / SKROV_TICKS_PER_SECOND);
    return g_str_equal(before, after) ? NULL : g_strdup_printf("%s → %s", before, after);
}

static void request_search(SkrovAnalysisRunner *self, SearchRequest request)
{
    if (!self->analysis_stale || !request.wanted)
        invalidate(self);
    self->request = request;
    start_next_job(self);
}

void skrov_analysis_runner_search(SkrovAnalysisRunner *self, SkrovPreference preference,
                                  double seconds)
{
    self->preference = preference;
    request_search(self,
                   (SearchRequest){.wanted = true, .preference = preference, .seconds = seconds});
}

void skrov_analysis_runner_stop(SkrovAnalysisRunner *self)
{
    request_search(self, (SearchRequest){.wanted = false});
}

void skrov_analysis_runner_offer_landing(SkrovAnalysisRunner *self, const SkrovReplay *keys)
{
    if (!self->solution_stale && self->solution && self->solution->verdict == SKROV_VERDICT_LANDED)
        return;
    remember_landing(self, keys);
    request_search(self, (SearchRequest){.wanted = true, .first = true});
}

static void skrov_analysis_runner_finalize(GObject *object)
{
    SkrovAnalysisRunner *self = SKROV_ANALYSIS_RUNNER(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    skrov_job_abandon(&self->job);
    set_verdict(self, NULL);
    forget_gentle(self);
    g_clear_pointer(&self->with_all, skrov_solution_unref);
    g_clear_pointer(&self->analysis, skrov_analysis_unref);
    g_clear_pointer(&self->last_landing, g_byte_array_unref);
    g_hash_table_unref(self->landings);
    g_object_unref(self->document);
    G_OBJECT_CLASS(skrov_analysis_runner_parent_class)->finalize(object);
}

static void skrov_analysis_runner_class_init(SkrovAnalysisRunnerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_analysis_runner_finalize;
    changed_signal = skrov_signal_new(class, "changed", G_TYPE_NONE);
}

static void skrov_analysis_runner_init(SkrovAnalysisRunner *self)
{
    self->preference = SKROV_PREFER_GENTLE;
    self->landings = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                                           (GDestroyNotify)g_byte_array_unref);
}
