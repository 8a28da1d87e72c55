ringside_library(joust_hill
    SOURCES crew.c hill.c house.c report.c roster.c tournament.c
    USES joust_engine core_os)
ringside_embed(joust_hill joust_warrior_pack warriors)
