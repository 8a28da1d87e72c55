ringside_library(volleyring_packs
    SOURCES backdrop.c catalogue.c colours.c command.c fitting.c folder.c grid.c install.c
            manifest.c pack.c picture.c planes.c pose.c ring.c sheet.c
            adding/collage.c adding/draft.c adding/finds.c adding/guess.c adding/paint.c
            adding/picker.c adding/preview.c adding/saving.c adding/words.c
    USES core_import core_game volleyring_rules PNG::PNG ZLIB::ZLIB)
ringside_embed(volleyring_packs volleyring_assets volleyring)
if(RINGSIDE_FUZZ) # Tracing each comparison of pixels would take most of a fuzzer's time.
    target_compile_options(volleyring_packs PRIVATE -fno-sanitize-coverage=trace-cmp)
endif()
