# The knights and the scenery, and the pictures and sounds in assets/joust.
ringside_library(joust_art
    SOURCES acting.c caption_view.c flag.c knight.c livery.c scenery.c sounds.c tableau.c
    USES core_game joust_analysis m)
ringside_embed(joust_art joust_assets joust)
