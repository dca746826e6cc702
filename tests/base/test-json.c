#include "base/json.h"
#include "support/assertions.h"

#include <math.h>

static char *reformat(const char *value, GError **error)
{
    g_autofree char *text = g_strdup_printf("{\"a\":%s}", value);
    g_autoptr(JsonNode) root = skrov_json_parse(text, "f", error);
    return root ? skrov_json_format(json_node_get_object(root), false) : NULL;
}

static void test_values(void)
{
    static const char *const cases[][2] = {
        {"1e-3", "0.001"},
        {"-1E+2", "-100"},
        {"1e-10", "1e-10"},
        {"1e20", "1e+20"},
        {"0.03", "0.03"},
        {"0.30000000000000004", "0.30000000000000004"},
        {"-0", "-0"},
        {"9223372036854775807", "9223372036854775807"},
        {"18446744073709551615", "1.8446744073709552e+19"},
        {"[1,]", "[1]"},
        {"1,", "1"},
        {"/* a */ 1 // b\n # c\n", "1"},
        {"\"C:\\ships\\u12\"", "\"C:\\\\ships\\\\u12\""},
        {"[ true ,false,\tnull, [], {} ]", "[true,false,null,[],{}]"},
        {"{\"z\":1,\"\":2,\"b\":3}", "{\"z\":1,\"\":2,\"b\":3}"},
        {"\"\\u00e5\\ud83d\\ude00 #/'\"", "\"å😀 #/'\""},
        {"\"\\\"\\\\\\/\\n\\u001f\"", "\"\\\"\\\\/\\u000a\\u001f\""},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *actual = reformat(cases[i][0], NULL);
        g_autofree char *expected = g_strdup_printf("{\"a\":%s}\n", cases[i][1]);
        g_assert_cmpstr(actual, ==, expected);
    }
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {"010", "*number like*"},
        {"0x10", "*number like*"},
        {".5", "*number like*"},
        {"5.", "*number like*"},
        {"- 5", "*number like*"},
        {"1e", "*number like*"},
        {"1.2.3", "*number like*"},
        {"1e400", "*too large"},
        {"0,5", "*key in quotes*"},
        {"NaN", "*without quotes"},
        {"[1,,]", "*value is missing*"},
        {"[1 2]", "*comma*"},
        {"[,]", "*value is missing*"},
        {"1,\"a\":2", "*“a” is given twice"},
        {"1}{\"b\":2", "*after the end"},
        {"{\"b\" 1}", "*colon*"},
        {"{", "*ends too early"},
        {"1 /* note", "*never closed*"},
        {"'x'", "*single quotes"},
        {"\"x", "*closing quote*"},
        {"/*\n*/ 1 2", "f: line 2: *comma*"},
        {"\"\\ud800x\"", "*no character"},
        {"\"\\udc00\"", "*no character"},
        {"\"a\\u0000b\"", "*no character"},
        {"\n\n[1,\n2\n3]", "f: line 5: *comma*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(reformat(cases[i][0], &error));
        assert_message(error, "f: line *");
        assert_message(error, cases[i][1]);
    }
}

static void test_every_prefix(void)
{
    const char *whole = "{\"a\": [1.5e-3, true, \"\\u00e5\\n\\\\\"], \"b\": {\"c\": null}}";
    for (size_t length = 0; whole[length]; length++) {
        g_autofree char *text = g_memdup2(whole, length + 1);
        text[length] = '\0';
        g_autoptr(GError) error = NULL;
        g_assert_null(skrov_json_parse(text, "f", &error));
        g_assert_error(error, SKROV_ERROR, SKROV_ERROR_INVALID);
    }
}

static void test_layout(void)
{
    g_autoptr(JsonNode) root = skrov_json_parse("{\"a\":[1,{}],\"b\":{\"c\":2}}", "f", NULL);
    json_object_set_double_member(json_node_get_object(root), "d", NAN);
    g_autofree char *text = skrov_json_format(json_node_get_object(root), true);
    g_assert_cmpstr(text, ==,
                    "{\n"
                    "  \"a\": [\n"
                    "    1,\n"
                    "    {}\n"
                    "  ],\n"
                    "  \"b\": {\n"
                    "    \"c\": 2\n"
                    "  },\n"
                    "  \"d\": null\n"
                    "}\n");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/json/values-keep-their-meaning", test_values);
    g_test_add_func("/json/mistakes-are-named-with-their-line", test_mistakes);
    g_test_add_func("/json/a-text-cut-anywhere-is-refused", test_every_prefix);
    g_test_add_func("/json/pretty-text-is-indented", test_layout);
    return g_test_run();
}
