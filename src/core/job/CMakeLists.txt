ringside_library(core_job SOURCES job.c USES core_base core_os)
