ringside_library(joust_hill
    SOURCES hill.c house.c non_warrior.c printout.c profiler.c referee_pool.c report.c roster.c
            score_sheet.c tournament.c
            club/charter.c club/folder.c club/journal.c club/name.c club/submission.c
    USES joust_engine core_job core_os m)
ringside_embed(joust_hill joust_warrior_pack warriors)
