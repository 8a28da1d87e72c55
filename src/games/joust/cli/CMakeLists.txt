ringside_program(bfjoust
    SOURCES bred_file.c command_breed.c command_club.c command_hill.c command_match.c
            command_score.c command_site.c hills.c json.c main.c options.c table.c
            site/chart.c site/hill_pages.c site/html.c site/match_page.c site/site.c
            site/site_file.c site/warrior_page.c
    USES joust_breed joust_hill PkgConfig::cjson)
ringside_embed(bfjoust hill_site_pack hill_site)
