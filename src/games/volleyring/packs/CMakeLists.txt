ringside_library(volleyring_packs
    SOURCES catalogue.c command.c folder.c install.c manifest.c pack.c picture.c planes.c sheet.c
    USES core_import core_game PNG::PNG)
ringside_embed(volleyring_packs volleyring_assets volleyring)
