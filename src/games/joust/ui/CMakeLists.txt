# Each folder uses only those above it.

# What several screens share.
ringside_library(joust_parts
    SOURCES parts/challenge.c parts/fault.c parts/figures.c parts/highlight.c parts/job.c
            parts/knight.c parts/library.c parts/listing.c parts/rules_setting.c parts/scenery.c
            parts/wrap.c
    USES core_scene joust_hill m)
ringside_embed(joust_parts joust_assets joust)

# A match on show: its time, its commentary and its sound, with no input and no drawing.
ringside_library(joust_contest
    SOURCES contest/caption.c contest/contest.c contest/deeds.c contest/pace.c contest/rehearsal.c
            contest/sounds.c contest/story.c
    USES joust_parts)

ringside_library(joust_theatre
    SOURCES theatre/bars.c theatre/chart.c theatre/field.c theatre/inspector.c theatre/recorder.c
            theatre/scoreboard.c theatre/sources.c theatre/summary.c theatre/theatre.c
            theatre/transport.c
    USES joust_contest)

ringside_library(joust_editor
    SOURCES editor/difference.c editor/editor.c editor/history.c editor/keys.c editor/pane.c
            editor/rows.c
    USES joust_parts)

ringside_library(joust_workshop
    SOURCES workshop/browser.c workshop/commands.c workshop/display.c workshop/document.c
            workshop/draft.c workshop/keeper.c workshop/namer.c workshop/palette.c
            workshop/scorer.c workshop/workshop.c
    USES joust_editor joust_theatre)

ringside_library(game_joust
    SOURCES hill/board.c hill/matrix.c hill/rejects.c hill/screen.c hill/survey.c
            lessons/course.c lessons/screen.c
            title/pairing.c title/picker.c title/preview.c title/splash.c title/title.c
            ../game.c
    USES joust_workshop)
