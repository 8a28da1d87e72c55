# The knights and the scenery, and the pictures and sounds in assets/joust.
ringside_library(joust_art
    SOURCES knight.c livery.c scenery.c tableau.c
    USES core_game joust_engine m)
ringside_embed(joust_art joust_assets joust)
