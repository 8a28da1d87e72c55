ringside_library(joust_hill
    SOURCES hill.c house.c roster.c tournament.c
    USES joust_engine core_os)
ringside_embed(joust_hill joust_warrior_pack warriors)
