ringside_library(joust_theatre
    SOURCES bars.c caption.c chart.c contest.c deeds.c field.c inspector.c knight.c listing.c pace.c
            recorder.c rehearsal.c rules_setting.c scenery.c scoreboard.c sounds.c story.c summary.c
            theatre.c
    USES core_scene joust_engine m)
ringside_embed(joust_theatre joust_assets joust)
