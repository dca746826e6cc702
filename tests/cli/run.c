#include "run.h"

#include "base/path.h"

#include <string.h>

Run *run_cli_with(const Scratch *scratch, const char *const *variables,
                  const char *const *arguments)
{
    g_auto(GStrv) environment = g_get_environ();
    for (; variables && *variables; variables++) {
        g_auto(GStrv) halves = g_strsplit(*variables, "=", 2);
        environment = g_environ_setenv(environment, halves[0], halves[1], TRUE);
    }
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_assert_nonnull(g_getenv("SKROV_CLI"));
    g_autofree char *program = skrov_path_absolute(g_getenv("SKROV_CLI"));
    g_strv_builder_add(builder, program);
    g_strv_builder_addv(builder, (const char **)arguments);
    g_auto(GStrv) command = g_strv_builder_end(builder);

    Run *run = g_new0(Run, 1);
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_spawn_sync(scratch_get_folder(scratch), command, environment, G_SPAWN_DEFAULT, NULL, NULL,
                 &run->out, &run->err, &status, &error);
    g_assert_no_error(error);
    if (!g_spawn_check_wait_status(status, &error) && error->domain != G_SPAWN_EXIT_ERROR)
        g_error("skrov-cli was killed: %s", run->err);
    run->status = error ? error->code : 0;
    return run;
}

Run *run_line(const Scratch *scratch, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *line = g_strdup_vprintf(format, values);
    va_end(values);
    g_auto(GStrv) arguments = g_strsplit(line, " ", -1);
    g_test_message("%s", line);
    return run_cli_with(scratch, NULL, (const char *const *)arguments);
}

Run *run_assert_done(Run *run)
{
    if (run->status != 0)
        g_error("skrov-cli exited with %d: %s", run->status, run->err);
    return run;
}

void run_free(Run *run)
{
    g_free(run->out);
    g_free(run->err);
    g_clear_pointer(&run->json, json_node_unref);
    g_free(run);
}

JsonObject *run_get_json(Run *run)
{
    run_assert_done(run);
    g_autoptr(GError) error = NULL;
    if (!run->json)
        run->json = json_from_string(run->out, &error);
    g_assert_no_error(error);
    return json_node_get_object(run->json);
}

void assert_refused(const Run *run, const char *words)
{
    if (!strstr(run->err, words))
        g_error("expected “%s” in “%s”", words, run->err);
    g_assert_cmpint(run->status, ==, 2);
    g_assert_cmpstr(run->out, ==, "");
    g_assert_true(g_str_has_prefix(run->err, "skrov-cli: "));
    g_assert_cmpstr(strchr(run->err, '\n'), ==, "\n");
}
