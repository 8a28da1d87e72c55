# Makes the pseudo-language from the template, which has to be written with --no-wrap. Each message
# stands between « and », has accents, is at least 40% longer, and has its placeholders in reverse:
# "%s beat %d" becomes "«%2$d bééåt %1$s»". So a screen shows what is not marked, and what is tight.

BEGIN {
    RS = ""
    FS = "\n"
    GROWTH = 0.4
    PLACEHOLDER = "^%[-+ #0]*([0-9]+|[*])?([.]([0-9]+|[*]))?([hljzt]*[a-zA-Z]|<PRI[a-zA-Z0-9]+>)"
    count = split("a å e é i ï o ö u ü y ý c ç n ñ A Å E É I Ï O Ö U Ü Y Ý C Ç N Ñ", pairs, " ")
    for (i = 1; i < count; i += 2) {
        accented[pairs[i]] = pairs[i + 1]
    }
    print "msgid \"\""
    print "msgstr \"Project-Id-Version: Ringside\\nPO-Revision-Date: \\nLast-Translator: \\n\""
    print "\"Language-Team: \\nLanguage: qps\\nMIME-Version: 1.0\\n\""
    print "\"Content-Type: text/plain; charset=UTF-8\\nContent-Transfer-Encoding: 8bit\\n\""
    print "\"Plural-Forms: nplurals=2; plural=n != 1;\\n\""
}

# Gives a placeholder the numbers of its arguments: those of its stars, and then its own.
function numbered(placeholder,    result, star) {
    result = ""
    placeholder = substr(placeholder, 2)
    while ((star = index(placeholder, "*")) > 0) {
        result = result substr(placeholder, 1, star) (++arguments) "$"
        placeholder = substr(placeholder, star + 1)
    }
    return "%" (++arguments) "$" result placeholder
}

function pseudo(text, is_format,    before, after, words, holders, count, size, piece, owed, i) {
    # msgfmt wants a line break at either end to stay there.
    before = sub(/^\\n/, "", text) ? "\\n" : ""
    after = sub(/\\n$/, "", text) ? "\\n" : ""
    owed = GROWTH * length(before after) - 2
    count = 0
    for (; text != ""; text = substr(text, size + 1)) {
        if (is_format && match(text, PLACEHOLDER)) {
            size = RLENGTH
            holders[++count] = substr(text, 1, size)
            owed += GROWTH * size
            continue
        }
        size = text ~ /^(\\|%%)/ ? 2 : 1
        piece = substr(text, 1, size)
        owed += GROWTH * size
        words[count] = words[count] (piece in accented ? accented[piece] : piece)
        for (i = 0; i < 2 && owed >= 1 && piece ~ /^[aeiouyAEIOUY]$/; i++) {
            words[count] = words[count] accented[piece]
            owed--
        }
    }
    arguments = 0
    for (i = 1; count > 1 && i <= count; i++) {
        holders[i] = numbered(holders[i])
    }
    text = words[0]
    for (i = 1; i <= count; i++) {
        text = text holders[count + 1 - i] words[i]
    }
    for (; owed > 0; owed--) {
        text = text "·"
    }
    return "\"" before "«" text "»" after "\""
}

NR > 1 {
    split("", parts)
    is_format = 0
    print ""
    for (line = 1; line <= NF && $line !~ /^msgstr/; line++) {
        print $line
        if ($line ~ /^#/) {
            is_format = is_format || $line ~ /^#,.* (c|javascript)-format/
            continue
        }
        quote = index($line, "\"")
        keyword = quote > 1 ? substr($line, 1, quote - 2) : keyword
        parts[keyword] = parts[keyword] substr($line, quote + 1, length($line) - quote - 1)
    }
    if ("msgid_plural" in parts) {
        print "msgstr[0] " pseudo(parts["msgid"], is_format)
        print "msgstr[1] " pseudo(parts["msgid_plural"], is_format)
    } else {
        print "msgstr " pseudo(parts["msgid"], is_format)
    }
}
