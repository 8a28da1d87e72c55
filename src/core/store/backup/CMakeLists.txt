# Zips, and backing up and restoring the data folder.

ringside_library(core_archive SOURCES archive.c USES core_os PkgConfig::zip)

ringside_library(core_backup
    SOURCES adapt.c backup.c gather.c restore.c shelf.c
    USES core_archive core_store)
