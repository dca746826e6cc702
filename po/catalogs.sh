# shellcheck shell=bash
# What po/update and the test of the catalogs share. Source it in the top folder.

export LC_ALL=C.UTF-8 LANGUAGE=

languages() {
  grep -v '^#' po/LINGUAS
}

# Prints the files that have strings to translate.
sources() {
  grep -rlE '\<(N?C?_|Q_|(g_)?d?[np]?gettext2?)\(|translatable=' src \
    --include='*.[ch]' --include='*.ui' | LC_ALL=C sort
  printf '%s\n' data/*.in
}

# Prints the template. It has no date and no line numbers, which would change with every edit.
template() {
  sources | xgettext --files-from=- --output=- --from-code=UTF-8 --add-location=file \
    --add-comments=Translators --keyword=_ --keyword=N_ --keyword=Q_:1g --keyword=C_:1c,2 \
    --keyword=NC_:1c,2 --keyword=g_dngettext:2,3 --keyword=g_dpgettext2:2c,3 |
    sed '/^"POT-Creation-Date:/d'
}

# merged LANGUAGE TEMPLATE: prints the catalog with the template's strings.
merged() {
  msgmerge --quiet --add-location=file --no-wrap --output-file=- "po/$1.po" "$2"
}

# Reads a merged catalog, and prints a line for each string that needs work.
unfinished() {
  awk -v RS= -F '\n' 'NR > 1 {
    fault = /(^|\n)#~/ ? "obsolete" : /(^|\n)#,[^\n]* fuzzy/ ? "fuzzy" : ""
    if (!fault && /\nmsgstr(\[[0-9]\])? ""($|\nmsgstr)/)
      fault = "untranslated"
    if (!fault)
      next
    text = substr($0, index($0, "msgid ") + 6)
    sub(/\n(#~ )?msg(str|id_plural).*/, "", text)
    gsub(/"\n(#~ )?"/, "", text)
    print fault ": " text
  }'
}
