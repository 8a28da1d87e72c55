ringside_library(core_export
    SOURCES clip.c export_dialog.c export_files.c exporter.c gif_writer.c palette.c png_writer.c
        point_clip.c
    USES core_job core_game GIF::GIF PNG::PNG)
