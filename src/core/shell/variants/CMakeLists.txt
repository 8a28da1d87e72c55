target_sources(core_shell PRIVATE announcement.c page.c saved_variants.c surprise.c)
