/* How skrov-cli behaves whatever the command: errors, encodings, locales and Ctrl+C. */
#include "run.h"
#include "support/fixtures.h"

#include <string.h>

static Scratch *new_workshop(void)
{
    Scratch *scratch = scratch_new();
    scratch_copy_fixture(scratch, "conformance", "box.png");
    scratch_copy_fixture(scratch, "conformance", "dart.png");
    scratch_write(scratch, "up.keys", "30 WD\n", -1);
    return scratch;
}

static void test_errors_are_one_line_that_names_the_cause(void)
{
    const char *const cases[][2] = {
        {"", "a command is missing"},
        {"land box.png", "“land” is not a command"},
        {"info", "the name of a file is missing"},
        {"info box.png dart.png", "dart.png is one file too many"},
        {"info box.png --colour", "--colour"},
        {"info box.png --ship", "--ship"},
        {"info gone.png", "gone.png: cannot open: No such file"},
        {"info up.keys", "up.keys"},
        {"info box.png --rules moon", "“moon” is not one of spacerace, tutorial, drift"},
        {"info box.png --ship gone.png", "gone.png: cannot open"},
        {"hull dart.png --angle nan", "--angle: “nan” is not a number"},
        {"hull dart.png --angle 1,5", "written like 2.5"},
        {"hull dart.png --threshold 256", "from 0 to 255"},
        {"fly box.png", "--keys FILE is missing"},
        {"fly box.png --keys bad.keys", "bad.keys: line 2"},
        {"fly box.png --keys up.keys --trace no/t.csv", "no/t.csv: cannot write"},
        {"convert box.png", "-o LEVEL is missing"},
        {"convert box.png -o no/out.png", "no/out.png: cannot write"},
        {"convert box.png -o out.png --map 00000=wall", "“00000=wall” is not a colour"},
        {"convert box.png -o out.png --map 000000", "“000000” is not a colour"},
        {"convert box.png -o out.png --map 000000=lava", "“lava” is not one of air, wall"},
        {"convert box.png -o out.png --rest solid --form single", "no harmless solid"},
        {"convert box.png -o out.png --form double", "“double” is not one of single, masked"},
        {"convert box.png -o out.png --invert", "--invert needs"},
        {"convert box.png -o out.png --alpha 1 --brightness 1", "not both"},
    };
    g_autoptr(Scratch) scratch = new_workshop();
    scratch_write(scratch, "bad.keys", "10 W\n10 Q\n", -1);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(GStrv) arguments = g_strsplit(cases[i][0], " ", -1);
        g_autoptr(Run) run = run_cli_with(scratch, NULL, (const char *const *)arguments);
        assert_refused(run, cases[i][1]);
    }
    g_assert_cmpstr(scratch_list(scratch), ==, "bad.keys box.png dart.png up.keys");
}

static void test_every_listed_command_has_help_and_a_version(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autoptr(Run) overview = run_cli(scratch, "--help");
    g_autoptr(Run) version = run_cli(scratch, "--version");
    g_assert_true(g_str_has_prefix(version->out, "skrov-cli "));

    g_auto(GStrv) lines = g_strsplit(overview->out, "\n  ", -1);
    g_assert_cmpuint(g_strv_length(lines), >, 4);
    for (char **line = lines + 1; *line; line++) {
        g_autofree char *name = g_strndup(*line, strcspn(*line, " "));
        g_autofree char *usage = g_strdup_printf("Usage:\n  skrov-cli %s ", name);
        g_autoptr(Run) help = run_cli(scratch, name, "--help");
        g_assert_cmpint(help->status, ==, 0);
        g_assert_true(g_str_has_prefix(help->out, usage));
        g_autoptr(Run) own_version = run_cli(scratch, name, "--version");
        g_assert_cmpstr(own_version->out, ==, version->out);
    }
}

#ifdef G_OS_UNIX
#include <fcntl.h>
#include <signal.h>
#include <sys/file.h>
#include <unistd.h>

static void test_files_may_have_any_name_in_any_locale(void)
{
    const char *const names[] = {"bana å ж.png", "n\xE4r.png", "two\nlines \"q\".png", "-dash.png"};
    const char *const locales[] = {"LC_ALL=C", "LC_ALL=C.UTF-8"};
    for (size_t i = 0; i < G_N_ELEMENTS(names) * G_N_ELEMENTS(locales); i++) {
        g_autoptr(Scratch) scratch = new_workshop();
        const char *name = names[i / 2];
        const char *const *locale = ARGUMENTS(locales[i % 2]);
        g_autoptr(Run) missing = run_cli_with(scratch, locale, ARGUMENTS("info", "--", name));
        assert_refused(missing, i < 2 ? name : ".png: cannot open");

        g_autoptr(Run) made =
            run_cli_with(scratch, locale, ARGUMENTS("convert", "dart.png", "-o", name));
        g_autoptr(Run) read =
            run_cli_with(scratch, locale, ARGUMENTS("info", "--ship", name, "--", name));
        g_assert_true(g_file_test(scratch_path(scratch, name), G_FILE_TEST_EXISTS));
        g_assert_cmpint(read->status, ==, 0);
        g_assert_cmpstr(read->out, ==, made->out);
    }
}

static void test_json_escapes_the_names_of_files(void)
{
    g_autoptr(Scratch) scratch = scratch_new();
    g_autofree char *source = fixture_path("faults", "no-goal.png");
    scratch_copy(scratch, source, "\"å\" \\ 1.50.png");
    g_autoptr(Run) run = run_cli_with(scratch, ARGUMENTS("LC_ALL=C"),
                                      ARGUMENTS("check", "--json", "\"å\" \\ 1.50.png"));
    g_assert_nonnull(strstr(run->out, "\"level\":\"\\\"å\\\" \\\\ 1.50.png\""));
}

/* Compiles Swedish into the scratch folder, since few systems have it ready. */
static bool make_swedish(Scratch *scratch)
{
    const char *const *command = ARGUMENTS("localedef", "-i", "sv_SE", "-f", "ISO-8859-1",
                                           scratch_path(scratch, "locales/sv_SE"));
    int status = 0;
    return g_spawn_sync(NULL, (char **)command, NULL,
                        G_SPAWN_SEARCH_PATH | G_SPAWN_STDOUT_TO_DEV_NULL |
                            G_SPAWN_STDERR_TO_DEV_NULL,
                        NULL, NULL, NULL, NULL, &status, NULL) &&
           status == 0;
}

static void test_a_decimal_comma_reaches_only_text_for_people(void)
{
    g_autoptr(Scratch) scratch = new_workshop();
    if (!make_swedish(scratch)) {
        g_test_skip("localedef cannot make sv_SE");
        return;
    }
    g_autofree char *folder = g_strconcat("LOCPATH=", scratch_path(scratch, "locales"), NULL);
    const char *const *swedish = ARGUMENTS(folder, "LC_ALL=sv_SE");
    scratch_write(scratch, "box.skrov.json", "{\"version\":1,\"rules\":{\"fuel_burn\":0.25}}", -1);
    g_autoptr(Run) text =
        run_cli_with(scratch, swedish, ARGUMENTS("fly", "box.png", "--keys", "up.keys"));
    g_assert_nonnull(strstr(text->out, "92,5"));

    const char *const *commands[] = {
        ARGUMENTS("fly", "box.png", "--keys", "up.keys", "--json", "--trace", "/dev/stdout"),
        ARGUMENTS("hull", "dart.png", "--angle", "22.5", "--json"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(Run) plain = run_cli_with(scratch, NULL, commands[i]);
        g_autoptr(Run) comma = run_cli_with(scratch, swedish, commands[i]);
        g_assert_cmpint(comma->status, ==, 0);
        g_assert_cmpstr(comma->out, ==, plain->out);
    }
}

static void test_a_failed_write_of_the_result_is_an_error(void)
{
    const char *const *commands[] = {
        ARGUMENTS(g_getenv("SKROV_CLI"), "hull", "builtin:skiff", "--json"),
        ARGUMENTS(g_getenv("SKROV_CLI"), "fly", "--help"),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++) {
        g_autoptr(GSubprocessLauncher) launcher =
            g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDERR_PIPE);
        g_subprocess_launcher_set_stdout_file_path(launcher, "/dev/full");
        g_autoptr(GSubprocess) cli = g_subprocess_launcher_spawnv(launcher, commands[i], NULL);
        g_autofree char *complaint = NULL;
        g_assert_true(g_subprocess_communicate_utf8(cli, NULL, NULL, NULL, &complaint, NULL));
        g_assert_cmpint(g_subprocess_get_exit_status(cli), ==, 2);
        g_assert_cmpstr(complaint, ==,
                        "skrov-cli: standard output: cannot write: No space left on device\n");
    }
}

static bool catches_interrupts(GSubprocess *process)
{
    g_autofree char *path =
        g_strdup_printf("/proc/%s/status", g_subprocess_get_identifier(process));
    g_autofree char *status = read_text(path);
    const char *key = "SigCgt:";
    return g_ascii_strtoull(strstr(status, key) + strlen(key), NULL, 16) & 1U << (SIGINT - 1);
}

static void test_an_interrupt_cancels_the_work(void)
{
    /* Loading waits for as long as the level's folder is locked. */
    g_autoptr(Scratch) scratch = new_workshop();
    int folder = open(scratch_get_folder(scratch), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    g_assert_no_errno(flock(folder, LOCK_EX));
    g_autoptr(GSubprocess) cli =
        g_subprocess_new(G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, g_getenv("SKROV_CLI"), "info",
                         scratch_path(scratch, "box.png"), NULL);
    while (!catches_interrupts(cli))
        g_thread_yield();
    g_subprocess_send_signal(cli, SIGINT);

    g_autofree char *complaint = NULL;
    g_assert_true(g_subprocess_communicate_utf8(cli, NULL, NULL, NULL, &complaint, NULL));
    g_assert_cmpstr(complaint, ==, "skrov-cli: interrupted\n");
    g_assert_cmpint(g_subprocess_get_exit_status(cli), ==, 130);
    close(folder);
}
#endif

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/conduct/errors-are-one-line-that-names-the-cause",
                    test_errors_are_one_line_that_names_the_cause);
    g_test_add_func("/conduct/every-listed-command-has-help-and-a-version",
                    test_every_listed_command_has_help_and_a_version);
#ifdef G_OS_UNIX
    g_test_add_func("/conduct/files-may-have-any-name-in-any-locale",
                    test_files_may_have_any_name_in_any_locale);
    g_test_add_func("/conduct/json-escapes-the-names-of-files",
                    test_json_escapes_the_names_of_files);
    g_test_add_func("/conduct/a-decimal-comma-reaches-only-text-for-people",
                    test_a_decimal_comma_reaches_only_text_for_people);
    g_test_add_func("/conduct/a-failed-write-of-the-result-is-an-error",
                    test_a_failed_write_of_the_result_is_an_error);
    g_test_add_func("/conduct/an-interrupt-cancels-the-work", test_an_interrupt_cancels_the_work);
#endif
    return g_test_run();
}
