/* Generating against one play-test, and a pack of 100 levels against one of 10. The argument is
 * skrov-cli. */
#include "support/fixtures.h"
#include "support/scratch.h"
#include "timing.h"

#include <sys/resource.h>
#include <sys/wait.h>

typedef struct {
    const char *const *arguments;
    const char *folder;
    double kilobytes; /* at the most */
} Command;

static void run(gpointer data)
{
    Command *command = data;
    GPid child;
    int status;
    struct rusage usage;
    if (!g_spawn_async(command->folder, (char **)command->arguments, NULL,
                       G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL, NULL, NULL, &child,
                       NULL) ||
        wait4(child, &status, 0, &usage) != child || status != 0)
        g_error("%s failed", command->arguments[1]);
    command->kilobytes = (double)usage.ru_maxrss;
}

static double time_once(Command *command)
{
    gint64 start = g_get_monotonic_time();
    run(command);
    return (double)(g_get_monotonic_time() - start) / G_TIME_SPAN_SECOND;
}

static void measure_generating(const char *cli, const char *folder, const char *style)
{
    static const char *const difficulties[] = {"20", "35", "50", "65", "80"};
    BenchTimes worst = {0, 1};
    for (size_t i = 0; i < G_N_ELEMENTS(difficulties); i++) {
        Command generate = {(const char *[]){cli, "generate", "-o", "level.png", "--style", style,
                                             "--difficulty", difficulties[i], NULL},
                            folder};
        Command playtest = {(const char *[]){cli, "playtest", "level.png", NULL}, folder};
        BenchTimes times = {time_once(&generate)};
        times.baseline = time_once(&playtest);
        worst = times.ours / times.baseline > worst.ours / worst.baseline ? times : worst;
    }
    g_autofree char *what = g_strdup_printf(
        "generating a %s at the slowest of five difficulties, against a play-test of it", style);
    bench_expect_cost(what, worst, 15);
}

static void write_pack(Scratch *scratch, const char *name, int32_t count)
{
    g_autoptr(GString) text = g_string_new("{\"version\": 1, \"levels\": [");
    g_autofree char *source = fixture_path("faults", "clean.png");
    for (int32_t i = 0; i < count; i++) {
        g_autofree char *level = g_strdup_printf("%d.png", i);
        scratch_copy(scratch, source, level);
        g_string_append_printf(text, "\"%s\",", level);
    }
    scratch_write(scratch, name, g_string_append(text, "]}")->str, -1);
}

int main(int argc, char **argv)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *cli = g_canonicalize_filename(argv[1], NULL);
    const char *folder = scratch_get_folder(scratch);
    static const char *const styles[] = {"cave", "canyon", "station", "islands"};
    for (size_t i = 0; i < G_N_ELEMENTS(styles); i++)
        measure_generating(cli, folder, styles[i]);

    write_pack(scratch, "10.skrov-pack.json", 10);
    write_pack(scratch, "100.skrov-pack.json", 100);
    Command few = {(const char *[]){cli, "pack", "10.skrov-pack.json", "--report", "r.html", NULL},
                   folder};
    Command many = {
        (const char *[]){cli, "pack", "100.skrov-pack.json", "--report", "r.html", NULL}, folder};
    bench_expect_cost("a pack of 100 levels, against one of 10",
                      (BenchTimes){time_once(&many), time_once(&few)}, 12);
    bench_expect_at_most("the memory for 100 levels", many.kilobytes / few.kilobytes, 1.25,
                         "of that for 10");
    return bench_finish();
}
