/* submit, history and site, as a club runs them. */
#include "core/base/memory.h"
#include "games/joust/cli/prompt.h"
#include "support/testing.h"

#include <stdlib.h>

#define FOUND "echo '(>)*9([-]>)*21' >new.bf && "
#define START FOUND "bfjoust submit hill new.bf --rules modern --score points --size 4 >said && "
#define SITE "bfjoust site hill --out www "

/* As expect_parts, and no file has changed, come or gone. */
static void expect_no_change(const char *command, int status, const char *out, const char *err)
{
    char *line = memory_printf("sums() { find . -type f ! -name .hill.lock -exec cksum {} + | "
                               "sort; }; before=$(sums); %s; "
                               "status=$?; test \"$before\" = \"$(sums)\" || exit 99; exit $status",
                               command);
    expect_parts(line, status, out, err);
    free(line);
}

TEST(the_first_submission_records_the_hill_which_other_commands_follow)
{
    expect(FOUND "bfjoust submit hill new.bf --rules modern --score points", 0,
           "Submitted to a new hill of 40, under modern rules, ranked by points.\n"
           "The challenger, new, ranks 3 of 4 with a score of -0.76.\n"
           "Nobody leaves.\n",
           "");
    expect(
        "mkdir plain && cp hill/*.bf* hill/shake plain && bfjoust submit hill new.bf >said && "
        "bfjoust hill hill >ours && bfjoust hill plain --rules modern --score points | cmp - ours",
        0, "", "");
    expect_parts("bfjoust hill hill --json --rules classic", 0, "\"classic\",\"method\":\"points\"",
                 "");
    expect_parts("bfjoust challenge fall.bf hill --json --score wins", 0,
                 "\"modern\",\"method\":\"wins\"", "");
    expect_parts("bfjoust score fall.bf --against hill --json", 0, "\"modern\"", "");
    expect_no_change("bfjoust submit hill new.bf --rules classic", 1, "", "edit of its hill.ini");
    expect_no_change("bfjoust submit hill new.bf --size 5", 1, "", "keeps 40");
    expect_parts("bfjoust submit plain new.bf && bfjoust hill hill plain", 1, "", "give --rules");
    expect_parts("for i in $(seq 41); do echo '<' >plain/$i; done; rm plain/hill.*; "
                 "bfjoust submit plain new.bf --test",
                 0, "a new hill of 45,", "retired: note");
}

TEST(a_challenger_replaces_its_namesake_or_the_last_of_all)
{
    expect(START "bfjoust submit hill fall.bf --name wall", 0,
           "Submitted to a hill of 4, under modern rules, ranked by points.\n"
           "The challenger, wall, ranks 4 of 4 with a score of -3.00.\n"
           "Its last version ranked 1 with 1.52, so it is down 3.\n"
           "Replaced: wall, to retired/wall.bfjoust.\n"
           "Nobody leaves.\n",
           "");
    expect_parts("bfjoust submit hill fall.bf --json", 0,
                 "\"stays\":false,\"former_rank\":null,\"former_score\":null,\"change\":null,"
                 "\"replaced\":[],\"left\":[{\"name\":\"fall\",\"file\":\"retired/fall.bf\"}]",
                 "");
    expect_parts("bfjoust submit hill hill/retired/wall.bfjoust --name back", 0,
                 "ranks 1 of 4 with a score of 1.52.\nLeaving: wall, to retired/wall.2.bfjoust.",
                 "");
    expect("cmp fall.bf hill/retired/wall.2.bfjoust && cmp fall.bf hill/retired/fall.bf && "
           "bfjoust history hill --csv | cut -d, -f1-3,5,7-",
           0,
           "Number,Rank,Of,Was,Warrior,Left\n1,3,4,,\"new\",\"\"\n2,4,4,1,\"wall\",\"\"\n"
           "3,4,5,,\"fall\",\"fall\"\n4,1,4,,\"back\",\"wall\"\n",
           "");
    expect_parts("bfjoust history hill --json", 0, "\"change\":-3", "");
    expect_parts(
        "bfjoust submit one fall.bf --size 1 >said && bfjoust submit one fall.bf --name a", 0,
        "ranks 1 of 2 with a score of 0.\nLeaving at once, as a challenger loses a tie: a,", "");
}

TEST(a_test_or_a_refusal_changes_nothing)
{
    expect_no_change("bfjoust submit hill fall.bf --test --size 2", 0, "nothing has changed", "");
    expect_parts(
        "bfjoust submit none fall.bf --test; bfjoust submit none broken.bf; ls -A none hill", 2,
        "hill:\nREADME.md\nrush.bf\n", "none");
    expect_parts(START "bfjoust hill hill >table && printf '\\1\\2\\3\\4\\5' >binary", 0, "", "");
    expect_no_change("bfjoust submit hill fall.bf --name wall --test", 0, "is down 3", "");
    expect_no_change("bfjoust submit hill broken.bf --name wall", 1, "", "broken.bf:2:7: ");
    expect_no_change("bfjoust submit hill table", 1, "", "a table of results");
    expect_no_change("bfjoust submit hill binary", 1, "", "not text");
    expect_no_change("bfjoust submit hill new.bf --name ../out", 1, "", "cannot have /");
    expect_no_change("bfjoust submit hill new.bf --name WALL", 1, "", "wall.bfjoust");
    expect_no_change("bfjoust submit fall.bf new.bf", 1, "", "a hill is a folder");
    expect_no_change("bfjoust history .", 1, "", "no history");
    expect("mkdir hill/fall.bf elsewhere", 0, "", "");
    expect_no_change("bfjoust submit hill fall.bf", 1, "", "in the challenger's way");
    expect("chmod a-w hill/hill.journal", 0, "", "");
    expect_no_change("bfjoust submit hill new.bf", 1, "", "write-protected");
}

TEST(no_link_leads_a_write_or_the_site_outside)
{
    expect(START "echo + >outside && ln -sf ../outside hill/new.bf", 0, "", "");
    expect_no_change(SITE, 1, "", "new.bf: is a link");
    expect("bfjoust submit hill new.bf >said && cmp new.bf hill/new.bf && cat outside", 0, "+\n",
           "");
    expect("mv hill/retired elsewhere && ln -s ../elsewhere hill/retired", 0, "", "");
    expect_no_change("bfjoust submit hill new.bf", 1, "", "plain folder");
    expect("rm hill/retired && ln -sf ../outside hill/hill.journal", 0, "", "");
    expect_no_change("bfjoust submit hill new.bf", 1, "", "plain file");
}

TEST(the_hill_is_whatever_people_have_left_in_the_folder)
{
    expect_parts(START "cp fall.bf hill/one.bf && cp fall.bf hill/two.bf && cp broken.bf hill && "
                       "cp new.bf hill/new.txt && bfjoust submit hill new.bf",
                 0,
                 "Replaced: new, to retired/new.bf.\nReplaced: new, to retired/new.txt.\n"
                 "Leaving: one, to retired/one.bf.\nLeaving: two, to retired/two.bf.\n",
                 "hill/broken.bf:2:7: ");
    expect_parts("rm hill/shake && bfjoust submit hill new.bf --name broken && "
                 "cmp broken.bf hill/retired/broken.bf",
                 0, "Nobody leaves", "");
    expect_parts("echo ======= >>hill/hill.journal && bfjoust submit hill new.bf && "
                 "bfjoust history hill",
                 1, "\n      4 ", "hill.journal:4: ");
}

TEST(a_plain_folders_files_are_played_and_kept_whatever_their_names)
{
    expect("cp fall.bf hill/hill.ini && cp fall.bf hill/hill.journal && cp fall.bf hill/Retired && "
           "bfjoust hill hill --rules modern | grep -c 'hill\\.\\|Retired'",
           0, "3\n", "");
    expect_no_change("bfjoust submit hill fall.bf --test", 1, "", "Retired: a club's hill needs");
    expect("rm hill/Retired", 0, "", "");
    expect_no_change("bfjoust submit hill fall.bf", 1, "", "no line for size; mend it, or rename");
    expect("rm hill/hill.ini", 0, "", "");
    expect_no_change("bfjoust submit hill fall.bf", 1, "", "hill.journal: a club's hill needs");
    expect_parts("rm hill/hill.journal && " START "echo >hill/hill.ini && bfjoust hill hill", 1, "",
                 "no line for size");
    expect("rm hill/hill.ini && bfjoust hill hill --rules modern | wc -l && " START
           "wc -l <hill/hill.journal",
           0, "5\n2\n", "");
}

TEST(what_they_print_is_no_warrior)
{
    expect(START "bfjoust submit hill new.bf --name a-b >said && for form in '' --json; do "
                 "bfjoust submit hill new.bf --name a-b $form >hill/submit$form; "
                 "bfjoust history hill $form >hill/history$form; done 2>notes; mv said hill; "
                 "bfjoust hill hill 2>&1 | grep -c 'a table of results'",
           0, "5\n", "");
}

TEST(submissions_at_one_moment_take_turns)
{
    expect("bfjoust submit hill fall.bf --rules modern --size 3 >said; "
           "for i in $(seq 12); do echo \"(>)*$i([-]>)*21\" >$i.bf; "
           "bfjoust submit hill $i.bf --name n$((i % 8)) >said || echo no & "
           "bfjoust hill hill --csv | grep -c '^[0-9]' >count$i & done; wait; sort -u count*; "
           "wc -l <hill/hill.journal; ls hill/retired | wc -l; "
           "find hill -type f -exec cat {} + | grep -o '(>)\\*[0-9]*(\\[-]>)' | sort -u | wc -l",
           0, "3\n13\n13\n12\n", "");
}

TEST(a_site_replaces_and_deletes_only_its_own_files)
{
    expect(START SITE "&& cd www && ls . matches", 0,
           "The site of 4 warriors and 1 submission begins at www/index.html\n"
           ".:\nhill.css\nhill.js\nhistory.html\nindex.html\nmatches\nmatrix.html\nwarriors\n\n"
           "matches:\nnew~rush.html\nnew~shake.html\nnew~wall.html\nrush~shake.html\n"
           "rush~wall.html\nshake~wall.html\n",
           "");
    expect_no_change(SITE "--jobs 1", 0, "", "");
    expect("cp www/warriors/new.html www/warriors/copy.html && echo hi >www/CNAME && "
           "echo edit >>www/matches/new~rush.html && sed -i 's/$/\\r/' www/index.html",
           0, "", "");
    expect_no_change(SITE, 1, "", "new~rush.html: is not as bfjoust site wrote it");
    expect(
        "rm hill/new.bf && " SITE ">said && cd www && ls CNAME matches/n* warriors", 0,
        "CNAME\nmatches/new~rush.html\n\nwarriors:\ncopy.html\nrush.html\nshake.html\nwall.html\n",
        "");
    expect("echo mine >www/index.html", 0, "", "");
    expect_no_change(SITE, 1, "", "--force");
    expect_parts(SITE "--force && cat www/index.html", 0, "King of the hill", "");
    expect_no_change("bfjoust site hill --out hill/", 1, "", "another --out");
}

TEST(a_site_calls_code_dead_only_if_there_is_someone_to_play)
{
    expect("mkdir two && echo '<+' >two/a.bf && bfjoust site two --out alone >said && "
           "cp fall.bf two && bfjoust site two --out pair >said && "
           "grep -l 'class=\"dead' */warriors/a.html",
           0, "pair/warriors/a.html\n", "");
}

TEST(a_sites_mark_of_version_1_still_holds)
{
    expect_parts("mkdir www && cp '" TEST_SOURCE_DIR
                 "/samples/site-mark-1.css' www/hill.css && " SITE,
                 0, "3 warriors and 0 submissions", "");
}

TEST(a_site_links_to_the_arcade_unless_a_match_is_too_large)
{
    expect_no_change(SITE "--arcade 'javascript:alert(1)'", 2, "", "--arcade");
    expect("awk 'BEGIN { for (i = 0; i < 1500000; i++) printf \"%c\", 97 + int(rand() * 26) }' "
           ">hill/vast.bf && " SITE "--rules modern --arcade 'http://127.0.0.1/?a&b' >said && "
           "grep -l 'href=\"http://127.0.0.1/?a&#38;b#replay=' www/matches/* | wc -l && "
           "grep -l 'too large for a link' www/matches/* | grep -c vast",
           0, "3\n3\n", "");
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_FOLDER(the_first_submission_records_the_hill_which_other_commands_follow),
        IN_FOLDER(a_challenger_replaces_its_namesake_or_the_last_of_all),
        IN_FOLDER(a_test_or_a_refusal_changes_nothing),
        IN_FOLDER(no_link_leads_a_write_or_the_site_outside),
        IN_FOLDER(the_hill_is_whatever_people_have_left_in_the_folder),
        IN_FOLDER(a_plain_folders_files_are_played_and_kept_whatever_their_names),
        IN_FOLDER(what_they_print_is_no_warrior),
        IN_FOLDER(submissions_at_one_moment_take_turns),
        IN_FOLDER(a_site_replaces_and_deletes_only_its_own_files),
        IN_FOLDER(a_site_calls_code_dead_only_if_there_is_someone_to_play),
        IN_FOLDER(a_sites_mark_of_version_1_still_holds),
        IN_FOLDER(a_site_links_to_the_arcade_unless_a_match_is_too_large),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
