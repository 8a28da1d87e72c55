ringside_library(volleyring_view
    SOURCES acting.c bells.c board.c cast.c celebration.c court.c figure.c flight.c motion.c net.c
            pen.c poses.c props.c scenery.c sound.c sparks.c specials.c splash.c view.c vignette.c
            weather.c
    USES volleyring_packs volleyring_rules m)
