#include "playtest-runner.h"

#include "analysis/assessment.h"
#include "base/path.h"
#include "base/signals.h"

enum {
    QUICK_RUNS = 40,
    NO_DIFFICULTY = -1,
    LEAST_CHANGE = 3, /* smaller differences in difficulty are chance */
};

/* What is to be done next. */
typedef enum {
    STEP_QUICK,
    STEP_FULL,
    STEP_PEOPLE,
    STEP_NONE,
} Step;

struct _SkrovPlaytestRunner {
    GObject parent;
    SkrovDocument *document;
    SkrovAnalysisRunner *analysis_runner;
    /* An outdated job is waited for, so that two never hold their memory at once. */
    SkrovJob *job;
    bool outdated;
    Step step;

    SkrovPlaytest *playtest;
    bool stale, is_estimate;

    int32_t difficulty_before_edit;
    GPtrArray *recordings[SKROV_N_FLIERS];
    SkrovPeople *people[SKROV_N_FLIERS];
};

G_DEFINE_FINAL_TYPE(SkrovPlaytestRunner, skrov_playtest_runner, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
    SkrovAnalysis *analysis;
    uint32_t runs;
} PilotsJob;

typedef struct {
    SkrovPlaytest *playtest;
    char *name;
    GPtrArray *recordings[SKROV_N_FLIERS];
    SkrovPeople *people[SKROV_N_FLIERS];
} PeopleJob;

static void start_next_job(SkrovPlaytestRunner *self);

static char *dup_level_name(SkrovPlaytestRunner *self)
{
    const SkrovDiskState *disk = skrov_document_get_disk_state(self->document);
    g_autofree char *name =
        disk ? skrov_file_set_dup_level_name(disk->files)
             : skrov_level_file_dup_stem(skrov_document_get_title(self->document));
    return skrov_printable(name);
}

static void forget_people(SkrovPlaytestRunner *self)
{
    for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++)
        g_clear_pointer(&self->people[flier], skrov_people_free);
}

static void pilots_job_free(gpointer data)
{
    skrov_analysis_unref(((PilotsJob *)data)->analysis);
    g_free(data);
}

static gpointer fly_pilots(gpointer input, SkrovProgress *progress, GError **error)
{
    const PilotsJob *job = input;
    g_autoptr(SkrovAssessment) assessment =
        skrov_assessment_new_for_scene(job->analysis->scene, job->analysis);
    SkrovAssessmentRequest request = {SKROV_ASSESS_FULL_GRADE, .runs = job->runs,
                                      SKROV_PLAYTEST_SEED};
    skrov_assessment_run(assessment, request, progress, error);
    return g_steal_pointer(&assessment->playtest);
}

/* NULL if the level cannot be play-tested. */
static void set_playtest(SkrovPlaytestRunner *self, const SkrovPlaytest *playtest)
{
    g_clear_pointer(&self->playtest, skrov_playtest_unref);
    if (!playtest)
        forget_people(self);
    self->playtest = playtest ? skrov_playtest_ref(playtest) : NULL;
    self->stale = false;
    self->is_estimate = playtest && self->step == STEP_QUICK;
    self->step = playtest ? self->step + 1 : STEP_NONE;
}

static void pilots_flown(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovPlaytestRunner *self = owner;
    if (!self->outdated)
        set_playtest(self, result);
    start_next_job(self);
    g_signal_emit(self, changed_signal, 0);
}

static void people_job_free(gpointer data)
{
    PeopleJob *job = data;
    for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++) {
        g_ptr_array_unref(job->recordings[flier]);
        g_clear_pointer(&job->people[flier], skrov_people_free);
    }
    skrov_playtest_unref(job->playtest);
    g_free(job->name);
    g_free(job);
}

static gpointer fly_people(gpointer input, SkrovProgress *progress, GError **error)
{
    PeopleJob *job = input;
    for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++) {
        if (job->recordings[flier]->len == 0)
            continue;
        job->people[flier] =
            skrov_people_new(job->playtest, job->recordings[flier], job->name, progress, error);
        if (!job->people[flier])
            return NULL;
    }
    return skrov_playtest_ref(job->playtest);
}

static void people_flown(gpointer owner, gpointer input, gpointer result, const GError *error)
{
    SkrovPlaytestRunner *self = owner;
    PeopleJob *job = input;
    if (!self->outdated) {
        forget_people(self);
        for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++)
            self->people[flier] = g_steal_pointer(&job->people[flier]);
        self->step = STEP_NONE;
    }
    start_next_job(self);
    g_signal_emit(self, changed_signal, 0);
}

static void start_people_job(SkrovPlaytestRunner *self)
{
    static const SkrovJobKind kind = {fly_people, people_flown, people_job_free,
                                      (GDestroyNotify)skrov_playtest_unref};
    PeopleJob *job = g_new(PeopleJob, 1);
    *job = (PeopleJob){skrov_playtest_ref(self->playtest), dup_level_name(self)};
    for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++) {
        job->recordings[flier] = skrov_recordings_new();
        skrov_recordings_add_all(job->recordings[flier], self->recordings[flier]);
    }
    skrov_job_start(&self->job, &kind, job, self);
}

static void start_next_job(SkrovPlaytestRunner *self)
{
    static const SkrovJobKind kind = {fly_pilots, pilots_flown, pilots_job_free,
                                      (GDestroyNotify)skrov_playtest_unref};
    SkrovAnalysisStatus status = skrov_analysis_runner_get_status(self->analysis_runner);
    if (self->job || self->step == STEP_NONE || status.analysis_stale)
        return;
    self->outdated = false;
    if (self->step == STEP_PEOPLE) {
        start_people_job(self);
    } else {
        PilotsJob *job = g_new(PilotsJob, 1);
        *job = (PilotsJob){skrov_analysis_ref(status.analysis),
                           self->step == STEP_QUICK ? QUICK_RUNS : SKROV_PLAYTEST_RUNS};
        skrov_job_start(&self->job, &kind, job, self);
    }
}

static void go_back_to(SkrovPlaytestRunner *self, Step step)
{
    self->step = step;
    self->outdated = true;
    if (self->job)
        skrov_job_cancel(self->job);
}

static int32_t get_difficulty(const SkrovPlaytestRunner *self)
{
    return self->playtest && self->playtest->is_rated ? self->playtest->difficulty : NO_DIFFICULTY;
}

static void on_document_changed(SkrovPlaytestRunner *self, const SkrovChange *change)
{
    if (!(change->what & SKROV_CHANGE_FLIGHT) &&
        !(self->stale &&
          (change->what & (SKROV_CHANGE_PIXELS | SKROV_CHANGE_DETAILS | SKROV_CHANGE_SHAPES))))
        return;
    bool was_waiting = self->stale && self->step == STEP_QUICK;
    /* All pilots fail where there is no way, but that is no difficulty to compare with. */
    bool had_way = self->playtest && self->playtest->reach->goal_reachable;
    self->difficulty_before_edit = had_way ? get_difficulty(self) : NO_DIFFICULTY;
    self->stale = true;
    go_back_to(self, STEP_QUICK);
    if (!was_waiting)
        g_signal_emit(self, changed_signal, 0);
}

static void on_analysis_changed(SkrovPlaytestRunner *self)
{
    /* The results hold the ship's poses, which on a large level fill much memory. */
    if (self->playtest && !skrov_analysis_runner_get_status(self->analysis_runner).analysis) {
        g_clear_pointer(&self->playtest, skrov_playtest_unref);
        g_signal_emit(self, changed_signal, 0);
    }
    start_next_job(self);
}

SkrovPlaytestRunner *skrov_playtest_runner_new(SkrovDocument *document,
                                               SkrovAnalysisRunner *analysis_runner)
{
    SkrovPlaytestRunner *self = g_object_new(SKROV_TYPE_PLAYTEST_RUNNER, NULL);
    self->document = g_object_ref(document);
    self->analysis_runner = g_object_ref(analysis_runner);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(analysis_runner, "changed", G_CALLBACK(on_analysis_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

SkrovPlaytestStatus skrov_playtest_runner_get_status(SkrovPlaytestRunner *self)
{
    return (SkrovPlaytestStatus){
        .playtest = self->playtest,
        .people = {self->people[SKROV_FLIER_DESIGNER], self->people[SKROV_FLIER_TESTERS]},
        .stale = self->stale,
        .working = self->step != STEP_NONE,
        .is_estimate = self->is_estimate,
    };
}

char *skrov_playtest_runner_describe_change(SkrovPlaytestRunner *self)
{
    int32_t before = self->difficulty_before_edit;
    int32_t now = get_difficulty(self);
    if (self->stale || before == NO_DIFFICULTY || now == NO_DIFFICULTY)
        return NULL;
    if (ABS(now - before) < LEAST_CHANGE)
        return g_strdup(_("About as hard as before the edit"));
    return g_strdup_printf(now > before ? _("Harder since the edit: %d → %d")
                                        : _("Easier since the edit: %d → %d"),
                           before, now);
}

const SkrovMedals *skrov_playtest_runner_get_medals(SkrovPlaytestRunner *self)
{
    const SkrovMedals *own = &skrov_document_get_level(self->document)->settings->medals;
    if (skrov_medals_are_set(own))
        return own;
    return self->playtest && self->playtest->has_landing && !self->stale ? &self->playtest->medals
                                                                         : NULL;
}

uint32_t skrov_playtest_runner_get_own_best(SkrovPlaytestRunner *self)
{
    const SkrovPeople *own =
        self->stale || self->step != STEP_NONE ? NULL : self->people[SKROV_FLIER_DESIGNER];
    const SkrovRun *best = own ? skrov_results_find_landing(&own->results, 0) : NULL;
    return best ? best->end.ticks : 0;
}

void skrov_playtest_runner_stop(SkrovPlaytestRunner *self)
{
    go_back_to(self, STEP_NONE);
    g_signal_emit(self, changed_signal, 0);
}

const GPtrArray *skrov_playtest_runner_get_recordings(SkrovPlaytestRunner *self, SkrovFlier flier)
{
    return self->recordings[flier];
}

static void on_recordings_changed(SkrovPlaytestRunner *self)
{
    if (self->step >= STEP_PEOPLE && self->playtest && !self->stale)
        go_back_to(self, STEP_PEOPLE);
    start_next_job(self);
    g_signal_emit(self, changed_signal, 0);
}

void skrov_playtest_runner_add_attempt(SkrovPlaytestRunner *self, const SkrovTimeline *flight)
{
    const SkrovMoment *present = skrov_timeline_get_present(flight);
    g_autoptr(SkrovReplay) keys = skrov_timeline_dup_replay(flight);
    g_byte_array_set_size(keys, MIN(keys->len, present->tick));
    g_autofree char *name = dup_level_name(self);
    g_ptr_array_add(self->recordings[SKROV_FLIER_DESIGNER],
                    skrov_recording_new(present->scene->level, name, keys, &present->flight));
    on_recordings_changed(self);
}

void skrov_playtest_runner_add_testers(SkrovPlaytestRunner *self, const GPtrArray *recordings)
{
    skrov_recordings_renew(self->recordings[SKROV_FLIER_TESTERS], recordings);
    on_recordings_changed(self);
}

void skrov_playtest_runner_forget_testers(SkrovPlaytestRunner *self)
{
    g_ptr_array_set_size(self->recordings[SKROV_FLIER_TESTERS], 0);
    g_clear_pointer(&self->people[SKROV_FLIER_TESTERS], skrov_people_free);
    on_recordings_changed(self);
}

static void skrov_playtest_runner_finalize(GObject *object)
{
    SkrovPlaytestRunner *self = SKROV_PLAYTEST_RUNNER(object);
    skrov_job_abandon(&self->job);
    forget_people(self);
    for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++)
        g_ptr_array_unref(self->recordings[flier]);
    g_clear_pointer(&self->playtest, skrov_playtest_unref);
    g_object_unref(self->analysis_runner);
    g_object_unref(self->document);
    G_OBJECT_CLASS(skrov_playtest_runner_parent_class)->finalize(object);
}

static void skrov_playtest_runner_class_init(SkrovPlaytestRunnerClass *class)
{
    G_OBJECT_CLASS(class)->finalize = skrov_playtest_runner_finalize;
    changed_signal = skrov_signal_new(class, "changed", G_TYPE_NONE);
}

static void skrov_playtest_runner_init(SkrovPlaytestRunner *self)
{
    self->stale = true;
    self->difficulty_before_edit = NO_DIFFICULTY;
    for (SkrovFlier flier = 0; flier < SKROV_N_FLIERS; flier++)
        self->recordings[flier] = skrov_recordings_new();
}
