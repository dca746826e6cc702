#!/usr/bin/env bash
# Every string is extracted, and translated into every language. Runs in the top folder.
source tests/support/tap.sh
source po/catalogs.sh

potfiles_is_current() {
  diff <(sources) po/POTFILES || { echo 'po/update mends this' && false; }
}

# Text without a letter, such as "½×", is the same in every language.
unmarked_texts() {
  local names='label|title|subtitle|text|verb|(?!use-)[a-z]+[-_](?:text|markup|tooltip|label)|description|comments'
  find src -name '*.ui' -exec perl -0777 -ne '
    while (/<(?:item|(?:property|attribute) name="(?:'"$names"')")([^>]*)>([^<]*)</g) {
      my ($attributes, $text) = ($1, $2);
      print "$ARGV: $text\n" if $text =~ /[A-Za-z]/ && $attributes !~ /translatable="yes"/;
    }' {} +
}

extract() {
  template >"$scratch/template.pot"
}

list_unfinished() {
  merged "$1" "$scratch/template.pot" | unfinished
}

is_complete() {
  silent list_unfinished "$1" || { echo 'see docs/translating.md' && false; }
}

# Prints each {COMMAND} that is none, and each translation that names other keys than its original.
misnamed_keys() {
  msgcat --no-wrap "po/$1.po" | perl -00 -ne '
    BEGIN { open my $table, "<", "src/input/commands.c"; local $/; $commands = <$table> }
    my ($original, $translation) = /^msgid (.*?)^msgstr(.*)/ms or next;
    my @named = map { [sort /\{(\w+\.[^}]+)\}/g] } $original, $translation;
    print "other keys: $original" if "@{$named[0]}" ne "@{$named[1]}";
    print "no command: $_\n" for grep { index($commands, "\"$_\"") < 0 } @{$named[0]}'
}

faults_are_named() {
  diff - <(
    unfinished <<'PO'
msgid ""
msgstr ""
"Language: sv\n"

msgid "Done"
msgstr ""
"Klar\n"

msgid "New"
msgstr ""

#, fuzzy, c-format
msgid "Changed %d"
msgstr "Ändrad %d"

msgid "Half"
msgid_plural "Halves"
msgstr[0] ""
msgstr[1] "Halvor"

#~ msgid "Gone"
#~ msgstr "Borta"
PO
  ) <<'END'
untranslated: "New"
fuzzy: "Changed %d"
untranslated: "Half"
obsolete: "Gone"
END
}

check /catalogs/potfiles-lists-every-source potfiles_is_current
check /catalogs/ui-texts-are-translatable silent unmarked_texts
check /catalogs/strings-extract-without-warnings silent extract
check /catalogs/faults-are-named faults_are_named
for language in $(languages); do
  check "/catalogs/$language/is-complete" is_complete "$language"
  check "/catalogs/$language/names-the-same-keys" silent misnamed_keys "$language"
  check "/catalogs/$language/keeps-formats-and-mnemonics" \
    msgfmt --check --check-accelerators=_ --output-file=/dev/null "po/$language.po"
done
finish
